/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/craft-art.h"

#include <glib/gi18n.h>

#define MOST_POINTS 9
#define SUN_ANGLE (-2.3)
#define SHADOW 0x0b1024
#define SHIELD_COLOR 0x8fe6ff

/* The right half of a part of a craft that points along x. */
typedef struct
{
  int n_points;
  SkVector points[MOST_POINTS];
} Part;

typedef struct
{
  Part wings;
  Part hull;
  Part canopy;
} Design;

/* An arrow, a fork, a crescent and a cross. */
static const Design ship_designs[] = {
  {
      { 6, { { 12, 0 }, { -1, 9 }, { -13, 19 }, { -19, 19 }, { -13, 8 }, { -13, 0 } } },
      { 6, { { 25, 0 }, { 15, 3.8 }, { -4, 6.5 }, { -14, 6 }, { -16, 4 }, { -16, 0 } } },
      { 4, { { 13, 0 }, { 7, 2.8 }, { -1, 3.2 }, { -4, 0 } } },
  },
  {
      { 8,
        { { 2, 0 },
          { 1, 9 },
          { 24, 10 },
          { 12, 16 },
          { -10, 18 },
          { -18, 13 },
          { -11, 8 },
          { -11, 0 } } },
      { 5, { { 15, 0 }, { 9, 5 }, { -8, 7 }, { -16, 4 }, { -16, 0 } } },
      { 4, { { 10, 0 }, { 6, 3 }, { -2, 3.4 }, { -5, 0 } } },
  },
  {
      { 8,
        { { 17, 0 },
          { 14, 10 },
          { 6, 18 },
          { -5, 22 },
          { -18, 21 },
          { -7, 15 },
          { -4, 8 },
          { -6, 0 } } },
      { 5, { { 22, 0 }, { 16, 5 }, { 0, 6 }, { -16, 3.5 }, { -16, 0 } } },
      { 4, { { 16, 0 }, { 12, 3 }, { 4, 3.2 }, { 1, 0 } } },
  },
  {
      { 9,
        { { 2, 0 },
          { 1, 15 },
          { 13, 16 },
          { 13, 19 },
          { 2, 22 },
          { -13, 21 },
          { -9, 15 },
          { -11, 6 },
          { -19, 9 } } },
      { 5, { { 25, 0 }, { 22, 3.5 }, { -6, 6 }, { -16, 4.5 }, { -16, 0 } } },
      { 4, { { 9, 0 }, { 5, 3 }, { -3, 3.4 }, { -6, 0 } } },
  },
};

static const Design hunter_design = {
  { 7, { { 4, 0 }, { 3, 9 }, { 25, 13 }, { 2, 21 }, { -14, 16 }, { -9, 8 }, { -13, 0 } } },
  { 5, { { 18, 0 }, { 5, 7 }, { -9, 8 }, { -22, 6 }, { -15, 0 } } },
  { 3, { { 10, 0 }, { 2, 3.6 }, { -4, 0 } } },
};

static const Design gunship_design = {
  { 9,
    { { 12, 0 },
      { 11, 15 },
      { 31, 17 },
      { 31, 22 },
      { 13, 24 },
      { 3, 33 },
      { -21, 30 },
      { -28, 16 },
      { -22, 0 } } },
  { 8,
    { { 36, 0 },
      { 36, 3 },
      { 22, 4 },
      { 15, 12 },
      { -6, 17 },
      { -22, 13 },
      { -31, 7 },
      { -31, 0 } } },
  { 4, { { 12, 0 }, { 7, 7 }, { -5, 7 }, { -10, 0 } } },
};

SkColor
sk_starship_color (int seat)
{
  static const SkColor colors[] = { 0x38b0ff, 0xffd83d, 0xf0f4f8, 0x7a4dff };

  return colors[seat % G_N_ELEMENTS (colors)];
}

SkColor
sk_pickup_color (SkPickupKind kind)
{
  static const SkColor colors[SK_N_PICKUP_KINDS] = { 0x6dffa8, 0xffe066, SHIELD_COLOR, 0xf0a8ff };

  return colors[kind];
}

const char *
sk_pickup_get_title (SkPickupKind kind)
{
  static const char *const titles[SK_N_PICKUP_KINDS] = {
    N_ ("Triple laser"),
    N_ ("Rapid fire"),
    N_ ("Shield"),
    N_ ("Nova"),
  };

  return _ (titles[kind]);
}

static void
add_half (cairo_t *cr, const Part *part, int side)
{
  for (int i = 0; i < part->n_points; i++)
    {
      SkVector point = part->points[side > 0 ? i : part->n_points - 1 - i];

      cairo_line_to (cr, point.x, point.y * side);
    }
}

/* Each half is lit by how it faces the sun, which gives a flat shape a ridge. */
static void
draw_part (cairo_t *cr, const Part *part, SkColor color, double angle)
{
  double sunlight = sin (SUN_ANGLE - angle);

  add_half (cr, part, 1);
  add_half (cr, part, -1);
  cairo_close_path (cr);
  sk_paint_color (cr, SHADOW, 0.85);
  cairo_set_line_width (cr, 1.8);
  cairo_stroke_preserve (cr);
  sk_paint_fill (cr, sk_color_mix (color, SHADOW, 0.36 * sunlight), 1);

  add_half (cr, part, 1);
  cairo_line_to (cr, part->points[part->n_points - 1].x, 0);
  sk_paint_fill (cr, sk_color_mix (color, SHADOW, -0.36 * sunlight), 1);
}

static void
draw_design (cairo_t *cr, const Design *design, double angle, SkColor wings, SkColor hull,
             SkColor canopy)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  draw_part (cr, &design->wings, wings, angle);
  draw_part (cr, &design->hull, hull, angle);
  draw_part (cr, &design->canopy, canopy, angle);
}

static void
draw_flame (cairo_t *cr, SkVector nozzle, double length, double width, SkColor color)
{
  for (int i = 0; i < 3; i++)
    {
      double share = 1 - 0.28 * i;
      double half = width * share;

      cairo_move_to (cr, nozzle.x, nozzle.y - 0.7 * half);
      cairo_rel_curve_to (cr, -0.25 * length * share, -half, -0.6 * length * share, 0.2 * half,
                          -length * share, 0.7 * half);
      cairo_rel_curve_to (cr, 0.4 * length * share, 0.5 * half, 0.75 * length * share, 1.7 * half,
                          length * share, 0.7 * half);
      sk_paint_fill (cr, sk_color_mix (color, 0xfffbe0, 0.45 * i), 0.55 + 0.22 * i);
    }
}

static void
draw_shield (cairo_t *cr, int ticks_left, double time)
{
  /* It flickers in its last second. */
  double strength = ticks_left < SK_TICKS_PER_SECOND ? 0.55 + 0.45 * cos (ticks_left * 0.3) : 1;

  sk_path_circle (cr, sk_vector (0, 0), SK_STARSHIP_SHIELD_RADIUS + 1);
  sk_paint_color (cr, SHIELD_COLOR, 0.14 * strength);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SHIELD_COLOR, 0.7 * strength, 1.4);

  cairo_set_line_width (cr, 2.6);
  sk_paint_color (cr, 0xe6fbff, 0.9 * strength);
  for (int i = 0; i < 3; i++)
    {
      double start = 3 * time + i * SK_TURN / 3;

      cairo_arc (cr, 0, 0, SK_STARSHIP_SHIELD_RADIUS + 1, start, start + 0.7);
      cairo_stroke (cr);
    }
}

void
sk_starship_draw (const SkStarship *self, cairo_t *cr, int seat, double time)
{
  double flicker = 1 + 0.14 * sin (53 * time) + 0.1 * sin (31 * time);
  double bank = 0.16 * ABS (self->turning) / SK_STARSHIP_TURN_TICKS;

  cairo_save (cr);
  cairo_rotate (cr, self->angle);
  cairo_scale (cr, 1, 1 - bank);
  if (self->buttons & SK_BUTTON_UP)
    draw_flame (cr, sk_vector (-15, 0), 40 * flicker, 7, 0xff7a1f);
  else
    draw_flame (cr, sk_vector (-15, 0), 9 * flicker, 4, 0x4aa8ff);
  for (int side = -1; self->buttons & SK_BUTTON_DOWN && side <= 1; side += 2)
    draw_flame (cr, sk_vector (2, 9 * side), -20 * flicker, 3, 0x4aa8ff);
  draw_design (cr, &ship_designs[seat % G_N_ELEMENTS (ship_designs)], self->angle,
               sk_starship_color (seat), 0xdde5f0, 0x1c4f8f);
  cairo_restore (cr);

  if (self->shield_ticks > 0)
    draw_shield (cr, self->shield_ticks, time);
}

static void
draw_disc (cairo_t *cr, SkVector center, double radius, SkColor color, double alpha)
{
  sk_path_circle (cr, center, radius);
  sk_paint_fill (cr, color, alpha);
}

static void
draw_saucer (cairo_t *cr, double time)
{
  draw_disc (cr, sk_vector (0, 0), 26, SK_ENEMY_COLOR, 1);
  sk_path_circle (cr, sk_vector (0, 0), 23.5);
  sk_paint_gradient (cr, sk_vector (-16, -18), sk_vector (14, 16), 0x9a93ad, 0x252033);
  cairo_fill (cr);
  for (int i = 0; i < 6; i++)
    draw_disc (cr, sk_vector_polar (2 * time + i * SK_TURN / 6, 18), 2.4, 0xffd9a0, 1);
  draw_disc (cr, sk_vector (0, 0), 13, 0x1a1424, 1);
  draw_disc (cr, sk_vector (0, 0), 10.5, 0xd62f4b, 1);
  draw_disc (cr, sk_vector (-3.2, -3.6), 4, 0xffd0d0, 0.85);
}

/* A ring closes in on a swelling spark at the muzzle. */
static void
draw_charge (cairo_t *cr, SkVector muzzle, double charge)
{
  draw_disc (cr, muzzle, 3 + 7 * charge, 0xff8a3d, 0.6);
  draw_disc (cr, muzzle, 1 + 4 * charge, 0xfff3d6, 1);
  sk_path_circle (cr, muzzle, 30 - 21 * charge);
  sk_paint_stroke (cr, 0xffb070, charge, 1.8);
}

void
sk_enemy_draw (const SkEnemy *self, cairo_t *cr, double time)
{
  double radius = sk_enemy_radius (self->kind);

  if (self->kind == SK_ENEMY_SAUCER)
    draw_saucer (cr, time);

  cairo_save (cr);
  cairo_rotate (cr, self->angle);
  if (self->kind != SK_ENEMY_SAUCER)
    {
      draw_flame (cr, sk_vector (4 - radius, 0), 24 + 4 * sin (47 * time), 5, 0xff3d8b);
      draw_design (cr, self->kind == SK_ENEMY_HUNTER ? &hunter_design : &gunship_design,
                   self->angle, SK_ENEMY_COLOR, 0x575069, 0xffd166);
    }
  if (self->charge_ticks > 0)
    draw_charge (cr, sk_vector (radius + 3, 0),
                 (double) self->charge_ticks / SK_ENEMY_CHARGE_TICKS);
  cairo_restore (cr);
}

static void
add_line (cairo_t *cr, SkVector from, SkVector to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
add_emblem (cairo_t *cr, SkPickupKind kind)
{
  static const SkVector shield[] = {
    { 0, -8 }, { 7, -5 }, { 6, 3 }, { 0, 9 }, { -6, 3 }, { -7, -5 }
  };
  static const SkVector bolt[] = {
    { 3, -9 }, { -6, 2 }, { -1, 2 }, { -3, 9 }, { 6, -2 }, { 1, -2 }
  };

  if (kind == SK_PICKUP_SHIELD)
    sk_path_polygon (cr, shield, G_N_ELEMENTS (shield));
  else if (kind == SK_PICKUP_RAPID)
    sk_path_polygon (cr, bolt, G_N_ELEMENTS (bolt));
  else if (kind == SK_PICKUP_TRIPLE)
    for (int i = -1; i <= 1; i++)
      add_line (cr, sk_vector (3 * i, 7), sk_vector (8 * i, 2 * ABS (i) - 8));
  else
    for (int i = 0; i < 8; i++)
      add_line (cr, sk_vector_polar (i * G_PI_4, 4.5), sk_vector_polar (i * G_PI_4, 9));
}

void
sk_pickup_draw (SkPickupKind kind, cairo_t *cr, double time)
{
  SkVector corners[6];

  for (int i = 0; i < 6; i++)
    corners[i] = sk_vector_polar (time + i * SK_TURN / 6, 18 + sin (5 * time));
  sk_path_polygon (cr, corners, G_N_ELEMENTS (corners));
  sk_paint_color (cr, SHADOW, 0.8);
  cairo_fill_preserve (cr);

  add_emblem (cr, kind);
  sk_paint_color (cr, sk_pickup_color (kind), 1);
  cairo_set_line_width (cr, 2.3);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}
