/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/items.h"

#include "games/tank-wars/melee/weapons.h"

#include <glib/gi18n.h>

#define TOKEN_RADIUS 0.52
#define MINE_RADIUS 0.4
#define POLE_HEIGHT 1.75
#define N_FLAG_WAVES 6

/* Each sign is painted in the current source, and reaches 1 from the origin. */

static void
paint_mine_sign (cairo_t *cr)
{
  sk_path_circle (cr, sk_vector (0, 0), 0.62);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, 0, 0.22, SK_TURN, 0);
  for (int i = 0; i < 8; i++)
    {
      sk_path_rounded (cr, 0.5, -0.13, 0.48, 0.26, 0.1);
      cairo_rotate (cr, SK_TURN / 8);
    }
  cairo_fill (cr);
}

static void
paint_spread_sign (cairo_t *cr)
{
  static const SkVector tail[] = { { -0.2, -1.35 }, { 0.2, -1.35 }, { 0, -0.1 } };

  cairo_translate (cr, 0, 0.85);
  cairo_rotate (cr, -0.55);
  for (int i = 0; i < 3; i++)
    {
      sk_path_circle (cr, sk_vector (0, -1.45), 0.28);
      sk_path_polygon (cr, tail, G_N_ELEMENTS (tail));
      cairo_rotate (cr, 0.55);
    }
  cairo_fill (cr);
}

static void
paint_speed_sign (cairo_t *cr)
{
  static const SkVector chevron[] = { { -0.9, -0.75 }, { -0.42, -0.75 }, { 0.2, 0 },
                                      { -0.42, 0.75 }, { -0.9, 0.75 },   { -0.28, 0 } };

  sk_path_polygon (cr, chevron, G_N_ELEMENTS (chevron));
  cairo_translate (cr, 0.78, 0);
  sk_path_polygon (cr, chevron, G_N_ELEMENTS (chevron));
  cairo_fill (cr);
}

static void
paint_shield_sign (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.95);
  cairo_curve_to (cr, 0.3, -0.72, 0.55, -0.68, 0.8, -0.66);
  cairo_curve_to (cr, 0.85, 0.3, 0.45, 0.72, 0, 1);
  cairo_curve_to (cr, -0.45, 0.72, -0.85, 0.3, -0.8, -0.66);
  cairo_curve_to (cr, -0.55, -0.68, -0.3, -0.72, 0, -0.95);
  cairo_fill (cr);
}

static const struct
{
  const char *title;
  SkColor color;
  void (*paint_sign) (cairo_t *cr);
} pickups[SK_N_PICKUPS] = {
  [SK_PICKUP_MINES] = { N_ ("Mines"), 0xff7a6e, paint_mine_sign },
  [SK_PICKUP_SPREAD] = { N_ ("Spread Shot"), SK_TANK_GOLD, paint_spread_sign },
  [SK_PICKUP_SPEED] = { N_ ("Speed"), 0x8cf26a, paint_speed_sign },
  [SK_PICKUP_SHIELD] = { N_ ("Shield"), SK_TANK_PLASMA, paint_shield_sign },
};

SkColor
sk_melee_pickup_get_color (SkPickup pickup)
{
  return pickups[pickup].color;
}

const char *
sk_melee_pickup_get_title (SkPickup pickup)
{
  return _ (pickups[pickup].title);
}

static void
paint_token (cairo_t *cr, gconstpointer details)
{
  SkPickup pickup = *(const SkPickup *) details;
  SkColor color = pickups[pickup].color;

  sk_path_rounded (cr, -1, -1, 2, 2, 0.55);
  sk_paint_fill (cr, SK_TANK_INK, 1);
  sk_path_rounded (cr, -0.85, -0.85, 1.7, 1.7, 0.42);
  sk_paint_gradient (cr, sk_vector (0, -1), sk_vector (0, 1), sk_tank_shade (color, -0.6),
                     sk_tank_shade (color, -0.88));
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, color, 1, 0.14);
  cairo_scale (cr, 0.64, 0.64);
  sk_paint_color (cr, sk_tank_shade (color, 0.35), 1);
  pickups[pickup].paint_sign (cr);
}

void
sk_melee_pickup_draw_token (SkDrawing *drawing, SkPickup pickup, SkVector center, double radius)
{
  SkSprite token = { paint_token, sk_rect (-1, -1, 2, 2), SK_DETAILS (pickup) };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, center);
  sk_draw_scale (drawing, radius);
  sk_draw_sprite (drawing, &token, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

void
sk_melee_pickup_draw (SkDrawing *drawing, SkPickup pickup, SkVector spot, double time)
{
  double bob = sin (time * 3.5);

  sk_draw_glow (drawing, spot, 1.4, pickups[pickup].color, 0.65 + 0.2 * bob);
  sk_draw_box (drawing, sk_rect_around (sk_vector (spot.x + 0.1, spot.y + 0.16), 0.47), 0.28,
               SK_TANK_INK, 0.3);
  sk_melee_pickup_draw_token (drawing, pickup, sk_vector (spot.x, spot.y - 0.1 - 0.08 * bob),
                              TOKEN_RADIUS);
}

static void
paint_mine (cairo_t *cr, gconstpointer details)
{
  SkColor color = *(const SkColor *) details;

  cairo_scale (cr, MINE_RADIUS, MINE_RADIUS);
  sk_path_circle (cr, sk_vector (0.12, 0.18), 0.85);
  sk_paint_fill (cr, SK_TANK_INK, 0.35);
  sk_paint_color (cr, SK_TANK_INK, 1);
  paint_mine_sign (cr);
  sk_path_circle (cr, sk_vector (0, 0), 0.56);
  sk_paint_gradient (cr, sk_vector (-0.5, -0.5), sk_vector (0.5, 0.5), 0x7a8290, 0x23262e);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, color, 1, 0.2);
  sk_path_circle (cr, sk_vector (0, 0), 0.22);
  sk_paint_fill (cr, 0x8a1410, 1);
}

void
sk_mine_draw (SkDrawing *drawing, const SkMine *mine, SkColor color)
{
  SkSprite body = { paint_mine, sk_rect_around (sk_vector (0, 0), 1.1 * MINE_RADIUS),
                    SK_DETAILS (color) };
  /* It blinks faster before it bursts by itself. */
  int period = mine->age > SK_MINE_TICKS - 3 * SK_TICKS_PER_SECOND ? 22 : 60;
  double blink = 1 - (double) (mine->age % period) / period;

  if (mine->age >= SK_MINE_ARMING_TICKS)
    sk_draw_ring (drawing, mine->position, SK_MINE_REACH - 0.5, 0.05, color, 0.25 + 0.5 * blink);
  sk_draw_sprite (drawing, &body, mine->position, 0);
  if (mine->age >= SK_MINE_ARMING_TICKS)
    {
      sk_draw_glow (drawing, mine->position, 0.45, 0xff3020, blink);
      sk_draw_disc (drawing, mine->position, 0.08, 0xffd8c8, blink);
    }
}

typedef struct
{
  SkColor color;
  int wave;
} Cloth;

/* A point of the cloth, @along it from the pole and @down from its top, both from 0 to 1. */
static SkVector
locate_on_cloth (const Cloth *cloth, double along, double down)
{
  double swing = sin (along * 6 - cloth->wave * SK_TURN / N_FLAG_WAVES);

  return sk_vector (along * 1.25, -POLE_HEIGHT + 0.1 + down * 0.82 + 0.13 * sqrt (along) * swing);
}

static void
path_cloth (cairo_t *cr, const Cloth *cloth, double top, double bottom)
{
  const int n_steps = 12;

  for (int i = 0; i <= 2 * n_steps + 1; i++)
    {
      gboolean is_top = i <= n_steps;
      SkVector point = locate_on_cloth (
          cloth, (double) (is_top ? i : 2 * n_steps + 1 - i) / n_steps, is_top ? top : bottom);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

static void
paint_flag (cairo_t *cr, gconstpointer details)
{
  const Cloth *cloth = details;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  path_cloth (cr, cloth, 0, 1);
  sk_paint_gradient (cr, sk_vector (0, -POLE_HEIGHT), sk_vector (1.25, -1),
                     sk_tank_shade (cloth->color, 0.25), sk_tank_shade (cloth->color, -0.12));
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.06);
  path_cloth (cr, cloth, 0.4, 0.6);
  sk_paint_fill (cr, 0xffffff, 0.9);

  sk_path_rounded (cr, -0.06, -POLE_HEIGHT, 0.12, POLE_HEIGHT, 0.06);
  sk_paint_color (cr, 0xf2f4f8, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.045);
  sk_path_circle (cr, sk_vector (0, -POLE_HEIGHT), 0.12);
  sk_paint_color (cr, SK_TANK_GOLD, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.045);
}

void
sk_flag_draw (SkDrawing *drawing, int team, SkVector foot, double time)
{
  Cloth cloth = { sk_team_get_color (team), (int) fmod (time * 9, N_FLAG_WAVES) };
  SkSprite flag = { paint_flag, sk_rect (-0.16, -POLE_HEIGHT - 0.16, 1.48, POLE_HEIGHT + 0.2),
                    SK_DETAILS (cloth) };

  sk_draw_sprite (drawing, &flag, foot, 0);
}

static void
paint_shell_sign (cairo_t *cr)
{
  cairo_move_to (cr, -0.45, -0.38);
  cairo_curve_to (cr, 0.4, -0.42, 0.75, -0.25, 1, 0);
  cairo_curve_to (cr, 0.75, 0.25, 0.4, 0.42, -0.45, 0.38);
  cairo_rectangle (cr, -0.9, -0.38, 0.3, 0.76);
  cairo_fill (cr);
}

static void
paint_ricochet_sign (cairo_t *cr)
{
  static const SkVector head[] = { { 1, -0.8 }, { 0.85, 0.05 }, { 0.2, -0.5 } };

  cairo_set_line_width (cr, 0.24);
  cairo_move_to (cr, -0.9, -0.6);
  cairo_line_to (cr, -0.05, 0.4);
  cairo_line_to (cr, 0.6, -0.32);
  cairo_stroke (cr);
  sk_path_polygon (cr, head, G_N_ELEMENTS (head));
  cairo_rectangle (cr, -0.75, 0.68, 1.4, 0.22);
  cairo_fill (cr);
}

static void
paint_drum_sign (cairo_t *cr)
{
  for (int i = 0; i < 3; i++)
    sk_path_rounded (cr, -0.65, -0.9 + i * 0.64, 1.3, 0.52, 0.14);
  cairo_fill (cr);
}

static void
paint_edge_sign (cairo_t *cr)
{
  static const SkVector arrow[] = { { -0.62, -0.55 }, { -0.08, 0 }, { -0.62, 0.55 } };

  for (int side = 0; side < 2; side++)
    {
      cairo_rectangle (cr, -1, -0.85, 0.26, 1.7);
      sk_path_polygon (cr, arrow, G_N_ELEMENTS (arrow));
      cairo_rotate (cr, G_PI);
    }
  cairo_fill (cr);
}

typedef struct
{
  SkColor color;
  void (*paint_sign) (cairo_t *cr);
} Icon;

static const Icon icons[SK_N_CAUSES] = {
  [SK_CAUSE_SHELL] = { 0xffffff, paint_shell_sign },
  [SK_CAUSE_RICOCHET] = { SK_TANK_GOLD, paint_ricochet_sign },
  [SK_CAUSE_MINE] = { 0xffffff, paint_mine_sign },
  [SK_CAUSE_DRUM] = { 0xff7a6e, paint_drum_sign },
  [SK_CAUSE_EDGE] = { 0xff7a6e, paint_edge_sign },
};

static void
paint_icon (cairo_t *cr, gconstpointer details)
{
  const Icon *icon = &icons[*(const SkCause *) details];

  sk_paint_color (cr, icon->color, 1);
  icon->paint_sign (cr);
}

SkSprite
sk_cause_get_icon (SkCause cause)
{
  /* The sprite outlives this call, and so must its details. */
  static const SkCause causes[SK_N_CAUSES] = { SK_CAUSE_SHELL, SK_CAUSE_RICOCHET, SK_CAUSE_MINE,
                                               SK_CAUSE_DRUM, SK_CAUSE_EDGE };

  return (SkSprite){ paint_icon, sk_rect (-1, -1, 2, 2), SK_DETAILS (causes[cause]) };
}
