/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/art/warships.h"

#define OUTLINE 0x0b1620
#define STEEL 0xaab6c0
#define LIGHT_STEEL 0xdbe3e9
#define DARK_STEEL 0x66737f
#define GLASS 0x14324a
#define YELLOW 0xf6cf4a
#define WHITE 0xffffff

/* A class of ship, at the length it was designed for. */
typedef struct
{
  double length;
  /* Half the width, amidships and at the stern. */
  double beam;
  double stern;
  /* The length over which the bow narrows, and how blunt it is, from 0 to 1. */
  double bow;
  double bluntness;
  SkColor hull;
  SkColor deck;
  void (*paint_fittings) (cairo_t *cr);
} Design;

static void
move_from_light (cairo_t *cr, double distance)
{
  SkVector away = { 0.6, 0.8 };

  cairo_device_to_user_distance (cr, &away.x, &away.y);
  away = sk_vector_polar (sk_vector_angle (away), distance);
  cairo_translate (cr, away.x, away.y);
}

static void
fill_moved (cairo_t *cr, const cairo_path_t *path, double distance)
{
  cairo_save (cr);
  move_from_light (cr, distance);
  cairo_append_path (cr, path);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Fills the current path as something that stands @height above the deck. */
static void
raise_path (cairo_t *cr, SkColor color, double height)
{
  cairo_path_t *path = cairo_copy_path (cr);

  cairo_new_path (cr);
  sk_paint_color (cr, OUTLINE, 0.38);
  fill_moved (cr, path, height);
  sk_paint_color (cr, sk_color_mix (color, OUTLINE, 0.5), 1);
  fill_moved (cr, path, height * 0.4);
  sk_paint_color (cr, sk_color_mix (color, WHITE, 0.6), 1);
  fill_moved (cr, path, -0.01);
  sk_paint_color (cr, color, 1);
  fill_moved (cr, path, 0);
  cairo_path_destroy (path);
}

static void
paint_line (cairo_t *cr, double x, double y, double end_x, double end_y, double width)
{
  cairo_set_line_width (cr, width);
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, end_x, end_y);
  cairo_stroke (cr);
}

static void
paint_house (cairo_t *cr, double x, double length, double width, SkColor color)
{
  sk_path_rounded (cr, x - length / 2, -width / 2, length, width, width * 0.24);
  raise_path (cr, color, 0.055);
}

static void
paint_bridge (cairo_t *cr, double x, double width)
{
  const SkVector corners[] = {
    { x - 0.11, -width / 2 }, { x + 0.05, -width / 2 }, { x + 0.13, -width / 4 },
    { x + 0.13, width / 4 },  { x + 0.05, width / 2 },  { x - 0.11, width / 2 },
  };

  sk_path_polygon (cr, corners, G_N_ELEMENTS (corners));
  raise_path (cr, LIGHT_STEEL, 0.07);
  for (int i = 1; i < 5; i++)
    cairo_line_to (cr, corners[i].x - 0.03, corners[i].y * 0.85);
  sk_paint_stroke (cr, GLASS, 1, 0.03);
}

static void
paint_funnel (cairo_t *cr, double x, double size)
{
  sk_path_ellipse (cr, sk_vector (x, 0), size * 1.35, size);
  raise_path (cr, DARK_STEEL, 0.09);
  sk_path_ellipse (cr, sk_vector (x, 0), size, size * 0.66);
  sk_paint_fill (cr, OUTLINE, 1);
  sk_paint_color (cr, DARK_STEEL, 1);
  paint_line (cr, x, -size * 0.7, x, size * 0.7, 0.016);
}

static void
paint_mast (cairo_t *cr, double x, double span)
{
  cairo_rectangle (cr, x - 0.01, -span / 2, 0.02, span);
  raise_path (cr, LIGHT_STEEL, 0.04);
  sk_path_circle (cr, sk_vector (x, 0), 0.045);
  raise_path (cr, WHITE, 0.06);
}

static void
paint_turret (cairo_t *cr, SkVector at, double angle, double size, int n_barrels)
{
  static const SkVector armour[] = {
    { -1.1, -0.6 }, { -0.7, -0.95 }, { 0.35, -0.95 }, { 1, -0.62 },
    { 1, 0.62 },    { 0.35, 0.95 },  { -0.7, 0.95 },  { -1.1, 0.6 },
  };

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, angle);
  for (int i = 0; i < n_barrels; i++)
    cairo_rectangle (cr, 0, (i - (n_barrels - 1) / 2.0) * size * 0.45 - size * 0.12, size * 2.7,
                     size * 0.24);
  raise_path (cr, 0x39434d, 0.03);
  for (guint i = 0; i < G_N_ELEMENTS (armour); i++)
    cairo_line_to (cr, armour[i].x * size, armour[i].y * size);
  cairo_close_path (cr);
  raise_path (cr, STEEL, size * 0.4);
  sk_paint_color (cr, DARK_STEEL, 1);
  paint_line (cr, -size * 0.5, -size * 0.55, -size * 0.5, size * 0.55, size * 0.22);
  cairo_restore (cr);
}

static void
paint_lifeboats (cairo_t *cr, double x, double y)
{
  sk_path_ellipse (cr, sk_vector (x, -y), 0.1, 0.032);
  sk_path_ellipse (cr, sk_vector (x, y), 0.1, 0.032);
  raise_path (cr, 0xf2762e, 0.02);
}

static void
paint_hatches (cairo_t *cr, double x, int columns, int rows, double pitch, SkColor color)
{
  for (int column = 0; column < columns; column++)
    for (int row = 0; row < rows; row++)
      sk_path_rounded (cr, x + column * pitch, (row - rows / 2.0 + 0.13) * pitch, pitch * 0.74,
                       pitch * 0.74, pitch * 0.2);
  raise_path (cr, color, 0.012);
}

static void
paint_anchor_chains (cairo_t *cr, double x)
{
  sk_paint_color (cr, OUTLINE, 0.65);
  paint_line (cr, x, -0.045, x + 0.24, -0.03, 0.016);
  paint_line (cr, x, 0.045, x + 0.24, 0.03, 0.016);
}

static void
paint_jet (cairo_t *cr, double x, double y, double angle)
{
  static const SkVector half[] = {
    { 0.17, 0 },     { 0.06, 0.028 },  { -0.05, 0.125 }, { -0.085, 0.125 },
    { -0.07, 0.03 }, { -0.135, 0.07 }, { -0.15, 0.06 },  { -0.135, 0 },
  };

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  for (guint i = 0; i < G_N_ELEMENTS (half); i++)
    cairo_line_to (cr, half[i].x, half[i].y);
  for (guint i = G_N_ELEMENTS (half); i-- > 0;)
    cairo_line_to (cr, half[i].x, -half[i].y);
  raise_path (cr, LIGHT_STEEL, 0.03);
  sk_paint_color (cr, GLASS, 1);
  paint_line (cr, 0.04, 0, 0.1, 0, 0.026);
  cairo_restore (cr);
}

static void
paint_runway (cairo_t *cr)
{
  static const double dashes[] = { 0.16, 0.12 };

  cairo_save (cr);
  cairo_translate (cr, -2.28, 0.07);
  cairo_rotate (cr, -0.095);
  sk_paint_color (cr, OUTLINE, 0.3);
  paint_line (cr, 0, 0, 3.1, 0, 0.28);
  sk_paint_color (cr, WHITE, 0.85);
  paint_line (cr, 0, -0.14, 3.1, -0.14, 0.016);
  paint_line (cr, 0, 0.14, 3.1, 0.14, 0.016);
  for (int i = -2; i <= 2; i++)
    paint_line (cr, 0.03, i * 0.05, 0.2, i * 0.05, 0.022);
  sk_paint_color (cr, YELLOW, 1);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  paint_line (cr, 0.32, 0, 3.05, 0, 0.024);
  cairo_restore (cr);
}

static void
paint_carrier (cairo_t *cr)
{
  static const SkVector flight_deck[] = {
    { -2.33, -0.22 }, { -1.7, -0.25 }, { -1.45, -0.36 }, { 0.85, -0.42 },
    { 1.25, -0.24 },  { 2.3, -0.16 },  { 2.3, 0.16 },    { 1.3, 0.25 },
    { 1.05, 0.39 },   { -1.6, 0.39 },  { -1.8, 0.27 },   { -2.33, 0.25 },
  };

  sk_path_polygon (cr, flight_deck, G_N_ELEMENTS (flight_deck));
  raise_path (cr, 0x4c5661, 0.05);
  sk_path_polygon (cr, flight_deck, G_N_ELEMENTS (flight_deck));
  sk_paint_stroke (cr, STEEL, 1, 0.02);
  paint_runway (cr);
  sk_paint_color (cr, YELLOW, 0.9);
  paint_line (cr, 1.1, -0.1, 2.26, -0.07, 0.014);
  paint_line (cr, 1.1, 0.11, 2.26, 0.07, 0.014);
  for (int i = 0; i < 3; i++)
    paint_jet (cr, -1.2 + i * 0.3, 0.26, -1.05);
  paint_jet (cr, 0.78, 0.23, -1.05);
  paint_jet (cr, 1.55, -0.085, 0);

  cairo_translate (cr, 0.05, 0.26);
  paint_house (cr, 0, 0.78, 0.2, STEEL);
  paint_bridge (cr, 0.2, 0.2);
  paint_funnel (cr, -0.24, 0.06);
  paint_mast (cr, -0.02, 0.26);
}

static void
paint_battleship (cairo_t *cr)
{
  sk_paint_color (cr, 0x5d3f1c, 0.3);
  for (int plank = -4; plank <= 4; plank++)
    paint_line (cr, -1.75 + ABS (plank) * 0.1, plank * 0.06, 1.7 - ABS (plank) * 0.22, plank * 0.06,
                0.009);
  paint_anchor_chains (cr, 1.48);
  paint_house (cr, -0.2, 1.3, 0.36, 0x8794a0);
  for (int i = 0; i < 3; i++)
    for (int side = -1; side <= 1; side += 2)
      paint_turret (cr, sk_vector (-0.6 + i * 0.34, side * 0.235), side * (2.5 - i * 0.93), 0.052,
                    2);
  paint_turret (cr, sk_vector (1.1, 0), 0, 0.145, 3);
  paint_turret (cr, sk_vector (0.68, 0), -0.22, 0.155, 3);
  paint_turret (cr, sk_vector (-1.12, 0), G_PI + 0.15, 0.155, 3);
  paint_house (cr, -0.18, 1.05, 0.22, STEEL);
  paint_funnel (cr, -0.54, 0.085);
  paint_funnel (cr, -0.2, 0.085);
  paint_bridge (cr, 0.26, 0.34);
  paint_mast (cr, 0.08, 0.4);
}

static void
paint_helipad (cairo_t *cr, double x)
{
  sk_path_rounded (cr, x - 0.22, -0.18, 0.44, 0.36, 0.05);
  sk_paint_fill (cr, 0x2f3d42, 1);
  sk_paint_color (cr, YELLOW, 1);
  sk_path_circle (cr, sk_vector (x, 0), 0.14);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
  sk_paint_color (cr, WHITE, 1);
  paint_line (cr, x - 0.05, -0.07, x - 0.05, 0.07, 0.024);
  paint_line (cr, x + 0.05, -0.07, x + 0.05, 0.07, 0.024);
  paint_line (cr, x - 0.05, 0, x + 0.05, 0, 0.024);
}

static void
paint_cruiser (cairo_t *cr)
{
  paint_helipad (cr, -1.08);
  paint_anchor_chains (cr, 1.02);
  paint_hatches (cr, 0.42, 2, 4, 0.075, 0x39434d);
  paint_turret (cr, sk_vector (0.76, 0), 0.2, 0.105, 2);
  paint_lifeboats (cr, -0.2, 0.215);
  paint_house (cr, -0.62, 0.38, 0.38, STEEL);
  paint_house (cr, -0.05, 0.78, 0.28, STEEL);
  paint_hatches (cr, -0.76, 3, 3, 0.075, DARK_STEEL);
  paint_funnel (cr, -0.27, 0.085);
  paint_bridge (cr, 0.22, 0.38);
  paint_mast (cr, 0.02, 0.36);
}

static void
paint_submarine (cairo_t *cr)
{
  static const SkVector tail[] = {
    { -1.08, 0 }, { -1.24, -0.26 }, { -1.34, -0.26 },
    { -1.31, 0 }, { -1.34, 0.26 },  { -1.24, 0.26 },
  };

  sk_path_polygon (cr, tail, G_N_ELEMENTS (tail));
  raise_path (cr, 0x333e4a, 0.03);
  for (int i = 1; i <= 4; i++)
    {
      sk_path_ellipse (cr, sk_vector (0.08, 0), 1.3 - i * 0.04, 0.21 - i * 0.04);
      sk_paint_fill (cr, 0x9fb6c9, 0.09);
    }
  paint_hatches (cr, -0.72, 7, 2, 0.12, 0x2a343f);
  sk_paint_color (cr, YELLOW, 0.9);
  paint_line (cr, 1.08, -0.15, 1.08, 0.15, 0.03);
  sk_path_circle (cr, sk_vector (0.9, 0), 0.042);
  raise_path (cr, 0xf2762e, 0.012);
  sk_path_rounded (cr, 0.42, -0.29, 0.12, 0.58, 0.04);
  raise_path (cr, 0x46535f, 0.07);
  sk_path_ellipse (cr, sk_vector (0.44, 0), 0.28, 0.09);
  raise_path (cr, 0x5b6a78, 0.11);
  sk_path_circle (cr, sk_vector (0.38, 0), 0.02);
  sk_path_circle (cr, sk_vector (0.53, 0), 0.026);
  raise_path (cr, LIGHT_STEEL, 0.04);
}

static void
paint_destroyer (cairo_t *cr)
{
  paint_hatches (cr, -0.88, 1, 4, 0.06, 0x39434d);
  paint_turret (cr, sk_vector (0.47, 0), -0.15, 0.092, 1);
  paint_turret (cr, sk_vector (-0.55, 0), G_PI, 0.085, 1);
  paint_lifeboats (cr, -0.2, 0.17);
  paint_house (cr, -0.07, 0.66, 0.21, STEEL);
  paint_funnel (cr, -0.29, 0.06);
  paint_funnel (cr, -0.1, 0.06);
  paint_bridge (cr, 0.17, 0.3);
  paint_mast (cr, 0.06, 0.28);
}

static void
paint_patrol_boat (cairo_t *cr)
{
  paint_hatches (cr, -0.37, 1, 2, 0.1, 0xf2762e);
  paint_turret (cr, sk_vector (0.18, 0), 0, 0.05, 1);
  paint_bridge (cr, -0.08, 0.22);
  paint_mast (cr, -0.13, 0.2);
}

static const Design designs[SK_N_SHIP_KINDS] = {
  [SK_SHIP_CARRIER] = { 5, 0.31, 0.2, 1.1, 0.3, 0x8794a0, DARK_STEEL, paint_carrier },
  [SK_SHIP_BATTLESHIP] = { 4, 0.36, 0.13, 1.5, 0.1, STEEL, 0xcda56c, paint_battleship },
  [SK_SHIP_CRUISER] = { 3, 0.3, 0.2, 1.1, 0.1, LIGHT_STEEL, 0x6b8a80, paint_cruiser },
  [SK_SHIP_SUBMARINE] = { 3, 0.235, 0.03, 0.45, 0.9, 0x28323c, 0x313c48, paint_submarine },
  [SK_SHIP_DESTROYER] = { 2, 0.26, 0.17, 0.8, 0.1, LIGHT_STEEL, 0x9a5a48, paint_destroyer },
  [SK_SHIP_PATROL_BOAT] = { 1, 0.2, 0.16, 0.45, 0.25, LIGHT_STEEL, 0x71844f, paint_patrol_boat },
};

/* The outline of the hull, grown by @margin all round. */
static void
trace_hull (cairo_t *cr, const Design *design, double margin)
{
  double end = design->length / 2 - 0.06 + margin;
  double beam = design->beam + margin;
  double stern = MAX (design->stern + margin, 0);
  double shoulder = end - design->bow;
  double hip = -end * 0.4;
  double nose = beam * (0.25 + 0.6 * design->bluntness);
  double tip = end - design->bow * 0.15 * (1 - design->bluntness);

  cairo_move_to (cr, end, 0);
  cairo_curve_to (cr, tip, nose, shoulder + design->bow * 0.5, beam, shoulder, beam);
  cairo_line_to (cr, hip, beam);
  cairo_curve_to (cr, -end * 0.65, beam, -end * 0.85, (beam + stern) / 2, -end + 0.04, stern);
  cairo_curve_to (cr, -end - 0.01, stern / 2, -end - 0.01, -stern / 2, -end + 0.04, -stern);
  cairo_curve_to (cr, -end * 0.85, -(beam + stern) / 2, -end * 0.65, -beam, hip, -beam);
  cairo_line_to (cr, shoulder, -beam);
  cairo_curve_to (cr, shoulder + design->bow * 0.5, -beam, tip, -nose, end, 0);
  cairo_close_path (cr);
}

/* Saves @cr, and stretches it for a ship that is not as long as its design. */
static const Design *
enter_design (cairo_t *cr, const SkShip *ship)
{
  const Design *design = &designs[ship->kind];

  cairo_save (cr);
  cairo_scale (cr, ship->length / design->length, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return design;
}

static void
paint_fleck (cairo_t *cr, SkVector at, double size, double alpha)
{
  sk_path_ellipse (cr, at, 0.05 + size * 2.4, size);
  sk_paint_fill (cr, 0xeafbff, alpha);
}

static void
paint_bow_wave (cairo_t *cr, const Design *design, double trail, SkRandom *random)
{
  for (int i = 0; i < 30 * design->length; i++)
    {
      double along = sk_random_between (random, 0.03, 1);
      double spread = design->beam * MIN (1, along * design->length / design->bow + 0.2)
                      + sk_random_between (random, 0, 0.04 + along * 0.1 * (1 + trail));

      paint_fleck (cr, sk_vector (design->length * (0.5 - along), i % 2 == 0 ? spread : -spread),
                   sk_random_between (random, 0.008, 0.026), 0.6 - along * 0.42);
    }
}

static void
paint_trail (cairo_t *cr, const Design *design, double trail, SkRandom *random)
{
  for (int i = 0; i < 90 * trail; i++)
    {
      double along = sk_random_between (random, 0, 1);
      double width = 0.15 + along * (0.1 + trail * 0.06);
      double size = sk_random_between (random, 0.1, 1);
      SkVector at = { 0.1 - design->length / 2 - along * trail,
                      sk_random_between (random, -width, width) };

      paint_fleck (cr, at, size * size * 0.07, (0.62 - size * 0.48) * (1 - along));
    }
}

static void
paint_wake (cairo_t *cr, const SkShip *ship, double trail)
{
  const Design *design = enter_design (cr, ship);
  SkRandom random = sk_random_new (ship->kind);

  for (int i = 1; i <= 3; i++)
    {
      trace_hull (cr, design, i * 0.045);
      sk_paint_fill (cr, 0xbff1ff, 0.13);
    }
  paint_bow_wave (cr, design, trail, &random);
  paint_trail (cr, design, trail, &random);
  cairo_restore (cr);
}

static void
paint_shadow (cairo_t *cr, const SkShip *ship, double height)
{
  const Design *design = enter_design (cr, ship);

  move_from_light (cr, height);
  sk_paint_color (cr, 0x02101f, 0.17);
  for (int i = -1; i <= 1; i++)
    {
      trace_hull (cr, design, i * 0.03);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
paint_ship (cairo_t *cr, const SkShip *ship)
{
  const Design *design = enter_design (cr, ship);

  trace_hull (cr, design, 0.018);
  sk_paint_fill (cr, OUTLINE, 0.85);
  trace_hull (cr, design, 0);
  raise_path (cr, design->hull, 0.04);
  trace_hull (cr, design, -0.035);
  sk_paint_gradient (cr, sk_vector (0, -design->beam), sk_vector (0, design->beam),
                     sk_color_mix (design->deck, WHITE, 0.12),
                     sk_color_mix (design->deck, OUTLINE, 0.15));
  cairo_fill (cr);
  design->paint_fittings (cr);
  cairo_restore (cr);
}

static void
paint_tinted (cairo_t *cr, const SkShip *ship, SkColor tint, double strength)
{
  cairo_save (cr);
  /* The group is as large as the clip. */
  cairo_rectangle (cr, -ship->length / 2.0 - 0.1, -0.6, ship->length + 0.2, 1.2);
  cairo_clip (cr);
  cairo_push_group (cr);
  paint_ship (cr, ship);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  sk_paint_color (cr, tint, strength);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* The stern of a broken ship for a @half of -1, and its bow for 1. */
static void
paint_half (cairo_t *cr, const SkShip *ship, int half, gboolean is_drowned)
{
  static const SkVector crack[] = {
    { 0.1, -0.6 }, { -0.06, -0.2 }, { 0.08, -0.06 }, { -0.09, 0.1 }, { 0.05, 0.22 }, { -0.1, 0.6 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (crack); i++)
    cairo_line_to (cr, crack[i].x, crack[i].y);
  cairo_line_to (cr, half * ship->length, 0.6);
  cairo_line_to (cr, half * ship->length, -0.6);
  cairo_clip (cr);
  paint_tinted (cr, ship, 0x0a2c44, is_drowned ? 0.5 : 0);
}

/* How a half of a ship lies at some depth. */
typedef struct
{
  double size;
  SkVector offset;
  double angle;
} Pose;

static Pose
pose_half (const SkShip *ship, int half, double depth)
{
  return (Pose){ 1 - 0.07 * depth,
                 { half * 0.05 * depth, -0.06 * depth },
                 half * depth * 0.3 / ship->length };
}

static void
paint_wreck (cairo_t *cr, const SkShip *ship)
{
  for (int half = -1; half <= 1; half += 2)
    {
      Pose pose = pose_half (ship, half, 1);

      cairo_save (cr);
      cairo_scale (cr, pose.size, pose.size);
      cairo_translate (cr, pose.offset.x, pose.offset.y);
      cairo_rotate (cr, pose.angle);
      paint_half (cr, ship, half, TRUE);
      cairo_restore (cr);
    }
}

/* Sprites */

typedef struct
{
  double angle;
  SkShipKind kind;
  int length;
  SkWarshipLook look;
  /* 0 for the whole ship, or as for paint_half(). */
  int half;
} Warship;

static double
get_trail (SkWarshipLook look)
{
  return look == SK_WARSHIP_CRUISING ? 2.2 : look == SK_WARSHIP_AFLOAT ? 0.6 : 0;
}

static void
paint_warship (cairo_t *cr, gconstpointer details)
{
  const Warship *warship = details;
  SkShip ship = { warship->kind, .length = warship->length };
  SkWarshipLook look = warship->look;

  cairo_rotate (cr, warship->angle);
  if (warship->half != 0)
    paint_half (cr, &ship, warship->half, look == SK_WARSHIP_WRECKED);
  else if (look == SK_WARSHIP_WRECKED)
    paint_wreck (cr, &ship);
  else if (look == SK_WARSHIP_LOST)
    paint_tinted (cr, &ship, 0x14263a, 0.72);
  else if (look == SK_WARSHIP_HELD || look == SK_WARSHIP_BLOCKED)
    {
      paint_shadow (cr, &ship, 0.26);
      paint_tinted (cr, &ship, 0xff4f3f, look == SK_WARSHIP_BLOCKED ? 0.45 : 0);
    }
  else
    {
      paint_wake (cr, &ship, get_trail (look));
      if (look != SK_WARSHIP_LISTED)
        paint_shadow (cr, &ship, 0.13);
      paint_ship (cr, &ship);
    }
}

static void
draw_warship (SkDrawing *drawing, const Warship *warship, SkVector at)
{
  double trail = get_trail (warship->look);
  double beam = 0.68 + 0.05 * trail;
  SkRect lying = { -warship->length / 2.0 - 0.3 - trail, -beam, warship->length + 0.6 + trail,
                   2 * beam };
  cairo_matrix_t turn;

  cairo_matrix_init_rotate (&turn, warship->angle);
  sk_draw_sprite (drawing,
                  &(SkSprite){ paint_warship, sk_rect_transform (lying, &turn),
                               SK_DETAILS (*warship), .flags = SK_SPRITE_URGENT },
                  at, 0);
}

void
sk_warship_draw (SkDrawing *drawing, const SkShip *ship, SkWarshipLook look, SkVector at,
                 double angle)
{
  draw_warship (drawing, &(Warship){ angle, ship->kind, ship->length, .look = look }, at);
}

void
sk_warship_draw_sinking (SkDrawing *drawing, const SkShip *ship, double depth, SkVector at,
                         double angle)
{
  for (int half = -1; half <= 1; half += 2)
    {
      Pose pose = pose_half (ship, half, depth);
      Warship part = { angle, ship->kind, ship->length, SK_WARSHIP_LISTED, half };

      sk_draw_save (drawing);
      sk_draw_translate (drawing, at);
      sk_draw_stretch (drawing, pose.size, pose.size);
      sk_draw_translate (drawing, sk_vector_rotate (pose.offset, angle));
      sk_draw_rotate (drawing, pose.angle);
      draw_warship (drawing, &part, sk_vector (0, 0));
      sk_draw_fade (drawing, depth);
      part.look = SK_WARSHIP_WRECKED;
      draw_warship (drawing, &part, sk_vector (0, 0));
      sk_draw_restore (drawing);
    }
}
