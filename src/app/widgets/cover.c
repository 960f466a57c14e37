/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/cover.h"

#include "app/desktop/memory.h"
#include "playfield/paint/layer.h"

/* Dark, so that the lettering over a cover can be read before its picture has come. */
#define BLANK_COLOR 0x1b2436

struct _SkCover
{
  GtkDrawingArea parent_instance;

  const SkFace *face;
  SkLayer picture;
  gboolean awaits_picture;
};

/* A picture for the painter's thread, which owns it until the task returns. */
typedef struct
{
  const SkFace *face;
  int width;
  int height;
  int scale_factor;
  SkLayer picture;
} Order;

G_DEFINE_FINAL_TYPE (SkCover, sk_cover, GTK_TYPE_DRAWING_AREA)

/* One thread for all, since two covers may share a game's caches. */
static GThreadPool *painter;

static void
free_order (gpointer data)
{
  Order *order = data;

  sk_layer_clear (&order->picture);
  g_free (order);
}

static void
paint_order (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  Order *order = g_task_get_task_data (task);
  cairo_t *cr =
      sk_layer_prepare (&order->picture, order->width, order->height, order->scale_factor);

  order->face->draw_cover (cr, order->width, order->height);
  cairo_destroy (cr);
  g_task_return_boolean (task, TRUE);
}

static void
on_painted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree GWeakRef *cover = user_data;
  g_autoptr (SkCover) self = g_weak_ref_get (cover);
  Order *order = g_task_get_task_data (G_TASK (result));

  g_weak_ref_clear (cover);
  sk_memory_trim_soon ();
  if (self == NULL)
    return;

  self->awaits_picture = FALSE;
  if (order->face == self->face)
    {
      sk_layer_clear (&self->picture);
      self->picture = order->picture;
      order->picture = (SkLayer){ 0 };
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The task does not hold the widget, or the painter's thread might be the one to finalise it. */
static void
order_picture (SkCover *self, Order order)
{
  GWeakRef *cover = g_new0 (GWeakRef, 1);
  GTask *task = g_task_new (NULL, NULL, on_painted, cover);

  if (painter == NULL)
    painter = g_thread_pool_new (paint_order, NULL, 1, FALSE, NULL);
  g_weak_ref_init (cover, self);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), free_order);
  self->awaits_picture = TRUE;
  g_thread_pool_push (painter, task, NULL);
}

/* While the window is resized, the last picture is stretched until the next one has come. */
static void
draw_stand_in (SkCover *self, cairo_t *cr, double width, double height)
{
  const SkLayer *picture = &self->picture;

  if (picture->surface == NULL)
    sk_paint_color (cr, BLANK_COLOR, 1);
  else
    {
      cairo_scale (cr, width / picture->width, height / picture->height);
      cairo_set_source_surface (cr, picture->surface, 0, 0);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
    }
  cairo_paint (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SkCover *self = SK_COVER (area);
  const SkLayer *picture = &self->picture;
  int scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (self->face == NULL || width == 0 || height == 0)
    return;

  if (picture->width == width && picture->height == height && picture->scale_factor == scale_factor)
    {
      sk_layer_paint (picture, cr, 0, 0);
      return;
    }

  draw_stand_in (self, cr, width, height);
  if (!self->awaits_picture)
    order_picture (self, (Order){ .face = self->face,
                                  .width = width,
                                  .height = height,
                                  .scale_factor = scale_factor });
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
