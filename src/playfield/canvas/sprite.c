/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/sprite.h"

#include <string.h>

typedef struct
{
  SkSprite sprite;
  max_align_t details[];
} Copy;

SkSprite *
sk_sprite_copy (const SkSprite *self)
{
  Copy *copy = g_malloc (sizeof (Copy) + self->details_size);

  copy->sprite = *self;
  if (self->details_size > 0)
    copy->sprite.details = memcpy (copy->details, self->details, self->details_size);
  return &copy->sprite;
}

gboolean
sk_sprite_equal (const SkSprite *a, const SkSprite *b)
{
  return a->paint == b->paint && a->flags == b->flags && sk_rect_equal (a->bounds, b->bounds)
         && a->details_size == b->details_size
         && (a->details_size == 0 || memcmp (a->details, b->details, a->details_size) == 0);
}

guint
sk_sprite_hash (const SkSprite *self)
{
  double place =
      self->bounds.x + 3 * self->bounds.y + 7 * self->bounds.width + 17 * self->bounds.height;
  const guint8 *bytes = self->details;
  guint hash = (guint) (guintptr) self->paint ^ g_double_hash (&place);

  for (gsize i = 0; i < self->details_size; i++)
    hash = 33 * hash + bytes[i];
  return hash;
}

void
sk_sprite_paint (const SkSprite *self, cairo_t *cr)
{
  cairo_save (cr);
  self->paint (cr, self->details);
  cairo_restore (cr);
  cairo_new_path (cr);
}
