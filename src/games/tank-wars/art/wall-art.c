/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/wall-art.h"

/* How much of a cell is the wall's front, where that can be seen. */
#define FRONT 0.3

/* Walls are baked in squares of this many cells, so that a hit changes little. */
#define PATCH 4

/* The details of one such square. Nothing reaches more than one cell beyond its own, so it needs
 * only its own cells and the ring around them. */
typedef struct
{
  SkLandscape landscape;
  gboolean has_rails;
  int left;
  int top;
  guint8 cells[PATCH + 2][PATCH + 2];
} Patch;

typedef struct
{
  const Patch *patch;
  const SkTankTheme *theme;
  SkRandom random;
  SkCell cell;
  int x;
  int y;
} Block;

static gboolean
has_neighbor (const Block *block, int right, int down, SkCells cells)
{
  const Patch *patch = block->patch;

  return sk_cell_is (
      patch->cells[block->y + down - patch->top + 1][block->x + right - patch->left + 1], cells);
}

static double
get_top_height (const Block *block)
{
  return has_neighbor (block, 0, 1, SK_CELLS_WALL) ? 1 : 1 - FRONT;
}

static void
draw_rubble (cairo_t *cr, Block *block, int count)
{
  SkColor color = block->patch->has_rails ? block->theme->steel : block->theme->brick;

  sk_paint_glow (cr, sk_cell_center (block->x, block->y), 0.9, sk_tank_shade (color, -0.3), 0.4);
  for (int i = 0; i < count; i++)
    {
      double size = sk_random_between (&block->random, 0.06, 0.2);
      double x = sk_random_between (&block->random, 0, 1);
      double y = sk_random_between (&block->random, 0, 1);

      cairo_save (cr);
      cairo_translate (cr, block->x + x, block->y + y);
      cairo_rotate (cr, sk_random_between (&block->random, -1, 1));
      cairo_rectangle (cr, 0.02, 0.04, size, size * 0.6);
      sk_paint_fill (cr, block->theme->shadow, 0.4);
      sk_paint_box (cr, 0, 0, size, size * 0.6, sk_tank_shade (color, x * 0.4 - 0.2));
      cairo_restore (cr);
    }
}

/* One row of bricks. A share of them, @missing, has been shot out. */
static void
draw_course (cairo_t *cr, Block *block, int row, double top, double height, SkColor color,
             double missing)
{
  for (int i = 0; i < 2 + row % 2; i++)
    {
      double start = i * 0.5 - row % 2 * 0.25;
      double left = block->x + MAX (start + 0.02, 0);
      double width = block->x + MIN (start + 0.48, 1) - left;
      SkColor own = sk_tank_shade (color, sk_random_between (&block->random, -0.12, 0.12));
      gboolean is_missing = sk_random_chance (&block->random, missing);

      sk_paint_box (cr, left, top + 0.02, width, height - 0.04,
                    sk_tank_shade (own, is_missing ? -0.4 : 0));
      sk_paint_box (cr, left, top + 0.02, width, is_missing ? 0.08 : 0.04,
                    sk_tank_shade (own, is_missing ? -0.75 : 0.22));
    }
}

static void
draw_cracks (cairo_t *cr, Block *block, double height, int count)
{
  SkVector center = sk_vector (block->x + 0.5, block->y + height / 2);

  for (int i = 0; i < count; i++)
    {
      double angle = i * SK_TURN / count + sk_random_between (&block->random, 0, 1.2);

      cairo_move_to (cr, center.x, center.y);
      for (int step = 1; step <= 3; step++)
        {
          SkVector to =
              sk_vector_polar (angle + sk_random_between (&block->random, -0.4, 0.4), step * 0.16);

          cairo_line_to (cr, center.x + to.x, center.y + to.y * height);
        }
    }
  sk_paint_stroke (cr, sk_tank_shade (block->theme->brick, -0.8), 0.9, 0.045);
}

/* A light rim where the top faces the light, and a dark one where it faces away. */
static void
draw_rims (cairo_t *cr, const Block *block, double height, SkCells kin)
{
  gboolean is_snowy = block->patch->landscape == SK_LANDSCAPE_GLACIER;

  if (!has_neighbor (block, 0, -1, kin))
    cairo_rectangle (cr, block->x, block->y, 1, is_snowy ? 0.12 : 0.06);
  if (!has_neighbor (block, -1, 0, kin))
    cairo_rectangle (cr, block->x, block->y, 0.05, height);
  if (height < 1)
    cairo_rectangle (cr, block->x, block->y + height - 0.04, 1, 0.04);
  sk_paint_fill (cr, 0xffffff, is_snowy ? 0.55 : 0.3);

  if (!has_neighbor (block, 1, 0, kin))
    cairo_rectangle (cr, block->x + 0.94, block->y, 0.06, 1);
  if (height < 1)
    cairo_rectangle (cr, block->x, block->y + 0.95, 1, 0.05);
  sk_paint_fill (cr, SK_TANK_INK, 0.45);
}

/* What is left of a broken wall: an outline with bites out of it. */
static void
clip_to_ruin (cairo_t *cr, const Block *block)
{
  SkRandom random = sk_tank_cell_random (block->y, block->x);

  for (int i = 0; i < 14; i++)
    {
      SkVector out = sk_vector_polar (i * SK_TURN / 14, sk_random_between (&random, 0.36, 0.7));

      cairo_line_to (cr, block->x + 0.5 + CLAMP (out.x, -0.5, 0.5),
                     block->y + 0.5 + CLAMP (out.y, -0.5, 0.5));
    }
  cairo_clip (cr);
}

static void
draw_brick (cairo_t *cr, Block *block)
{
  int wear = SK_CELL_BRICK - (int) block->cell;
  SkColor color = sk_tank_shade (block->theme->brick, 0.05 * wear);
  double height = get_top_height (block);
  int n_rows = height < 1 ? 3 : 4;

  cairo_save (cr);
  if (block->cell == SK_CELL_BROKEN_BRICK)
    clip_to_ruin (cr, block);
  sk_paint_box (cr, block->x, block->y, 1, 1, sk_tank_shade (color, -0.58));
  for (int row = 0; row < n_rows; row++)
    draw_course (cr, block, row, block->y + row * height / n_rows, height / n_rows, color,
                 0.13 * wear);
  for (int row = 0; height < 1 && row < 2; row++)
    draw_course (cr, block, row + 1, block->y + height + row * FRONT / 2, FRONT / 2,
                 sk_tank_shade (color, -0.5), 0);
  draw_rims (cr, block, height, SK_CELLS_BRICK);
  draw_cracks (cr, block, height, wear > 0 ? 2 + wear : 0);
  cairo_restore (cr);
}

static void
draw_steel (cairo_t *cr, Block *block)
{
  SkColor color = block->theme->steel;
  double height = get_top_height (block);
  double x = block->x;
  double y = block->y;

  sk_paint_box (cr, x, y, 1, 1, sk_tank_shade (color, -0.55));
  sk_paint_gradient (cr, sk_vector (x, y), sk_vector (x + 1, y + height),
                     sk_tank_shade (color, 0.35), sk_tank_shade (color, -0.15));
  cairo_rectangle (cr, x + 0.02, y + 0.02, 0.96, height - 0.04);
  cairo_fill (cr);
  sk_paint_box (cr, x + 0.25, y + 0.23, 0.52, height - 0.42, sk_tank_shade (color, 0.4));
  sk_paint_box (cr, x + 0.23, y + 0.21, 0.51, height - 0.43, sk_tank_shade (color, -0.35));
  sk_paint_box (cr, x + 0.27, y + 0.25, 0.47, height - 0.47, sk_tank_shade (color, -0.05));

  for (int i = 0; i < 4; i++)
    sk_path_circle (cr, sk_vector (x + 0.13 + i % 2 * 0.74, y + 0.13 + (i >> 1) * (height - 0.26)),
                    0.045);
  sk_paint_fill (cr, sk_tank_shade (color, -0.5), 1);

  for (int i = 0; height < 1 && i < 3; i++)
    {
      double left = x + i / 3.0;
      const SkVector stripe[] = { { left + 0.14, y + 0.76 },
                                  { left + 0.31, y + 0.76 },
                                  { left + 0.19, y + 0.92 },
                                  { left + 0.02, y + 0.92 } };

      sk_path_polygon (cr, stripe, G_N_ELEMENTS (stripe));
    }
  sk_paint_fill (cr, 0xc79a22, 1);
  draw_rims (cr, block, height, SK_CELLS_STEEL);
}

/* Adds the top of a rail to the path, @inset from each side that has no steel beyond it. */
static void
path_rail (cairo_t *cr, const Block *block, double inset)
{
  const double columns[] = { 0, inset, 1 - inset, 1 };
  const double rows[] = { 0, inset, 1 - FRONT - inset, 1 };

  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      if (has_neighbor (block, right, 0, SK_CELLS_STEEL)
          && has_neighbor (block, 0, down, SK_CELLS_STEEL)
          && has_neighbor (block, right, down, SK_CELLS_STEEL))
        cairo_rectangle (cr, block->x + columns[right + 1], block->y + rows[down + 1],
                         columns[right + 2] - columns[right + 1], rows[down + 2] - rows[down + 1]);
}

/* Steel that joins its neighbours in one smooth wall. */
static void
draw_rail (cairo_t *cr, const Block *block)
{
  gboolean is_neon = block->patch->landscape == SK_LANDSCAPE_ARCADE;
  SkColor color = block->theme->steel;
  SkColor neon =
      sk_color_mix (0xff3fd0, 0x20e4ff, sk_smooth_step (10, SK_ARENA_WIDTH - 10, block->x));
  const struct
  {
    double inset;
    SkColor color;
  } layers[] = {
    { 0, is_neon ? sk_color_mix (color, neon, 0.6) : sk_tank_shade (color, -0.35) },
    { 0.04, is_neon ? sk_tank_shade (neon, 0.25) : sk_tank_shade (color, 0.5) },
    { 0.11, is_neon ? sk_color_mix (color, neon, 0.55) : sk_tank_shade (color, 0.15) },
    { 0.19, is_neon ? sk_color_mix (color, neon, 0.15) : sk_tank_shade (color, -0.25) },
    { 0.25, sk_tank_shade (color, is_neon ? -0.25 : -0.05) },
  };

  sk_paint_box (cr, block->x, block->y, 1, 1, sk_tank_shade (color, -0.6));
  if (get_top_height (block) < 1)
    sk_paint_box (cr, block->x, block->y + 0.8, 1, 0.07,
                  is_neon ? sk_tank_shade (neon, -0.35) : 0xc79a22);
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      path_rail (cr, block, layers[i].inset);
      sk_paint_fill (cr, layers[i].color, 1);
    }
}

static void
draw_drum (cairo_t *cr, const Block *block)
{
  SkVector lid = sk_vector (block->x + 0.5, block->y + 0.36);
  const SkVector sign[] = { { lid.x, lid.y - 0.2 },
                            { lid.x + 0.2, lid.y + 0.13 },
                            { lid.x - 0.2, lid.y + 0.13 } };

  sk_path_rounded (cr, block->x + 0.08, block->y + 0.02, 0.84, 0.96, 0.38);
  sk_paint_gradient (cr, sk_vector (block->x, 0), sk_vector (block->x + 1, 0), SK_TANK_DRUM_RED,
                     0x5e0e0e);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 0.8, 0.04);
  cairo_arc (cr, lid.x, lid.y + 0.03, 0.46, 0.5, G_PI - 0.5);
  sk_paint_stroke (cr, 0xf5e6d0, 0.85, 0.07);
  sk_path_ellipse (cr, lid, 0.38, 0.32);
  sk_paint_color (cr, SK_TANK_DRUM_RED, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, 0xff9282, 1, 0.05);
  sk_path_polygon (cr, sign, G_N_ELEMENTS (sign));
  sk_paint_fill (cr, SK_TANK_GOLD, 1);
  sk_paint_box (cr, lid.x - 0.025, lid.y - 0.08, 0.05, 0.17, SK_TANK_INK);
}

static void
path_shadow (cairo_t *cr, const Block *block, double reach)
{
  double x = block->x;
  double y = block->y;
  const SkVector outline[] = { { x, y + 0.1 },
                               { x + 1, y + 0.1 },
                               { x + 1 + reach, y + 0.1 + reach },
                               { x + 1 + reach, y + 1 + reach * 0.7 },
                               { x + reach, y + 1 + reach * 0.7 },
                               { x, y + 1 } };

  if (block->cell == SK_CELL_DRUM || block->cell == SK_CELL_BROKEN_BRICK)
    sk_path_circle (cr, sk_vector (x + 0.62, y + 0.66), 0.3 + reach * 0.4);
  else if (sk_cell_is (block->cell, SK_CELLS_WALL))
    sk_path_polygon (cr, outline, G_N_ELEMENTS (outline));
}

/* Fills @blocks with the cells of @patch that have something on them. */
static int
find_blocks (const Patch *patch, Block *blocks)
{
  int count = 0;

  for (int row = 0; row < PATCH + 2; row++)
    for (int column = 0; column < PATCH + 2; column++)
      {
        int x = patch->left + column - 1;
        int y = patch->top + row - 1;

        if (patch->cells[row][column] != SK_CELL_GROUND)
          blocks[count++] = (Block){ patch,
                                     sk_tank_theme_get (patch->landscape),
                                     sk_tank_cell_random (x, y),
                                     patch->cells[row][column],
                                     x,
                                     y };
      }
  return count;
}

static gboolean
is_within (const Patch *patch, int x, int y)
{
  return x >= patch->left && y >= patch->top && x < patch->left + PATCH && y < patch->top + PATCH;
}

static void
draw_block (cairo_t *cr, Block *block)
{
  if (sk_cell_is (block->cell, SK_CELLS_BRICK))
    draw_brick (cr, block);
  else if (block->cell == SK_CELL_STEEL && block->patch->has_rails)
    draw_rail (cr, block);
  else if (block->cell == SK_CELL_STEEL)
    draw_steel (cr, block);
  else if (block->cell == SK_CELL_DRUM)
    draw_drum (cr, block);
}

static void
paint_patch (cairo_t *cr, gconstpointer details)
{
  const Patch *patch = details;
  Block blocks[(PATCH + 2) * (PATCH + 2)];
  const Block *end = blocks + find_blocks (patch, blocks);

  /* A hard edge, so that each pixel belongs to one patch and no seam shows. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, patch->left, patch->top, PATCH, PATCH);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);

  for (Block *block = blocks; block < end; block++)
    if (block->cell == SK_CELL_RUBBLE || block->cell == SK_CELL_BROKEN_BRICK)
      draw_rubble (cr, block, 7);

  /* Each pass is one shape, so that neighbouring shadows do not darken each other. */
  for (int pass = 0; pass < 3; pass++)
    {
      for (const Block *block = blocks; block < end; block++)
        path_shadow (cr, block, 0.44 - pass * pass * 0.075);
      sk_paint_fill (cr, sk_tank_theme_get (patch->landscape)->shadow, 0.16);
    }

  for (Block *block = blocks; block < end; block++)
    if (is_within (patch, block->x, block->y))
      draw_block (cr, block);
}

/* Leaves out what makes no difference to @patch, so that it is baked again less often. */
static SkCell
read_cell (const Patch *patch, const SkTankMap *map, int x, int y)
{
  int cell = sk_tank_map_get (map, x, y);

  if (cell == SK_CELL_WATER || cell == SK_CELL_BRIDGE)
    return SK_CELL_GROUND;
  return cell == SK_CELL_CRACKED_BRICK && !is_within (patch, x, y) ? SK_CELL_BRICK : cell;
}

static void
draw_patch (SkDrawing *drawing, const SkTankMap *map, int left, int top)
{
  Patch patch = {
    .landscape = map->landscape, .has_rails = map->has_rails, .left = left, .top = top
  };
  SkVector first = { G_MAXINT, G_MAXINT };
  SkVector last = { G_MININT, G_MININT };
  SkSprite sprite = { paint_patch, SK_DETAILS (patch), .flags = SK_SPRITE_URGENT };

  for (int y = top - 1; y <= top + PATCH; y++)
    for (int x = left - 1; x <= left + PATCH; x++)
      {
        SkCell cell = read_cell (&patch, map, x, y);
        double spill = cell == SK_CELL_RUBBLE || cell == SK_CELL_BROKEN_BRICK ? 0.5 : 0;

        patch.cells[y - top + 1][x - left + 1] = cell;
        if (cell == SK_CELL_GROUND)
          continue;
        first = sk_vector (MIN (first.x, x - spill), MIN (first.y, y - spill));
        last = sk_vector (MAX (last.x, x + 1.5), MAX (last.y, y + 1.5));
      }

  sprite.bounds = sk_rect_intersect (sk_rect (first.x, first.y, last.x - first.x, last.y - first.y),
                                     sk_rect (left, top, PATCH, PATCH));
  sk_draw_sprite (drawing, &sprite, sk_vector (0, 0), 0);
}

void
sk_tank_draw_walls (SkDrawing *drawing, const SkTankMap *map)
{
  sk_draw_save (drawing);
  sk_draw_clip (drawing, sk_rect (0, 0, SK_ARENA_WIDTH, SK_ARENA_HEIGHT));
  for (int top = 0; top < SK_ARENA_HEIGHT; top += PATCH)
    for (int left = 0; left < SK_ARENA_WIDTH; left += PATCH)
      draw_patch (drawing, map, left, top);
  sk_draw_restore (drawing);
}

/* Adds the frame between the arena grown by @inner and by @outer to the path. */
static void
path_frame (cairo_t *cr, double inner, double outer)
{
  cairo_rectangle (cr, -outer, -outer, SK_ARENA_WIDTH + 2 * outer, SK_ARENA_HEIGHT + 2 * outer);
  cairo_rectangle (cr, SK_ARENA_WIDTH + inner, -inner, -SK_ARENA_WIDTH - 2 * inner,
                   SK_ARENA_HEIGHT + 2 * inner);
}

void
sk_tank_paint_rampart (cairo_t *cr, const SkTankMap *map)
{
  const SkTankTheme *theme = sk_tank_theme_get (map->landscape);

  path_frame (cr, 0, 300);
  sk_paint_fill (cr, sk_tank_shade (theme->shadow, -0.4), 0.55);
  for (int i = 1; i <= 3; i++)
    {
      path_frame (cr, 0, SK_TANK_RAMPART + i * 0.1);
      cairo_rectangle (cr, 0, 0, SK_ARENA_WIDTH, i * 0.11);
      cairo_rectangle (cr, 0, 0, i * 0.13, SK_ARENA_HEIGHT);
      sk_paint_fill (cr, theme->shadow, 0.15);
    }

  path_frame (cr, 0, SK_TANK_RAMPART);
  sk_paint_fill (cr, sk_tank_shade (theme->steel, -0.55), 1);
  path_frame (cr, 0.09, SK_TANK_RAMPART - 0.04);
  sk_paint_fill (cr, sk_tank_shade (theme->steel, -0.1), 1);
  path_frame (cr, SK_TANK_RAMPART - 0.1, SK_TANK_RAMPART - 0.04);
  sk_paint_fill (cr, sk_tank_shade (theme->steel, 0.3), 1);

  for (int side = 0; side < 2; side++)
    {
      for (int x = 0; x <= SK_ARENA_WIDTH; x += 2)
        cairo_rectangle (cr, x - 0.04, side == 0 ? -SK_TANK_RAMPART : SK_ARENA_HEIGHT, 0.08,
                         SK_TANK_RAMPART);
      for (int y = 0; y <= SK_ARENA_HEIGHT; y += 2)
        cairo_rectangle (cr, side == 0 ? -SK_TANK_RAMPART : SK_ARENA_WIDTH, y - 0.04,
                         SK_TANK_RAMPART, 0.08);
    }
  sk_paint_fill (cr, sk_tank_shade (theme->steel, -0.5), 1);
}
