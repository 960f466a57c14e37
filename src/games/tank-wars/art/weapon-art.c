/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/weapon-art.h"

#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/weapons.h"

static void
path_tail (cairo_t *cr, double start, double length, double radius)
{
  const SkVector tail[] = { { start, radius }, { start - length, 0 }, { start, -radius } };

  sk_path_polygon (cr, tail, G_N_ELEMENTS (tail));
}

static void
draw_rocket (cairo_t *cr, const SkShell *shell, SkColor team)
{
  static const SkVector body[] = { { 0.3, 0 },      { 0.12, 0.09 },   { -0.12, 0.09 },
                                   { -0.28, 0.19 }, { -0.28, -0.19 }, { -0.12, -0.09 },
                                   { 0.12, -0.09 } };
  double flicker = 1 + shell->age % 3 * 0.2;

  path_tail (cr, -0.26, 0.8 * flicker, 0.14);
  sk_paint_fill (cr, 0xff8a1e, 0.9);
  path_tail (cr, -0.26, 0.45 * flicker, 0.08);
  sk_paint_fill (cr, 0xfffbe0, 1);
  sk_path_polygon (cr, body, G_N_ELEMENTS (body));
  sk_paint_color (cr, sk_tank_shade (team, 0.45), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.04);
}

static void
draw_tracer (cairo_t *cr, const SkShell *shell, SkColor team, double flown)
{
  double radius = shell->kind == SK_SHELL_HEAVY ? 0.2 : 0.14;

  sk_path_ellipse (cr, sk_vector_polar (1 - shell->angle, 0.3), radius * 1.3, radius * 0.9);
  sk_paint_fill (cr, SK_TANK_INK, 0.25);
  path_tail (cr, 0, MIN (flown, radius * 12), radius * 1.2);
  sk_paint_fill (cr, team, 0.55);
  path_tail (cr, 0, MIN (flown, radius * 7), radius * 0.7);
  sk_paint_fill (cr, 0xfff0b0, 0.9);
  sk_path_ellipse (cr, sk_vector (0, 0), radius * 1.5, radius);
  sk_paint_fill (cr, sk_tank_shade (team, -0.35), 1);
  sk_path_ellipse (cr, sk_vector (0, 0), radius * 1.15, radius * 0.66);
  sk_paint_fill (cr, 0xfffdf0, 1);
}

void
sk_tank_draw_shell (cairo_t *cr, const SkShell *shell, double ticks_ago)
{
  double speed = sk_shell_get_model (shell->kind)->speed;
  SkColor team = sk_tank_theme_get_team (shell->seat);

  if (ticks_ago > shell->age)
    return;

  cairo_save (cr);
  cairo_translate (cr, shell->position.x, shell->position.y);
  cairo_rotate (cr, shell->angle);
  cairo_translate (cr, -speed * ticks_ago, 0);
  if (shell->kind == SK_SHELL_ROCKET)
    draw_rocket (cr, shell, team);
  else
    draw_tracer (cr, shell, team, speed * (shell->age - ticks_ago));
  cairo_restore (cr);
}

static void
path_beam (cairo_t *cr, SkVector from, double angle, double length)
{
  SkVector line = sk_vector_polar (angle, length);

  cairo_move_to (cr, from.x, from.y);
  cairo_rel_line_to (cr, line.x, line.y);
}

void
sk_tank_draw_charge (cairo_t *cr, const SkTank *tank, const SkArena *arena)
{
  double progress = 1 - MIN ((double) tank->charge / SK_TANK_CHARGE_TICKS, 1);
  gboolean is_locked = tank->charge <= SK_TANK_LOCK_TICKS;
  SkVector muzzle = sk_tank_get_muzzle (tank);
  double length;

  if (tank->charge == 0)
    return;

  length = MAX (sk_lance_get_length (tank, arena) - sk_vector_distance (muzzle, tank->position), 0);
  path_beam (cr, muzzle, sk_tank_get_aim (tank), length);
  sk_paint_stroke (cr, 0xff2a3c, is_locked ? 0.34 : 0.16, 2 * SK_LANCE_RADIUS * progress);
  path_beam (cr, muzzle, sk_tank_get_aim (tank), length);
  sk_paint_stroke (cr, is_locked ? 0xffffff : 0xff2a3c, 0.9, 0.06);

  sk_paint_glow (cr, muzzle, 0.5 + progress, SK_TANK_PLASMA, 0.9);
  sk_path_circle (cr, muzzle, 0.08 + 0.22 * progress);
  sk_paint_fill (cr, 0xffffff, 1);
  sk_path_circle (cr, muzzle, 0.2 + 1.3 * (1 - fmod (progress * 3, 1)));
  sk_paint_stroke (cr, SK_TANK_PLASMA, 0.8, 0.06);
}

void
sk_tank_draw_lance (cairo_t *cr, const SkGameEvent *event, double age)
{
  double left = 1 - age / SK_LANCE_GLOW_SECONDS;
  double length = event->detail / 4.0 - 1.2;

  if (left <= 0 || length <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, event->position.x, event->position.y);
  cairo_rotate (cr, event->angle);
  cairo_translate (cr, 1.2, 0);
  sk_path_rounded (cr, -0.3, -1.1 * left, length + 0.6, 2.2 * left, 1);
  sk_paint_fill (cr, 0x4a7dff, 0.35 * left);
  sk_path_rounded (cr, 0, -0.55 * left, length, 1.1 * left, 1);
  sk_paint_fill (cr, 0x38d8ff, 0.85);
  sk_path_rounded (cr, 0, -0.32 * left * left, length, 0.64 * left * left, 1);
  sk_paint_fill (cr, 0xffffff, 1);

  /* Two arcs of lightning wind round it and drift apart. */
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0, 0);
      for (int i = 1; i < length * 2; i++)
        cairo_line_to (cr, i / 2.0,
                       side * sin (i * 0.9 - age * 22) * (1.2 - left * 0.5) + sin (i * i) * 0.15);
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  sk_paint_stroke (cr, 0xe6fdff, left, 0.07);
  cairo_restore (cr);
}

void
sk_tank_draw_gauges (cairo_t *cr, const SkTank *tank, int seat)
{
  double health = MIN ((double) tank->health / sk_tank_get_full_health (tank), 1);
  double ultra = 1 - MIN ((double) tank->recharge / SK_TANK_ULTRA_TICKS, 1);
  double x = tank->position.x - 0.8;
  double y = tank->position.y + (tank->position.y < 1.7 ? 1.25 : -1.55);

  if (tank->health == 0)
    return;

  if (tank->shield > 0)
    {
      double strength = MIN (tank->shield / 30.0, 1);

      sk_path_circle (cr, tank->position, 1.3);
      sk_paint_color (cr, SK_TANK_PLASMA, 0.28 * strength);
      cairo_fill_preserve (cr);
      sk_paint_stroke (cr, 0xffffff, 0.9 * strength, 0.07);
    }

  cairo_rectangle (cr, x - 0.04, y - 0.04, 1.68, 0.34);
  sk_paint_fill (cr, SK_TANK_INK, 0.7);
  sk_paint_box (cr, x, y, 1.6 * health, 0.15, sk_tank_shade (sk_tank_theme_get_team (seat), 0.2));
  sk_paint_box (cr, x, y + 0.19, 1.6 * ultra, 0.07, ultra < 1 ? 0x9aa3b2 : SK_TANK_GOLD);
}
