/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/sprite.h"

/* One frame of a canvas, which a game draws from back to front. At first the origin is the top
 * left corner, and a unit is one of the widget's pixels. What is out of sight costs little. */
typedef struct SkDrawing SkDrawing;

/* Draws a frame. */
typedef void (*SkDrawFunc) (SkDrawing *drawing, gpointer user_data);

/* Paints what @func draws on @cr, which is not turned, with nothing left for later. For a still
 * picture such as a cover. Any thread may call this. */
void sk_paint_drawing (cairo_t *cr, int width, int height, SkDrawFunc func, gpointer user_data);

/* The size of the canvas, in the widget's pixels. */
int sk_drawing_get_width (const SkDrawing *self);
int sk_drawing_get_height (const SkDrawing *self);

/* How many of the screen's pixels a unit is long now. At first, that is the monitor's scale. */
double sk_drawing_get_scale (const SkDrawing *self);

/* State */

/* Keep and bring back the transform, the clip and the opacity. */
void sk_draw_save (SkDrawing *self);
void sk_draw_restore (SkDrawing *self);

/* Move and turn what follows. */
void sk_draw_translate (SkDrawing *self, SkVector offset);
void sk_draw_rotate (SkDrawing *self, double angle);

/* Scales by a @factor that lasts, such as a layout's. Sprites are baked for it exactly. */
void sk_draw_scale (SkDrawing *self, double factor);

/* Scales by a @factor that keeps changing, such as a camera's. Sprites are baked for a few. */
void sk_draw_zoom (SkDrawing *self, double factor);

/* Squashes, swells or mirrors what follows. Sprites are baked as if it did not. */
void sk_draw_stretch (SkDrawing *self, double across, double down);

/* Draws only within @rect from now on; if that is turned, within the upright box around it. */
void sk_draw_clip (SkDrawing *self, SkRect rect);

/* Multiplies the opacity of each thing that follows. Where two overlap, both show. */
void sk_draw_fade (SkDrawing *self, double opacity);

/* Sprites */

/* Draws @sprite with its origin at @at, turned by @angle. If it is neither turned nor stretched,
 * it moves to the nearest pixel of the screen, and is as sharp and as cheap as can be. One that is
 * far larger than the canvas is baked in tiles, as they come into sight. */
void sk_draw_sprite (SkDrawing *self, const SkSprite *sprite, SkVector at, double angle);

/* Has @sprite baked for being drawn like this later, and returns whether it is ready. */
gboolean sk_draw_prepare (SkDrawing *self, const SkSprite *sprite, double angle);

/* Shapes. Their sizes and colours may change freely. */

/* Covers all that the clip allows. */
void sk_draw_fill (SkDrawing *self, SkColor color, double alpha);

/* A rectangle whose corners have @radius, and its outline. */
void sk_draw_box (SkDrawing *self, SkRect rect, double radius, SkColor color, double alpha);
void sk_draw_outline (SkDrawing *self, SkRect rect, double radius, double thickness, SkColor color,
                      double alpha);

/* A circle, and its outline. */
void sk_draw_disc (SkDrawing *self, SkVector center, double radius, SkColor color, double alpha);
void sk_draw_ring (SkDrawing *self, SkVector center, double radius, double thickness, SkColor color,
                   double alpha);

/* The part of a ring from the angle @start on, clockwise by @sweep. */
void sk_draw_arc (SkDrawing *self, SkVector center, double radius, double thickness, double start,
                  double sweep, SkColor color, double alpha);

/* A straight line that ends squarely at its points, and one with round ends beyond them. */
void sk_draw_line (SkDrawing *self, SkVector from, SkVector to, double thickness, SkColor color,
                   double alpha);
void sk_draw_round_line (SkDrawing *self, SkVector from, SkVector to, double thickness,
                         SkColor color, double alpha);

/* A triangle. */
void sk_draw_triangle (SkDrawing *self, SkVector a, SkVector b, SkVector c, SkColor color,
                       double alpha);

/* What sk_paint_glow() paints. */
void sk_draw_glow (SkDrawing *self, SkVector center, double radius, SkColor color, double alpha);

/* Text */

typedef struct
{
  /* The height of the font, through sk_paint_enlarge() if the text is to be read. To animate it,
   * stretch or zoom; to animate opacity, fade. */
  double size;
  SkColor color;
  /* Whether the text's place is its left end (0), its centre (0.5) or its right end (1). */
  double align;
  /* If this is not 0, longer text is cut short with an ellipsis. */
  double max_width;
  /* The opacity of a black shadow just below it. */
  double shadow;
  /* The width of a line around the letters, as a share of @size. */
  double outline;
  SkColor outline_color;
} SkTextStyle;

/* Draws one line of plain, bold @text with its vertical middle at @at, and returns its width. */
double sk_draw_text (SkDrawing *self, const char *text, SkVector at, const SkTextStyle *style);

/* The width that sk_draw_text() would return. */
double sk_text_measure (const char *text, const SkTextStyle *style);
