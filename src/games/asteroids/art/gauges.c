/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/art/gauges.h"

#include "games/space/art/craft-art.h"

#define MOST_SPARES_SHOWN 9
#define BAR_LENGTH 72
#define ROW_HEIGHT 34

static void
draw_bar (cairo_t *cr, double share, SkColor color)
{
  cairo_rectangle (cr, 42, -3, BAR_LENGTH, 6);
  sk_paint_fill (cr, color, 0.25);
  cairo_rectangle (cr, 42, -3, BAR_LENGTH * share, 6);
  sk_paint_fill (cr, color, 1);
}

/* In pixels, with the middle of the first at @at. */
static void
draw_spares (SkLayer *icon, cairo_t *cr, const SkSpaceCamera *camera, SkVector at, double size,
             int lives, int seat)
{
  int reach = (int) ceil (14 * size);
  g_autoptr (cairo_t) blank = sk_layer_prepare (icon, 2 * reach, 2 * reach, camera->scale_factor);

  if (blank != NULL)
    {
      SkStarship spare = sk_starship_new (sk_vector (0, 0));

      cairo_translate (blank, reach, reach);
      cairo_scale (blank, reach / 28.0, reach / 28.0);
      sk_starship_draw (&spare, blank, seat, 0);
    }
  for (int i = 0; i < MIN (lives, MOST_SPARES_SHOWN); i++)
    sk_layer_paint (icon, cr, at.x - reach + i * round (24 * size), at.y - reach);
}

static void
draw_multiplier (cairo_t *cr, const SkClassicTally *tally)
{
  g_autofree char *text = g_strdup_printf ("×%d", tally->multiplier);
  SkColor color = sk_color_mix (0xffe066, 0xff8a3d, (tally->multiplier - 2) / 3.0);

  sk_paint_color (cr, color, 1);
  sk_paint_text (cr, text, sk_vector (0, 0), 23, 0);
  draw_bar (cr, (double) tally->chain_ticks / SK_CLASSIC_CHAIN_TICKS, color);
}

static void
draw_weapon (cairo_t *cr, const SkStarship *ship)
{
  SkPickupKind kind = ship->weapon == SK_WEAPON_TRIPLE ? SK_PICKUP_TRIPLE : SK_PICKUP_RAPID;

  draw_bar (cr, (double) ship->weapon_ticks / SK_WEAPON_TICKS, sk_pickup_color (kind));
  cairo_translate (cr, 16, 0);
  cairo_scale (cr, 0.8, 0.8);
  sk_pickup_draw (kind, cr, 0);
}

void
sk_classic_draw_gauges (cairo_t *cr, const SkSpaceCamera *camera, const SkClassicTally *tally,
                        const SkStarship *ship, int seat, SkLayer *icon)
{
  g_autofree char *score = g_strdup_printf ("%'d", tally->score);
  double size =
      sk_paint_enlarge (MAX (camera->scale, 0.68), MIN (camera->width, camera->height) / 360.0);

  draw_spares (icon, cr, camera, sk_vector (29 * size, (30 + ROW_HEIGHT) * size), size,
               tally->lives, seat);

  cairo_save (cr);
  cairo_scale (cr, size, size);
  cairo_translate (cr, 18, 30);
  sk_paint_color (cr, 0xffffff, 0.95);
  sk_paint_text (cr, score, sk_vector (0, 0), 30, 0);

  cairo_translate (cr, 0, 2 * ROW_HEIGHT);
  if (tally->multiplier > 1)
    draw_multiplier (cr, tally);
  cairo_translate (cr, 0, ROW_HEIGHT);
  if (ship->weapon != SK_WEAPON_SINGLE)
    draw_weapon (cr, ship);
  cairo_restore (cr);
}
