/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* The drawing area of every playfield. It draws with the GPU if GTK does and with cairo if not, at
 * the true scale of its monitor. Ask for a new frame with gtk_widget_queue_draw(). */
#define SK_TYPE_CANVAS (sk_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkCanvas, sk_canvas, SK, CANVAS, GtkDrawingArea)

struct _SkCanvasClass
{
  GtkDrawingAreaClass parent_class;

  /* Draws a frame, and changes nothing. By default, it calls the draw function. */
  void (*draw) (SkCanvas *self, SkDrawing *drawing);
  /* Lets @seconds pass, and returns whether anything still moves. For sk_canvas_animate(). */
  gboolean (*advance) (SkCanvas *self, double seconds);
};

/* Advances and draws @self in each frame from now on, until nothing moves any more. */
void sk_canvas_animate (SkCanvas *self);

/* For a canvas that is not subclassed: has @func draw its frames. */
void sk_canvas_set_draw_func (SkCanvas *self, SkDrawFunc func, gpointer user_data);

/* The device pixels to one of the widget's. For a layout that wants whole pixels. */
double sk_canvas_get_scale (SkCanvas *self);

/* The same for any @widget that is realized, which a parent may magnify. */
double sk_canvas_find_scale (GtkWidget *widget);

/* A node that shows @frame, which is in device pixels at @scale, at @origin in the widget's. */
GskRenderNode *sk_canvas_place_frame (GskRenderNode *frame, graphene_point_t origin, double scale);

/* Whether the last frame lacked nothing that was still being baked. */
gboolean sk_canvas_is_complete (SkCanvas *self);
