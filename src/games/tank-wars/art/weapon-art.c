/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/weapon-art.h"

#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/weapons.h"

/* A tail is this many times as long as its shell is thick, and grows in as many steps. */
#define TAIL_LENGTH 12
#define N_TAIL_STEPS 4

/* The details of a shell's sprite. */
typedef struct
{
  double radius;
  SkColor color;
  /* How far its tail has grown, or its flame flickers. */
  int step;
} Shot;

static void
path_tail (cairo_t *cr, double start, double length, double radius)
{
  const SkVector tail[] = { { start, radius }, { start - length, 0 }, { start, -radius } };

  sk_path_polygon (cr, tail, G_N_ELEMENTS (tail));
}

static void
paint_rocket (cairo_t *cr, gconstpointer details)
{
  static const SkVector body[] = { { 0.3, 0 },      { 0.12, 0.09 },   { -0.12, 0.09 },
                                   { -0.28, 0.19 }, { -0.28, -0.19 }, { -0.12, -0.09 },
                                   { 0.12, -0.09 } };
  const Shot *shot = details;
  double flicker = 1 + shot->step * 0.2;

  path_tail (cr, -0.26, 0.8 * flicker, 0.14);
  sk_paint_fill (cr, 0xff8a1e, 0.9);
  path_tail (cr, -0.26, 0.45 * flicker, 0.08);
  sk_paint_fill (cr, 0xfffbe0, 1);
  sk_path_polygon (cr, body, G_N_ELEMENTS (body));
  sk_paint_color (cr, sk_tank_shade (shot->color, 0.45), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.04);
}

static void
paint_tracer (cairo_t *cr, gconstpointer details)
{
  const Shot *shot = details;
  double radius = shot->radius;
  double tail = radius * TAIL_LENGTH * shot->step / N_TAIL_STEPS;

  path_tail (cr, 0, tail, radius * 1.2);
  sk_paint_fill (cr, shot->color, 0.55);
  path_tail (cr, 0, MIN (tail, radius * 7), radius * 0.7);
  sk_paint_fill (cr, 0xfff0b0, 0.9);
  sk_path_ellipse (cr, sk_vector (0, 0), radius * 1.5, radius);
  sk_paint_fill (cr, sk_tank_shade (shot->color, -0.35), 1);
  sk_path_ellipse (cr, sk_vector (0, 0), radius * 1.15, radius * 0.66);
  sk_paint_fill (cr, 0xfffdf0, 1);
}

static void
paint_shadow (cairo_t *cr, gconstpointer details)
{
  sk_path_circle (cr, sk_vector (0, 0), *(const double *) details);
  sk_paint_fill (cr, SK_TANK_INK, 0.25);
}

void
sk_tank_draw_tracer (SkDrawing *drawing, SkVector position, double angle, double radius,
                     SkColor color, double flown)
{
  Shot shot = { radius, color, (int) (CLAMP (flown / radius / TAIL_LENGTH, 0, 1) * N_TAIL_STEPS) };
  SkSprite tracer = { paint_tracer,
                      sk_rect (-radius * TAIL_LENGTH, -radius * 1.2, radius * (TAIL_LENGTH + 1.5),
                               radius * 2.4),
                      SK_DETAILS (shot), .flags = SK_SPRITE_SMOOTH };
  SkSprite shadow = { paint_shadow, sk_rect_around (sk_vector (0, 0), radius),
                      SK_DETAILS (radius) };

  sk_draw_sprite (drawing, &shadow, sk_vector_add (position, sk_vector_polar (1, 0.3)), 0);
  sk_draw_sprite (drawing, &tracer, position, angle);
}

void
sk_tank_draw_shell (SkDrawing *drawing, const SkShell *shell, double ticks_ago)
{
  double speed = sk_shell_get_model (shell->kind)->speed;
  SkVector at = sk_vector_add (shell->position, sk_vector_polar (shell->angle, -speed * ticks_ago));
  Shot shot = { .color = sk_seat_get_color (shell->seat), .step = shell->age % 3 };
  SkSprite rocket = { paint_rocket, sk_rect (-1.4, -0.24, 1.76, 0.48), SK_DETAILS (shot),
                      .flags = SK_SPRITE_SMOOTH };

  if (ticks_ago > shell->age)
    return;

  if (shell->kind == SK_SHELL_ROCKET)
    sk_draw_sprite (drawing, &rocket, at, shell->angle);
  else
    sk_tank_draw_tracer (drawing, at, shell->angle, shell->kind == SK_SHELL_HEAVY ? 0.2 : 0.14,
                         shot.color, speed * (shell->age - ticks_ago));
}

void
sk_tank_draw_charge (SkDrawing *drawing, const SkTank *tank, const SkArena *arena)
{
  double progress = 1 - MIN ((double) tank->charge / SK_TANK_CHARGE_TICKS, 1);
  gboolean is_locked = tank->charge <= SK_TANK_LOCK_TICKS;
  SkTankFigure figure = sk_tank_figure_new (tank, &(SkTankLook){ .size = 1 });
  SkVector muzzle = sk_tank_get_muzzle (&figure);
  double length;
  SkVector end;

  if (tank->charge == 0)
    return;

  length = MAX (sk_lance_get_length (tank, arena) - sk_vector_distance (muzzle, tank->position), 0);
  end = sk_vector_add (muzzle, sk_vector_polar (sk_tank_get_aim (tank), length));
  sk_draw_line (drawing, muzzle, end, 2 * SK_LANCE_RADIUS * progress, 0xff2a3c,
                is_locked ? 0.34 : 0.16);
  sk_draw_line (drawing, muzzle, end, 0.06, is_locked ? 0xffffff : 0xff2a3c, 0.9);

  sk_draw_glow (drawing, muzzle, 0.5 + progress, SK_TANK_PLASMA, 0.9);
  sk_draw_disc (drawing, muzzle, 0.08 + 0.22 * progress, 0xffffff, 1);
  sk_draw_ring (drawing, muzzle, 0.2 + 1.3 * (1 - fmod (progress * 3, 1)), 0.06, SK_TANK_PLASMA,
                0.8);
}

/* One of the two arcs of lightning that wind round the lance and drift apart. */
static void
draw_lightning (SkDrawing *drawing, int side, double length, double age)
{
  double left = 1 - age / SK_LANCE_GLOW_SECONDS;
  SkVector from = { 0, 0 };

  for (int i = 1; i < length * 2; i++)
    {
      SkVector to = { i / 2.0,
                      side * sin (i * 0.9 - age * 22) * (1.2 - left * 0.5) + sin (i * i) * 0.15 };

      sk_draw_line (drawing, from, to, 0.07, 0xe6fdff, left);
      from = to;
    }
}

void
sk_tank_draw_lance (SkDrawing *drawing, const SkGameEvent *event, double age)
{
  double left = 1 - age / SK_LANCE_GLOW_SECONDS;
  double length = event->detail / 4.0 - 1.2;

  if (left <= 0 || length <= 0)
    return;

  sk_draw_save (drawing);
  sk_draw_translate (drawing, event->position);
  sk_draw_rotate (drawing, event->angle);
  sk_draw_translate (drawing, sk_vector (1.2, 0));
  sk_draw_box (drawing, sk_rect (-0.3, -1.1 * left, length + 0.6, 2.2 * left), 1, 0x4a7dff,
               0.35 * left);
  sk_draw_box (drawing, sk_rect (0, -0.55 * left, length, 1.1 * left), 1, 0x38d8ff, 0.85);
  sk_draw_box (drawing, sk_rect (0, -0.32 * left * left, length, 0.64 * left * left), 1, 0xffffff,
               1);
  draw_lightning (drawing, -1, length, age);
  draw_lightning (drawing, 1, length, age);
  sk_draw_restore (drawing);
}

static void
paint_shield (cairo_t *cr, gconstpointer details)
{
  g_autoptr (cairo_pattern_t) bubble = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1.3);

  sk_paint_stop (bubble, 0.5, SK_TANK_PLASMA, 0.1);
  sk_paint_stop (bubble, 1, SK_TANK_PLASMA, 0.6);
  sk_path_circle (cr, sk_vector (0, 0), 1.3);
  cairo_set_source (cr, bubble);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, 0xffffff, 0.9, 0.07);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_arc (cr, 0, 0, 1.08, -2.8, -2);
  sk_paint_stroke (cr, 0xffffff, 0.8, 0.1);
}

void
sk_tank_draw_shield (SkDrawing *drawing, SkVector position, double strength)
{
  SkSprite shield = { paint_shield, .bounds = sk_rect_around (sk_vector (0, 0), 1.35) };

  sk_draw_save (drawing);
  sk_draw_fade (drawing, strength);
  sk_draw_sprite (drawing, &shield, position, 0);
  sk_draw_restore (drawing);
}

void
sk_tank_draw_gauges (SkDrawing *drawing, const SkTank *tank, int seat)
{
  double health = MIN ((double) tank->health / sk_tank_get_full_health (tank), 1);
  double ultra = 1 - MIN ((double) tank->recharge / SK_TANK_ULTRA_TICKS, 1);
  double x = tank->position.x - 0.8;
  double y = tank->position.y + (tank->position.y < 1.7 ? 1.25 : -1.55);

  if (tank->health == 0)
    return;

  sk_tank_draw_shield (drawing, tank->position, tank->shield / 30.0);
  sk_draw_box (drawing, sk_rect (x - 0.04, y - 0.04, 1.68, 0.34), 0.04, SK_TANK_INK, 0.7);
  sk_draw_box (drawing, sk_rect (x, y, 1.6 * health, 0.15), 0.02,
               sk_tank_shade (sk_seat_get_color (seat), 0.2), 1);
  sk_draw_box (drawing, sk_rect (x, y + 0.19, 1.6 * ultra, 0.07), 0.02,
               ultra < 1 ? 0x9aa3b2 : SK_TANK_GOLD, 1);
}
