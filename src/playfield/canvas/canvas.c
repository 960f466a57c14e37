/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/canvas.h"

#include "playfield/canvas/recording.h"
#include "playfield/compat.h"

/* After a longer gap between frames, an animation goes on from where it was. */
#define LONGEST_FRAME 0.1

/* Threads for a frame without a GPU. More would wait for memory. */
#define MOST_PAINTERS 4

typedef struct
{
  SkDrawFunc draw_func;
  gpointer draw_data;
  /* Only while it is realized, so that the bitmaps go with the last playfield. */
  SkSpriteCache *cache;
  SkBands *bands;
  gboolean is_incomplete;
  gboolean is_animating;
  gint64 frame_time;
} SkCanvasPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SkCanvas, sk_canvas, GTK_TYPE_DRAWING_AREA)

static SkCanvasPrivate *
get_private (SkCanvas *self)
{
  return sk_canvas_get_instance_private (self);
}

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
sk_canvas_real_draw (SkCanvas *self, SkDrawing *drawing)
{
  SkCanvasPrivate *priv = get_private (self);

  if (priv->draw_func != NULL)
    priv->draw_func (drawing, priv->draw_data);
}

static SkDrawingTarget
get_target (SkCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (widget));

  return (SkDrawingTarget){
    .backend = GSK_IS_CAIRO_RENDERER (renderer) ? SK_BACKEND_CAIRO : SK_BACKEND_NODES,
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
    .scale = sk_canvas_get_scale (self),
    .bands = get_private (self)->bands,
  };
}

/* At a fractional scale a widget may begin inside a pixel, which would blur all that it draws. */
static graphene_point_t
find_nearest_pixel (GtkWidget *widget, double scale)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t origin;
  double x;
  double y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return GRAPHENE_POINT_INIT (0, 0);

  gtk_native_get_surface_transform (native, &x, &y);
  x += origin.x;
  y += origin.y;
  return GRAPHENE_POINT_INIT (round (x * scale) / scale - x, round (y * scale) / scale - y);
}

static void
complete (SkCanvas *self)
{
  if (get_private (self)->is_incomplete)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
complete_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  complete (SK_CANVAS (widget));
  return G_SOURCE_REMOVE;
}

GskRenderNode *
sk_canvas_place_frame (GskRenderNode *frame, graphene_point_t origin, double scale)
{
  g_autoptr (GskTransform) transform =
      gsk_transform_scale (gsk_transform_translate (NULL, &origin), 1 / scale, 1 / scale);

  return transform != NULL ? gsk_transform_node_new (frame, transform)
                           : gsk_render_node_ref (frame);
}

static void
sk_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SkCanvas *self = SK_CANVAS (widget);
  SkCanvasPrivate *priv = get_private (self);
  SkDrawingTarget target = get_target (self);
  graphene_point_t origin = find_nearest_pixel (widget, target.scale);
  g_autoptr (SkDrawing) drawing = NULL;
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GskRenderNode) placed = NULL;

  if (target.width == 0 || target.height == 0)
    return;

  drawing = sk_drawing_new (priv->cache, &target);
  SK_CANVAS_GET_CLASS (self)->draw (self, drawing);
  node = sk_drawing_finish (drawing);
  placed = sk_canvas_place_frame (node, origin, target.scale);
  gtk_snapshot_append_node (snapshot, placed);

  priv->is_incomplete = !sk_drawing_is_complete (drawing);
  if (priv->is_incomplete && sk_sprite_cache_get_usage (priv->cache).n_pending == 0)
    gtk_widget_add_tick_callback (widget, complete_on_tick, NULL, NULL);
}

static void
sk_canvas_realize (GtkWidget *widget)
{
  SkCanvasPrivate *priv = get_private (SK_CANVAS (widget));

  GTK_WIDGET_CLASS (sk_canvas_parent_class)->realize (widget);
  priv->cache = sk_sprite_cache_ref_shared ();
  priv->bands = sk_bands_new (MIN ((int) g_get_num_processors (), MOST_PAINTERS));
  g_signal_connect_swapped (priv->cache, "baked", G_CALLBACK (complete), widget);
  /* By itself, GTK draws again only when the scale, rounded up, has changed. */
  g_signal_connect_swapped (get_surface (widget), "notify::scale",
                            G_CALLBACK (gtk_widget_queue_draw), widget);
}

static void
sk_canvas_unrealize (GtkWidget *widget)
{
  SkCanvasPrivate *priv = get_private (SK_CANVAS (widget));

  g_signal_handlers_disconnect_by_func (get_surface (widget), gtk_widget_queue_draw, widget);
  g_signal_handlers_disconnect_by_func (priv->cache, complete, widget);
  g_clear_object (&priv->cache);
  g_clear_pointer (&priv->bands, sk_bands_free);
  GTK_WIDGET_CLASS (sk_canvas_parent_class)->unrealize (widget);
}

static void
sk_canvas_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (sk_canvas_parent_class)->system_setting_changed (widget, setting);
  /* The size of text, as sk_paint_enlarge() gives it. */
  if (setting == GTK_SYSTEM_SETTING_DPI)
    gtk_widget_queue_resize (widget);
}

static void
sk_canvas_class_init (SkCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sk_canvas_snapshot;
  widget_class->realize = sk_canvas_realize;
  widget_class->unrealize = sk_canvas_unrealize;
  widget_class->system_setting_changed = sk_canvas_system_setting_changed;
  klass->draw = sk_canvas_real_draw;
}

static void
sk_canvas_init (SkCanvas *self)
{
}

void
sk_canvas_set_draw_func (SkCanvas *self, SkDrawFunc func, gpointer user_data)
{
  get_private (self)->draw_func = func;
  get_private (self)->draw_data = user_data;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
advance_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SkCanvas *self = SK_CANVAS (widget);
  SkCanvasPrivate *priv = get_private (self);
  gint64 now = MAX (gdk_frame_clock_get_frame_time (clock), priv->frame_time);
  double seconds = (double) (now - priv->frame_time) / G_USEC_PER_SEC;

  priv->frame_time = now;
  priv->is_animating = SK_CANVAS_GET_CLASS (self)->advance (self, MIN (seconds, LONGEST_FRAME));
  gtk_widget_queue_draw (widget);
  return priv->is_animating;
}

void
sk_canvas_animate (SkCanvas *self)
{
  SkCanvasPrivate *priv = get_private (self);

  if (priv->is_animating)
    return;

  priv->is_animating = TRUE;
  priv->frame_time = g_get_monotonic_time ();
  gtk_widget_add_tick_callback (GTK_WIDGET (self), advance_on_tick, NULL, NULL);
}

double
sk_canvas_find_scale (GtkWidget *widget)
{
  graphene_matrix_t matrix;
  double zoom = 1;

  if (gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &matrix))
    zoom = MAX (graphene_matrix_get_x_scale (&matrix), 1);
  return sk_compat_get_scale (get_surface (widget)) * zoom;
}

double
sk_canvas_get_scale (SkCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return gtk_widget_get_realized (widget) ? sk_canvas_find_scale (widget)
                                          : gtk_widget_get_scale_factor (widget);
}

gboolean
sk_canvas_is_complete (SkCanvas *self)
{
  return !get_private (self)->is_incomplete;
}
