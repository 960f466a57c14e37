/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/water-art.h"

/* Water that reaches an edge runs on beyond it, and a beach has the sea all round. */
static gboolean
is_wet (const SkTankMap *map, int x, int y)
{
  int cell = map->cells[CLAMP (y, 0, SK_ARENA_HEIGHT - 1)][CLAMP (x, 0, SK_ARENA_WIDTH - 1)];

  if (map->landscape == SK_LANDSCAPE_BEACH
      && (x < -1 || y < -1 || x > SK_ARENA_WIDTH || y > SK_ARENA_HEIGHT))
    return TRUE;
  return cell == SK_CELL_WATER || cell == SK_CELL_BRIDGE;
}

/* Adds all water to the path, grown by @outset. Overlapping discs give it a natural shore. */
static void
path_water (cairo_t *cr, const SkTankMap *map, double outset)
{
  for (int y = -SK_TANK_MAP_MARGIN; y < SK_ARENA_HEIGHT + SK_TANK_MAP_MARGIN; y++)
    for (int x = -SK_TANK_MAP_MARGIN; x < SK_ARENA_WIDTH + SK_TANK_MAP_MARGIN; x++)
      {
        SkRandom random = sk_tank_cell_random (x, y);
        double radius = 0.5 + outset + sk_random_between (&random, -0.04, 0.05);
        gboolean right = is_wet (map, x + 1, y);
        gboolean below = is_wet (map, x, y + 1);

        if (!is_wet (map, x, y))
          continue;
        sk_path_rounded (cr, x + 0.5 - radius, y + 0.5 - radius, 2 * radius + right, 2 * radius, 9);
        sk_path_rounded (cr, x + 0.5 - radius, y + 0.5 - radius, 2 * radius, 2 * radius + below, 9);
        if (right && below && is_wet (map, x + 1, y + 1))
          cairo_rectangle (cr, x + 0.5, y + 0.5, 1, 1);
      }
}

static void
draw_waves (cairo_t *cr, const SkTankMap *map, int x, int y)
{
  SkRandom random = sk_tank_cell_random (x, y);
  gboolean is_molten = map->landscape == SK_LANDSCAPE_FOUNDRY;
  double top = y + sk_random_between (&random, 0.25, 0.75);

  if (is_molten)
    sk_paint_glow (cr, sk_cell_center (x, y), 3.6, 0xff7020, 0.06);
  cairo_move_to (cr, x + sk_random_between (&random, 0.15, 0.4), top);
  cairo_rel_curve_to (cr, 0.15, -0.13, 0.28, 0.13, 0.45, 0);
  sk_paint_stroke (cr, is_molten ? 0x8a1c04 : 0xffffff, sk_random_between (&random, 0.1, 0.5),
                   0.055);
}

static void
draw_water (cairo_t *cr, const SkTankMap *map, const SkTankTheme *theme)
{
  path_water (cr, map, 0.3);
  sk_paint_fill (cr, theme->bank, 0.45);
  path_water (cr, map, 0.16);
  sk_paint_fill (cr, theme->bank, 1);
  path_water (cr, map, 0.03);
  sk_paint_fill (
      cr, sk_tank_shade (theme->shallows, map->landscape == SK_LANDSCAPE_FOUNDRY ? -0.4 : 0.7), 1);
  for (int depth = 0; depth < 4; depth++)
    {
      path_water (cr, map, -0.04 - depth * 0.13);
      sk_paint_fill (cr, sk_color_mix (theme->shallows, theme->deeps, depth * 0.22), 1);
    }

  for (int y = -SK_TANK_MAP_MARGIN; y < SK_ARENA_HEIGHT + SK_TANK_MAP_MARGIN; y++)
    for (int x = -SK_TANK_MAP_MARGIN; x < SK_ARENA_WIDTH + SK_TANK_MAP_MARGIN; x++)
      if (is_wet (map, x, y))
        draw_waves (cr, map, x, y);
}

/* A bridge that leads along x, over water this wide and high. */
static void
draw_bridge (cairo_t *cr, SkRandom random, int width, int height)
{
  double left = -0.6;
  double length = width + 1.2;
  int n_planks = (int) round (length / 0.4);

  cairo_rectangle (cr, left + 0.4, height, length - 0.8, 0.3);
  sk_paint_fill (cr, 0x04202e, 0.45);
  sk_paint_box (cr, left, 0, length, height, 0x3c2814);
  for (int i = 0; i < n_planks; i++)
    sk_paint_box (cr, left + i * length / n_planks + 0.02, 0, length / n_planks - 0.04, height,
                  sk_tank_shade (0xa87e4c, sk_random_between (&random, -0.16, 0.1)));
  for (int side = 0; side < 2; side++)
    {
      sk_paint_box (cr, left - 0.1, side * height - 0.07, length + 0.2, 0.2, 0x4c3218);
      sk_paint_box (cr, left - 0.1, side * height - 0.09, length + 0.2, 0.12, 0xc49a62);
    }
}

/* How many cells of bridge lie in a row from this one on, in steps of @right and @down. */
static int
measure_bridge (const SkTankMap *map, int x, int y, int right, int down)
{
  int length = 0;

  while (sk_tank_map_get (map, x + length * right, y + length * down) == SK_CELL_BRIDGE)
    length++;
  return length;
}

static void
draw_bridge_from (cairo_t *cr, const SkTankMap *map, int x, int y)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  draw_bridge (cr, sk_tank_cell_random (0, y), measure_bridge (map, x, y, 1, 0),
               measure_bridge (map, x, y, 0, 1));
  cairo_restore (cr);
}

static void
draw_bridges (cairo_t *cr, const SkTankMap *map)
{
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (map->cells[y][x] == SK_CELL_BRIDGE && sk_tank_map_get (map, x - 1, y) != SK_CELL_BRIDGE
          && sk_tank_map_get (map, x, y - 1) != SK_CELL_BRIDGE)
        draw_bridge_from (cr, map, x, y);
}

void
sk_tank_paint_water (cairo_t *cr, const SkTankMap *map)
{
  draw_water (cr, map, sk_tank_theme_get (map->landscape));
  draw_bridges (cr, map);
}
