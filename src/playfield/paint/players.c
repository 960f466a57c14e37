/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/paint/players.h"

#include <glib/gi18n.h>

#define BLUE 0x20beff
#define ORANGE 0xfb6e01
#define GREEN 0x1faa79
#define PINK 0xef86be
#define YELLOW 0xffd42a
#define PURPLE 0x8c36f4
#define RED 0xc62d24
#define WHITE 0xf5fcff

/* What WCAG asks of small text. */
#define READABLE_CONTRAST 4.5
#define MIXING_STEPS 20

/* An emblem is traced within the circle of radius 1. */
typedef void (*TraceFunc) (cairo_t *cr);

static void
trace_spikes (cairo_t *cr, int n_spikes, double inner_radius)
{
  for (int i = 0; i < 2 * n_spikes; i++)
    {
      SkVector point =
          sk_vector_polar (G_PI * i / n_spikes - G_PI / 2, i % 2 == 0 ? 1 : inner_radius);

      (i == 0 ? cairo_move_to : cairo_line_to) (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

static void
trace_star (cairo_t *cr)
{
  trace_spikes (cr, 5, 0.46);
}

static void
trace_triangle (cairo_t *cr)
{
  trace_spikes (cr, 3, 0.5);
}

static void
trace_square (cairo_t *cr)
{
  sk_path_rounded (cr, -0.66, -0.66, 1.32, 1.32, 0.1);
}

static void
trace_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0.92);
  cairo_curve_to (cr, -1.45, -0.1, -0.6, -1.2, 0, -0.4);
  cairo_curve_to (cr, 0.6, -1.2, 1.45, -0.1, 0, 0.92);
  cairo_close_path (cr);
}

static void
trace_bolt (cairo_t *cr)
{
  static const SkVector points[] = { { 0.36, -0.93 }, { 0.2, -0.22 }, { 0.74, -0.22 },
                                     { -0.36, 0.93 }, { -0.2, 0.22 }, { -0.74, 0.22 } };

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
}

static void
trace_moon (cairo_t *cr)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 0.9, 0.03 * SK_TURN, 0.72 * SK_TURN);
  cairo_curve_to (cr, -0.42, -0.1, 0.1, 0.42, 0.884, 0.169);
  cairo_close_path (cr);
}

static void
trace_cross (cairo_t *cr)
{
  for (int arm = 0; arm < 4; arm++)
    {
      (arm == 0 ? cairo_move_to : cairo_line_to) (cr, 0, -0.38);
      cairo_line_to (cr, 0.46, -0.84);
      cairo_line_to (cr, 0.84, -0.46);
      cairo_rotate (cr, SK_TURN / 4);
    }
  cairo_close_path (cr);
}

static void
trace_ring (cairo_t *cr)
{
  sk_path_circle (cr, sk_vector (0, 0), 0.86);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, 0, 0.42, SK_TURN, 0);
  cairo_close_path (cr);
}

static const struct
{
  SkColor color;
  TraceFunc trace;
} seats[] = {
  { BLUE, trace_star },  { ORANGE, trace_triangle }, { GREEN, trace_square },
  { PINK, trace_heart }, { YELLOW, trace_bolt },     { PURPLE, trace_moon },
  { RED, trace_cross },  { WHITE, trace_ring },
};

static const struct
{
  SkColor color;
  const char *name;
} teams[] = {
  { BLUE, N_ ("Blue Team") },
  { ORANGE, N_ ("Orange Team") },
  { PURPLE, N_ ("Purple Team") },
  { YELLOW, N_ ("Yellow Team") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (seats) == SK_MAX_SEATS);
G_STATIC_ASSERT (G_N_ELEMENTS (teams) == SK_MAX_TEAMS);

SkColor
sk_seat_get_color (int seat)
{
  g_return_val_if_fail (seat >= 0 && seat < SK_MAX_SEATS, WHITE);

  return seats[seat].color;
}

SkColor
sk_team_get_color (int team)
{
  g_return_val_if_fail (team >= 0 && team < SK_MAX_TEAMS, WHITE);

  return teams[team].color;
}

const char *
sk_team_get_name (int team)
{
  g_return_val_if_fail (team >= 0 && team < SK_MAX_TEAMS, "");

  return _ (teams[team].name);
}

SkColor
sk_seat_get_color_in_team (int seat, int team)
{
  return team != SK_NO_TEAM ? sk_team_get_color (team) : sk_seat_get_color (seat);
}

SkColor
sk_player_get_color (const SkSetup *setup, int seat)
{
  return sk_seat_get_color_in_team (seat, sk_setup_get_team (setup, seat));
}

static double
get_light (SkColor color, int shift)
{
  double channel = sk_color_get_channel (color, shift);

  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (SkColor color)
{
  return 0.2126 * get_light (color, 16) + 0.7152 * get_light (color, 8)
         + 0.0722 * get_light (color, 0);
}

double
sk_color_get_contrast (SkColor a, SkColor b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return ratio >= 1 ? ratio : 1 / ratio;
}

SkColor
sk_color_get_ink (SkColor ground)
{
  gboolean is_dark = sk_color_get_contrast (ground, 0xffffff)
                     > sk_color_get_contrast (ground, SK_PLAYER_EDGE_COLOR);

  return is_dark ? 0xffffff : SK_PLAYER_EDGE_COLOR;
}

SkColor
sk_color_for_text (SkColor color, SkColor ground)
{
  SkColor ink = sk_color_get_ink (ground);

  for (int step = 0; step < MIXING_STEPS; step++)
    {
      SkColor mixed = sk_color_mix (color, ink, (double) step / MIXING_STEPS);

      if (sk_color_get_contrast (mixed, ground) >= READABLE_CONTRAST)
        return mixed;
    }
  return ink;
}

void
sk_path_emblem (cairo_t *cr, int seat, SkVector center, double radius)
{
  g_return_if_fail (seat >= 0 && seat < SK_MAX_SEATS);

  /* A scale of 0 would spoil @cr for good. */
  if (radius <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, radius, radius);
  seats[seat].trace (cr);
  cairo_restore (cr);
}

void
sk_paint_badge (cairo_t *cr, int seat, SkColor color, SkVector center, double radius)
{
  sk_path_circle (cr, center, radius);
  sk_paint_fill (cr, SK_PLAYER_EDGE_COLOR, 1);
  sk_path_circle (cr, center, 0.9 * radius);
  sk_paint_fill (cr, color, 1);
  sk_path_emblem (cr, seat, center, 0.66 * radius);
  sk_paint_fill (cr, sk_color_get_ink (color), 1);
}
