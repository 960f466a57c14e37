/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/tally.h"

#include "games/anti-aircraft/art/sprites.h"

#define MARGIN 14
#define BULLET_PITCH 10
#define PLANE_PITCH 19
#define GOLD 0xffcf5c

typedef struct
{
  int n_hit;
  int n_gone;
  /* 0 if there is none. */
  int quota;
} Planes;

static void
paint_bullets (cairo_t *cr, gconstpointer details)
{
  int n_left = *(const int *) details;

  for (int i = 0; i < SK_AIR_N_BULLETS; i++)
    {
      double x = BULLET_PITCH * i;

      sk_paint_color (cr, i < n_left ? 0xd9a441 : 0xffffff, i < n_left ? 1 : 0.13);
      cairo_rectangle (cr, x, i < n_left ? -2 : 5, 6, i < n_left ? 10 : 3);
      cairo_fill (cr);
      if (i >= n_left)
        continue;

      sk_paint_color (cr, SK_AIR_BULLET_COLOR, 1);
      cairo_move_to (cr, x, -3);
      cairo_curve_to (cr, x, -11, x + 6, -11, x + 6, -3);
      cairo_fill (cr);
    }
}

/* Hits fill the row from the left and escapes from the right, so the quota is a place in it. */
static void
paint_fates (cairo_t *cr, int n_hit, int n_gone)
{
  cairo_set_line_width (cr, 1.8);
  for (int i = 0; i < SK_AIR_N_PLANES; i++)
    {
      SkVector center = { PLANE_PITCH * (i + 0.5), 0 };

      if (i < n_hit)
        {
          sk_paint_color (cr, GOLD, 1);
          sk_path_circle (cr, center, 6.5);
          cairo_fill (cr);
          continue;
        }

      sk_paint_color (cr, 0xffffff, 0.45);
      if (i < SK_AIR_N_PLANES - n_gone)
        sk_path_circle (cr, center, 5.5);
      else
        for (int side = -1; side <= 1; side += 2)
          {
            cairo_move_to (cr, center.x - 4, -4 * side);
            cairo_line_to (cr, center.x + 4, 4 * side);
          }
      cairo_stroke (cr);
    }
}

static void
paint_planes (cairo_t *cr, gconstpointer details)
{
  const Planes *planes = details;

  if (planes->quota > 0)
    {
      sk_path_rounded (cr, -1, -10.5, PLANE_PITCH * planes->quota + 2, 21, 10.5);
      sk_paint_color (cr, GOLD, 0.14);
      cairo_fill_preserve (cr);
      sk_paint_stroke (cr, GOLD, 0.8, 1.2);
    }
  paint_fates (cr, planes->n_hit, planes->n_gone);
}

void
sk_air_draw_tally (SkDrawing *drawing, const SkAirLayout *layout, const SkAir *air)
{
  int n_left = SK_AIR_N_BULLETS - air->n_fired;
  Planes planes = { sk_air_count_planes (air, SK_AIR_HIT), sk_air_count_planes (air, SK_AIR_GONE),
                    air->is_raid ? sk_air_get_quota (air->round) : 0 };
  SkSprite bullet_row = { paint_bullets, sk_rect (0, -10, BULLET_PITCH * SK_AIR_N_BULLETS, 18),
                          SK_DETAILS (n_left) };
  SkSprite plane_row = { paint_planes, sk_rect (-2, -11.5, PLANE_PITCH * SK_AIR_N_PLANES + 4, 23),
                         SK_DETAILS (planes) };
  double y = (layout->ground + 9 + layout->height) / 2;

  sk_draw_sprite (drawing, &bullet_row, sk_vector (MARGIN, y), 0);
  sk_draw_sprite (drawing, &plane_row,
                  sk_vector (layout->width - MARGIN - PLANE_PITCH * SK_AIR_N_PLANES, y), 0);
}

gboolean
sk_air_tally_equal (const SkAir *a, const SkAir *b)
{
  return a->round == b->round && a->n_fired == b->n_fired
         && sk_air_count_planes (a, SK_AIR_HIT) == sk_air_count_planes (b, SK_AIR_HIT)
         && sk_air_count_planes (a, SK_AIR_GONE) == sk_air_count_planes (b, SK_AIR_GONE);
}
