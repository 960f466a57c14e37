/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/art/emblems.h"

#include <glib/gi18n.h>

#define EMBLEM_REACH 10.5

static const SkVector origin = { 0, 0 };

static void
add_line (cairo_t *cr, SkVector from, SkVector to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
add_spokes (cairo_t *cr, int n_spokes, double inner, double outer)
{
  for (int i = 0; i < n_spokes; i++)
    add_line (cr, sk_vector_polar (i * SK_TURN / n_spokes, inner),
              sk_vector_polar (i * SK_TURN / n_spokes, outer));
}

static void
add_cross (cairo_t *cr)
{
  static const SkVector arm[] = { { 3, -3 }, { 9, -3 }, { 9, 3 } };

  cairo_new_sub_path (cr);
  for (guint i = 0; i < 4 * G_N_ELEMENTS (arm); i++)
    {
      guint quarter = i / G_N_ELEMENTS (arm);
      SkVector corner = sk_vector_rotate (arm[i % G_N_ELEMENTS (arm)], quarter * G_PI_2);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

static void
add_missile (cairo_t *cr)
{
  static const SkVector missile[] = { { 8, -8 }, { 6, -1 }, { 0, 4 }, { -1, 9 },
                                      { -9, 1 }, { -4, 0 }, { 1, -6 } };

  sk_path_polygon (cr, missile, G_N_ELEMENTS (missile));
}

static void
add_lance (cairo_t *cr)
{
  add_line (cr, sk_vector (-10, 0), sk_vector (8, 0));
  for (int i = 0; i < 2; i++)
    {
      add_line (cr, sk_vector (3 - 7 * i, -6), sk_vector (9 - 7 * i, 0));
      cairo_line_to (cr, 3 - 7 * i, 6);
    }
}

static void
add_mine (cairo_t *cr)
{
  sk_path_circle (cr, origin, 5);
  add_spokes (cr, 6, 5, 10);
}

static void
add_dashes (cairo_t *cr)
{
  add_line (cr, sk_vector (-10, 0), sk_vector (-5, 0));
  add_line (cr, sk_vector (-2, 0), sk_vector (9, 0));
  add_line (cr, sk_vector (4, -5), sk_vector (9, 0));
  cairo_line_to (cr, 4, 5);
}

static void
add_return (cairo_t *cr)
{
  cairo_move_to (cr, 9, -6);
  cairo_arc_negative (cr, -3, -1, 5, -G_PI_2, G_PI_2);
  cairo_line_to (cr, 8, 4);
  add_line (cr, sk_vector (4, -1), sk_vector (9, 4));
  cairo_line_to (cr, 4, 9);
}

static void
add_rock (cairo_t *cr)
{
  static const SkVector rock[] = { { 9, -2 },  { 6, 7 },   { -2, 9 }, { -9, 3 },
                                   { -7, -6 }, { -1, -6 }, { 3, -9 } };

  sk_path_polygon (cr, rock, G_N_ELEMENTS (rock));
}

static void
add_comet (cairo_t *cr)
{
  sk_path_circle (cr, sk_vector (4, 4), 4.5);
  add_line (cr, sk_vector (-2, -2), sk_vector (-9, -9));
  add_line (cr, sk_vector (4, -3), sk_vector (-1, -8));
  add_line (cr, sk_vector (-3, 4), sk_vector (-8, -1));
}

static void
add_spiral (cairo_t *cr)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i <= 36; i++)
    {
      SkVector point = sk_vector_polar (i * SK_TURN / 18, 0.5 + i / 4.0);

      cairo_line_to (cr, point.x, point.y);
    }
}

const SkPickupLook *
sk_supply_get_look (SkSupply kind)
{
  static const SkPickupLook repair = { N_ ("Repair"), 0xf4f8ff, add_cross };
  static const SkPickupLook seekers = { N_ ("Seekers"), 0xffa05a, add_missile };
  static const SkPickupLook lance = { N_ ("Lance"), 0x7df0ff, add_lance };
  static const SkPickupLook mines = { N_ ("Mines"), 0xff7a8a, add_mine };
  static const SkPickupLook *const looks[SK_N_SUPPLIES] = {
    [SK_SUPPLY_REPAIR] = &repair,
    [SK_GUN_TRIPLE] = &sk_pickup_looks[SK_PICKUP_TRIPLE],
    [SK_GUN_RAPID] = &sk_pickup_looks[SK_PICKUP_RAPID],
    [SK_GUN_SEEKERS] = &seekers,
    [SK_GUN_LANCE] = &lance,
    [SK_GUN_MINES] = &mines,
    [SK_SUPPLY_NOVA] = &sk_pickup_looks[SK_PICKUP_NOVA],
  };

  return looks[kind];
}

typedef struct
{
  void (*add) (cairo_t *cr);
} Icon;

static void
add_shield (cairo_t *cr)
{
  sk_pickup_looks[SK_PICKUP_SHIELD].add_emblem (cr);
}

static void
paint_icon (cairo_t *cr, gconstpointer details)
{
  const Icon *icon = details;

  cairo_scale (cr, 1 / EMBLEM_REACH, 1 / EMBLEM_REACH);
  icon->add (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sk_paint_stroke (cr, 0xffffff, 1, 2.3);
}

SkSprite
sk_space_cause_get_icon (SkSpaceCause cause)
{
  static const Icon icons[SK_N_SPACE_CAUSES] = {
    [SK_SPACE_CAUSE_LASER] = { add_dashes },      [SK_SPACE_CAUSE_SEEKER] = { add_missile },
    [SK_SPACE_CAUSE_LANCE] = { add_lance },       [SK_SPACE_CAUSE_MINE] = { add_mine },
    [SK_SPACE_CAUSE_REFLECTION] = { add_return }, [SK_SPACE_CAUSE_RAM] = { add_shield },
    [SK_SPACE_CAUSE_ROCK] = { add_rock },         [SK_SPACE_CAUSE_COMET] = { add_comet },
    [SK_SPACE_CAUSE_PLASMA] = { add_dashes },     [SK_SPACE_CAUSE_WELL] = { add_spiral },
  };

  return (SkSprite){ paint_icon, sk_rect_around (origin, 1.1), SK_DETAILS (icons[cause]) };
}
