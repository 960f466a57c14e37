/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/fireball.h"

#include "games/tank-wars/art/theme.h"

#define N_FRAMES 18
#define N_LUMPS 11
#define N_SPIKES 13

/* From the outside in. Each layer has burnt away at its @end, a share of the fireball's life. */
static const struct
{
  SkColor color;
  double size;
  double end;
} layers[] = {
  { 0x4a3e3a, 1, 1.12 },    { 0x655852, 0.88, 1.04 }, { 0xe04a10, 0.97, 0.8 },
  { 0xff8a1a, 0.86, 0.66 }, { 0xffd84a, 0.66, 0.52 }, { 0xfffdf0, 0.42, 0.38 },
};

/* Each lump flies out, swells, and then burns down, in a circle of radius 1. */
static void
path_lumps (cairo_t *cr, double time, double size, double end)
{
  SkRandom random = sk_random_new (5);
  double growth = 0.3 + 0.7 * (1 - pow (1 - time, 6));

  for (int i = 0; i < N_LUMPS; i++)
    {
      double angle = i * 2.4 + sk_random_between (&random, -0.3, 0.3);
      double reach = 0.5 * sqrt ((double) i / (N_LUMPS - 1));
      double radius = sk_random_between (&random, 0.28, 0.43);
      double own_end = end * sk_random_between (&random, 0.72, 1);
      double left = 1 - sk_smooth_step (0.4 * own_end, own_end, time);
      SkVector center = sk_vector_polar (angle, reach * growth * size);

      center.y -= 0.16 * time * time + 0.12 * (1 - size);
      sk_path_circle (cr, center, radius * growth * sqrt (size) * size * left);
    }
}

/* The spikes of the first moment. */
static void
paint_blast (cairo_t *cr, double strength)
{
  SkRandom random = sk_random_new (7);

  for (int i = 0; i < 2 * N_SPIKES; i++)
    {
      SkVector point = sk_vector_polar (
          i * G_PI / N_SPIKES, i % 2 == 0 ? sk_random_between (&random, 0.8, 1) : 0.5 * strength);

      cairo_line_to (cr, point.x, point.y);
    }
  sk_paint_fill (cr, 0xffe070, strength);
}

static void
paint_fireball (cairo_t *cr, gconstpointer details)
{
  double time = (*(const int *) details + 0.5) / N_FRAMES;

  paint_blast (cr, 1 - sk_smooth_step (0.15, 0.45, time));
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      /* At first all of it is fire. */
      double heat = 1 - sk_smooth_step (0.05, 0.3, time);
      SkColor hotter = layers[MIN (i < 2 ? 2 : i + 1, G_N_ELEMENTS (layers) - 1)].color;

      path_lumps (cr, time, layers[i].size, layers[i].end);
      sk_paint_fill (cr, sk_color_mix (layers[i].color, hotter, heat), i < 2 ? 0.85 : 1);
    }
}

void
sk_tank_draw_fireball (SkDrawing *drawing, SkVector center, double radius, double age)
{
  int frame = (int) (age / SK_FIREBALL_SECONDS * N_FRAMES);
  SkSprite fireball = { paint_fireball, sk_rect (-1, -1.05, 2, 2.05), SK_DETAILS (frame),
                        .flags = SK_SPRITE_URGENT };

  if (frame >= N_FRAMES)
    return;

  sk_draw_save (drawing);
  sk_draw_translate (drawing, center);
  sk_draw_scale (drawing, radius);
  sk_draw_sprite (drawing, &fireball, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}
