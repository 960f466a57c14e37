/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/tank-art.h"

#define LINK 0.2
#define RECOIL_TICKS 14
#define FLASH_TICKS 5

/* Half of an outline, from the nose to the tail; the other half is its mirror image. */
typedef struct
{
  int n_points;
  SkVector points[6];
} Profile;

typedef struct
{
  double tread_length;
  double tread_width;
  /* From the middle of the hull to the middle of a tread. */
  double gauge;
  double barrel_length;
  double bore;
  Profile hull;
  Profile deck;
  Profile turret;
} Build;

static const Build builds[SK_N_TANK_KINDS] = {
  [SK_TANK_SCOUT] = {
    .tread_length = 0.66, .tread_width = 0.25, .gauge = 0.52, .barrel_length = 1.12, .bore = 0.055,
    .hull = { 5, { { 0.86, 0.1 }, { 0.42, 0.42 }, { -0.3, 0.47 }, { -0.72, 0.43 }, { -0.78, 0.26 } } },
    .deck = { 4, { { 0.7, 0.06 }, { 0.36, 0.3 }, { -0.62, 0.33 }, { -0.68, 0.2 } } },
    .turret = { 5, { { 0.36, 0.1 }, { 0.2, 0.26 }, { -0.08, 0.3 }, { -0.28, 0.22 }, { -0.36, 0.08 } } },
  },
  [SK_TANK_HEAVY] = {
    .tread_length = 0.86, .tread_width = 0.36, .gauge = 0.62, .barrel_length = 1.36, .bore = 0.1,
    .hull = { 6, { { 0.82, 0.42 }, { 0.54, 0.46 }, { 0.46, 0.68 }, { -0.52, 0.68 }, { -0.6, 0.46 },
                   { -0.86, 0.44 } } },
    .deck = { 3, { { 0.68, 0.32 }, { 0.5, 0.42 }, { -0.78, 0.38 } } },
    .turret = { 5, { { 0.52, 0.2 }, { 0.3, 0.46 }, { -0.26, 0.46 }, { -0.4, 0.32 }, { -0.58, 0.28 } } },
  },
};

/* The state of one drawing. */
typedef struct
{
  const SkTank *tank;
  const SkTankLook *look;
  const Build *build;
  SkColor color;
  /* Towards the light, as the part being drawn sees it. */
  SkVector light;
} Painter;

static void
path_profile (cairo_t *cr, const Profile *profile, double scale, SkVector offset)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * profile->n_points; i++)
    {
      gboolean mirrored = i >= profile->n_points;
      SkVector point = profile->points[mirrored ? 2 * profile->n_points - 1 - i : i];

      cairo_line_to (cr, offset.x + point.x * scale,
                     offset.y + point.y * (mirrored ? -scale : scale));
    }
  cairo_close_path (cr);
}

/* A plate with a dark outline and a bevel that catches the light. */
static void
draw_plate (cairo_t *cr, const Painter *painter, const Profile *profile, double shade)
{
  SkVector middle = sk_vector (0, 0);

  path_profile (cr, profile, 1, middle);
  sk_paint_color (cr, sk_tank_shade (painter->color, shade - 0.3), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.05);
  path_profile (cr, profile, 0.86, sk_vector_scale (painter->light, 0.045));
  sk_paint_fill (cr, sk_tank_shade (painter->color, shade + 0.45), 1);
  path_profile (cr, profile, 0.83, middle);
  sk_paint_fill (cr, sk_tank_shade (painter->color, shade), 1);
}

static void
draw_treads (cairo_t *cr, const Painter *painter)
{
  const Build *build = painter->build;
  double length = build->tread_length;

  for (int side = -1; side <= 1; side += 2)
    sk_path_rounded (cr, -length, side * build->gauge - build->tread_width / 2, 2 * length,
                     build->tread_width, 0.09);
  sk_paint_fill (cr, SK_TANK_INK, 1);

  for (int side = 0; side < 2; side++)
    {
      double run = painter->look->treads[side];
      double first = -length + 0.03 + run - LINK * floor (run / LINK);

      for (int i = 0; first + i * LINK < length - 0.1; i++)
        cairo_rectangle (cr, first + i * LINK,
                         (2 * side - 1) * build->gauge - build->tread_width / 2 + 0.035, LINK / 2,
                         build->tread_width - 0.07);
    }
  sk_paint_fill (cr, painter->tank->health > 0 ? 0x666b76 : 0x35322f, 1);
}

/* Seat 0 has one stripe along its nose, and seat 1 two chevrons across it. */
static void
draw_livery (cairo_t *cr, const Painter *painter)
{
  if (painter->look->seat == 0)
    for (int side = -1; side <= 1; side += 2)
      cairo_rectangle (cr, -0.45, side * 0.15 - 0.04, 1.02, 0.08);
  for (int i = 0; painter->look->seat == 1 && i < 2; i++)
    {
      double x = 0.66 - i * 0.17;
      const SkVector chevron[] = { { x, 0 },        { x - 0.2, 0.27 },   { x - 0.29, 0.27 },
                                   { x - 0.09, 0 }, { x - 0.29, -0.27 }, { x - 0.2, -0.27 } };

      sk_path_polygon (cr, chevron, G_N_ELEMENTS (chevron));
    }
  sk_paint_fill (cr, painter->look->seat == 0 ? 0xffffff : SK_TANK_INK, 0.85);
}

static void
draw_hull (cairo_t *cr, const Painter *painter)
{
  const Build *build = painter->build;
  gboolean is_heavy = painter->tank->kind == SK_TANK_HEAVY;
  double tail = build->deck.points[build->deck.n_points - 1].x;

  draw_treads (cr, painter);
  draw_plate (cr, painter, &build->hull, -0.22);
  path_profile (cr, &build->deck, 1, sk_vector (0, 0));
  sk_paint_fill (cr, sk_tank_shade (painter->color, -0.06), 1);

  for (int i = 0; i < 3; i++)
    cairo_rectangle (cr, tail + 0.03 + i * 0.08, -0.22, 0.045, 0.44);
  for (int i = 0; is_heavy && i < 6; i++)
    cairo_rectangle (cr, -0.3 + (i >> 1) * 0.26, i % 2 == 0 ? 0.46 : -0.66, 0.03, 0.2);
  for (int side = -1; side <= 1; side += 2)
    cairo_rectangle (cr, tail - 0.2, side * 0.27 - 0.06, 0.16, 0.12);
  sk_paint_fill (cr, SK_TANK_INK, 0.8);
  if (painter->tank->health == 0)
    return;

  draw_livery (cr, painter);
  for (int side = -1; side <= 1; side += 2)
    sk_path_circle (cr, is_heavy ? sk_vector (0.76, side * 0.33) : sk_vector (0.58, side * 0.25),
                    0.055);
  sk_paint_fill (cr, 0xfff3b8, 1);
}

static void
draw_barrel (cairo_t *cr, const Painter *painter, double recoil)
{
  const SkTank *tank = painter->tank;
  double end = painter->build->barrel_length - recoil * 0.3;
  double bore = painter->build->bore;

  cairo_rectangle (cr, 0, -bore - 0.025, end, 2 * bore + 0.05);
  cairo_rectangle (cr, end - 0.2, -bore - 0.065, 0.2, 2 * bore + 0.13);
  sk_paint_fill (cr, SK_TANK_INK, 1);
  cairo_rectangle (cr, 0, -bore, end - 0.2, 2 * bore);
  cairo_rectangle (cr, end - 0.17, -bore - 0.035, 0.14, 2 * bore + 0.07);
  sk_paint_fill (cr, sk_color_mix (painter->color, 0x6d727c, tank->health > 0 ? 0.75 : 0), 1);
  cairo_rectangle (cr, 0, bore * (painter->light.y * 0.5 - 0.3), end - 0.04, bore * 0.6);
  sk_paint_fill (cr, 0xffffff, tank->health > 0 ? 0.5 : 0.1);

  /* The lance's coils light up one by one as it recharges. */
  for (int i = 0; tank->kind == SK_TANK_HEAVY && tank->health > 0 && i < 3; i++)
    sk_paint_box (cr, end - 0.72 + i * 0.16, -bore - 0.05, 0.08, 2 * bore + 0.1,
                  tank->charge > 0 || tank->recharge * 3 <= (2 - i) * SK_TANK_ULTRA_TICKS
                      ? SK_TANK_PLASMA
                      : 0x2a3340);
}

/* The scout's rocket pods, whose tips show as they are loaded. */
static void
draw_pods (cairo_t *cr, const Painter *painter)
{
  int n_loaded = 6 - (painter->tank->recharge * 6 + SK_TANK_ULTRA_TICKS - 1) / SK_TANK_ULTRA_TICKS;

  for (int i = 0; i < n_loaded; i++)
    sk_path_ellipse (cr, sk_vector (0.13, (i % 2 * 2 - 1) * (0.3 + (i >> 1) * 0.085)), 0.11, 0.04);
  sk_paint_fill (cr, SK_TANK_GOLD, 1);
  for (int side = -1; side <= 1; side += 2)
    cairo_rectangle (cr, -0.3, side * 0.385 - 0.135, 0.42, 0.27);
  sk_paint_color (cr, sk_color_mix (painter->color, 0xdfe3ea, 0.7), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.045);
}

static void
draw_muzzle_flash (cairo_t *cr, const Painter *painter, double strength)
{
  static const Profile flame = {
    5, { { 1.25, 0 }, { 0.5, 0.17 }, { 0.52, 0.48 }, { 0.16, 0.2 }, { 0, 0.06 } }
  };
  SkVector muzzle = sk_vector (painter->build->barrel_length - 0.2, 0);
  double size = (0.55 + painter->build->bore * 6) * (0.4 + 0.6 * strength);

  sk_paint_glow (cr, sk_vector (muzzle.x + 0.3, 0), size * 1.4, 0xffc860, 0.7 * strength);
  path_profile (cr, &flame, size, muzzle);
  sk_paint_fill (cr, 0xff9a22, 0.95);
  path_profile (cr, &flame, size * 0.62, muzzle);
  sk_paint_fill (cr, 0xfffbe0, 1);
}

static void
draw_turret (cairo_t *cr, const Painter *painter, double recoil)
{
  const SkTank *tank = painter->tank;
  gboolean is_heavy = tank->kind == SK_TANK_HEAVY;
  SkVector shadow = sk_vector_scale (painter->light, -0.13);

  path_profile (cr, &painter->build->turret, 1.05, shadow);
  sk_paint_fill (cr, SK_TANK_INK, 0.4);
  cairo_rectangle (cr, 0.3 + shadow.x, shadow.y * 1.6 - painter->build->bore,
                   painter->build->barrel_length - 0.3, 2 * painter->build->bore);
  sk_paint_fill (cr, SK_TANK_INK, 0.3);

  draw_barrel (cr, painter, recoil);
  if (!is_heavy && tank->health > 0)
    draw_pods (cr, painter);
  draw_plate (cr, painter, &painter->build->turret, 0.06);
  sk_tank_path_emblem (cr, painter->look->seat, sk_vector (-0.03, 0), is_heavy ? 0.24 : 0.18);
  sk_paint_fill (cr, 0xffffff, tank->health > 0 ? 1 : 0.15);
}

static void
turn (cairo_t *cr, Painter *painter, double angle)
{
  cairo_rotate (cr, angle);
  painter->light = sk_vector_polar (sk_vector_angle (painter->light) - angle, 1);
}

void
sk_tank_draw (cairo_t *cr, const SkTank *tank, const SkTankLook *look)
{
  Painter painter = { tank, look, &builds[tank->kind], 0x47423e, { -0.6, -0.8 } };
  int since_shot = sk_tank_get_model (tank->kind)->reload_ticks - tank->reload;
  gboolean has_fired = tank->health > 0 && tank->reload > 0 && since_shot >= 0;
  double recoil = has_fired ? pow (MAX (1 - (double) since_shot / RECOIL_TICKS, 0), 2) : 0;
  SkVector kick = sk_vector_polar (sk_tank_get_aim (tank), -recoil * painter.build->bore * 1.3);
  double width = painter.build->gauge + painter.build->tread_width / 2;
  double length = painter.build->tread_length + 0.04;

  if (tank->health > 0)
    painter.color = sk_tank_shade (sk_tank_theme_get_team (look->seat), look->flash * 0.85);

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_translate (cr, tank->position.x + kick.x, tank->position.y + kick.y);
  turn (cr, &painter, tank->heading);
  sk_path_rounded (cr, -length - painter.light.x * 0.2, -width - painter.light.y * 0.2, 2 * length,
                   2 * width, 0.25);
  sk_paint_fill (cr, SK_TANK_INK, 0.33);
  draw_hull (cr, &painter);

  if (tank->health == 0)
    {
      sk_path_circle (cr, sk_vector (0, 0), 0.3);
      sk_paint_fill (cr, 0xff6a1a, 1);
      cairo_translate (cr, -0.35, 0.4);
    }
  turn (cr, &painter, tank->health > 0 ? tank->turret : 2.2);
  draw_turret (cr, &painter, recoil);
  if (has_fired && since_shot < FLASH_TICKS)
    draw_muzzle_flash (cr, &painter, 1 - (double) since_shot / FLASH_TICKS);
  cairo_restore (cr);
}

SkVector
sk_tank_get_muzzle (const SkTank *tank)
{
  return sk_vector_add (tank->position,
                        sk_vector_polar (sk_tank_get_aim (tank), builds[tank->kind].barrel_length));
}

void
sk_tank_draw_tread_marks (cairo_t *cr, SkTankKind kind, SkColor color)
{
  const Build *build = &builds[kind];

  for (int side = -1; side <= 1; side += 2)
    cairo_rectangle (cr, -0.06, side * build->gauge - build->tread_width / 2, 0.13,
                     build->tread_width);
  sk_paint_fill (cr, color, 0.26);
}

void
sk_tank_draw_scrap (cairo_t *cr, SkTankKind kind)
{
  const Build *build = &builds[kind];

  path_profile (cr, &build->deck, 0.8, sk_vector (0, 0));
  sk_paint_fill (cr, 0x3a3532, 0.7);
  sk_path_circle (cr, sk_vector (0, 0), 0.2);
  for (int i = 0; i < 12; i++)
    cairo_rectangle (cr, (i >> 1) * LINK * 1.2 - 0.7,
                     (i % 2 * 2 - 1) * (build->gauge + sin (i * 0.9) * 0.09) - 0.1, LINK * 0.8,
                     build->tread_width * 0.8);
  sk_paint_fill (cr, SK_TANK_INK, 0.65);
}
