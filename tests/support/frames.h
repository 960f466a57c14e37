/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/canvas.h"
#include "playfield/canvas/recording.h"

/* Draws the frames of a canvas with either back end and at any scale, whatever its window has. */

/* Lets GTK find a software OpenGL, which with-display hides. Call it before GTK starts. */
void frames_allow_gl (void);

/* The canvas at @index among those shown in @widget, or NULL. */
SkCanvas *frames_find_canvas (GtkWidget *widget, int index);

/* One frame of @canvas as it is now, in device pixels, even if some of it is still being baked. */
GskRenderNode *frames_draw (SkCanvas *canvas, SkBackend backend, double scale);

/* The same once everything has been baked. The default main context runs meanwhile. */
GskRenderNode *frames_draw_complete (SkCanvas *canvas, SkBackend backend, double scale);

/* Paints the frame @node on @surface the way that GTK's cairo renderer does at @scale: in the
 * widget's pixels, by way of a transform that has only the precision of a float. */
void frames_paint_as_gtk (GskRenderNode *node, cairo_surface_t *surface, double scale);

/* The pixels of a complete frame, from GTK's GL renderer or from cairo. */
cairo_surface_t *frames_take_picture (SkCanvas *canvas, SkBackend backend, double scale);

/* Asserts that both back ends draw @canvas alike at @scale: a channel differs by at most 2 of 255
 * on average, and no square of 8 pixels by more than 32. If not, or if PICTURES names a folder,
 * both pictures are saved, as @name. */
void frames_assert_alike (SkCanvas *canvas, double scale, const char *name);

/* The pixels that a GPU would be sent for @node, and that no earlier node had. Asserts that GTK
 * would draw none of it with cairo. */
double frames_count_new_pixels (GskRenderNode *node);

/* Draws a frame for a GPU, and returns those pixels as a share of the canvas. */
double frames_count_uploads (SkCanvas *canvas, double scale);
