/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/sprites.h"

#define INK 0x1d1b33
#define CREAM 0xfff1d8
#define GLASS 0xbfeaff
#define STEEL 0xa9b4c6
#define SKIN 0xffcfa3
#define LEATHER 0x7a4a2b

/* Planes are drawn with a body of this radius, and scaled to their own. */
#define BODY 24

#define POLYGON(cr, ...)                                                                           \
  sk_path_polygon (cr, (const SkVector[]){ __VA_ARGS__ },                                          \
                   sizeof ((const SkVector[]){ __VA_ARGS__ }) / sizeof (SkVector))

const SkColor sk_air_plane_colors[SK_AIR_N_KINDS] = {
  [SK_AIR_BIPLANE] = 0xee4540,    [SK_AIR_STUNT_PLANE] = 0xffb01f, [SK_AIR_DIVER] = 0x58c24a,
  [SK_AIR_HELICOPTER] = 0xff7a29, [SK_AIR_JET] = 0xff9a8c,
};

const SkColor sk_air_gun_colors[SK_AIR_MOST_GUNS] = { 0x2f6fe0, 0x9fdcf5 };

/* The dark line keeps a thing clear of whatever sky is behind it. */
static void
fill_inked (cairo_t *cr, SkColor color)
{
  sk_paint_color (cr, color, 1);
  cairo_fill_preserve (cr);
  sk_paint_color (cr, INK, 1);
  cairo_stroke (cr);
}

static SkColor
darken (SkColor color)
{
  return sk_color_mix (color, INK, 0.28);
}

static void
draw_body (cairo_t *cr, SkColor color)
{
  sk_path_circle (cr, sk_vector (0, 0), BODY + 1);
  sk_paint_fill (cr, INK, 1);
  sk_path_circle (cr, sk_vector (0, 0), BODY - 0.8);
  sk_paint_fill (cr, darken (color), 1);
  sk_path_circle (cr, sk_vector (1, -2.5), BODY - 3.5);
  sk_paint_fill (cr, color, 1);
  sk_path_ellipse (cr, sk_vector (-7, -14), 7, 3.2);
  sk_paint_fill (cr, 0xffffff, 0.4);
}

static void
draw_tail (cairo_t *cr, SkColor color, SkColor fin)
{
  POLYGON (cr, { -29, -5 }, { -38, -23 }, { -45, -23 }, { -44, 0 });
  fill_inked (cr, fin);
  POLYGON (cr, { -14, -16 }, { -45, -6 }, { -45, 1 }, { -14, 17 });
  fill_inked (cr, sk_color_mix (color, INK, 0.12));
}

static void
draw_pilot (cairo_t *cr, SkVector head)
{
  sk_path_circle (cr, head, 7.5);
  fill_inked (cr, LEATHER);
  sk_path_ellipse (cr, sk_vector (head.x + 2.2, head.y + 2.2), 4.6, 4.2);
  sk_paint_fill (cr, SKIN, 1);
  sk_path_circle (cr, sk_vector (head.x + 4.2, head.y - 1), 3);
  fill_inked (cr, GLASS);
}

/* In an open cockpit, with a scarf in the wind. */
static void
draw_pilot_with_scarf (cairo_t *cr, double time)
{
  double flutter = 2.5 * sin (time * 19);

  POLYGON (cr, { -8, -26 }, { -18, -29 - flutter }, { -29, -29 + flutter }, { -27, -24 + flutter },
           { -18, -24 - flutter }, { -8, -21 });
  sk_paint_fill (cr, 0xffffff, 1);
  draw_pilot (cr, sk_vector (-5, -28));
}

static void
draw_propeller (cairo_t *cr, double time)
{
  sk_path_ellipse (cr, sk_vector (BODY + 5, 0), 3.5, 21);
  sk_paint_fill (cr, 0xffffff, 0.3);
  sk_path_ellipse (cr, sk_vector (BODY + 5, 0), 2, 5 + 15 * fabs (cos (time * 41)));
  sk_paint_fill (cr, CREAM, 1);
  POLYGON (cr, { BODY - 1, -6 }, { BODY + 6, -4 }, { BODY + 10, 0 }, { BODY + 6, 4 },
           { BODY - 1, 6 });
  fill_inked (cr, STEEL);
}

static void
draw_wheel (cairo_t *cr, SkVector center, double radius)
{
  sk_path_circle (cr, center, radius);
  sk_paint_fill (cr, INK, 1);
  sk_path_circle (cr, center, radius * 0.42);
  sk_paint_fill (cr, STEEL, 1);
}

static void
draw_biplane (cairo_t *cr, SkColor color, double time)
{
  draw_tail (cr, color, CREAM);
  draw_pilot_with_scarf (cr, time);
  draw_wheel (cr, sk_vector (8, 27), 6);
  draw_body (cr, color);

  cairo_move_to (cr, -6, -10);
  cairo_line_to (cr, -10, 10);
  cairo_line_to (cr, 14, -10);
  cairo_line_to (cr, 10, 10);
  sk_paint_color (cr, INK, 1);
  cairo_stroke (cr);
  sk_path_rounded (cr, -16, -14, 38, 7, 3.5);
  sk_path_rounded (cr, -20, 8, 38, 7, 3.5);
  fill_inked (cr, CREAM);
  draw_propeller (cr, time);
}

static void
draw_stunt_plane (cairo_t *cr, SkColor color, double time)
{
  draw_tail (cr, color, 0xee4540);
  draw_pilot_with_scarf (cr, time);
  draw_wheel (cr, sk_vector (8, 26), 5);
  draw_body (cr, color);

  for (int i = 0; i < 6; i++)
    cairo_rectangle (cr, -16 + 6 * i, i % 2 == 0 ? -9 : -4, 6, 5);
  sk_paint_fill (cr, INK, 0.85);
  sk_path_ellipse (cr, sk_vector (-3, 9), 21, 5);
  fill_inked (cr, 0xee4540);
  draw_propeller (cr, time);
}

static void
draw_canopy (cairo_t *cr, SkVector center)
{
  sk_path_ellipse (cr, center, 13, 12);
  fill_inked (cr, GLASS);
  draw_pilot (cr, sk_vector (center.x - 1, center.y - 2));
}

static void
draw_diver (cairo_t *cr, SkColor color, double time)
{
  draw_tail (cr, color, 0xffd84a);
  draw_canopy (cr, sk_vector (-3, -24));
  draw_body (cr, color);

  /* A shark's grin. */
  POLYGON (cr, { 2, 3 }, { 23, 4 }, { 18, 15 }, { 9, 13 });
  fill_inked (cr, 0xa3182b);
  POLYGON (cr, { 4, 4 }, { 8, 9 }, { 10.5, 4.5 }, { 14, 10 }, { 16.5, 4.5 }, { 19, 9.5 },
           { 22, 4.5 });
  sk_path_circle (cr, sk_vector (12, -7), 4);
  sk_paint_fill (cr, 0xffffff, 1);
  sk_path_circle (cr, sk_vector (13.4, -6.6), 2);
  sk_paint_fill (cr, INK, 1);
  POLYGON (cr, { -1, 5 }, { -17, 3 }, { -30, 21 }, { -20, 22 });
  fill_inked (cr, darken (color));
  draw_propeller (cr, time);
}

static void
draw_helicopter (cairo_t *cr, SkColor color, double time)
{
  POLYGON (cr, { -18, -9 }, { -42, -7 }, { -42, -2 }, { -18, 7 });
  fill_inked (cr, color);
  sk_path_rounded (cr, -19, 28, 42, 4, 2);
  cairo_rectangle (cr, -2.5, -32, 5, 9);
  fill_inked (cr, STEEL);
  cairo_rectangle (cr, -10, 20, 2.5, 8);
  cairo_rectangle (cr, 10, 20, 2.5, 8);
  sk_paint_fill (cr, INK, 1);
  draw_body (cr, color);

  cairo_move_to (cr, 0, 5);
  cairo_arc (cr, 0, 0, BODY - 3, -G_PI_2, 0.24);
  cairo_close_path (cr);
  fill_inked (cr, GLASS);
  draw_pilot (cr, sk_vector (9, -4));

  sk_path_ellipse (cr, sk_vector (0, -33), 42, 3.5);
  sk_path_circle (cr, sk_vector (-41, -5), 9);
  sk_paint_fill (cr, 0xffffff, 0.35);
  sk_path_ellipse (cr, sk_vector (0, -33), 8 + 33 * fabs (cos (time * 29)), 1.8);
  sk_path_ellipse (cr, sk_vector (-41, -5), 1.6, 2 + 7 * fabs (sin (time * 37)));
  sk_paint_fill (cr, CREAM, 1);
}

static void
draw_jet (cairo_t *cr, SkColor color, double time)
{
  double flame = 52 + 5 * sin (time * 47);

  POLYGON (cr, { -30, -8 }, { -flame - 4, 0 }, { -30, 8 });
  sk_paint_fill (cr, 0xff9d2e, 0.95);
  POLYGON (cr, { -30, -4.5 }, { -flame + 7, 0 }, { -30, 4.5 });
  sk_paint_fill (cr, 0xfff6c8, 1);
  POLYGON (cr, { -8, -20 }, { -29, -33 }, { -36, -33 }, { -25, -6 });
  POLYGON (cr, { 19, -13 }, { 43, 2 }, { 19, 14 });
  fill_inked (cr, CREAM);
  cairo_rectangle (cr, -32, -9, 12, 18);
  fill_inked (cr, STEEL);
  draw_canopy (cr, sk_vector (6, -22));
  draw_body (cr, color);
  POLYGON (cr, { 13, 3 }, { -12, 2 }, { -31, 25 }, { -19, 25 });
  fill_inked (cr, CREAM);
}

void
sk_air_draw_plane (cairo_t *cr, SkAirKind kind, SkVector center, double tilt, double time)
{
  static void (*const painters[SK_AIR_N_KINDS]) (cairo_t * cr, SkColor color, double time) = {
    [SK_AIR_BIPLANE] = draw_biplane, [SK_AIR_STUNT_PLANE] = draw_stunt_plane,
    [SK_AIR_DIVER] = draw_diver,     [SK_AIR_HELICOPTER] = draw_helicopter,
    [SK_AIR_JET] = draw_jet,
  };
  double scale = sk_air_get_radius (kind) / BODY;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, tilt);
  cairo_scale (cr, scale, scale);
  cairo_set_line_width (cr, 1.7);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  painters[kind](cr, sk_air_plane_colors[kind], time);
  cairo_restore (cr);
}

static void
draw_barrel (cairo_t *cr, SkColor color, double recoil)
{
  double muzzle = SK_AIR_MUZZLE - SK_AIR_GUN_TOP - 4 + 13 * recoil;

  cairo_rectangle (cr, -3.2, muzzle, 6.4, -muzzle);
  cairo_rectangle (cr, -10, -24, 4, 14);
  cairo_rectangle (cr, 6, -24, 4, 14);
  fill_inked (cr, 0xd5dce8);
  cairo_rectangle (cr, -5, muzzle, 10, 4);
  cairo_rectangle (cr, -5, muzzle + 6, 10, 4);
  cairo_rectangle (cr, -5.5, muzzle + 22, 11, -muzzle - 22);
  fill_inked (cr, darken (STEEL));
  POLYGON (cr, { -23, 1 }, { -15, -15 }, { 15, -15 }, { 23, 1 });
  fill_inked (cr, darken (color));
  for (int x = -10; x <= 10; x += 10)
    sk_path_circle (cr, sk_vector (x, -8), 1.4);
  sk_paint_fill (cr, 0xffffff, 0.7);
}

/* The two guns differ in their badge as well as their colour. */
static void
draw_badge (cairo_t *cr, int seat)
{
  if (seat == 0)
    {
      for (int i = 0; i < 10; i++)
        {
          SkVector corner = sk_vector_polar (SK_TURN * i / 10 - G_PI_2, i % 2 == 0 ? 8 : 3.4);

          cairo_line_to (cr, corner.x, corner.y + 12);
        }
      sk_paint_fill (cr, 0xffffff, 1);
      return;
    }

  for (int x = -10; x <= 6; x += 8)
    POLYGON (cr, { x, 18 }, { x + 4, 18 }, { x + 7, 5 }, { x + 3, 5 });
  sk_paint_fill (cr, INK, 1);
}

static void
draw_tracks (cairo_t *cr, double y, double travelled)
{
  sk_path_rounded (cr, -30, y - 6, 60, 12, 6);
  sk_paint_fill (cr, INK, 1);
  for (int x = -24; x <= 24; x += 12)
    sk_path_circle (cr, sk_vector (x, y), 4.2);
  sk_paint_fill (cr, STEEL, 1);
  for (int x = -24; x <= 24; x += 12)
    sk_path_circle (cr, sk_vector_add (sk_vector (x, y), sk_vector_polar (travelled / 14, 2)), 1.3);
  sk_paint_fill (cr, INK, 1);
}

void
sk_air_draw_gun (cairo_t *cr, int seat, SkVector top, double recoil)
{
  SkColor color = sk_air_gun_colors[seat];
  double half = SK_AIR_GUN_WIDTH / 2.0;

  cairo_save (cr);
  cairo_translate (cr, top.x, top.y + 2.5 * recoil);
  cairo_set_line_width (cr, 1.7);
  draw_barrel (cr, color, recoil);
  cairo_rectangle (cr, -half, 0, SK_AIR_GUN_WIDTH, SK_AIR_GUN_HEIGHT);
  fill_inked (cr, color);
  cairo_rectangle (cr, 1 - half, 1, SK_AIR_GUN_WIDTH - 2, 3);
  sk_paint_fill (cr, 0xffffff, 0.35);
  cairo_rectangle (cr, 1 - half, SK_AIR_GUN_HEIGHT - 5, SK_AIR_GUN_WIDTH - 2, 4);
  sk_paint_fill (cr, INK, 0.28);
  draw_badge (cr, seat);

  draw_tracks (cr, SK_AIR_GUN_HEIGHT + 4 - 2.5 * recoil, top.x);
  cairo_restore (cr);
}

void
sk_air_draw_bullet (cairo_t *cr, SkVector center, double trail)
{
  POLYGON (cr, { center.x - 4, center.y }, { center.x + 4, center.y },
           { center.x, center.y + trail });
  sk_paint_fill (cr, 0xffd98a, 0.55);
  sk_path_circle (cr, center, SK_AIR_BULLET_RADIUS + 1.2);
  sk_paint_fill (cr, INK, 0.85);
  sk_path_circle (cr, center, SK_AIR_BULLET_RADIUS - 0.2);
  sk_paint_fill (cr, SK_AIR_BULLET_COLOR, 1);
}

void
sk_air_draw_parachute (cairo_t *cr, SkAirKind kind, SkVector at, double age, double alpha)
{
  double open = CLAMP ((age - 0.45) / 0.25, 0, 1);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, open > 0 ? 0.22 * sin (age * 3.2) : age * SK_TURN / 0.45);
  if (open > 0)
    {
      POLYGON (cr, { 0, 0 }, { -14 * open, -17 }, { 14 * open, -17 });
      sk_paint_fill (cr, 0xffffff, 0.22 * alpha);
      cairo_arc (cr, 0, -17, 15 * open, G_PI, 0);
      sk_paint_fill (cr, CREAM, alpha);
      POLYGON (cr, { -6 * open, -17 }, { -4 * open, -17 - 11 * open }, { 0, -17 - 15 * open },
               { 4 * open, -17 - 11 * open }, { 6 * open, -17 });
      sk_paint_fill (cr, sk_air_plane_colors[kind], alpha);
    }
  sk_path_rounded (cr, -3, 2, 6, 10, 2);
  sk_paint_fill (cr, LEATHER, alpha);
  sk_path_circle (cr, sk_vector (0, 0), 3.6);
  sk_paint_fill (cr, SKIN, alpha);
  cairo_restore (cr);
}
