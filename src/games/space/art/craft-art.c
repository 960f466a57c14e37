/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/craft-art.h"

#include <glib/gi18n.h>

#define MOST_POINTS 9
#define SUN_ANGLE (-2.3)
#define SHADOW 0x0b1024
/* A craft is baked for this many slants of the sun on either side. */
#define SUN_STEPS 5
#define FLAME_LENGTH 32.0
#define FLAME_WIDTH 6.0
#define LASER_LENGTH 34.0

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

typedef struct
{
  const Design *design;
  SkColor wings;
  SkColor hull;
  SkColor canopy;
  /* From -SUN_STEPS to SUN_STEPS, as the sun is on its left or its right. */
  int sunlight;
} Paintwork;

static const SkVector origin = { 0, 0 };

/* An arrow, a fork, a crescent, a cross, a hawk, a delta, a hammer and a crab. */
static const Design ship_designs[SK_MAX_SEATS] = {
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
  {
      { 7, { { 4, 0 }, { -3, 8 }, { 12, 22 }, { 2, 23 }, { -15, 12 }, { -19, 5 }, { -14, 0 } } },
      { 5, { { 25, 0 }, { 12, 4.5 }, { -8, 5.5 }, { -16, 3.5 }, { -16, 0 } } },
      { 4, { { 15, 0 }, { 10, 2.6 }, { 2, 3 }, { -1, 0 } } },
  },
  {
      { 5, { { 23, 0 }, { -14, 21 }, { -18, 16 }, { -15, 6 }, { -15, 0 } } },
      { 5, { { 14, 0 }, { 4, 4 }, { -10, 5 }, { -17, 3.5 }, { -17, 0 } } },
      { 4, { { 9, 0 }, { 3, 2.6 }, { -4, 3 }, { -7, 0 } } },
  },
  {
      { 9,
        { { 20, 0 },
          { 15, 13 },
          { 9, 13 },
          { 8, 5 },
          { -2, 8 },
          { -7, 20 },
          { -17, 20 },
          { -14, 7 },
          { -14, 0 } } },
      { 5, { { 25, 0 }, { 18, 3.5 }, { -6, 5.5 }, { -16, 4 }, { -16, 0 } } },
      { 4, { { 6, 0 }, { 2, 3 }, { -6, 3.4 }, { -9, 0 } } },
  },
  {
      { 9,
        { { 4, 0 },
          { 5, 9 },
          { 13, 11 },
          { 22, 7 },
          { 15, 17 },
          { 1, 21 },
          { -12, 16 },
          { -17, 7 },
          { -15, 0 } } },
      { 5, { { 19, 0 }, { 8, 5 }, { -7, 7.5 }, { -16, 4 }, { -16, 0 } } },
      { 4, { { 7, 0 }, { 3, 3.2 }, { -5, 3.8 }, { -8, 0 } } },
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

SkLivery
sk_starship_livery (int seat)
{
  return (SkLivery){ seat, sk_starship_color (seat) };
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
paint_part (cairo_t *cr, const Part *part, SkColor color, double sunlight)
{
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
paint_design (cairo_t *cr, gconstpointer details)
{
  const Paintwork *work = details;
  double sunlight = (double) work->sunlight / SUN_STEPS;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  paint_part (cr, &work->design->wings, work->wings, sunlight);
  paint_part (cr, &work->design->hull, work->hull, sunlight);
  paint_part (cr, &work->design->canopy, work->canopy, sunlight);
}

/* The drawing has been turned by @angle. */
static void
draw_design (SkDrawing *drawing, Paintwork work, double angle)
{
  SkSprite sprite = { paint_design,
                      sk_rect_around (origin, work.design == &gunship_design ? 38 : 27),
                      SK_DETAILS (work), .flags = SK_SPRITE_SMOOTH };

  work.sunlight = (int) lround (SUN_STEPS * sin (SUN_ANGLE - angle));
  sk_draw_sprite (drawing, &sprite, origin, 0);
}

static void
paint_flame (cairo_t *cr, gconstpointer details)
{
  const SkColor *color = details;

  for (int i = 0; i < 3; i++)
    {
      double length = FLAME_LENGTH * (1 - 0.28 * i);
      double half = FLAME_WIDTH * (1 - 0.28 * i);

      cairo_move_to (cr, 0, -0.7 * half);
      cairo_rel_curve_to (cr, -0.25 * length, -half, -0.6 * length, 0.2 * half, -length,
                          0.7 * half);
      cairo_rel_curve_to (cr, 0.4 * length, 0.5 * half, 0.75 * length, 1.7 * half, length,
                          0.7 * half);
      sk_paint_fill (cr, sk_color_mix (*color, 0xfffbe0, 0.45 * i), 0.55 + 0.22 * i);
    }
}

void
sk_flame_draw (SkDrawing *drawing, SkVector nozzle, double length, double width, SkColor color)
{
  SkSprite flame = { paint_flame, sk_rect (-FLAME_LENGTH, -8, FLAME_LENGTH, 16), SK_DETAILS (color),
                     .flags = SK_SPRITE_SMOOTH };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, nozzle);
  sk_draw_stretch (drawing, length / FLAME_LENGTH, width / FLAME_WIDTH);
  sk_draw_sprite (drawing, &flame, origin, 0);
  sk_draw_restore (drawing);
}

static void
paint_bubble (cairo_t *cr, gconstpointer details)
{
  const SkColor *color = details;

  sk_path_circle (cr, origin, SK_STARSHIP_SHIELD_RADIUS + 1);
  sk_paint_color (cr, *color, 0.14);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, *color, 0.7, 1.4);
}

void
sk_shield_draw (SkDrawing *drawing, SkColor color, double strength, double time)
{
  SkSprite bubble = { paint_bubble, sk_rect_around (origin, SK_STARSHIP_SHIELD_RADIUS + 2),
                      SK_DETAILS (color), .flags = SK_SPRITE_SMOOTH | SK_SPRITE_SIMPLE };

  sk_draw_save (drawing);
  sk_draw_fade (drawing, strength);
  sk_draw_sprite (drawing, &bubble, origin, 0);
  for (int i = 0; i < 3; i++)
    sk_draw_arc (drawing, origin, SK_STARSHIP_SHIELD_RADIUS + 1, 2.6, 3 * time + i * SK_TURN / 3,
                 0.7, 0xe6fbff, 0.9);
  sk_draw_restore (drawing);
}

void
sk_starship_draw (const SkStarship *self, SkDrawing *drawing, SkLivery livery, double time)
{
  double flicker = 1 + 0.14 * sin (53 * time) + 0.1 * sin (31 * time);
  double bank = 0.16 * ABS (self->turning) / SK_STARSHIP_TURN_TICKS;
  int shield = self->shield_ticks;

  sk_draw_save (drawing);
  sk_draw_rotate (drawing, self->angle);
  sk_draw_stretch (drawing, 1, 1 - bank);
  if (self->buttons & SK_BUTTON_UP)
    sk_flame_draw (drawing, sk_vector (-15, 0), 40 * flicker, 7, 0xff7a1f);
  else
    sk_flame_draw (drawing, sk_vector (-15, 0), 9 * flicker, 4, 0x4aa8ff);
  for (int side = -1; self->buttons & SK_BUTTON_DOWN && side <= 1; side += 2)
    sk_flame_draw (drawing, sk_vector (2, 9 * side), -20 * flicker, 3, 0x4aa8ff);
  draw_design (drawing,
               (Paintwork){ &ship_designs[livery.seat], livery.color, 0xdde5f0, 0x1c4f8f, 0 },
               self->angle);
  sk_draw_restore (drawing);

  /* It flickers in its last second. */
  if (shield > 0)
    sk_shield_draw (drawing, SK_SHIELD_COLOR,
                    shield < SK_TICKS_PER_SECOND ? 0.55 + 0.45 * cos (shield * 0.3) : 1, time);
}

/* Enemies */

static void
paint_disc (cairo_t *cr, SkVector center, double radius, SkColor color, double alpha)
{
  sk_path_circle (cr, center, radius);
  sk_paint_fill (cr, color, alpha);
}

static void
paint_saucer (cairo_t *cr, gconstpointer details)
{
  paint_disc (cr, origin, 26, SK_ENEMY_COLOR, 1);
  sk_path_circle (cr, origin, 23.5);
  sk_paint_gradient (cr, sk_vector (-16, -18), sk_vector (14, 16), 0x9a93ad, 0x252033);
  cairo_fill (cr);
  paint_disc (cr, origin, 13, 0x1a1424, 1);
  paint_disc (cr, origin, 10.5, 0xd62f4b, 1);
  paint_disc (cr, sk_vector (-3.2, -3.6), 4, 0xffd0d0, 0.85);
}

static void
draw_saucer (SkDrawing *drawing, double time)
{
  SkSprite saucer = { paint_saucer, sk_rect_around (origin, 26), .flags = SK_SPRITE_SMOOTH };

  sk_draw_sprite (drawing, &saucer, origin, 0);
  for (int i = 0; i < 6; i++)
    sk_draw_disc (drawing, sk_vector_polar (2 * time + i * SK_TURN / 6, 18), 2.4, 0xffd9a0, 1);
}

/* A ring closes in on a swelling spark at the muzzle. */
void
sk_charge_draw (SkDrawing *drawing, SkVector muzzle, double charge)
{
  sk_draw_disc (drawing, muzzle, 3 + 7 * charge, 0xff8a3d, 0.6);
  sk_draw_disc (drawing, muzzle, 1 + 4 * charge, 0xfff3d6, 1);
  sk_draw_ring (drawing, muzzle, 30 - 21 * charge, 1.8, 0xffb070, charge);
}

void
sk_enemy_draw (const SkEnemy *self, SkDrawing *drawing, double time)
{
  const Design *design = self->kind == SK_ENEMY_HUNTER ? &hunter_design : &gunship_design;
  double radius = sk_enemy_radius (self->kind);

  if (self->kind == SK_ENEMY_SAUCER)
    draw_saucer (drawing, time);

  sk_draw_save (drawing);
  sk_draw_rotate (drawing, self->angle);
  if (self->kind != SK_ENEMY_SAUCER)
    {
      sk_flame_draw (drawing, sk_vector (4 - radius, 0), 24 + 4 * sin (47 * time), 5, 0xff3d8b);
      draw_design (drawing, (Paintwork){ design, SK_ENEMY_COLOR, 0x575069, 0xffd166, 0 },
                   self->angle);
    }
  if (self->charge_ticks > 0)
    sk_charge_draw (drawing, sk_vector (radius + 3, 0),
                    (double) self->charge_ticks / SK_ENEMY_CHARGE_TICKS);
  sk_draw_restore (drawing);
}

/* Shots */

static void
paint_bolt (cairo_t *cr, double length, double width, SkColor color, double alpha)
{
  const SkVector points[] = {
    { 2 * width, 0 }, { -width, width }, { -length, 0 }, { -width, -width }
  };

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_fill (cr, color, alpha);
}

static void
paint_laser (cairo_t *cr, gconstpointer details)
{
  const SkColor *color = details;

  paint_bolt (cr, 1.5 * LASER_LENGTH, 4.2, *color, 0.75);
  paint_bolt (cr, LASER_LENGTH, 2, 0xffffff, 1);
}

void
sk_laser_draw (SkDrawing *drawing, SkColor color, double angle, double distance)
{
  SkSprite laser = { paint_laser, sk_rect (-1.5 * LASER_LENGTH, -5, 1.5 * LASER_LENGTH + 9, 10),
                     SK_DETAILS (color), .flags = SK_SPRITE_SIMPLE | SK_SPRITE_SMOOTH };

  sk_draw_glow (drawing, origin, 21, color, 0.85);
  sk_draw_save (drawing);
  sk_draw_rotate (drawing, angle);
  /* Its tail does not reach back through its ship. */
  sk_draw_stretch (drawing, CLAMP (distance - 16, 8, LASER_LENGTH) / LASER_LENGTH, 1);
  sk_draw_sprite (drawing, &laser, origin, 0);
  sk_draw_restore (drawing);
}

static void
paint_enemy_shot (cairo_t *cr, gconstpointer details)
{
  sk_paint_glow (cr, origin, 21, SK_ENEMY_COLOR, 0.85);
  paint_disc (cr, origin, 6.5, 0xff6a3d, 1);
  paint_disc (cr, origin, 3.8, 0xfff3d6, 1);
}

void
sk_enemy_shot_draw (SkDrawing *drawing)
{
  sk_draw_sprite (drawing,
                  &(SkSprite){ .paint = paint_enemy_shot, .bounds = sk_rect_around (origin, 21) },
                  origin, 0);
}

/* Pickups */

static void
add_line (cairo_t *cr, SkVector from, SkVector to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
add_rays (cairo_t *cr)
{
  for (int i = -1; i <= 1; i++)
    add_line (cr, sk_vector (3 * i, 7), sk_vector (8 * i, 2 * ABS (i) - 8));
}

static void
add_bolt (cairo_t *cr)
{
  static const SkVector bolt[] = {
    { 3, -9 }, { -6, 2 }, { -1, 2 }, { -3, 9 }, { 6, -2 }, { 1, -2 }
  };

  sk_path_polygon (cr, bolt, G_N_ELEMENTS (bolt));
}

static void
add_shield (cairo_t *cr)
{
  static const SkVector shield[] = {
    { 0, -8 }, { 7, -5 }, { 6, 3 }, { 0, 9 }, { -6, 3 }, { -7, -5 }
  };

  sk_path_polygon (cr, shield, G_N_ELEMENTS (shield));
}

static void
add_star (cairo_t *cr)
{
  for (int i = 0; i < 8; i++)
    add_line (cr, sk_vector_polar (i * G_PI_4, 4.5), sk_vector_polar (i * G_PI_4, 9));
}

const SkPickupLook sk_pickup_looks[SK_N_PICKUP_KINDS] = {
  [SK_PICKUP_TRIPLE] = { N_ ("Triple laser"), 0x6dffa8, add_rays },
  [SK_PICKUP_RAPID] = { N_ ("Rapid fire"), 0xffe066, add_bolt },
  [SK_PICKUP_SHIELD] = { N_ ("Shield"), SK_SHIELD_COLOR, add_shield },
  [SK_PICKUP_NOVA] = { N_ ("Nova"), 0xf0a8ff, add_star },
};

static void
stroke_pickup (cairo_t *cr, const SkPickupLook *look)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sk_paint_stroke (cr, look->color, 1, 2.3);
}

static void
paint_hexagon (cairo_t *cr, gconstpointer details)
{
  SkVector corners[6];

  for (int i = 0; i < 6; i++)
    corners[i] = sk_vector_polar (i * SK_TURN / 6, 18);
  sk_path_polygon (cr, corners, G_N_ELEMENTS (corners));
  sk_paint_color (cr, SHADOW, 0.8);
  cairo_fill_preserve (cr);
  stroke_pickup (cr, *(const SkPickupLook *const *) details);
}

static void
paint_emblem (cairo_t *cr, gconstpointer details)
{
  const SkPickupLook *look = *(const SkPickupLook *const *) details;

  look->add_emblem (cr);
  stroke_pickup (cr, look);
}

void
sk_pickup_draw (const SkPickupLook *look, SkDrawing *drawing, double time)
{
  gconstpointer details = look;
  SkSprite hexagon = { paint_hexagon, sk_rect_around (origin, 20), SK_DETAILS (details),
                       .flags = SK_SPRITE_SIMPLE };
  SkSprite emblem = { paint_emblem, sk_rect_around (origin, 11), SK_DETAILS (details) };
  double swell = 1 + sin (5 * time) / 18;

  sk_draw_save (drawing);
  sk_draw_stretch (drawing, swell, swell);
  sk_draw_sprite (drawing, &hexagon, origin, time);
  sk_draw_restore (drawing);
  sk_draw_sprite (drawing, &emblem, origin, 0);
}
