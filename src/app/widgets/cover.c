/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/cover.h"

#include "playfield/paint/layer.h"

struct _SkCover
{
  GtkDrawingArea parent_instance;

  const SkFace *face;
  SkLayer picture;
};

G_DEFINE_FINAL_TYPE (SkCover, sk_cover, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SkCover *self = SK_COVER (area);
  int scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_autoptr (cairo_t) blank = sk_layer_prepare (&self->picture, width, height, scale_factor);

  if (blank != NULL && self->face != NULL)
    self->face->draw_cover (blank, width, height);
  sk_layer_paint (&self->picture, cr, 0, 0);
}

static void
sk_cover_finalize (GObject *object)
{
  sk_layer_clear (&SK_COVER (object)->picture);
  G_OBJECT_CLASS (sk_cover_parent_class)->finalize (object);
}

static void
sk_cover_class_init (SkCoverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_cover_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sk_cover_init (SkCover *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
sk_cover_set_face (SkCover *self, const SkFace *face)
{
  if (self->face == face)
    return;

  self->face = face;
  sk_layer_clear (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
