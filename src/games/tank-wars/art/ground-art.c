/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/ground-art.h"

#include "core/game.h"

#define GRAIN_SIZE 128

/* The most that is decorated beyond the edges, however oddly shaped the window is. */
#define MARGIN 16

/* Covers the clip with @color, at a random strength for each of @size by @size points. */
static void
paint_noise (cairo_t *cr, SkRandom *random, int size, double spacing, SkColor color, int strength)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_A8, size, size);
  g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_for_surface (image);
  guchar *data = cairo_image_surface_get_data (image);
  cairo_matrix_t matrix;

  for (int i = 0; i < size * cairo_image_surface_get_stride (image); i++)
    data[i] = sk_random_below (random, strength);
  cairo_surface_mark_dirty (image);

  /* Askew, to hide the grid. */
  cairo_matrix_init_scale (&matrix, 1 / spacing, 1 / spacing);
  cairo_matrix_rotate (&matrix, spacing);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_BILINEAR);
  sk_paint_color (cr, color, 1);
  cairo_mask (cr, pattern);
}

static void
draw_stone (cairo_t *cr, const SkTankTheme *theme, SkVector at, double size)
{
  SkColor color = sk_color_mix (theme->ground, 0x77706a, 0.6);

  sk_path_ellipse (cr, sk_vector (at.x + size * 0.4, at.y + size * 0.45), size, size * 0.75);
  sk_paint_fill (cr, theme->shadow, 0.28);
  sk_path_ellipse (cr, at, size, size * 0.75);
  sk_paint_fill (cr, color, 1);
  sk_path_ellipse (cr, sk_vector (at.x - size * 0.2, at.y - size * 0.22), size * 0.6, size * 0.4);
  sk_paint_fill (cr, sk_tank_shade (color, 0.35), 1);
}

static void
draw_tuft (cairo_t *cr, SkRandom *random, SkVector at, SkColor color)
{
  for (int blade = -2; blade <= 2; blade++)
    {
      SkVector tip =
          sk_vector_polar (-G_PI_2 + blade * 0.42, sk_random_between (random, 0.12, 0.3));

      cairo_move_to (cr, at.x + blade * 0.025, at.y);
      cairo_rel_line_to (cr, tip.x, tip.y);
    }
  sk_paint_stroke (cr, color, 0.75, 0.04);
}

/* What the wind leaves in sand and snow. */
static void
draw_ripples (cairo_t *cr, SkRandom *random, const SkTankTheme *theme, SkVector at)
{
  double length = sk_random_between (random, 0.9, 2.2);

  for (int i = 0; i < 6; i++)
    {
      cairo_move_to (cr, at.x + (i >> 1) * 0.22, at.y + (i >> 1) * 0.27 + i % 2 * 0.06);
      cairo_rel_curve_to (cr, length * 0.3, -0.3, length * 0.6, 0.05, length, -0.32);
      sk_paint_stroke (cr, i % 2 == 0 ? 0xffffff : theme->dirt, i % 2 == 0 ? 0.2 : 0.11, 0.06);
    }
}

static void
draw_crack (cairo_t *cr, SkRandom *random, SkVector at, SkColor color)
{
  double angle = sk_random_between (random, 0, SK_TURN);

  cairo_move_to (cr, at.x, at.y);
  for (int i = 0; i < 6; i++)
    {
      SkVector step = sk_vector_polar (angle + sk_random_between (random, -0.9, 0.9), 0.22);

      cairo_rel_line_to (cr, step.x, step.y);
    }
  sk_paint_stroke (cr, color, 0.3, 0.035);
}

static void
draw_flowers (cairo_t *cr, SkRandom *random, SkVector at)
{
  for (int i = 0; i < 5; i++)
    sk_path_circle (cr, sk_vector_add (at, sk_vector_polar (i * 2.4, 0.08 + i * 0.08)), 0.045);
  sk_paint_fill (cr, sk_random_chance (random, 0.5) ? 0xfff8e6 : 0xffdc50, 0.9);
}

static void
draw_slab (cairo_t *cr, SkRandom *random, const SkTankTheme *theme, int x, int y)
{
  cairo_rectangle (cr, x, y, 2, 2);
  sk_paint_fill (cr, 0xaab4dd, sk_random_between (random, 0, 0.07));
  cairo_rectangle (cr, x, y, 2, 0.05);
  cairo_rectangle (cr, x, y, 0.05, 2);
  sk_paint_fill (cr, theme->dirt, 0.45);
  cairo_rectangle (cr, x + 0.05, y + 0.05, 1.95, 0.04);
  sk_paint_fill (cr, 0xffffff, 0.07);
  if (!sk_random_chance (random, 0.07))
    return;

  for (int i = 0; i < 7; i++)
    cairo_rectangle (cr, x + 0.36 + i * 0.2, y + 0.5, 0.11, 1);
  sk_paint_fill (cr, theme->dirt, 0.55);
}

static void
decorate_cell (cairo_t *cr, SkLandscape landscape, int x, int y)
{
  const SkTankTheme *theme = sk_tank_theme_get (landscape);
  SkRandom random = sk_tank_cell_random (x, y);
  double roll = sk_random_between (&random, 0, 1);
  SkVector at = sk_vector (x, y);

  at.x += sk_random_between (&random, 0, 1);
  at.y += sk_random_between (&random, 0, 1);
  if (landscape == SK_LANDSCAPE_FOUNDRY && x % 2 == 0 && y % 2 == 0)
    draw_slab (cr, &random, theme, x, y);

  if (roll < 0.07)
    draw_stone (cr, theme, at, sk_random_between (&random, 0.05, 0.15));
  else if (landscape == SK_LANDSCAPE_MEADOW && roll < 0.55)
    draw_tuft (cr, &random, at, roll < 0.35 ? 0x3d6c2e : 0xaacb6a);
  else if (landscape == SK_LANDSCAPE_MEADOW && roll < 0.61)
    draw_flowers (cr, &random, at);
  else if (landscape != SK_LANDSCAPE_MEADOW && roll < 0.1)
    draw_crack (cr, &random, at, theme->dirt);
  else if (landscape != SK_LANDSCAPE_MEADOW && landscape != SK_LANDSCAPE_FOUNDRY && roll < 0.19)
    draw_ripples (cr, &random, theme, at);
  else if (landscape == SK_LANDSCAPE_DESERT && roll < 0.23)
    draw_tuft (cr, &random, at, 0x7c7a3a);
  else if (landscape == SK_LANDSCAPE_FOUNDRY && roll < 0.125)
    sk_paint_glow (cr, at, 1.1, theme->dirt, 0.5);
}

/* Water that reaches an edge runs on beyond it. */
static gboolean
is_wet (const SkTankMap *map, int x, int y)
{
  int cell = map->cells[CLAMP (y, 0, map->height - 1)][CLAMP (x, 0, map->width - 1)];

  return cell == SK_CELL_WATER || cell == SK_CELL_BRIDGE;
}

/* Adds all water to the path, grown by @outset. Overlapping discs give it a natural shore. */
static void
path_water (cairo_t *cr, const SkTankMap *map, double outset)
{
  for (int y = -MARGIN; y < map->height + MARGIN; y++)
    for (int x = -MARGIN; x < map->width + MARGIN; x++)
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

  for (int y = -MARGIN; y < map->height + MARGIN; y++)
    for (int x = -MARGIN; x < map->width + MARGIN; x++)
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
  int width = measure_bridge (map, x, y, 1, 0);
  int height = measure_bridge (map, x, y, 0, 1);
  gboolean leads_down = is_wet (map, x - 1, y);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  if (leads_down)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  draw_bridge (cr, sk_tank_cell_random (0, y), leads_down ? height : width,
               leads_down ? width : height);
  cairo_restore (cr);
}

static void
draw_bridges (cairo_t *cr, const SkTankMap *map)
{
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (map->cells[y][x] == SK_CELL_BRIDGE && sk_tank_map_get (map, x - 1, y) != SK_CELL_BRIDGE
          && sk_tank_map_get (map, x, y - 1) != SK_CELL_BRIDGE)
        draw_bridge_from (cr, map, x, y);
}

static void
draw_pad (cairo_t *cr, const SkTankTheme *theme, const SkTankPad *pad)
{
  gboolean is_owned = pad->seat != SK_NO_SEAT;
  SkColor color = is_owned ? pad->color : theme->dirt;
  SkVector center = pad->center;

  sk_path_circle (cr, center, 1.35);
  sk_paint_fill (cr, theme->dirt, 0.1);
  for (int i = 0; i < 4; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, center.x, center.y, 1.2, i * G_PI_2 + 0.25, (i + 1) * G_PI_2 - 0.25);
    }
  sk_paint_stroke (cr, color, is_owned ? 0.6 : 0.25, 0.12);
  if (is_owned)
    {
      sk_tank_path_emblem (cr, pad->seat, center, 0.55);
      sk_paint_fill (cr, color, 0.45);
    }
}

void
sk_tank_paint_ground (cairo_t *cr, const SkTankMap *map)
{
  const SkTankTheme *theme = sk_tank_theme_get (map->landscape);
  SkRandom random = sk_random_new (map->landscape);
  double left;
  double top;
  double right;
  double bottom;

  sk_paint_color (cr, theme->ground, 1);
  cairo_paint (cr);
  paint_noise (cr, &random, 16, 3.7, theme->ground_patch, 230);
  paint_noise (cr, &random, 64, 0.6, theme->ground_patch, 60);
  paint_noise (cr, &random, GRAIN_SIZE, 0.05, theme->dirt, 26);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (int y = (int) MAX (top - 2, -MARGIN); y < MIN (bottom, map->height + MARGIN); y++)
    for (int x = (int) MAX (left - 2, -MARGIN); x < MIN (right, map->width + MARGIN); x++)
      decorate_cell (cr, map->landscape, x, y);

  draw_water (cr, map, theme);
  draw_bridges (cr, map);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (int pad = 0; pad < map->n_pads; pad++)
    draw_pad (cr, theme, &map->pads[pad]);
}
