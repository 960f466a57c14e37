/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/sprites.h"

#include "games/anti-aircraft/art/ink.h"

/* Planes are drawn with a body of this radius, and scaled to their own. */
#define BODY 24

#define MUZZLE (SK_AIR_MUZZLE - SK_AIR_GUN_TOP - 4)

const SkColor sk_air_plane_colors[SK_AIR_N_KINDS] = {
  [SK_AIR_BIPLANE] = 0xee4540,    [SK_AIR_STUNT_PLANE] = 0xffb01f, [SK_AIR_DIVER] = 0x58c24a,
  [SK_AIR_HELICOPTER] = 0xff7a29, [SK_AIR_JET] = 0xff9a8c,
};

const SkColor sk_air_gun_colors[SK_AIR_MOST_GUNS] = { 0x2f6fe0, 0x9fdcf5 };

static void
paint_body (cairo_t *cr, SkColor color)
{
  sk_path_circle (cr, sk_vector (0, 0), BODY + 1);
  sk_paint_fill (cr, SK_AIR_INK, 1);
  sk_path_circle (cr, sk_vector (0, 0), BODY - 0.8);
  sk_paint_fill (cr, sk_air_darken (color), 1);
  sk_path_circle (cr, sk_vector (1, -2.5), BODY - 3.5);
  sk_paint_fill (cr, color, 1);
  sk_path_ellipse (cr, sk_vector (-7, -14), 7, 3.2);
  sk_paint_fill (cr, 0xffffff, 0.4);
}

static void
paint_tail (cairo_t *cr, SkColor color, SkColor fin)
{
  SK_AIR_POLYGON (cr, { -29, -5 }, { -38, -23 }, { -45, -23 }, { -44, 0 });
  sk_air_fill_inked (cr, fin);
  SK_AIR_POLYGON (cr, { -14, -16 }, { -45, -6 }, { -45, 1 }, { -14, 17 });
  sk_air_fill_inked (cr, sk_color_mix (color, SK_AIR_INK, 0.12));
}

static void
paint_wheel (cairo_t *cr, SkVector center, double radius)
{
  sk_path_circle (cr, center, radius);
  sk_paint_fill (cr, SK_AIR_INK, 1);
  sk_path_circle (cr, center, radius * 0.42);
  sk_paint_fill (cr, SK_AIR_STEEL, 1);
}

static void
paint_biplane (cairo_t *cr, SkColor color)
{
  paint_tail (cr, color, SK_AIR_CREAM);
  sk_air_paint_pilot (cr, sk_vector (-5, -28));
  paint_wheel (cr, sk_vector (8, 27), 6);
  paint_body (cr, color);

  cairo_move_to (cr, -6, -10);
  cairo_line_to (cr, -10, 10);
  cairo_line_to (cr, 14, -10);
  cairo_line_to (cr, 10, 10);
  sk_paint_color (cr, SK_AIR_INK, 1);
  cairo_stroke (cr);
  sk_path_rounded (cr, -16, -14, 38, 7, 3.5);
  sk_path_rounded (cr, -20, 8, 38, 7, 3.5);
  sk_air_fill_inked (cr, SK_AIR_CREAM);
}

static void
paint_stunt_plane (cairo_t *cr, SkColor color)
{
  paint_tail (cr, color, 0xee4540);
  sk_air_paint_pilot (cr, sk_vector (-5, -28));
  paint_wheel (cr, sk_vector (8, 26), 5);
  paint_body (cr, color);

  for (int i = 0; i < 6; i++)
    cairo_rectangle (cr, -16 + 6 * i, i % 2 == 0 ? -9 : -4, 6, 5);
  sk_paint_fill (cr, SK_AIR_INK, 0.85);
  sk_path_ellipse (cr, sk_vector (-3, 9), 21, 5);
  sk_air_fill_inked (cr, 0xee4540);
}

static void
paint_canopy (cairo_t *cr, SkVector center)
{
  sk_path_ellipse (cr, center, 13, 12);
  sk_air_fill_inked (cr, SK_AIR_GLASS);
  sk_air_paint_pilot (cr, sk_vector (center.x - 1, center.y - 2));
}

static void
paint_diver (cairo_t *cr, SkColor color)
{
  paint_tail (cr, color, 0xffd84a);
  paint_canopy (cr, sk_vector (-3, -24));
  paint_body (cr, color);

  /* A shark's grin. */
  SK_AIR_POLYGON (cr, { 2, 3 }, { 23, 4 }, { 18, 15 }, { 9, 13 });
  sk_air_fill_inked (cr, 0xa3182b);
  SK_AIR_POLYGON (cr, { 4, 4 }, { 8, 9 }, { 10.5, 4.5 }, { 14, 10 }, { 16.5, 4.5 }, { 19, 9.5 },
                  { 22, 4.5 });
  sk_path_circle (cr, sk_vector (12, -7), 4);
  sk_paint_fill (cr, 0xffffff, 1);
  sk_path_circle (cr, sk_vector (13.4, -6.6), 2);
  sk_paint_fill (cr, SK_AIR_INK, 1);
  SK_AIR_POLYGON (cr, { -1, 5 }, { -17, 3 }, { -30, 21 }, { -20, 22 });
  sk_air_fill_inked (cr, sk_air_darken (color));
}

static void
paint_helicopter (cairo_t *cr, SkColor color)
{
  SK_AIR_POLYGON (cr, { -18, -9 }, { -42, -7 }, { -42, -2 }, { -18, 7 });
  sk_air_fill_inked (cr, color);
  sk_path_rounded (cr, -19, 28, 42, 4, 2);
  cairo_rectangle (cr, -2.5, -32, 5, 9);
  sk_air_fill_inked (cr, SK_AIR_STEEL);
  cairo_rectangle (cr, -10, 20, 2.5, 8);
  cairo_rectangle (cr, 10, 20, 2.5, 8);
  sk_paint_fill (cr, SK_AIR_INK, 1);
  paint_body (cr, color);

  cairo_move_to (cr, 0, 5);
  cairo_arc (cr, 0, 0, BODY - 3, -G_PI_2, 0.24);
  cairo_close_path (cr);
  sk_air_fill_inked (cr, SK_AIR_GLASS);
  sk_air_paint_pilot (cr, sk_vector (9, -4));
}

static void
paint_jet (cairo_t *cr, SkColor color)
{
  SK_AIR_POLYGON (cr, { -8, -20 }, { -29, -33 }, { -36, -33 }, { -25, -6 });
  SK_AIR_POLYGON (cr, { 19, -13 }, { 43, 2 }, { 19, 14 });
  sk_air_fill_inked (cr, SK_AIR_CREAM);
  cairo_rectangle (cr, -32, -9, 12, 18);
  sk_air_fill_inked (cr, SK_AIR_STEEL);
  paint_canopy (cr, sk_vector (6, -22));
  paint_body (cr, color);
  SK_AIR_POLYGON (cr, { 13, 3 }, { -12, 2 }, { -31, 25 }, { -19, 25 });
  sk_air_fill_inked (cr, SK_AIR_CREAM);
}

/* The details of each moving part are how far it has come in its cycle, as an angle. */

static void
paint_scarf (cairo_t *cr, gconstpointer details)
{
  double flutter = 2.5 * sin (*(const double *) details);

  SK_AIR_POLYGON (cr, { -8, -26 }, { -18, -29 - flutter }, { -29, -29 + flutter },
                  { -27, -24 + flutter }, { -18, -24 - flutter }, { -8, -21 });
  sk_paint_fill (cr, 0xffffff, 1);
}

static void
paint_propeller (cairo_t *cr, gconstpointer details)
{
  double blade = fabs (cos (*(const double *) details / 2));

  sk_path_ellipse (cr, sk_vector (BODY + 5, 0), 3.5, 21);
  sk_paint_fill (cr, 0xffffff, 0.3);
  sk_path_ellipse (cr, sk_vector (BODY + 5, 0), 2, 5 + 15 * blade);
  sk_paint_fill (cr, SK_AIR_CREAM, 1);
  SK_AIR_POLYGON (cr, { BODY - 1, -6 }, { BODY + 6, -4 }, { BODY + 10, 0 }, { BODY + 6, 4 },
                  { BODY - 1, 6 });
  sk_air_fill_inked (cr, SK_AIR_STEEL);
}

static void
paint_rotor (cairo_t *cr, gconstpointer details)
{
  double blade = fabs (cos (*(const double *) details / 2));

  sk_path_ellipse (cr, sk_vector (0, -33), 42, 3.5);
  sk_paint_fill (cr, 0xffffff, 0.35);
  sk_path_ellipse (cr, sk_vector (0, -33), 8 + 33 * blade, 1.8);
  sk_paint_fill (cr, SK_AIR_CREAM, 1);
}

static void
paint_tail_rotor (cairo_t *cr, gconstpointer details)
{
  double blade = fabs (sin (*(const double *) details / 2));

  sk_path_circle (cr, sk_vector (-41, -5), 9);
  sk_paint_fill (cr, 0xffffff, 0.35);
  sk_path_ellipse (cr, sk_vector (-41, -5), 1.6, 2 + 7 * blade);
  sk_paint_fill (cr, SK_AIR_CREAM, 1);
}

static void
paint_flame (cairo_t *cr, gconstpointer details)
{
  double length = 52 + 5 * sin (*(const double *) details);

  SK_AIR_POLYGON (cr, { -30, -8 }, { -length - 4, 0 }, { -30, 8 });
  sk_paint_fill (cr, 0xff9d2e, 0.95);
  SK_AIR_POLYGON (cr, { -30, -4.5 }, { -length + 7, 0 }, { -30, 4.5 });
  sk_paint_fill (cr, 0xfff6c8, 1);
}

typedef struct
{
  SkPaintFunc paint;
  SkRect bounds;
  /* In radians a second. */
  double rate;
} MovingPart;

static const MovingPart scarf = { paint_scarf, { -29, -32, 21, 11 }, 19 };
static const MovingPart propeller = { paint_propeller, { BODY - 2, -21, 14, 42 }, 82 };
static const MovingPart rotor = { paint_rotor, { -42, -37, 84, 8 }, 58 };
static const MovingPart tail_rotor = { paint_tail_rotor, { -50, -14, 18, 18 }, 74 };
static const MovingPart flame = { paint_flame, { -61, -8, 31, 16 }, 47 };

static const struct
{
  void (*paint) (cairo_t *cr, SkColor color);
  SkRect bounds;
  const MovingPart *behind;
  const MovingPart *in_front[2];
} aircraft[SK_AIR_N_KINDS] = {
  [SK_AIR_BIPLANE] = { paint_biplane, { -46, -37, 72, 70 }, &scarf, { &propeller } },
  [SK_AIR_STUNT_PLANE] = { paint_stunt_plane, { -46, -37, 72, 70 }, &scarf, { &propeller } },
  [SK_AIR_DIVER] = { paint_diver, { -46, -37, 72, 63 }, NULL, { &propeller } },
  [SK_AIR_HELICOPTER] = { paint_helicopter, { -43, -33, 69, 66 }, NULL, { &rotor, &tail_rotor } },
  [SK_AIR_JET] = { paint_jet, { -37, -35, 82, 62 }, &flame, { NULL } },
};

static void
paint_airframe (cairo_t *cr, gconstpointer details)
{
  SkAirKind kind = *(const SkAirKind *) details;

  aircraft[kind].paint (cr, sk_air_plane_colors[kind]);
}

static void
draw_moving_part (SkDrawing *drawing, const MovingPart *part, double time)
{
  double phase;

  if (part == NULL)
    return;

  phase = sk_air_choose_phase (part->rate * time);
  sk_draw_sprite (
      drawing,
      &(SkSprite){ part->paint, part->bounds, SK_DETAILS (phase), .flags = SK_SPRITE_SMOOTH },
      sk_vector (0, 0), 0);
}

void
sk_air_draw_propeller (SkDrawing *drawing, SkVector hub, double time)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (hub.x - BODY, hub.y));
  draw_moving_part (drawing, &propeller, time);
  sk_draw_restore (drawing);
}

void
sk_air_draw_plane (SkDrawing *drawing, SkAirKind kind, SkVector center, double tilt, double time)
{
  SkSprite airframe = { paint_airframe, aircraft[kind].bounds, SK_DETAILS (kind),
                        .flags = SK_SPRITE_SMOOTH };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, center);
  sk_draw_rotate (drawing, tilt);
  sk_draw_scale (drawing, sk_air_get_radius (kind) / BODY);
  draw_moving_part (drawing, aircraft[kind].behind, time);
  sk_draw_sprite (drawing, &airframe, sk_vector (0, 0), 0);
  for (guint i = 0; i < G_N_ELEMENTS (aircraft[kind].in_front); i++)
    draw_moving_part (drawing, aircraft[kind].in_front[i], time);
  sk_draw_restore (drawing);
}

static void
paint_barrel (cairo_t *cr, gconstpointer details)
{
  cairo_rectangle (cr, -3.2, MUZZLE, 6.4, -MUZZLE);
  sk_air_fill_inked (cr, SK_AIR_PALE_STEEL);
  cairo_rectangle (cr, -5, MUZZLE, 10, 4);
  cairo_rectangle (cr, -5, MUZZLE + 6, 10, 4);
  cairo_rectangle (cr, -5.5, MUZZLE + 22, 11, -MUZZLE - 22);
  sk_air_fill_inked (cr, sk_air_darken (SK_AIR_STEEL));
}

static void
paint_shield (cairo_t *cr, SkColor color)
{
  cairo_rectangle (cr, -10, -24, 4, 14);
  cairo_rectangle (cr, 6, -24, 4, 14);
  sk_air_fill_inked (cr, SK_AIR_PALE_STEEL);
  SK_AIR_POLYGON (cr, { -23, 1 }, { -15, -15 }, { 15, -15 }, { 23, 1 });
  sk_air_fill_inked (cr, sk_air_darken (color));
  for (int x = -10; x <= 10; x += 10)
    sk_path_circle (cr, sk_vector (x, -8), 1.4);
  sk_paint_fill (cr, 0xffffff, 0.7);
}

/* The two guns differ in their badge as well as their colour. */
static void
paint_badge (cairo_t *cr, int seat)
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
    SK_AIR_POLYGON (cr, { x, 18 }, { x + 4, 18 }, { x + 7, 5 }, { x + 3, 5 });
  sk_paint_fill (cr, SK_AIR_INK, 1);
}

static void
paint_carriage (cairo_t *cr, gconstpointer details)
{
  int seat = *(const int *) details;
  double half = SK_AIR_GUN_WIDTH / 2.0;

  paint_shield (cr, sk_air_gun_colors[seat]);
  cairo_rectangle (cr, -half, 0, SK_AIR_GUN_WIDTH, SK_AIR_GUN_HEIGHT);
  sk_air_fill_inked (cr, sk_air_gun_colors[seat]);
  cairo_rectangle (cr, 1 - half, 1, SK_AIR_GUN_WIDTH - 2, 3);
  sk_paint_fill (cr, 0xffffff, 0.35);
  cairo_rectangle (cr, 1 - half, SK_AIR_GUN_HEIGHT - 5, SK_AIR_GUN_WIDTH - 2, 4);
  sk_paint_fill (cr, SK_AIR_INK, 0.28);
  paint_badge (cr, seat);
}

static void
paint_tracks (cairo_t *cr, gconstpointer details)
{
  SkVector bolt = sk_vector_polar (*(const double *) details, 2);

  sk_path_rounded (cr, -30, -6, 60, 12, 6);
  sk_paint_fill (cr, SK_AIR_INK, 1);
  for (int x = -24; x <= 24; x += 12)
    sk_path_circle (cr, sk_vector (x, 0), 4.2);
  sk_paint_fill (cr, SK_AIR_STEEL, 1);
  for (int x = -24; x <= 24; x += 12)
    sk_path_circle (cr, sk_vector (x + bolt.x, bolt.y), 1.3);
  sk_paint_fill (cr, SK_AIR_INK, 1);
}

void
sk_air_draw_tracks (SkDrawing *drawing, SkVector center)
{
  double phase = sk_air_choose_phase (center.x / 14);
  SkSprite tracks = { paint_tracks, sk_rect (-30, -6, 60, 12), SK_DETAILS (phase) };

  sk_draw_sprite (drawing, &tracks, center, 0);
}

void
sk_air_draw_gun (SkDrawing *drawing, int seat, SkVector top, double recoil)
{
  SkSprite barrel = { paint_barrel, .bounds = sk_rect (-7, MUZZLE - 1, 14, 2 - MUZZLE) };
  SkSprite carriage = { paint_carriage,
                        sk_rect (-SK_AIR_GUN_WIDTH / 2.0 - 1, -25, SK_AIR_GUN_WIDTH + 2,
                                 SK_AIR_GUN_HEIGHT + 26),
                        SK_DETAILS (seat) };

  sk_draw_sprite (drawing, &barrel, sk_vector (top.x, top.y + 15.5 * recoil), 0);
  sk_draw_sprite (drawing, &carriage, sk_vector (top.x, top.y + 2.5 * recoil), 0);
  sk_air_draw_tracks (drawing, sk_vector (top.x, top.y + SK_AIR_GUN_HEIGHT + 4));
}

static void
paint_bullet (cairo_t *cr, gconstpointer details)
{
  sk_path_circle (cr, sk_vector (0, 0), SK_AIR_BULLET_RADIUS + 1.2);
  sk_paint_fill (cr, SK_AIR_INK, 0.85);
  sk_path_circle (cr, sk_vector (0, 0), SK_AIR_BULLET_RADIUS - 0.2);
  sk_paint_fill (cr, SK_AIR_BULLET_COLOR, 1);
}

void
sk_air_draw_bullet (SkDrawing *drawing, SkVector center, double trail)
{
  SkSprite bullet = { paint_bullet,
                      .bounds = sk_rect_around (sk_vector (0, 0), SK_AIR_BULLET_RADIUS + 1.2) };

  sk_draw_triangle (drawing, sk_vector (center.x - 4, center.y), sk_vector (center.x + 4, center.y),
                    sk_vector (center.x, center.y + trail), 0xffd98a, 0.55);
  sk_draw_sprite (drawing, &bullet, center, 0);
}

typedef struct
{
  SkAirKind kind;
  /* From 0 to SK_AIR_N_PHASES. */
  int opening;
} Parachute;

static void
paint_parachute (cairo_t *cr, gconstpointer details)
{
  const Parachute *parachute = details;
  double open = (double) parachute->opening / SK_AIR_N_PHASES;

  if (open > 0)
    {
      SK_AIR_POLYGON (cr, { 0, 0 }, { -14 * open, -17 }, { 14 * open, -17 });
      sk_paint_fill (cr, 0xffffff, 0.22);
      cairo_arc (cr, 0, -17, 15 * open, G_PI, 0);
      sk_paint_fill (cr, SK_AIR_CREAM, 1);
      SK_AIR_POLYGON (cr, { -6 * open, -17 }, { -4 * open, -17 - 11 * open },
                      { 0, -17 - 15 * open }, { 4 * open, -17 - 11 * open }, { 6 * open, -17 });
      sk_paint_fill (cr, sk_air_plane_colors[parachute->kind], 1);
    }
  sk_path_rounded (cr, -3, 2, 6, 10, 2);
  sk_paint_fill (cr, SK_AIR_LEATHER, 1);
  sk_path_circle (cr, sk_vector (0, 0), 3.6);
  sk_paint_fill (cr, SK_AIR_SKIN, 1);
}

void
sk_air_draw_parachute (SkDrawing *drawing, SkAirKind kind, SkVector at, double age, double alpha)
{
  Parachute parachute = { kind, (int) ceil (SK_AIR_N_PHASES * CLAMP ((age - 0.45) / 0.25, 0, 1)) };
  SkSprite sprite = { paint_parachute, sk_rect (-15, -32, 30, 44), SK_DETAILS (parachute),
                      .flags = SK_SPRITE_SMOOTH };

  sk_draw_save (drawing);
  sk_draw_fade (drawing, alpha);
  sk_draw_sprite (drawing, &sprite, at,
                  parachute.opening > 0 ? 0.22 * sin (age * 3.2) : age * SK_TURN / 0.45);
  sk_draw_restore (drawing);
}
