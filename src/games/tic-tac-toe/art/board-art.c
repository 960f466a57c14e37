/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/board-art.h"

#include "core/random.h"
#include "games/tic-tac-toe/position.h"

#define TILE_REACH 0.468
#define WELL_REACH 1.535
#define THICKNESS 0.085
#define WEAVE_SIZE 96
/* The pixels to a cell from which on nothing is left out. */
#define FULL_DETAIL 150
#define BRASS 0xe2b45a

typedef struct
{
  SkColor felt_lit;
  SkColor felt;
  SkColor felt_shaded;
  SkColor wood_lit;
  SkColor wood_shaded;
  SkColor stone;
  SkColor vein;
} Materials;

static const Materials materials[] = {
  [FALSE] = { 0x2aa891, 0x137566, 0x083f3e, 0xb9773f, 0x7a4322, 0xf3ead8, 0x9c8460 },
  [TRUE] = { 0x23607a, 0x123349, 0x070f1c, 0x8a5430, 0x4a2715, 0x2a313f, 0x9db0cf },
};

SkVector
sk_tic_tac_toe_get_center (int cell)
{
  int row = cell / SK_TIC_TAC_TOE_SIDE;

  return sk_vector (cell % SK_TIC_TAC_TOE_SIDE - 1, row - 1);
}

SkVector
sk_tic_tac_toe_get_drop (cairo_t *cr, double height)
{
  SkVector down = { 0, 1 };
  SkVector across = { 1, 0 };
  double tilt;

  cairo_device_to_user_distance (cr, &down.x, &down.y);
  cairo_device_to_user_distance (cr, &across.x, &across.y);
  tilt = sk_vector_length (down) / sk_vector_length (across);
  return sk_vector_scale (down, height * tilt * tilt * tilt / sk_vector_length (down));
}

int
sk_tic_tac_toe_get_detail (cairo_t *cr, int most)
{
  SkVector unit = { 1, 0 };
  double scale_x;
  double scale_y;

  cairo_user_to_device_distance (cr, &unit.x, &unit.y);
  cairo_surface_get_device_scale (cairo_get_target (cr), &scale_x, &scale_y);
  return CLAMP ((int) lround (most * scale_x * sk_vector_length (unit) / FULL_DETAIL), 1, most);
}

SkColor
sk_tic_tac_toe_get_tile_color (gboolean is_dark)
{
  return materials[is_dark].stone;
}

static void
trace_square (cairo_t *cr, SkVector center, double reach, double rounding)
{
  sk_path_rounded (cr, center.x - reach, center.y - reach, 2 * reach, 2 * reach, rounding);
}

void
sk_tic_tac_toe_light_tile (SkDrawing *drawing, int cell, double alpha)
{
  sk_draw_box (drawing, sk_rect_around (sk_tic_tac_toe_get_center (cell), TILE_REACH), 0.07,
               0xffb92e, alpha);
}

/* Specks of light and shade, which also hide the steps in the gradient beneath. */
static void
paint_weave (cairo_t *cr)
{
  g_autoptr (cairo_surface_t) weave =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WEAVE_SIZE, WEAVE_SIZE);
  guint32 *pixels = (void *) cairo_image_surface_get_data (weave);
  SkRandom random = sk_random_new (3);

  for (int i = 0; i < WEAVE_SIZE * WEAVE_SIZE; i++)
    pixels[i] = sk_random_chance (&random, 0.5) ? sk_random_below (&random, 7) * 0x01010101u
                                                : sk_random_below (&random, 18) * 0x01000000u;
  cairo_surface_mark_dirty (weave);
  cairo_set_source_surface (cr, weave, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_paint (cr);
}

/* Small crosses and rings, as if pressed into the cloth. */
static void
emboss_pattern (cairo_t *cr, double width, double height)
{
  double pitch = MAX (MAX (width, height) / 20, 44);
  double reach = pitch * 0.13;

  cairo_set_line_width (cr, pitch * 0.055);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sk_paint_color (cr, 0x000000, 0.085);
  for (int row = 0; row * pitch < height + pitch; row++)
    for (int column = 0; column * pitch < width + pitch; column++)
      {
        SkVector center = sk_vector ((column + row % 2 * 0.5) * pitch, row * pitch);

        if (row % 2 == 0)
          sk_path_circle (cr, center, reach * 1.1);
        else
          for (int side = -1; side <= 1; side += 2)
            {
              cairo_move_to (cr, center.x - side * reach, center.y - reach);
              cairo_line_to (cr, center.x + side * reach, center.y + reach);
            }
        cairo_stroke (cr);
      }
}

void
sk_tic_tac_toe_paint_table (cairo_t *cr, double width, double height, gboolean is_dark)
{
  const Materials *material = &materials[is_dark];
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (0, 0, 0, 0, 0, 0.78);

  sk_paint_stop (light, 0, material->felt_lit, 1);
  sk_paint_stop (light, 0.52, material->felt, 1);
  sk_paint_stop (light, 1, material->felt_shaded, 1);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, MAX (width, 1), MAX (height, 1));
  cairo_set_source (cr, light);
  cairo_paint (cr);
  cairo_restore (cr);
  emboss_pattern (cr, width, height);
  paint_weave (cr);
  cairo_restore (cr);
}

typedef struct
{
  int width;
  int height;
  gboolean is_dark;
} Table;

static void
paint_table (cairo_t *cr, gconstpointer details)
{
  const Table *table = details;

  sk_tic_tac_toe_paint_table (cr, table->width, table->height, table->is_dark);
}

void
sk_tic_tac_toe_draw_table (SkDrawing *drawing, gboolean is_dark)
{
  Table table = { sk_drawing_get_width (drawing), sk_drawing_get_height (drawing), is_dark };
  SkSprite felt = { paint_table,
                    sk_rect (0, 0, table.width, table.height),
                    SK_DETAILS (table),
                    .flags = SK_SPRITE_OPAQUE | SK_SPRITE_SLOW,
                    .color = materials[is_dark].felt,
                    .series = 1 + is_dark };

  sk_draw_sprite (drawing, &felt, sk_vector (0, 0), 0);
}

/* Strokes the path with light on its upper edges and shade on its lower; or, for a negative
 * @reach, the other way round, which makes a hollow. */
static void
bevel (cairo_t *cr, SkVector center, double reach, double width, double light)
{
  g_autoptr (cairo_pattern_t) shading = cairo_pattern_create_linear (
      center.x - 0.4 * reach, center.y - reach, center.x + 0.4 * reach, center.y + reach);

  sk_paint_stop (shading, 0, 0xffffff, light);
  sk_paint_stop (shading, 0.5, 0xffffff, 0.15 * light);
  sk_paint_stop (shading, 0.52, 0x000000, 0.05);
  sk_paint_stop (shading, 1, 0x000000, 0.25);
  cairo_set_source (cr, shading);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* The shadow and the side of a square of wood, which with enough @rounding is a disc. */
static void
paint_underside (cairo_t *cr, double reach, double rounding, const Materials *material)
{
  int n_coats = sk_tic_tac_toe_get_detail (cr, 10);

  sk_paint_color (cr, 0x000000, 0.58 / n_coats);
  for (int i = 0; i < n_coats; i++)
    {
      double share = (double) i / n_coats;
      double spread = 0.13 * share - 0.02;

      trace_square (cr, sk_tic_tac_toe_get_drop (cr, THICKNESS + 0.05 * share), reach + spread,
                    rounding + spread);
      cairo_fill (cr);
    }
  for (int i = n_coats; i > 0; i--)
    {
      double share = (double) i / n_coats;

      trace_square (cr, sk_tic_tac_toe_get_drop (cr, THICKNESS * share), reach, rounding);
      sk_paint_fill (cr, sk_color_mix (material->wood_shaded, 0x140802, 0.25 + 0.4 * share), 1);
    }
}

static void
paint_grain (cairo_t *cr, double reach)
{
  SkRandom random = sk_random_new (11);

  for (int line = sk_tic_tac_toe_get_detail (cr, (int) (reach * 75)); line > 0; line--)
    {
      double y = sk_random_between (&random, -reach - 0.1, reach + 0.1);
      gboolean is_pale = sk_random_chance (&random, 0.3);

      /* Neighbours bend alike, as the rings of one tree do. */
      cairo_move_to (cr, -reach, y);
      cairo_curve_to (cr, -reach / 3, y + 0.13 * sin (2.3 * y + 1), reach / 3,
                      y - 0.15 * cos (1.7 * y), reach, y + 0.05 * sin (3.1 * y));
      sk_paint_color (cr, is_pale ? 0xffd9a0 : 0x2a1204, sk_random_between (&random, 0.04, 0.2));
      cairo_set_line_width (cr, sk_random_between (&random, 0.003, 0.02));
      cairo_stroke (cr);
    }
}

static void
paint_wood (cairo_t *cr, double reach, double rounding, const Materials *material)
{
  SkVector origin = { 0 };

  paint_underside (cr, reach, rounding, material);
  cairo_save (cr);
  trace_square (cr, origin, reach, rounding);
  sk_paint_gradient (cr, sk_vector (-reach, -reach), sk_vector (0.6 * reach, reach),
                     material->wood_lit, material->wood_shaded);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  paint_grain (cr, reach);
  trace_square (cr, origin, reach, rounding);
  bevel (cr, origin, reach, 0.04, 0.4);
  cairo_restore (cr);
}

static void
paint_veins (cairo_t *cr, SkVector center, SkColor color, guint64 seed)
{
  SkRandom random = sk_random_new (seed);
  int n_passes = sk_tic_tac_toe_get_detail (cr, 3);
  double direction = sk_random_between (&random, 0, SK_TURN);

  /* On a small board they would be too fine to see. */
  for (int vein = 0; vein < 4 && n_passes > 1; vein++)
    {
      double angle = direction + sk_random_between (&random, -0.5, 0.5);
      SkVector point =
          sk_vector_add (center, sk_vector_polar (angle + G_PI + 0.4 * vein - 0.6, 0.7));

      for (int step = 0; step < 24; step++)
        {
          cairo_line_to (cr, point.x, point.y);
          point = sk_vector_add (
              point, sk_vector_polar (angle + sk_random_between (&random, -0.8, 0.8), 0.065));
        }
      for (int pass = 0; pass < n_passes; pass++)
        {
          cairo_set_line_width (cr, 0.006 + 0.03 * pass * pass);
          sk_paint_color (cr, color, pass == 0 ? sk_random_between (&random, 0.04, 0.14) : 0.022);
          cairo_stroke_preserve (cr);
        }
      cairo_new_path (cr);
    }
}

static void
paint_stone (cairo_t *cr, SkVector center, double reach, double rounding, const Materials *material,
             guint64 seed)
{
  SkVector corner = sk_vector (0.6 * reach, reach);

  trace_square (cr, sk_vector_add (center, sk_tic_tac_toe_get_drop (cr, 0.016)), reach, rounding);
  sk_paint_fill (cr, sk_color_mix (material->stone, 0x1c0e04, 0.5), 1);

  cairo_save (cr);
  trace_square (cr, center, reach, rounding);
  sk_paint_gradient (cr, sk_vector_subtract (center, corner), sk_vector_add (center, corner),
                     sk_color_mix (material->stone, 0xffffff, 0.06),
                     sk_color_mix (material->stone, 0x302010, 0.07));
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_veins (cr, center, material->vein, seed);
  trace_square (cr, center, reach, rounding);
  bevel (cr, center, reach, 0.03, material == &materials[TRUE] ? 0.22 : 0.9);
  cairo_restore (cr);
}

static void
paint_brass (cairo_t *cr, SkVector center, double reach)
{
  g_autoptr (cairo_pattern_t) sheen = cairo_pattern_create_linear (
      center.x - reach, center.y - reach, center.x + reach, center.y + reach);

  sk_paint_stop (sheen, 0, 0xfff0bd, 1);
  sk_paint_stop (sheen, 0.35, BRASS, 1);
  sk_paint_stop (sheen, 0.6, 0xa87626, 1);
  sk_paint_stop (sheen, 0.8, BRASS, 1);
  sk_paint_stop (sheen, 1, 0x8a5c1a, 1);
  cairo_set_source (cr, sheen);
}

/* The dark hollow that the stone lies in, and the line of brass around it. */
static void
paint_well (cairo_t *cr, double reach, double rounding, double margin)
{
  SkVector origin = { 0 };

  trace_square (cr, origin, reach, rounding);
  sk_paint_color (cr, 0x1d0f07, 1);
  cairo_fill_preserve (cr);
  bevel (cr, origin, -reach, 0.02, 0.3);

  trace_square (cr, origin, reach + margin, rounding + margin);
  sk_paint_color (cr, 0x1d0f07, 0.45);
  cairo_set_line_width (cr, 0.028);
  cairo_stroke_preserve (cr);
  paint_brass (cr, origin, reach);
  cairo_set_line_width (cr, 0.016);
  cairo_stroke (cr);
}

static void
paint_stud (cairo_t *cr, SkVector center, double radius)
{
  sk_path_circle (cr, sk_vector_add (center, sk_tic_tac_toe_get_drop (cr, 0.008)), radius * 1.2);
  sk_paint_fill (cr, 0x1d0f07, 0.6);
  sk_path_circle (cr, center, radius);
  paint_brass (cr, center, radius);
  cairo_fill (cr);
}

void
sk_tic_tac_toe_paint_board (cairo_t *cr, gboolean is_dark)
{
  const Materials *material = &materials[is_dark];
  double inlay = WELL_REACH + 0.095;

  paint_wood (cr, SK_TIC_TAC_TOE_REACH, 0.22, material);
  paint_well (cr, WELL_REACH, 0.11, inlay - WELL_REACH);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_rectangle (cr, side * 0.5 - 0.009, -WELL_REACH, 0.018, 2 * WELL_REACH);
      cairo_rectangle (cr, -WELL_REACH, side * 0.5 - 0.003, 2 * WELL_REACH, 0.018);
    }
  paint_brass (cr, sk_vector (0, 0), WELL_REACH);
  cairo_fill (cr);

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    paint_stone (cr, sk_tic_tac_toe_get_center (cell), TILE_REACH, 0.07, material, 20 + cell);
  for (int corner = 0; corner < 4; corner++)
    {
      SkVector sign = sk_vector (corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);

      paint_stud (cr, sk_vector_scale (sign, 0.5), 0.034);
      paint_stud (cr, sk_vector (sign.x * inlay, sign.y * 0.5), 0.028);
      paint_stud (cr, sk_vector (sign.x * 0.5, sign.y * inlay), 0.028);
    }
}

void
sk_tic_tac_toe_paint_stand (cairo_t *cr, gboolean is_dark)
{
  paint_wood (cr, 0.7, 0.7, &materials[is_dark]);
  paint_well (cr, 0.56, 0.56, 0.065);
  paint_stone (cr, sk_vector (0, 0), 0.535, 0.535, &materials[is_dark], 7);
}
