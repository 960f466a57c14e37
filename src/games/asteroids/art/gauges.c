/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/art/gauges.h"

#include "games/space/art/craft-art.h"

#define MOST_SPARES_SHOWN 9
#define BAR_LENGTH 72
#define ROW_HEIGHT 34
#define SPARE_REACH 28

static void
draw_bar (SkDrawing *drawing, double share, SkColor color)
{
  sk_draw_box (drawing, sk_rect (42, -3, BAR_LENGTH, 6), 0, color, 0.25);
  sk_draw_box (drawing, sk_rect (42, -3, BAR_LENGTH * share, 6), 0, color, 1);
}

static void
draw_spare (SkDrawing *drawing, gpointer user_data)
{
  SkStarship spare = sk_starship_new (sk_vector (0, 0));

  sk_draw_translate (drawing, sk_vector (SPARE_REACH, SPARE_REACH));
  sk_starship_draw (&spare, drawing, sk_starship_livery (GPOINTER_TO_INT (user_data)), 0);
}

static void
paint_spare (cairo_t *cr, gconstpointer details)
{
  sk_paint_drawing (cr, 2 * SPARE_REACH, 2 * SPARE_REACH, draw_spare,
                    GINT_TO_POINTER (*(const int *) details));
}

static void
draw_spares (SkDrawing *drawing, int lives, int seat)
{
  SkSprite spare = { paint_spare, sk_rect (0, 0, 2 * SPARE_REACH, 2 * SPARE_REACH),
                     SK_DETAILS (seat) };

  sk_draw_save (drawing);
  sk_draw_scale (drawing, 0.5);
  for (int i = 0; i < MIN (lives, MOST_SPARES_SHOWN); i++)
    sk_draw_sprite (drawing, &spare, sk_vector (48 * i - 6, -SPARE_REACH), 0);
  sk_draw_restore (drawing);
}

static void
draw_multiplier (SkDrawing *drawing, const SkClassicTally *tally)
{
  g_autofree char *text = g_strdup_printf ("×%d", tally->multiplier);
  SkColor color = sk_color_mix (0xffe066, 0xff8a3d, (tally->multiplier - 2) / 3.0);

  sk_draw_text (drawing, text, sk_vector (0, 0), &(SkTextStyle){ .size = 23, .color = color });
  draw_bar (drawing, (double) tally->chain_ticks / SK_CLASSIC_CHAIN_TICKS, color);
}

static void
draw_weapon (SkDrawing *drawing, const SkStarship *ship)
{
  const SkPickupLook *look =
      &sk_pickup_looks[ship->weapon == SK_WEAPON_TRIPLE ? SK_PICKUP_TRIPLE : SK_PICKUP_RAPID];

  draw_bar (drawing, (double) ship->weapon_ticks / SK_WEAPON_TICKS, look->color);
  sk_draw_translate (drawing, sk_vector (16, 0));
  sk_draw_scale (drawing, 0.8);
  sk_pickup_draw (look, drawing, 0);
}

void
sk_classic_draw_gauges (SkDrawing *drawing, const SkSpaceCamera *camera,
                        const SkClassicTally *tally, const SkStarship *ship, int seat)
{
  g_autofree char *score = g_strdup_printf ("%'d", tally->score);
  SkVector next_row = { 0, ROW_HEIGHT };

  sk_draw_save (drawing);
  sk_draw_scale (drawing, sk_paint_enlarge (MAX (camera->scale, 0.68),
                                            MIN (camera->width, camera->height) / 360.0));
  sk_draw_translate (drawing, sk_vector (18, 30));
  sk_draw_text (drawing, score, sk_vector (0, 0), &(SkTextStyle){ .size = 30, .color = 0xf5f6f8 });
  sk_draw_translate (drawing, next_row);
  draw_spares (drawing, tally->lives, seat);
  sk_draw_translate (drawing, next_row);
  if (tally->multiplier > 1)
    draw_multiplier (drawing, tally);
  sk_draw_translate (drawing, next_row);
  if (ship->weapon != SK_WEAPON_SINGLE)
    draw_weapon (drawing, ship);
  sk_draw_restore (drawing);
}
