/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/paint/paint.h"

/* A picture that is drawn once and copied to the screen many times, which costs far less than
 * its gradients and curves. A plain value that starts as all zeroes. */
typedef struct
{
  cairo_surface_t *surface;
  int width;
  int height;
  int scale_factor;
} SkLayer;

/* NULL if @self already has this size. Otherwise it is now blank at this size, and the caller
 * draws it with the returned context, and destroys that. */
cairo_t *sk_layer_prepare (SkLayer *self, int width, int height, int scale_factor);

/* Copies @self with its top left corner at the device pixel nearest to (@x, @y). That is fast and
 * sharp as long as @cr is neither scaled nor rotated. */
void sk_layer_paint (const SkLayer *self, cairo_t *cr, double x, double y);

/* Frees the picture, so that it is drawn afresh the next time. */
void sk_layer_clear (SkLayer *self);
