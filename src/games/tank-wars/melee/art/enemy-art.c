/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/enemy-art.h"

#include "games/tank-wars/melee/missions/enemy.h"

#define ARMOR_COLOR 0x505868
#define WRECK_COLOR 0x35312e
#define OUTLINE 0.05
#define RECOIL_TICKS 12

/* The details of the sprite of a body or a turret. Both point along the x axis. */
typedef struct
{
  SkColor armor;
  SkColor light;
} Paint;

typedef struct
{
  SkColor armor;
  SkColor light;
  void (*paint_body) (cairo_t *cr, gconstpointer details);
  void (*paint_turret) (cairo_t *cr, gconstpointer details);
  double muzzle;
} Build;

/* Fills and outlines the path, lighter at the front. */
static void
finish_plate (cairo_t *cr, SkColor color)
{
  sk_paint_gradient (cr, sk_vector (0.6, -0.5), sk_vector (-0.6, 0.5), sk_tank_shade (color, 0.25),
                     sk_tank_shade (color, -0.25));
  cairo_fill_preserve (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sk_paint_stroke (cr, SK_TANK_INK, 1, OUTLINE);
}

static void
paint_disc (cairo_t *cr, double x, double y, double radius, SkColor color)
{
  sk_path_circle (cr, sk_vector (x, y), radius);
  finish_plate (cr, color);
}

/* A box about the line at @y. */
static void
paint_block (cairo_t *cr, double from, double to, double y, double width, SkColor color)
{
  sk_path_rounded (cr, from, y - width / 2, to - from, width, MIN (width / 4, 0.08));
  finish_plate (cr, color);
}

static void
paint_polygon (cairo_t *cr, const SkVector *points, int n_points, SkColor color)
{
  sk_path_polygon (cr, points, n_points);
  finish_plate (cr, color);
}

static void
paint_treads (cairo_t *cr, double length, double gauge, double width)
{
  for (int side = -1; side <= 1; side += 2)
    {
      paint_block (cr, -length, length, side * gauge, width, 0x22252c);
      for (int link = 0; link < (int) (2 * length / 0.16); link++)
        sk_paint_box (cr, 0.05 - length + link * 0.16, side * gauge - width / 2 + 0.04, 0.06,
                      width - 0.08, 0x666b76);
    }
}

static void
paint_sentry_body (cairo_t *cr, gconstpointer details)
{
  const Paint *paint = details;
  SkVector corners[8];

  for (int i = 0; i < 8; i++)
    corners[i] = sk_vector_polar ((i + 0.5) * SK_TURN / 8, 0.74);
  paint_polygon (cr, corners, 8, sk_tank_shade (paint->armor, 0.15));
  for (int i = 0; i < 4; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, 0, 0.56, (i + 0.25) * G_PI_2, (i + 0.75) * G_PI_2);
    }
  sk_paint_stroke (cr, paint->light, 1, 0.13);
}

static void
paint_sentry_turret (cairo_t *cr, gconstpointer details)
{
  const Paint *paint = details;

  paint_block (cr, 0, 1.05, 0, 0.15, 0x8a909c);
  paint_block (cr, 0.88, 1.1, 0, 0.24, paint->light);
  paint_block (cr, -0.52, -0.2, 0, 0.36, paint->armor);
  paint_disc (cr, 0, 0, 0.37, paint->armor);
  paint_disc (cr, 0.06, 0, 0.18, paint->light);
}

static void
paint_raider_body (cairo_t *cr, gconstpointer details)
{
  static const SkVector dart[] = { { 0.78, 0 },  { 0.1, 0.3 },    { -0.62, 0.4 },
                                   { -0.42, 0 }, { -0.62, -0.4 }, { 0.1, -0.3 } };
  static const SkVector nose[] = { { 0.78, 0 }, { 0.24, 0.24 }, { 0.36, 0 }, { 0.24, -0.24 } };
  const Paint *paint = details;

  for (int side = -1; side <= 1; side += 2)
    {
      paint_block (cr, 0.14, 0.5, side * 0.36, 0.2, 0x22252c);
      paint_block (cr, -0.54, -0.08, side * 0.46, 0.26, 0x22252c);
    }
  paint_polygon (cr, dart, G_N_ELEMENTS (dart), paint->light);
  paint_polygon (cr, nose, G_N_ELEMENTS (nose), paint->armor);
  for (int side = -1; side <= 1; side += 2)
    paint_block (cr, -0.68, -0.26, side * 0.24, 0.12, paint->armor);
}

static void
paint_raider_turret (cairo_t *cr, gconstpointer details)
{
  const Paint *paint = details;

  for (int side = -1; side <= 1; side += 2)
    paint_block (cr, 0, 0.56, side * 0.08, 0.12, 0x8a909c);
  paint_disc (cr, 0, 0, 0.24, paint->armor);
  paint_disc (cr, 0, 0, 0.12, paint->light);
}

static void
paint_bulwark_body (cairo_t *cr, gconstpointer details)
{
  const Paint *paint = details;

  paint_treads (cr, 0.58, 0.46, 0.3);
  paint_block (cr, -0.54, 0.52, 0, 0.76, paint->armor);
}

/* Its plate is as wide as in the rules, and its engine shows where to hit it. */
static void
paint_bulwark_turret (cairo_t *cr, gconstpointer details)
{
  const Paint *paint = details;

  paint_block (cr, -0.66, -0.2, 0, 0.46, paint->armor == WRECK_COLOR ? WRECK_COLOR : 0xff5a2a);
  for (int i = 0; i < 3; i++)
    sk_paint_box (cr, -0.59 + i * 0.1, -0.16, 0.04, 0.32, SK_TANK_INK);
  paint_block (cr, 0.2, 1.12, 0, 0.24, 0x8a909c);
  paint_disc (cr, 0, 0, 0.36, paint->armor);
  paint_disc (cr, 0, 0, 0.14, paint->light);

  cairo_arc (cr, 0, 0, 0.92, -SK_BULWARK_PLATE_ARC, SK_BULWARK_PLATE_ARC);
  cairo_arc_negative (cr, 0, 0, 0.62, SK_BULWARK_PLATE_ARC, -SK_BULWARK_PLATE_ARC);
  cairo_close_path (cr);
  finish_plate (cr, paint->light);
  for (int i = -2; i <= 2; i++)
    sk_path_circle (cr, sk_vector_polar (i * 0.46, 0.77), 0.05);
  sk_paint_fill (cr, SK_TANK_INK, 0.8);
}

static void
paint_mortar_body (cairo_t *cr, gconstpointer details)
{
  const Paint *paint = details;

  for (int i = 0; i < 10; i++)
    {
      cairo_save (cr);
      cairo_rotate (cr, i * SK_TURN / 10);
      sk_path_rounded (cr, 0.52, -0.22, 0.28, 0.44, 0.12);
      finish_plate (cr, paint->armor == WRECK_COLOR ? WRECK_COLOR : 0xa8946a);
      cairo_restore (cr);
    }
  paint_disc (cr, 0, 0, 0.54, sk_tank_shade (paint->armor, -0.2));
}

/* A tube that points at the sky, so that one looks into it. */
static void
paint_mortar_turret (cairo_t *cr, gconstpointer details)
{
  const Paint *paint = details;

  paint_block (cr, -0.24, -0.04, 0, 0.9, 0x8a909c);
  paint_block (cr, -0.42, 0.2, 0, 0.54, paint->armor);
  paint_disc (cr, 0.18, 0, 0.36, paint->light);
  paint_disc (cr, 0.21, 0, 0.21, 0x0a0a10);
}

static void
paint_ghost_body (cairo_t *cr, gconstpointer details)
{
  static const SkVector hull[] = { { 0.74, 0 }, { 0.3, 0.42 },    { -0.66, 0.5 },  { -0.46, 0.24 },
                                   { -0.7, 0 }, { -0.46, -0.24 }, { -0.66, -0.5 }, { 0.3, -0.42 } };
  const Paint *paint = details;

  paint_treads (cr, 0.48, 0.4, 0.22);
  paint_polygon (cr, hull, G_N_ELEMENTS (hull), paint->armor);
  cairo_scale (cr, 0.8, 0.8);
  sk_path_polygon (cr, hull, G_N_ELEMENTS (hull));
  sk_paint_stroke (cr, paint->light, 1, 0.08);
}

static void
paint_ghost_turret (cairo_t *cr, gconstpointer details)
{
  static const SkVector diamond[] = { { 0.38, 0 }, { -0.04, 0.28 }, { -0.3, 0 }, { -0.04, -0.28 } };
  const Paint *paint = details;

  paint_block (cr, 0, 0.86, 0, 0.12, 0x8a909c);
  paint_polygon (cr, diamond, G_N_ELEMENTS (diamond), paint->light);
}

static const Build builds[SK_N_MELEE_ENEMIES] = {
  [SK_ENEMY_SENTRY] = { ARMOR_COLOR, 0xff4438, paint_sentry_body, paint_sentry_turret, 1.1 },
  [SK_ENEMY_RAIDER] = { ARMOR_COLOR, 0xffd42a, paint_raider_body, paint_raider_turret, 0.6 },
  [SK_ENEMY_BULWARK] = { ARMOR_COLOR, 0xd4deea, paint_bulwark_body, paint_bulwark_turret, 1.15 },
  [SK_ENEMY_MORTAR] = { ARMOR_COLOR, 0xb066ff, paint_mortar_body, paint_mortar_turret, 0.2 },
  [SK_ENEMY_GHOST] = { 0x27343c, 0x6dffd2, paint_ghost_body, paint_ghost_turret, 0.9 },
};

SkColor
sk_melee_enemy_get_color (SkMeleeEnemyKind kind)
{
  return builds[kind].light;
}

void
sk_melee_enemy_draw (SkDrawing *drawing, SkMeleeEnemyKind kind, const SkTankFigure *figure,
                     double charge)
{
  const Build *build = &builds[kind];
  Paint paint = figure->is_wreck ? (Paint){ WRECK_COLOR, WRECK_COLOR }
                                 : (Paint){ build->armor, build->light };
  SkSprite body = { build->paint_body, sk_rect_around (sk_vector (0, 0), 0.88), SK_DETAILS (paint),
                    .flags = SK_SPRITE_SMOOTH };
  SkSprite turret = { build->paint_turret, sk_rect (-0.72, -0.9, 1.9, 1.8), SK_DETAILS (paint),
                      .flags = SK_SPRITE_SMOOTH };
  double recoil =
      figure->since_shot >= 0 ? MAX (1 - (double) figure->since_shot / RECOIL_TICKS, 0) : 0;
  SkVector at = figure->position;
  SkVector muzzle = sk_vector_add (at, sk_vector_polar (figure->aim, build->muzzle));

  if (figure->is_wreck)
    {
      sk_draw_save (drawing);
      sk_draw_fade (drawing, 0.55);
      sk_draw_sprite (drawing, &body, at, figure->heading);
      sk_draw_restore (drawing);
      return;
    }

  sk_draw_glow (drawing, at, 1.5, build->light, 0.45);
  sk_draw_disc (drawing, sk_vector_add (at, sk_vector (0.1, 0.14)),
                sk_melee_enemy_get_model (kind)->tank.radius, SK_TANK_INK, 0.33);
  sk_draw_sprite (drawing, &body, at, figure->heading);
  sk_draw_sprite (drawing, &turret,
                  sk_vector_add (at, sk_vector_polar (figure->aim, -0.16 * recoil)), figure->aim);
  if (charge > 0)
    sk_draw_glow (drawing, muzzle, 0.3 + 0.5 * charge, SK_ENEMY_FIRE_COLOR, 1);
  if (recoil > 0)
    sk_draw_glow (drawing, muzzle, 1.1, 0xfff0b0, recoil);
  if (figure->look.flash > 0)
    sk_draw_glow (drawing, at, 1.1, 0xffffff, figure->look.flash);
}
