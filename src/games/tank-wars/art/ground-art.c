/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/ground-art.h"

#include "games/tank-wars/art/water-art.h"

#define GRAIN_SIZE 128

/* What lies about on the ground. */
typedef enum
{
  STONE,
  GRASS,
  DRY_GRASS,
  FLOWERS,
  CRACK,
  RIPPLES,
  OIL,
  LEAVES,
  LAMPLIGHT,
  STARFISH,
  N_LITTERS,
} Litter;

/* How many cells in a hundred have each. */
static const double litter_percents[SK_N_LANDSCAPES][N_LITTERS] = {
  [SK_LANDSCAPE_DESERT] = { [STONE] = 7, [DRY_GRASS] = 4, [CRACK] = 3, [RIPPLES] = 9 },
  [SK_LANDSCAPE_MEADOW] = { [STONE] = 7, [GRASS] = 48, [FLOWERS] = 6 },
  [SK_LANDSCAPE_GLACIER] = { [STONE] = 7, [CRACK] = 3, [RIPPLES] = 9 },
  [SK_LANDSCAPE_FOUNDRY] = { [STONE] = 7, [CRACK] = 3, [OIL] = 2.5 },
  [SK_LANDSCAPE_PALACE] = { [DRY_GRASS] = 2, [CRACK] = 3 },
  [SK_LANDSCAPE_TOWN] = { [LEAVES] = 7, [LAMPLIGHT] = 1.6 },
  [SK_LANDSCAPE_BEACH] = { [STONE] = 3, [GRASS] = 3, [RIPPLES] = 10, [STARFISH] = 3 },
};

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

/* A tile of two cells by two, with a diamond in it and a dot where it meets its neighbours. */
static void
draw_tile (cairo_t *cr, SkRandom *random, const SkTankTheme *theme, int x, int y)
{
  const SkVector diamond[] = { { x + 1, y }, { x + 2, y + 1 }, { x + 1, y + 2 }, { x, y + 1 } };
  const SkVector dot[] = { { x, y - 0.2 }, { x + 0.2, y }, { x, y + 0.2 }, { x - 0.2, y } };

  sk_path_polygon (cr, diamond, G_N_ELEMENTS (diamond));
  sk_paint_color (cr, theme->brick, sk_random_between (random, 0.07, 0.17));
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, theme->dirt, 0.2, 0.035);
  sk_path_polygon (cr, dot, G_N_ELEMENTS (dot));
  sk_paint_fill (cr, theme->steel, 0.35);
}

static void
draw_cobbles (cairo_t *cr, SkRandom *random, const SkTankTheme *theme, int x, int y)
{
  for (int i = 0; i < 4; i++)
    {
      int row = i / 2;
      double left = x + i % 2 * 0.5 + row * 0.25;

      sk_path_rounded (cr, left + 0.04, y + row * 0.5 + 0.07, 0.44, 0.42, 0.14);
      sk_paint_fill (cr, theme->dirt, 0.16);
      sk_path_rounded (cr, left + 0.03, y + row * 0.5 + 0.03, 0.43, 0.4, 0.14);
      sk_paint_fill (cr, sk_random_chance (random, 0.2) ? 0xe0c8b0 : 0xd0d8ec,
                     sk_random_between (random, 0.14, 0.34));
    }
}

static void
draw_grid (cairo_t *cr, int x, int y)
{
  cairo_rectangle (cr, x, y - 0.025, 2, 0.05);
  cairo_rectangle (cr, x - 0.025, y, 0.05, 2);
  sk_paint_fill (cr, 0x6a7cff, 0.24);
  sk_path_circle (cr, sk_vector (x, y), 0.07);
  sk_paint_fill (cr, 0x9ab0ff, 0.45);
}

static void
pave_cell (cairo_t *cr, SkLandscape landscape, SkRandom *random, int x, int y)
{
  const SkTankTheme *theme = sk_tank_theme_get (landscape);

  if (landscape == SK_LANDSCAPE_TOWN)
    draw_cobbles (cr, random, theme, x, y);
  else if (x % 2 != 0 || y % 2 != 0)
    return;
  else if (landscape == SK_LANDSCAPE_FOUNDRY)
    draw_slab (cr, random, theme, x, y);
  else if (landscape == SK_LANDSCAPE_PALACE)
    draw_tile (cr, random, theme, x, y);
  else if (landscape == SK_LANDSCAPE_ARCADE)
    draw_grid (cr, x, y);
}

static void
draw_starfish (cairo_t *cr, SkRandom *random, SkVector at)
{
  double angle = sk_random_between (random, 0, SK_TURN);

  for (int arm = 0; arm < 5; arm++)
    {
      SkVector tip = sk_vector_polar (angle + arm * SK_TURN / 5, 0.15);

      cairo_move_to (cr, at.x, at.y);
      cairo_rel_line_to (cr, tip.x, tip.y);
    }
  sk_paint_stroke (cr, 0xf08a6a, 0.8, 0.07);
}

static void
draw_leaves (cairo_t *cr, SkRandom *random, SkVector at)
{
  for (int i = 0; i < 4; i++)
    {
      sk_path_ellipse (cr, sk_vector_add (at, sk_vector_polar (i * 2.4, 0.1 + i * 0.13)),
                       i % 2 == 0 ? 0.09 : 0.05, i % 2 == 0 ? 0.05 : 0.08);
      sk_paint_fill (cr, sk_color_mix (0xe8a030, 0xc04a22, sk_random_between (random, 0, 1)), 0.85);
    }
}

static void
draw_litter (cairo_t *cr, Litter litter, const SkTankTheme *theme, SkRandom *random, SkVector at)
{
  switch (litter)
    {
    case STONE:
      draw_stone (cr, theme, at, sk_random_between (random, 0.05, 0.15));
      break;
    case GRASS:
      draw_tuft (cr, random, at, sk_random_chance (random, 0.6) ? 0x3d6c2e : 0xaacb6a);
      break;
    case DRY_GRASS:
      draw_tuft (cr, random, at, 0x7c7a3a);
      break;
    case FLOWERS:
      draw_flowers (cr, random, at);
      break;
    case CRACK:
      draw_crack (cr, random, at, theme->dirt);
      break;
    case RIPPLES:
      draw_ripples (cr, random, theme, at);
      break;
    case OIL:
      sk_paint_glow (cr, at, 1.1, theme->dirt, 0.5);
      break;
    case LEAVES:
      draw_leaves (cr, random, at);
      break;
    case LAMPLIGHT:
      sk_paint_glow (cr, at, 3.4, 0xffd590, 0.4);
      break;
    case STARFISH:
      draw_starfish (cr, random, at);
      break;
    case N_LITTERS:
      g_assert_not_reached ();
    }
}

static void
decorate_cell (cairo_t *cr, SkLandscape landscape, int x, int y)
{
  SkRandom random = sk_tank_cell_random (x, y);
  double roll = sk_random_between (&random, 0, 100);
  SkVector at = sk_vector (x, y);
  Litter litter = STONE;

  at.x += sk_random_between (&random, 0, 1);
  at.y += sk_random_between (&random, 0, 1);
  pave_cell (cr, landscape, &random, x, y);
  while (litter < N_LITTERS && roll >= litter_percents[landscape][litter])
    roll -= litter_percents[landscape][litter++];
  if (litter < N_LITTERS)
    draw_litter (cr, litter, sk_tank_theme_get (landscape), &random, at);
}

/* A star of @n_points that reach from @inner to @outer. */
static void
path_star (cairo_t *cr, int n_points, double inner, double outer)
{
  for (int i = 0; i < 2 * n_points; i++)
    {
      SkVector point = sk_vector_polar (i * G_PI / n_points, i % 2 == 0 ? outer : inner);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

static void
draw_mosaic (cairo_t *cr, const SkTankTheme *theme)
{
  sk_path_circle (cr, sk_vector (0, 0), 3.6);
  sk_paint_color (cr, sk_tank_shade (theme->ground, 0.3), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, theme->steel, 0.6, 0.22);
  path_star (cr, 16, 2.6, 3.35);
  sk_paint_fill (cr, theme->brick, 0.4);
  path_star (cr, 8, 1.7, 2.6);
  sk_paint_fill (cr, sk_tank_shade (theme->steel, 0.45), 1);
  path_star (cr, 8, 1.1, 1.7);
  sk_paint_fill (cr, sk_tank_shade (theme->ground, 0.4), 1);
}

static void
draw_neon_rings (cairo_t *cr)
{
  sk_paint_glow (cr, sk_vector (-9, 0), 11, 0xff4fd8, 0.2);
  sk_paint_glow (cr, sk_vector (9, 0), 11, 0x3fe8ff, 0.17);
  for (int pass = 0; pass < 3; pass++)
    {
      sk_path_circle (cr, sk_vector (0, 0), 3);
      cairo_new_sub_path (cr);
      path_star (cr, 8, 1.5, 2.4);
      sk_paint_stroke (cr, 0xb48cff, pass < 2 ? 0.1 : 0.5, 0.5 - pass * 0.22);
    }
}

static void
draw_warning_ring (cairo_t *cr)
{
  static const double dashes[] = { SK_TURN * 2.6 / 32 };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  sk_path_circle (cr, sk_vector (0, 0), 2.2);
  sk_paint_stroke (cr, 0xe8b830, 0.45, 0.08);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  sk_path_circle (cr, sk_vector (0, 0), 2.6);
  sk_paint_stroke (cr, 0xe8b830, 0.45, 0.4);
}

static void
draw_centerpiece (cairo_t *cr, SkLandscape landscape)
{
  cairo_save (cr);
  cairo_translate (cr, SK_ARENA_WIDTH / 2.0, SK_ARENA_HEIGHT / 2.0);
  if (landscape == SK_LANDSCAPE_PALACE)
    draw_mosaic (cr, sk_tank_theme_get (landscape));
  else if (landscape == SK_LANDSCAPE_ARCADE)
    draw_neon_rings (cr);
  else if (landscape == SK_LANDSCAPE_FOUNDRY)
    draw_warning_ring (cr);
  cairo_restore (cr);
}

static void
draw_pad (cairo_t *cr, const SkTankTheme *theme, const SkTankPad *pad)
{
  gboolean is_owned = pad->color != 0;
  SkColor color = is_owned ? pad->color : theme->dirt;

  sk_path_circle (cr, pad->center, pad->radius + 0.15);
  sk_paint_fill (cr, color, is_owned ? 0.22 : 0.1);
  for (int i = 0; i < 4; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, pad->center.x, pad->center.y, pad->radius, i * G_PI_2 + 0.25,
                 (i + 1) * G_PI_2 - 0.25);
    }
  sk_paint_stroke (cr, color, is_owned ? 0.75 : 0.25, pad->radius / 10);
  if (pad->seat != SK_NO_SEAT)
    {
      sk_path_emblem (cr, pad->seat, pad->center, pad->radius / 2);
      sk_paint_fill (cr, color, 0.55);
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
  for (int y = (int) MAX (top - 2, -SK_TANK_MAP_MARGIN);
       y < MIN (bottom, SK_ARENA_HEIGHT + SK_TANK_MAP_MARGIN); y++)
    for (int x = (int) MAX (left - 2, -SK_TANK_MAP_MARGIN);
         x < MIN (right, SK_ARENA_WIDTH + SK_TANK_MAP_MARGIN); x++)
      decorate_cell (cr, map->landscape, x, y);

  if (map->has_centerpiece)
    draw_centerpiece (cr, map->landscape);
  sk_tank_paint_water (cr, map);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (int pad = 0; pad < map->n_pads; pad++)
    draw_pad (cr, theme, &map->pads[pad]);
}
