/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/art/attackers.h"

#include "games/anti-aircraft/art/ink.h"
#include "games/anti-aircraft/art/sprites.h"

#define BOMBER_COLOR 0x8b93b8
#define AIRSHIP_COLOR 0xe6dccb
#define ENEMY_RED 0xee4540
#define IRON 0x45475e
#define UNIFORM 0x6c7a3c
#define GOLD 0xffcf5c
#define MENDING_GREEN 0x3ec46d

/* The ticks for which one picture of a fireball shows. */
#define FIREBALL_STEP 2

SkColor
sk_defence_get_plane_color (int kind)
{
  if (kind < SK_AIR_N_KINDS)
    return sk_air_plane_colors[kind];
  return kind == SK_DEFENCE_BOMBER ? BOMBER_COLOR : AIRSHIP_COLOR;
}

/* Planes */

/* Fills the path with a light back and a dark belly that begins at @waist. */
static void
fill_hull (cairo_t *cr, SkColor color, double waist, double length)
{
  cairo_path_t *path = cairo_copy_path (cr);

  cairo_save (cr);
  cairo_clip (cr);
  sk_paint_color (cr, sk_air_darken (color), 1);
  cairo_paint (cr);
  sk_path_ellipse (cr, sk_vector (0, waist - length), 1.6 * length, length);
  sk_paint_fill (cr, color, 1);
  cairo_restore (cr);
  cairo_append_path (cr, path);
  sk_paint_stroke (cr, SK_AIR_INK, 1, 1.9);
  cairo_path_destroy (path);
}

static void
paint_roundel (cairo_t *cr, SkVector center, double radius)
{
  sk_path_circle (cr, center, radius);
  sk_air_fill_inked (cr, SK_AIR_CREAM);
  SK_AIR_POLYGON (cr, { center.x - 0.62 * radius, center.y - 0.4 * radius },
                  { center.x + 0.62 * radius, center.y - 0.4 * radius },
                  { center.x, center.y + 0.72 * radius });
  sk_paint_fill (cr, ENEMY_RED, 1);
}

static void
paint_bomber (cairo_t *cr, gconstpointer details)
{
  SK_AIR_POLYGON (cr, { -42, -12 }, { -58, -40 }, { -70, -40 }, { -68, -4 });
  sk_air_fill_inked (cr, ENEMY_RED);
  sk_path_ellipse (cr, sk_vector (20, -22), 14, 13);
  sk_air_fill_inked (cr, SK_AIR_GLASS);
  sk_air_paint_pilot (cr, sk_vector (19, -25));

  cairo_move_to (cr, -70, -10);
  cairo_curve_to (cr, -30, -22, 10, -25, 34, -21);
  cairo_curve_to (cr, 66, -14, 66, 18, 32, 23);
  cairo_curve_to (cr, 0, 28, -36, 20, -70, 0);
  cairo_close_path (cr);
  fill_hull (cr, BOMBER_COLOR, 12, 70);

  cairo_move_to (cr, 42, -17);
  cairo_curve_to (cr, 62, -9, 63, 8, 46, 14);
  cairo_curve_to (cr, 39, 4, 39, -6, 42, -17);
  sk_air_fill_inked (cr, SK_AIR_GLASS);
  for (int i = 0; i < 3; i++)
    sk_path_circle (cr, sk_vector (12 * i - 12, -12), 3.2);
  sk_air_fill_inked (cr, SK_AIR_GLASS);
  paint_roundel (cr, sk_vector (-38, -3), 8.5);
  sk_path_ellipse (cr, sk_vector (-60, -5), 14, 3.2);
  sk_path_ellipse (cr, sk_vector (0, 5), 29, 5.5);
  sk_air_fill_inked (cr, SK_AIR_PALE_STEEL);
  sk_path_rounded (cr, -4, 3, 28, 16, 7);
  sk_air_fill_inked (cr, ENEMY_RED);
}

static void
add_envelope (cairo_t *cr)
{
  cairo_move_to (cr, -134, 0);
  cairo_curve_to (cr, -80, -56, 132, -68, 132, 0);
  cairo_curve_to (cr, 132, 68, -80, 56, -134, 0);
  cairo_close_path (cr);
}

static void
paint_airship (cairo_t *cr, gconstpointer details)
{
  for (int side = -1; side <= 1; side += 2)
    SK_AIR_POLYGON (cr, { -76, side * 26 }, { -112, side * 54 }, { -136, side * 54 },
                    { -126, side * 4 });
  sk_air_fill_inked (cr, ENEMY_RED);
  SK_AIR_POLYGON (cr, { -22, 38 }, { 66, 38 }, { 56, 64 }, { -14, 64 });
  sk_air_fill_inked (cr, SK_AIR_LEATHER);
  for (int i = 0; i < 5; i++)
    sk_path_rounded (cr, 13 * i - 9, 50, 9, 8, 2);
  sk_paint_fill (cr, GOLD, 1);

  add_envelope (cr);
  fill_hull (cr, AIRSHIP_COLOR, 24, 150);
  cairo_save (cr);
  add_envelope (cr);
  cairo_clip (cr);
  sk_path_ellipse (cr, sk_vector (140, 0), 42, 70);
  sk_air_fill_inked (cr, ENEMY_RED);
  for (int i = 1; i <= 2; i++)
    sk_path_ellipse (cr, sk_vector (0, 0), 136, 16 * i - 2);
  sk_paint_stroke (cr, SK_AIR_INK, 0.22, 1.3);
  sk_path_ellipse (cr, sk_vector (26, -33), 52, 4.5);
  sk_paint_fill (cr, 0xffffff, 0.6);
  cairo_restore (cr);

  paint_roundel (cr, sk_vector (28, 0), 22);
  sk_path_ellipse (cr, sk_vector (-112, 0), 28, 4);
  sk_air_fill_inked (cr, ENEMY_RED);
}

/* It points along the x axis. */
static void
paint_bomb (cairo_t *cr, gconstpointer details)
{
  SK_AIR_POLYGON (cr, { -6, 0 }, { -14, -8 }, { -19, -8 }, { -16, 0 }, { -19, 8 }, { -14, 8 });
  sk_air_fill_inked (cr, ENEMY_RED);
  sk_path_ellipse (cr, sk_vector (2, 0), 14.8, 9.8);
  sk_paint_fill (cr, 0xffffff, 0.75);
  sk_path_ellipse (cr, sk_vector (2, 0), 13, 8);
  sk_air_fill_inked (cr, IRON);
  sk_paint_box (cr, 5, -7, 3.5, 14, GOLD);
  sk_path_ellipse (cr, sk_vector (-2, -3.5), 5, 1.5);
  sk_paint_fill (cr, 0xffffff, 0.5);
}

static const SkSprite bomb = { paint_bomb, .bounds = { -20, -10, 37, 20 } };
static const SkSprite bomber = { paint_bomber, .bounds = { -75, -41, 136, 68 } };
static const SkSprite airship = { paint_airship, .bounds = { -141, -55, 275, 120 } };

static void
paint_mirrored (cairo_t *cr, gconstpointer details)
{
  cairo_scale (cr, -1, 1);
  (*(const SkPaintFunc *) details) (cr, NULL);
}

/* They fly level, and a large bitmap is far cheaper to copy than to mirror. */
static void
draw_large (SkDrawing *drawing, const SkSprite *sprite, int heading)
{
  SkSprite mirrored = { paint_mirrored, sprite->bounds, SK_DETAILS (sprite->paint) };

  mirrored.bounds.x = -sprite->bounds.x - sprite->bounds.width;
  sk_draw_sprite (drawing, heading > 0 ? sprite : &mirrored, sk_vector (0, 0), 0);
}

void
sk_defence_draw_plane (SkDrawing *drawing, const SkDefencePlane *plane, SkVector center,
                       double tilt, double time)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, center);
  if (plane->load > 0 && plane->kind != SK_AIR_HELICOPTER && plane->kind != SK_DEFENCE_AIRSHIP)
    {
      sk_draw_save (drawing);
      sk_draw_stretch (drawing, plane->heading, 1);
      sk_draw_rotate (drawing, plane->kind == SK_DEFENCE_BOMBER ? 0 : tilt);
      sk_draw_sprite (drawing, &bomb, sk_vector (-12, 29), 0);
      sk_draw_restore (drawing);
    }
  if (plane->kind >= SK_AIR_N_KINDS)
    draw_large (drawing, plane->kind == SK_DEFENCE_BOMBER ? &bomber : &airship, plane->heading);

  sk_draw_stretch (drawing, plane->heading, 1);
  if (plane->kind == SK_DEFENCE_BOMBER)
    sk_air_draw_propeller (drawing, sk_vector (23, 11), time);
  else if (plane->kind < SK_AIR_N_KINDS)
    sk_air_draw_plane (drawing, plane->kind, sk_vector (0, 0), tilt, time);
  sk_draw_restore (drawing);
}

/* Drops */

static void
paint_canopy (cairo_t *cr, gconstpointer details)
{
  for (int i = -2; i <= 2; i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, 10.5 * i, -22);
    }
  sk_paint_stroke (cr, 0xffffff, 0.8, 0.9);

  cairo_arc (cr, 0, -21, 22, G_PI, 0);
  for (int i = 1; i >= -1; i--)
    cairo_curve_to (cr, 14.7 * i + 4, -25, 14.7 * i - 4, -25, 14.7 * i - 7.3, -21);
  sk_air_fill_inked (cr, *(const SkColor *) details);
  cairo_move_to (cr, -7, -22);
  cairo_curve_to (cr, -8, -34, -4, -40, 0, -42);
  cairo_curve_to (cr, 4, -40, 8, -34, 7, -22);
  cairo_curve_to (cr, 4, -25.5, -4, -25.5, -7, -22);
  sk_paint_fill (cr, SK_AIR_CREAM, 1);
}

void
sk_defence_draw_canopy (SkDrawing *drawing, SkVector at, SkColor color, double size)
{
  SkSprite canopy = { paint_canopy, sk_rect (-23, -44, 46, 45), SK_DETAILS (color) };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, at);
  sk_draw_scale (drawing, size);
  sk_draw_sprite (drawing, &canopy, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

/* The details are how far he is in a stride, as an angle. */
static void
paint_trooper (cairo_t *cr, gconstpointer details)
{
  double stride = 4.5 * sin (*(const double *) details);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 2.5 * side, 4);
      cairo_line_to (cr, side * (2.5 + stride), 12);
    }
  sk_paint_stroke (cr, SK_AIR_INK, 1, 4);
  sk_path_rounded (cr, -6.5, -6, 13, 13, 4);
  sk_air_fill_inked (cr, UNIFORM);
  sk_path_circle (cr, sk_vector (0, -10), 6);
  sk_air_fill_inked (cr, SK_AIR_SKIN);
  cairo_arc (cr, 0, -11.5, 7.5, G_PI, 0);
  cairo_close_path (cr);
  sk_air_fill_inked (cr, ENEMY_RED);
  for (int side = -1; side <= 1; side += 2)
    sk_path_circle (cr, sk_vector (2.3 * side, -8.6), 1);
  sk_path_circle (cr, sk_vector (7, 3), 5);
  sk_paint_fill (cr, SK_AIR_INK, 1);
  sk_path_circle (cr, sk_vector (5.6, 1.4), 1.2);
  sk_paint_fill (cr, 0xffffff, 0.8);
}

static void
draw_trooper (SkDrawing *drawing, SkVector center, double stride)
{
  double phase = sk_air_choose_phase (stride);

  sk_draw_sprite (drawing,
                  &(SkSprite){ paint_trooper, sk_rect (-10, -20, 23, 35), SK_DETAILS (phase) },
                  center, 0);
}

static void
paint_alert (cairo_t *cr, gconstpointer details)
{
  SK_AIR_POLYGON (cr, { -11, -18 }, { 11, -18 }, { 0, 2 });
  sk_air_fill_inked (cr, GOLD);
  sk_paint_box (cr, -1.3, -15.5, 2.6, 7, SK_AIR_INK);
  sk_paint_box (cr, -1.3, -7, 2.6, 2.4, SK_AIR_INK);
}

static void
draw_saboteur (SkDrawing *drawing, const SkDefenceDrop *drop, SkVector center, double time)
{
  SkSprite alert = { paint_alert, .bounds = sk_rect (-12, -19, 24, 22) };
  double burnt = (double) drop->age / SK_DEFENCE_FUSE_TICKS;

  draw_trooper (drawing, center, drop->age > 0 ? 0 : center.x / 3);
  sk_draw_sprite (drawing, &alert, sk_vector (center.x, center.y - 27 - 3 * sin (time * 9)), 0);
  if (drop->age == 0)
    return;

  sk_draw_glow (drawing, sk_vector (center.x + 10, center.y - 3), 13 + 4 * sin (time * 40), GOLD,
                1);
  sk_draw_arc (drawing, sk_vector (center.x, center.y - 38), 17, 3.5, -G_PI_2,
               SK_TURN * (1 - burnt), ENEMY_RED, 1);
}

static void
paint_crate (cairo_t *cr, gconstpointer details)
{
  gboolean is_repair_kit = *(const SkDefenceDropKind *) details == SK_DEFENCE_REPAIR_KIT;

  sk_paint_glow (cr, sk_vector (0, 0), 32, 0xffffff, 0.8);
  sk_path_rounded (cr, -14, -13, 28, 26, 4);
  sk_air_fill_inked (cr, is_repair_kit ? MENDING_GREEN : GOLD);
  if (is_repair_kit)
    {
      SK_AIR_POLYGON (cr, { 0, -10 }, { 11, 0 }, { 7, 0 }, { 7, 9 }, { 2.5, 9 }, { 2.5, 2 },
                      { -2.5, 2 }, { -2.5, 9 }, { -7, 9 }, { -7, 0 }, { -11, 0 });
      sk_paint_fill (cr, 0xffffff, 1);
      return;
    }

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int i = -1; i <= 1; i++)
    {
      cairo_move_to (cr, 4.5 * i, 7);
      cairo_line_to (cr, 8.5 * i, -7 + 1.5 * abs (i));
    }
  sk_paint_stroke (cr, SK_AIR_INK, 1, 3.4);
}

void
sk_defence_draw_drop (SkDrawing *drawing, const SkDefenceDrop *drop, SkVector center, double time)
{
  SkSprite crate = { paint_crate, sk_rect_around (sk_vector (0, 0), 32), SK_DETAILS (drop->kind) };
  SkVector swung = { center.x + 2.5 * sin (time * 3 + drop->position.x), center.y };

  switch (drop->kind)
    {
    case SK_DEFENCE_BOMB:
      sk_draw_sprite (drawing, &bomb, center, sk_vector_angle (drop->velocity));
      break;
    case SK_DEFENCE_PARATROOPER:
      sk_defence_draw_canopy (drawing, sk_vector (center.x, center.y - 8), ENEMY_RED, 0.9);
      draw_trooper (drawing, swung, 0);
      break;
    case SK_DEFENCE_SABOTEUR:
      draw_saboteur (drawing, drop, center, time);
      break;
    default:
      sk_defence_draw_canopy (drawing, sk_vector (center.x, center.y - 9),
                              drop->kind == SK_DEFENCE_REPAIR_KIT ? MENDING_GREEN : GOLD, 1);
      sk_draw_sprite (drawing, &crate, swung, 0);
      break;
    }
}

/* Fire */

static void
add_billows (cairo_t *cr, SkVector center, double radius, double turn)
{
  for (int i = 0; i < 9; i++)
    {
      double size = 0.36 + 0.07 * sin (i * 2.4 + turn);

      sk_path_circle (
          cr, sk_vector_add (center, sk_vector_polar (turn + SK_TURN * i / 9, radius * (1 - size))),
          radius * size);
    }
  sk_path_circle (cr, center, 0.7 * radius);
}

/* It swells white hot, cools from the outside in, and opens into a ring of smoke. */
static void
paint_fireball (cairo_t *cr, gconstpointer details)
{
  static const SkColor hot[] = { 0xff7a29, 0xffc23a, 0xfffbe0 };
  static const SkColor cold[] = { 0x5a5068, 0xc8402e, 0xff9d2e };
  const SkDefenceBlast *blast = details;
  double radius = sk_defence_blast_get_radius (blast, blast->age);
  double spent = (double) blast->age / SK_DEFENCE_BLAST_TICKS;

  for (int layer = 0; layer < 3; layer++)
    {
      add_billows (cr, sk_vector (0, 0), radius * (1 - layer * (0.17 + 0.13 * spent)), layer);
      sk_paint_fill (cr, sk_color_mix (hot[layer], cold[layer], sk_smooth_step (0.25, 0.9, spent)),
                     1);
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  add_billows (cr, sk_vector (0.04 * radius, 0.06 * radius),
               radius * 1.05 * sk_smooth_step (0.4, 1.1, spent), 0.4);
  sk_paint_fill (cr, 0, 1);
  cairo_paint_with_alpha (cr, sk_smooth_step (0.7, 1.1, spent));
}

void
sk_defence_draw_fireball (SkDrawing *drawing, SkVector center, int radius, double age)
{
  SkDefenceBlast blast = { .radius = radius,
                           .age = (int) (age / FIREBALL_STEP + 1) * FIREBALL_STEP };
  SkSprite sprite = { paint_fireball,
                      sk_rect_around (sk_vector (0, 0),
                                      sk_defence_blast_get_radius (&blast, blast.age)),
                      SK_DETAILS (blast), .flags = SK_SPRITE_URGENT };

  if (age >= 0 && age < SK_DEFENCE_BLAST_TICKS)
    sk_draw_sprite (drawing, &sprite, center, 0);
}
