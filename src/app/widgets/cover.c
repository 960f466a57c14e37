/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/cover.h"

#include "playfield/canvas/bitmap.h"
#include "playfield/canvas/canvas.h"

/* Dark, so that the lettering over a cover can be read before its picture has come. */
static const GdkRGBA blank_color = { 0.11F, 0.14F, 0.21F, 1 };

/* One of the three paints the picture. */
typedef struct
{
  SkCoverPainter paint;
  void (*paint_mode) (cairo_t *cr, const SkMode *mode, double width, double height);
  const SkMode *mode;
  void (*paint_mission) (cairo_t *cr, int index, double width, double height);
  int mission;
} Subject;

struct _SkCover
{
  GtkDrawingArea parent_instance;

  Subject subject;
  /* Not in the sprite cache, which would then outlive the games and keep their art. */
  SkBitmap *picture;
  gboolean awaits_picture;
};

/* What the painter's thread is to paint. */
typedef struct
{
  Subject subject;
  int width;
  int height;
  double scale;
} Order;

G_DEFINE_FINAL_TYPE (SkCover, sk_cover, GTK_TYPE_DRAWING_AREA)

/* One thread for all, which leaves the window a core. */
static GThreadPool *painter;

static gboolean
is_same (const Subject *a, const Subject *b)
{
  return a->paint == b->paint && a->mode == b->mode && a->paint_mission == b->paint_mission
         && a->mission == b->mission;
}

static void
paint_subject (cairo_t *cr, gconstpointer details)
{
  const Order *order = details;

  if (order->subject.paint != NULL)
    order->subject.paint (cr, order->width, order->height);
  else if (order->subject.paint_mission != NULL)
    order->subject.paint_mission (cr, order->subject.mission, order->width, order->height);
  else
    order->subject.paint_mode (cr, order->subject.mode, order->width, order->height);
}

static void
paint_order (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  const Order *order = g_task_get_task_data (task);
  SkSprite sprite = { paint_subject, sk_rect (0, 0, order->width, order->height),
                      SK_DETAILS (*order), .flags = SK_SPRITE_OPAQUE };

  g_task_return_pointer (task, sk_bitmap_bake (&sprite, order->scale),
                         (GDestroyNotify) sk_bitmap_unref);
}

static void
on_painted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree GWeakRef *cover = user_data;
  g_autoptr (SkCover) self = g_weak_ref_get (cover);
  Order *order = g_task_get_task_data (G_TASK (result));

  g_weak_ref_clear (cover);
  if (self == NULL)
    return;

  self->awaits_picture = FALSE;
  if (is_same (&order->subject, &self->subject))
    {
      g_clear_pointer (&self->picture, sk_bitmap_unref);
      self->picture = g_task_propagate_pointer (G_TASK (result), NULL);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
hand_to_painter (gpointer task)
{
  if (painter == NULL)
    painter = g_thread_pool_new (paint_order, NULL, 1, FALSE, NULL);
  g_thread_pool_push (painter, task, NULL);
  return G_SOURCE_REMOVE;
}

/* The task does not hold the widget, or the painter's thread might be the one to finalise it. */
static void
order_picture (SkCover *self, Order order)
{
  GWeakRef *cover = g_new0 (GWeakRef, 1);
  GTask *task = g_task_new (NULL, NULL, on_painted, cover);

  g_weak_ref_init (cover, self);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
  self->awaits_picture = TRUE;
  /* After this frame, which the painter would slow down. */
  g_idle_add_full (G_PRIORITY_DEFAULT, hand_to_painter, task, NULL);
}

static gboolean
is_up_to_date (SkCover *self, const Order *wanted)
{
  return self->picture != NULL && self->picture->scale == wanted->scale
         && sk_rect_equal (self->picture->bounds, sk_rect (0, 0, wanted->width, wanted->height));
}

/* While the window is resized, the last picture is stretched until the next one has come. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const SkBitmap *picture = SK_COVER (area)->picture;

  cairo_scale (cr, width / picture->bounds.width / picture->scale,
               height / picture->bounds.height / picture->scale);
  cairo_set_source_surface (cr, picture->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_paint (cr);
}

static void
sk_cover_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SkCover *self = SK_COVER (widget);
  const Order wanted = {
    .subject = self->subject,
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .scale = sk_canvas_find_scale (widget),
  };

  if (is_same (&self->subject, &(Subject){ 0 }) || wanted.width == 0 || wanted.height == 0)
    return;

  if (self->picture != NULL)
    GTK_WIDGET_CLASS (sk_cover_parent_class)->snapshot (widget, snapshot);
  else
    gtk_snapshot_append_color (snapshot, &blank_color,
                               &GRAPHENE_RECT_INIT (0, 0, wanted.width, wanted.height));
  if (!is_up_to_date (self, &wanted) && !self->awaits_picture)
    order_picture (self, wanted);
}

static void
sk_cover_finalize (GObject *object)
{
  g_clear_pointer (&SK_COVER (object)->picture, sk_bitmap_unref);
  G_OBJECT_CLASS (sk_cover_parent_class)->finalize (object);
}

static void
sk_cover_class_init (SkCoverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_cover_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sk_cover_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sk_cover_init (SkCover *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

static void
set_subject (SkCover *self, Subject subject)
{
  if (is_same (&self->subject, &subject))
    return;

  self->subject = subject;
  g_clear_pointer (&self->picture, sk_bitmap_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sk_cover_set_painter (SkCover *self, SkCoverPainter paint)
{
  set_subject (self, (Subject){ .paint = paint });
}

void
sk_cover_set_ui (SkCover *self, const SkGameUi *ui)
{
  sk_cover_set_painter (self, ui != NULL ? ui->draw_cover : NULL);
}

void
sk_cover_set_mode (SkCover *self, const SkGameUi *ui, const SkMode *mode)
{
  if (ui != NULL && ui->draw_mode != NULL && mode != NULL)
    set_subject (self, (Subject){ .paint_mode = ui->draw_mode, .mode = mode });
  else
    sk_cover_set_ui (self, ui);
}

void
sk_cover_set_mission (SkCover *self, const SkGameUi *ui, int index)
{
  set_subject (self, (Subject){ .paint_mission = ui->draw_mission, .mission = index });
}

GtkWidget *
sk_cover_thumbnail_new (const SkGameUi *ui, const SkMode *mode)
{
  GtkWidget *cover =
      g_object_new (SK_TYPE_COVER, "content-width", 68, "content-height", 52, "valign",
                    GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  sk_cover_set_mode (SK_COVER (cover), ui, mode);
  gtk_widget_add_css_class (cover, "thumbnail");
  return cover;
}
