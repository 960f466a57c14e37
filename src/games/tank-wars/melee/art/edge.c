/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/edge.h"

#include "games/tank-wars/melee/rounds.h"

#define DANGER 0xa00818
#define FIRE 0xff7a1a
#define CORE 0xfff0b8

/* Of the teeth that point the way to safety. */
#define TOOTH_SPACING 1.5

/* The ground that is still safe when an arena has been @closing for so many ticks. */
static SkRect
get_safe_rect (double closing)
{
  SkVector half = sk_melee_get_safe_size (closing);

  return sk_rect (SK_ARENA_WIDTH / 2.0 - half.x, SK_ARENA_HEIGHT / 2.0 - half.y, 2 * half.x,
                  2 * half.y);
}

static void
draw_danger (SkDrawing *drawing, SkRect safe)
{
  const SkRect parts[] = {
    { 0, 0, SK_ARENA_WIDTH, safe.y },
    { 0, safe.y + safe.height, SK_ARENA_WIDTH, safe.y },
    { 0, safe.y, safe.x, safe.height },
    { safe.x + safe.width, safe.y, safe.x, safe.height },
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    sk_draw_box (drawing, parts[i], 0, DANGER, 0.52);
}

/* Along the upper side of a rectangle about the origin. */
static void
draw_teeth (SkDrawing *drawing, double half_length, double depth, double time)
{
  int count = (int) ((half_length - 0.4) / TOOTH_SPACING);

  for (int i = -count; i <= count; i++)
    {
      double x = i * TOOTH_SPACING;
      double height = 0.3 + 0.1 * sin (time * 7 + i * 2);

      sk_draw_triangle (drawing, sk_vector (x - 0.3, -depth), sk_vector (x + 0.3, -depth),
                        sk_vector (x, height - depth), CORE, 0.95);
    }
}

void
sk_melee_draw_edge (SkDrawing *drawing, double closing, double time)
{
  SkRect safe = get_safe_rect (closing);

  if (closing <= 0)
    return;

  draw_danger (drawing, safe);
  sk_draw_outline (drawing, sk_rect_grow (safe, 0.25), 0, 0.8, FIRE, 0.35 + 0.1 * sin (time * 7));
  sk_draw_outline (drawing, sk_rect_grow (safe, 0.12), 0, 0.36, FIRE, 0.85);
  sk_draw_outline (drawing, sk_rect_grow (safe, 0.04), 0, 0.12, CORE, 1);

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (SK_ARENA_WIDTH / 2.0, SK_ARENA_HEIGHT / 2.0));
  for (int side = 0; side < 4; side++)
    {
      draw_teeth (drawing, (side % 2 == 0 ? safe.width : safe.height) / 2,
                  (side % 2 == 0 ? safe.height : safe.width) / 2, time);
      sk_draw_rotate (drawing, G_PI_2);
    }
  sk_draw_restore (drawing);
}
