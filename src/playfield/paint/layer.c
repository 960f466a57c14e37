/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/paint/layer.h"

cairo_t *
sk_layer_prepare (SkLayer *self, int width, int height, int scale_factor)
{
  width = MAX (width, 1);
  height = MAX (height, 1);
  if (self->width == width && self->height == height && self->scale_factor == scale_factor)
    return NULL;

  sk_layer_clear (self);
  *self = (SkLayer){ .width = width, .height = height, .scale_factor = scale_factor };
  self->surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale_factor, height * scale_factor);
  cairo_surface_set_device_scale (self->surface, scale_factor, scale_factor);
  return cairo_create (self->surface);
}

void
sk_layer_paint (const SkLayer *self, cairo_t *cr, double x, double y)
{
  x = round (x * self->scale_factor) / self->scale_factor;
  y = round (y * self->scale_factor) / self->scale_factor;
  cairo_set_source_surface (cr, self->surface, x, y);
  cairo_rectangle (cr, x, y, self->width, self->height);
  cairo_fill (cr);
}

void
sk_layer_clear (SkLayer *self)
{
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  *self = (SkLayer){ 0 };
}
