/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/cave-fittings.h"

#include "games/space/art/craft-art.h"
#include "games/voyage/art/scenery.h"

#define ARMOUR 0x575069
#define DARK_ARMOUR 0x2a2640
#define BARREL 0xd5d9e8
#define FLASH 0xffd166
#define ALARM_SPACING 5

static const SkVector origin = { 0, 0 };

static void
draw_shape (SkDrawing *drawing, SkSprite sprite, double angle)
{
  sprite.flags = SK_SPRITE_SIMPLE | SK_SPRITE_SMOOTH;
  sk_draw_sprite (drawing, &sprite, origin, angle);
}

/* Guns face along the x axis. */

static void
paint_mount (cairo_t *cr, gconstpointer details)
{
  static const SkVector foot[] = { { -18, -30 }, { -8, -27 }, { 1, -17 },
                                   { 1, 17 },    { -8, 27 },  { -18, 30 } };
  static const SkVector stump[] = { { 0, -14 }, { 10, -11 }, { 3, -4 },
                                    { 13, 3 },  { 4, 7 },    { 0, 14 } };
  gboolean stands = *(const gboolean *) details;

  sk_path_polygon (cr, foot, G_N_ELEMENTS (foot));
  sk_paint_color (cr, stands ? ARMOUR : DARK_ARMOUR, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, stands ? DARK_ARMOUR : ARMOUR, 1, 2);
  for (int side = -1; stands && side <= 1; side += 2)
    sk_paint_box (cr, -13, side * 21 - 2, 7, 4, FLASH);
  if (stands)
    return;

  sk_path_polygon (cr, stump, G_N_ELEMENTS (stump));
  sk_paint_fill (cr, ARMOUR, 1);
}

static double
get_barrel_length (SkGunKind kind)
{
  return kind == SK_GUN_TRACKING ? 42 : 31;
}

/* One short barrel, one long one, or three. */
static void
paint_turret (cairo_t *cr, gconstpointer details)
{
  SkGunKind kind = *(const SkGunKind *) details;
  double length = get_barrel_length (kind);
  double half = kind == SK_GUN_PLAIN ? 4.5 : 3;
  int spread = kind == SK_GUN_FAN;

  for (int i = -spread; i <= spread; i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, 0.42 * i);
      sk_paint_box (cr, 0, -half, length, 2 * half, BARREL);
      sk_paint_box (cr, length - 6, -half - 1.5, 6, 2 * half + 3, SK_ENEMY_COLOR);
      cairo_restore (cr);
    }
  sk_path_circle (cr, origin, 16);
  sk_paint_color (cr, SK_ENEMY_COLOR, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, DARK_ARMOUR, 1, 2.5);
  sk_path_circle (cr, origin, 9);
  sk_paint_fill (cr, DARK_ARMOUR, 1);
  sk_path_circle (cr, sk_vector (2, 0), 4.5);
  sk_paint_fill (cr, FLASH, 1);
}

static void
draw_gun (SkDrawing *drawing, const SkGunPost *post, const SkGun *gun, gboolean stands)
{
  double aim = post->facing + gun->swing;

  if (stands)
    sk_draw_glow (drawing, origin, 62, SK_ENEMY_COLOR, 0.4);
  draw_shape (drawing, (SkSprite){ paint_mount, sk_rect (-20, -32, 36, 64), SK_DETAILS (stands) },
              post->facing);
  if (!stands)
    return;

  draw_shape (drawing,
              (SkSprite){ paint_turret, sk_rect (-18, -20, 62, 40), SK_DETAILS (post->kind) }, aim);
  if (gun->charge_ticks > 0)
    sk_charge_draw (drawing, sk_vector_polar (aim, get_barrel_length (post->kind) + 3),
                    (double) gun->charge_ticks / SK_ENEMY_CHARGE_TICKS);
}

/* Loads stand upright along the y axis. */

static void
paint_drum (cairo_t *cr, gconstpointer details)
{
  static const SkVector drop[] = { { 0, -8 }, { 4.4, 1 }, { -4.4, 1 } };

  sk_path_rounded (cr, -12, -17, 24, 35, 4);
  sk_paint_fill (cr, 0x35c777, 1);
  sk_paint_box (cr, 6, -15, 6, 31, 0x1f9458);
  for (int i = 0; i < 2; i++)
    sk_paint_box (cr, -13, -13 + 23 * i, 26, 3, 0xdfffe9);
  sk_path_polygon (cr, drop, G_N_ELEMENTS (drop));
  sk_path_circle (cr, sk_vector (0, 2.5), 4.6);
  sk_paint_fill (cr, 0xffffff, 1);
}

static void
paint_strongbox (cairo_t *cr, gconstpointer details)
{
  sk_path_rounded (cr, -24, -18, 48, 36, 5);
  sk_paint_color (cr, 0xe8a32e, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, 0x6b3f14, 1, 2);
  sk_paint_box (cr, -22, -16, 44, 9, 0xffdf85);
  for (int side = -1; side <= 1; side += 2)
    sk_paint_box (cr, side * 15 - 2.5, -18, 5, 36, ARMOUR);
  sk_path_circle (cr, sk_vector (0, 2), 7);
  sk_paint_fill (cr, DARK_ARMOUR, 1);
  sk_paint_box (cr, -1.2, -2, 2.4, 8, FLASH);
}

static void
draw_strongbox (SkDrawing *drawing, gboolean is_locked, double lean, double time)
{
  sk_draw_glow (drawing, origin, 90, SK_GOAL_COLOR, 0.45);
  draw_shape (drawing, (SkSprite){ .paint = paint_strongbox, .bounds = sk_rect (-26, -20, 52, 40) },
              lean);
  if (!is_locked)
    return;

  sk_draw_disc (drawing, origin, 48, SK_ENEMY_COLOR, 0.18 + 0.06 * sin (4 * time));
  sk_draw_ring (drawing, origin, 48, 2.5, SK_ENEMY_COLOR, 0.9);
}

/* A wave of lights runs along the walls to the mouth. */
static void
draw_alarm (SkDrawing *drawing, const SkViewport *viewport, const SkCave *cave, double time)
{
  for (int i = 2; i < cave->n_corners; i += ALARM_SPACING)
    if (sk_viewport_begin_at (viewport, drawing, cave->wall[i], 80))
      {
        double strength = 0.5 + 0.5 * sin (6 * time + 0.35 * MIN (i, cave->n_corners - 1 - i));

        sk_draw_glow (drawing, origin, 80, SK_ENEMY_COLOR, 0.15 + 0.55 * strength);
        sk_draw_disc (drawing, origin, 8, DARK_ARMOUR, 1);
        sk_draw_disc (drawing, origin, 5.5, sk_color_mix (SK_ENEMY_COLOR, 0xffe2b8, strength), 1);
        sk_draw_restore (drawing);
      }
}

void
sk_voyage_draw_cave_fittings (const SkVoyage *voyage, SkDrawing *drawing,
                              const SkViewport *viewport, double time)
{
  const SkCave *cave = sk_voyage_get_job_cave (voyage);

  if (cave == NULL)
    return;

  for (int i = 0; i < cave->n_guns; i++)
    if (sk_viewport_begin_at (viewport, drawing, cave->guns[i].position, 70))
      {
        draw_gun (drawing, &cave->guns[i], &voyage->guns[i], voyage->log.gun_hits[i] < SK_GUN_HULL);
        sk_draw_restore (drawing);
      }
  for (int i = 0; i < cave->n_drums; i++)
    if (sk_viewport_begin_at (viewport, drawing, cave->drums[i], 60))
      {
        sk_draw_glow (drawing, origin, 56, 0x6dffa8, 0.35 + 0.1 * sin (3 * time));
        draw_shape (drawing,
                    (SkSprite){ .paint = paint_drum, .bounds = sk_rect (-14, -18, 28, 37) },
                    cave->bearing + G_PI_2);
        sk_draw_restore (drawing);
      }
  if (!voyage->log.is_returning && sk_viewport_begin_at (viewport, drawing, cave->strongbox, 90))
    {
      draw_strongbox (drawing, sk_voyage_count_guns (voyage) > 0, cave->bearing + G_PI_2, time);
      sk_draw_restore (drawing);
    }
  if (sk_voyage_is_escaping (voyage))
    draw_alarm (drawing, viewport, cave, time);
}
