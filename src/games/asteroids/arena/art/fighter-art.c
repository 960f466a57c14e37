/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/art/fighter-art.h"

#include "games/asteroids/arena/art/emblems.h"
#include "playfield/canvas/player-marks.h"

#define SHADOW 0x0b1024
#define GAUGE_TOP 37.0
#define GAUGE_WIDTH 52.0
#define LANCE_LENGTH 330.0
#define COMET_TAIL 300.0
#define LANE_LENGTH 3400.0
#define CHEVRON_GAP 130.0
#define WARNING_COLOR 0xff6a55

static const SkVector origin = { 0, 0 };

void
sk_fighter_draw (const SkFighter *self, SkDrawing *drawing, SkLivery livery, double flash,
                 double time)
{
  SkStarship ship = self->ship;
  double recoil = MAX (6 - ship.ticks_since_shot, 0);

  sk_draw_glow (drawing, origin, 64, livery.color, 0.5);
  sk_draw_save (drawing);
  sk_draw_scale (drawing, SK_FIGHTER_SCALE);
  if (self->is_shielding)
    {
      ship.shield_ticks = 0;
      sk_draw_disc (drawing, origin, SK_STARSHIP_SHIELD_RADIUS, livery.color, 0.3);
      sk_draw_ring (drawing, origin, SK_STARSHIP_SHIELD_RADIUS, 3.4, livery.color, 1);
      sk_shield_draw (drawing, 0xffffff, 1, 3 * time);
    }
  sk_draw_translate (drawing, sk_vector_polar (ship.angle, -0.6 * recoil));
  /* The darkest of the players' colours would be lost against the sky. */
  livery.color = sk_color_for_text (livery.color, 0x000000);
  sk_starship_draw (&ship, drawing, livery, time);
  sk_draw_glow (drawing, sk_vector_polar (ship.angle, 28), 20, 0xffffff, recoil / 6);
  sk_draw_glow (drawing, origin, 44, 0xffffff, 1.5 * flash);
  sk_draw_restore (drawing);
}

/* Gauges */

typedef struct
{
  SkColor color;
  int hull;
} Hull;

static void
paint_hull (cairo_t *cr, gconstpointer details)
{
  const Hull *hull = details;
  double pitch = (GAUGE_WIDTH + 3) / SK_FIGHTER_HULL;

  sk_path_rounded (cr, -GAUGE_WIDTH / 2 - 2, -2, GAUGE_WIDTH + 4, 10, 4);
  sk_paint_fill (cr, SHADOW, 0.7);
  for (int i = 0; i < SK_FIGHTER_HULL; i++)
    {
      sk_path_rounded (cr, -GAUGE_WIDTH / 2 + i * pitch, 0, pitch - 3, 6, 2);
      sk_paint_fill (cr, i < hull->hull ? hull->color : 0xffffff, i < hull->hull ? 1 : 0.16);
    }
}

static void
draw_bar (SkDrawing *drawing, double top, double share, SkColor color)
{
  sk_draw_box (drawing, sk_rect (-GAUGE_WIDTH / 2, top, GAUGE_WIDTH, 4), 0, SHADOW, 0.7);
  sk_draw_box (drawing, sk_rect (-GAUGE_WIDTH / 2, top, GAUGE_WIDTH * share, 4), 0, color, 1);
}

void
sk_fighter_draw_gauges (const SkFighter *self, SkDrawing *drawing, SkColor color)
{
  Hull hull = { sk_color_mix (color, 0xffffff, 0.2), self->hull };
  SkSprite sprite = { paint_hull, sk_rect (-GAUGE_WIDTH / 2 - 2, -2, GAUGE_WIDTH + 4, 10),
                      SK_DETAILS (hull) };
  const SkPickupLook *look = sk_supply_get_look ((SkSupply) self->gun);
  double top = GAUGE_TOP + 9;

  sk_draw_sprite (drawing, &sprite, sk_vector (0, GAUGE_TOP), 0);
  if (self->energy < SK_FIGHTER_ENERGY)
    {
      gboolean is_usable = self->is_shielding || self->energy >= SK_FIGHTER_LEAST_ENERGY;

      draw_bar (drawing, top, (double) self->energy / SK_FIGHTER_ENERGY,
                is_usable ? SK_SHIELD_COLOR : 0x7d879e);
      top += 6;
    }
  if (self->gun == SK_GUN_LASER)
    return;

  draw_bar (drawing, top, (double) self->ammo / sk_gun_get_ammo (self->gun), look->color);
  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (GAUGE_WIDTH / 2 + 17, GAUGE_TOP + 6));
  sk_draw_scale (drawing, 0.7);
  sk_pickup_draw (look, drawing, 0);
  sk_draw_restore (drawing);
}

void
sk_fighter_draw_sights (const SkFighter *self, SkDrawing *drawing, SkColor color, gboolean is_own)
{
  int n_dots = self->gun == SK_GUN_LANCE ? 22 : is_own ? 4 : 0;

  for (int i = 0; i < n_dots; i++)
    sk_draw_disc (drawing, sk_vector_polar (self->ship.angle, 62 + 30 * i), 2.6,
                  sk_color_mix (color, 0xffffff, 0.5), 0.85 - 0.6 * i / n_dots);
}

static void
paint_crown (cairo_t *cr, gconstpointer details)
{
  static const SkVector points[] = { { -12, 0 }, { -16, -18 }, { -7, -10 }, { 0, -22 },
                                     { 7, -10 }, { 16, -18 },  { 12, 0 } };

  sk_paint_glow (cr, sk_vector (0, -10), 34, 0xffd24d, 0.7);
  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 4);
  sk_paint_color (cr, SHADOW, 0.9);
  cairo_stroke_preserve (cr);
  sk_paint_gradient (cr, sk_vector (0, -22), origin, 0xfff3b0, 0xffb21f);
  cairo_fill (cr);
}

void
sk_crown_draw (SkDrawing *drawing)
{
  SkSprite crown = { .paint = paint_crown, .bounds = sk_rect_around (sk_vector (0, -10), 34) };

  sk_draw_sprite (drawing, &crown, origin, 0);
}

/* Shots */

static void
paint_seeker (cairo_t *cr, gconstpointer details)
{
  static const SkVector fins[] = { { 0, 0 }, { -13, 9 }, { -10, 0 }, { -13, -9 } };
  static const SkVector body[] = { { 14, 0 }, { 7, 4 }, { -10, 4 }, { -10, -4 }, { 7, -4 } };
  static const SkVector nose[] = { { 14, 0 }, { 6, 4 }, { 6, -4 } };
  const SkColor *color = details;

  sk_path_polygon (cr, fins, G_N_ELEMENTS (fins));
  sk_paint_fill (cr, *color, 1);
  sk_path_polygon (cr, body, G_N_ELEMENTS (body));
  sk_paint_fill (cr, 0xf4f8ff, 1);
  sk_path_polygon (cr, nose, G_N_ELEMENTS (nose));
  sk_paint_fill (cr, *color, 1);
}

static void
draw_seeker (SkDrawing *drawing, SkColor color, double time)
{
  SkSprite seeker = { paint_seeker, sk_rect (-13, -9, 27, 18), SK_DETAILS (color),
                      .flags = SK_SPRITE_SIMPLE };

  sk_draw_glow (drawing, origin, 34, color, 0.7);
  sk_flame_draw (drawing, sk_vector (-10, 0), 28 + 6 * sin (47 * time), 4.5, 0xff7a1f);
  sk_draw_sprite (drawing, &seeker, origin, 0);
}

static void
draw_lance (SkDrawing *drawing, SkColor color, double distance)
{
  SkVector tail = sk_vector (-CLAMP (distance - SK_FIGHTER_RADIUS, 10, LANCE_LENGTH), 0);

  sk_draw_glow (drawing, origin, 64, color, 1);
  sk_draw_triangle (drawing, tail, sk_vector (0, -13), sk_vector (0, 13), color, 0.75);
  sk_draw_triangle (drawing, tail, sk_vector (0, -6), sk_vector (0, 6), 0xffffff, 1);
  sk_draw_triangle (drawing, sk_vector (34, 0), sk_vector (-1, -13), sk_vector (-1, 13), 0xffffff,
                    1);
}

static void
paint_spikes (cairo_t *cr, gconstpointer details)
{
  SkVector points[16];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = sk_vector_polar (i * SK_TURN / G_N_ELEMENTS (points), i % 2 == 0 ? 21 : 12);
  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_color (cr, 0x2b3150, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, *(const SkColor *) details, 1, 2);
}

/* It bears its owner's emblem, and a ring shows how near is too near. */
static void
draw_mine (SkDrawing *drawing, SkLivery livery, double time)
{
  SkSprite spikes = { paint_spikes, sk_rect_around (origin, 24), SK_DETAILS (livery.color),
                      .flags = SK_SPRITE_SIMPLE };

  sk_draw_glow (drawing, origin, 44, livery.color, 0.55 + 0.35 * sin (7 * time));
  sk_draw_ring (drawing, origin, SK_MINE_TRIGGER_RADIUS - SK_FIGHTER_RADIUS, 1.6, livery.color,
                0.45);
  sk_draw_sprite (drawing, &spikes, origin, time);
  if (livery.seat != SK_NO_SEAT)
    sk_draw_emblem (drawing, livery.seat, livery.color, origin, 8);
  else
    sk_draw_disc (drawing, origin, 6, livery.color, 1);
}

void
sk_arena_shot_draw (SkShotKind kind, SkDrawing *drawing, SkLivery livery, double angle,
                    double distance, double time)
{
  sk_draw_save (drawing);
  if (kind == SK_SHOT_MINE)
    draw_mine (drawing, livery, time);
  else if (kind == SK_SHOT_PLASMA)
    {
      sk_draw_scale (drawing, 1.6);
      sk_enemy_shot_draw (drawing);
      if (livery.seat != SK_NO_SEAT)
        sk_draw_disc (drawing, origin, 7, livery.color, 0.85);
    }
  else if (kind == SK_SHOT_LASER)
    {
      sk_draw_scale (drawing, SK_FIGHTER_SCALE);
      sk_laser_draw (drawing, livery.color, angle, distance / SK_FIGHTER_SCALE);
    }
  else
    {
      sk_draw_rotate (drawing, angle);
      if (kind == SK_SHOT_SEEKER)
        draw_seeker (drawing, livery.color, time);
      else
        draw_lance (drawing, livery.color, distance);
    }
  sk_draw_restore (drawing);
}

/* A gunship's wings round a saucer's eye, both much larger. */
void
sk_mothership_draw (const SkMothership *self, SkDrawing *drawing, double angle, double flash,
                    double time)
{
  SkEnemy wings = { .kind = SK_ENEMY_GUNSHIP,
                    .angle = angle,
                    .charge_ticks =
                        self->charge_ticks * SK_ENEMY_CHARGE_TICKS / SK_MOTHERSHIP_CHARGE_TICKS };
  SkRect bar = { -SK_MOTHERSHIP_RADIUS, -1.45 * SK_MOTHERSHIP_RADIUS, 2 * SK_MOTHERSHIP_RADIUS, 9 };

  sk_draw_glow (drawing, origin, 2 * SK_MOTHERSHIP_RADIUS, SK_ENEMY_COLOR, 0.5);
  sk_draw_save (drawing);
  sk_draw_scale (drawing, SK_MOTHERSHIP_RADIUS / sk_enemy_radius (SK_ENEMY_GUNSHIP));
  sk_enemy_draw (&wings, drawing, time);
  sk_draw_scale (drawing, 0.62);
  sk_enemy_draw (&(SkEnemy){ .kind = SK_ENEMY_SAUCER }, drawing, time);
  sk_draw_restore (drawing);
  sk_draw_glow (drawing, origin, 1.3 * SK_MOTHERSHIP_RADIUS, 0xffffff, 0.5 * flash);

  sk_draw_box (drawing, sk_rect_grow (bar, 2), 0, SHADOW, 0.8);
  bar.width *= (double) self->hull / self->full_hull;
  sk_draw_box (drawing, bar, 0, WARNING_COLOR, 1);
}

/* Comets */

static void
paint_comet (cairo_t *cr, gconstpointer details)
{
  static const SkColor colors[] = { 0x3d7bff, 0x52c8ff, 0xb8f4ff, 0xffffff };

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      double radius = SK_COMET_RADIUS * (1.3 - 0.2 * i);
      double tail = COMET_TAIL * (1 - 0.25 * i);

      cairo_arc (cr, 0, 0, radius, -G_PI_2, G_PI_2);
      cairo_curve_to (cr, -0.3 * tail, radius, -0.6 * tail, 0.3 * radius, -tail, 0);
      cairo_curve_to (cr, -0.6 * tail, -0.3 * radius, -0.3 * tail, -radius, 0, -radius);
      sk_paint_fill (cr, colors[i], 0.25 + 0.25 * i);
    }
}

static void
paint_chevron (cairo_t *cr, gconstpointer details)
{
  static const SkVector points[] = { { 14, 0 }, { -4, 22 },   { -14, 22 },
                                     { 3, 0 },  { -14, -22 }, { -4, -22 } };

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_fill (cr, WARNING_COLOR, 0.6);
}

void
sk_comet_draw (SkDrawing *drawing, double angle, double time)
{
  double reach = 1.3 * SK_COMET_RADIUS;
  SkSprite comet = { paint_comet, sk_rect (-COMET_TAIL, -reach, COMET_TAIL + reach, 2 * reach),
                     .flags = SK_SPRITE_SIMPLE };
  SkSprite chevron = { paint_chevron, sk_rect (-14, -22, 28, 44), .flags = SK_SPRITE_SIMPLE };
  /* They creep along the lane, far slower than the comet that they are drawn from. */
  double first = CHEVRON_GAP - fmod (0.8 * SK_COMET_SPEED * time, CHEVRON_GAP);

  sk_draw_save (drawing);
  sk_draw_rotate (drawing, angle);
  for (int i = 0; i * CHEVRON_GAP < LANE_LENGTH; i++)
    sk_draw_sprite (drawing, &chevron, sk_vector (first + i * CHEVRON_GAP, 0), 0);
  sk_draw_glow (drawing, origin, 110, 0x7fd8ff, 0.8);
  sk_draw_sprite (drawing, &comet, origin, 0);
  sk_draw_restore (drawing);
}
