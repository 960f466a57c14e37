/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/art/sea.h"

#include "core/random.h"

/* The pixels along the side of the tile of waves, which must be a power of two. */
#define TILE 512
#define CELLS_PER_TILE 9.0
#define N_WAVES 56
#define N_FIRES 7

typedef struct
{
  SkVector corner;
  float line_width;
  gboolean is_hostile;
} Sea;

/* Adds the slope of one wave. Whole numbers of crests each way make the tile repeat seamlessly. */
static void
add_wave (float *slopes, const float *sines, SkRandom *random)
{
  double crests = 5 * pow (17, sk_random_between (random, 0, 1));
  SkVector heading = sk_vector_polar (1.2 + sk_random_between (random, -0.65, 0.65), crests);
  guint across = lround (heading.x) + TILE;
  guint down = lround (heading.y) + TILE;
  guint phase = sk_random_below (random, TILE);

  for (guint y = 0; y < TILE; y++)
    for (guint x = 0; x < TILE; x++)
      slopes[y * TILE + x] += 0.19F * sines[(x * across + y * down + phase) % TILE];
}

/* Faces that lean to the sun glitter; those that lean away show the deep. Premultiplied. */
static guint32
shade (float slope)
{
  float glitter = CLAMP (slope - 1.9F, 0, 1);
  guint32 alpha =
      255 * CLAMP (slope < 0 ? -0.075F * slope : 0.055F * slope + 0.24F * glitter, 0, 1);

  if (slope < 0)
    return alpha << 24 | alpha / 12 << 8 | alpha / 5;
  return alpha << 24 | (guint32) (alpha * (0.5F + 0.25F * glitter)) << 16 | alpha * 15 / 16 << 8
         | alpha;
}

static void
fill_tile (guint32 *pixels)
{
  g_autofree float *slopes = g_new0 (float, TILE *TILE);
  SkRandom random = sk_random_new (7);
  float sines[TILE];

  for (int i = 0; i < TILE; i++)
    sines[i] = sin (SK_TURN * i / TILE);
  for (int i = 0; i < N_WAVES; i++)
    add_wave (slopes, sines, &random);
  for (int i = 0; i < TILE * TILE; i++)
    pixels[i] = shade (slopes[i]);
}

/* Seas are painted on several threads, which may share the pixels but not a surface. */
static cairo_surface_t *
create_tile (void)
{
  static guint32 pixels[TILE * TILE];
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      fill_tile (pixels);
      g_once_init_leave (&is_filled, TRUE);
    }
  return cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, TILE, TILE,
                                              TILE * sizeof *pixels);
}

static void
paint_waves (cairo_t *cr, gboolean is_hostile)
{
  g_autoptr (cairo_surface_t) tile = create_tile ();

  cairo_save (cr);
  cairo_translate (cr, is_hostile ? 4 : 0, is_hostile ? 3 : 0);
  cairo_scale (cr, CELLS_PER_TILE / TILE, CELLS_PER_TILE / TILE);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
paint_grid (cairo_t *cr, SkVector corner, double line_width)
{
  for (int x = 1; x < corner.x; x++)
    cairo_rectangle (cr, x, 0, line_width, corner.y);
  for (int y = 1; y < corner.y; y++)
    cairo_rectangle (cr, 0, y, corner.x, line_width);
  sk_paint_fill (cr, 0xd7f3ff, 0.3);

  for (int i = 1; i <= 4; i++)
    {
      cairo_rectangle (cr, 0, 0, corner.x, corner.y);
      sk_paint_stroke (cr, 0x02101f, 0.1, i * 0.09);
    }
}

static void
paint_sea (cairo_t *cr, gconstpointer details)
{
  const Sea *sea = details;
  SkVector corner = sea->corner;
  double reach = MAX (corner.x, corner.y);

  sk_paint_gradient (cr, sk_vector (corner.x * 0.2, 0), sk_vector (corner.x * 0.7, corner.y),
                     sea->is_hostile ? 0x17699f : 0x1a93b8, sea->is_hostile ? 0x0b3566 : 0x0d5590);
  cairo_paint (cr);
  sk_paint_glow (cr, sk_vector (corner.x * 0.15, corner.y * 0.1), reach * 0.55, 0x63e6dc,
                 sea->is_hostile ? 0.18 : 0.3);
  sk_paint_glow (cr, sk_vector (corner.x * 0.8, corner.y * 0.8), reach * 0.45, 0x041c44, 0.35);
  paint_waves (cr, sea->is_hostile);
  paint_grid (cr, corner, sea->line_width);
}

void
sk_sea_draw (SkDrawing *drawing, SkVector corner, double line_width, gboolean is_hostile)
{
  Sea sea = { corner, line_width, is_hostile };
  SkSprite sprite = {
    paint_sea,
    sk_rect (0, 0, corner.x, corner.y),
    SK_DETAILS (sea),
    .flags = SK_SPRITE_OPAQUE | SK_SPRITE_SLOW,
    .color = is_hostile ? 0x114f82 : 0x1474a4,
    /* A sea of other cells would put its lines in the wrong places. */
    .series = 2 * (guint) ceil (corner.x) + is_hostile,
  };

  sk_draw_sprite (drawing, &sprite, sk_vector (0, 0), 0);
}

static void
paint_ring (cairo_t *cr, SkVector at, double radius, double width)
{
  sk_path_circle (cr, at, radius);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_miss (cairo_t *cr, gconstpointer details)
{
  SkVector at = { 0, 0 };

  sk_paint_glow (cr, at, 0.5, 0xc9f3ff, 0.4);
  sk_paint_color (cr, 0xffffff, 0.22);
  paint_ring (cr, at, 0.34, 0.025);
  sk_paint_color (cr, 0xffffff, 0.55);
  paint_ring (cr, at, 0.23, 0.04);
  sk_path_circle (cr, sk_vector (at.x + 0.02, at.y + 0.03), 0.125);
  sk_paint_fill (cr, 0x06294a, 0.5);
  sk_path_circle (cr, at, 0.115);
  sk_paint_gradient (cr, sk_vector (at.x, at.y - 0.1), sk_vector (at.x, at.y + 0.15), 0xffffff,
                     0xb5dcee);
  cairo_fill (cr);
}

void
sk_sea_draw_miss (SkDrawing *drawing, SkVector at)
{
  sk_draw_sprite (drawing, &(SkSprite){ paint_miss, .bounds = { -0.5, -0.5, 1, 1 } }, at, 0);
}

typedef struct
{
  guint cells;
  guint misses;
} Row;

static void
paint_spent (cairo_t *cr, gconstpointer details)
{
  const Row *row = details;

  for (int x = 0; row->cells >> x != 0; x++)
    if (row->cells & (1U << x))
      sk_path_rounded (cr, x + 0.04, 0.04, 0.94, 0.94, 0.1);
  sk_paint_fill (cr, 0x04121f, 0.66);
  for (int x = 0; row->misses >> x != 0; x++)
    if (row->misses & (1U << x))
      sk_path_circle (cr, sk_vector (x + 0.51, 0.51), 0.09);
  sk_paint_fill (cr, 0xb5dcee, 0.5);
}

void
sk_sea_draw_spent (SkDrawing *drawing, SkVector at, guint cells, guint misses)
{
  Row row = { cells, misses & cells };
  SkSprite sprite = { paint_spent, sk_rect (0, 0, g_bit_storage (cells), 1), SK_DETAILS (row),
                      .flags = SK_SPRITE_URGENT };

  if (cells != 0)
    sk_draw_sprite (drawing, &sprite, at, 0);
}

static void
paint_flame (cairo_t *cr, SkVector foot, double size, double lean)
{
  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y);
  cairo_scale (cr, size, size);
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, -0.42, 0, -0.5, -0.36, -0.32, -0.66);
  cairo_curve_to (cr, -0.3, -0.56, -0.25, -0.5, -0.19, -0.47);
  cairo_curve_to (cr, -0.22, -0.72, -0.05, -0.82, lean, -1.08);
  cairo_curve_to (cr, lean + 0.03, -0.8, 0.2, -0.7, 0.2, -0.52);
  cairo_curve_to (cr, 0.28, -0.56, 0.32, -0.62, 0.34, -0.72);
  cairo_curve_to (cr, 0.52, -0.36, 0.42, 0, 0, 0);
  cairo_restore (cr);
  cairo_fill (cr);
}

static void
paint_fire (cairo_t *cr, gconstpointer details)
{
  SkRandom random = sk_random_new (*(const int *) details);
  SkVector at = { 0, 0 };
  SkVector foot = { at.x, at.y + 0.28 };
  double lean = sk_random_between (&random, -0.04, 0.2);

  sk_paint_glow (cr, at, 0.55, 0x0a0604, 1);
  for (int i = 1; i <= 6; i++)
    {
      SkVector puff = { at.x + i * 0.09 + sk_random_between (&random, -0.06, 0.06),
                        at.y - 0.05 - i * 0.1 };

      sk_paint_glow (cr, puff, 0.24 + i * 0.025, sk_color_mix (0x15161a, 0x8b9098, i / 6.0),
                     0.8 - i * 0.09);
    }
  sk_paint_glow (cr, at, 0.62, 0xff6a1a, 0.75);
  sk_paint_gradient (cr, foot, sk_vector (at.x, at.y - 0.4), 0xff7b1c, 0xe02d14);
  paint_flame (cr, foot, 0.66, lean);
  sk_paint_color (cr, 0xffb82e, 1);
  paint_flame (cr, foot, 0.46, lean / 2);
  sk_paint_color (cr, 0xfff6c8, 1);
  paint_flame (cr, foot, 0.25, 0);
}

void
sk_sea_draw_fire (SkDrawing *drawing, SkVector at, int seed)
{
  int shape = seed % N_FIRES;
  SkSprite fire = { paint_fire, sk_rect (-0.62, -1.05, 1.62, 1.67), SK_DETAILS (shape) };

  sk_draw_sprite (drawing, &fire, at, 0);
}

static void
paint_cross (cairo_t *cr, gconstpointer details)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int slant = -1; slant <= 1; slant += 2)
    {
      cairo_move_to (cr, -0.11, -0.11 * slant);
      cairo_rel_line_to (cr, 0.22, 0.22 * slant);
    }
  sk_paint_color (cr, 0x1c0605, 0.7);
  cairo_set_line_width (cr, 0.13);
  cairo_stroke_preserve (cr);
  sk_paint_stroke (cr, 0xff8a70, 1, 0.07);
}

void
sk_sea_draw_cross (SkDrawing *drawing, SkVector at, double size)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, at);
  sk_draw_scale (drawing, size);
  sk_draw_sprite (drawing, &(SkSprite){ paint_cross, .bounds = { -0.2, -0.2, 0.4, 0.4 } },
                  sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

static void
paint_sight (cairo_t *cr, gconstpointer details)
{
  sk_path_circle (cr, sk_vector (0, 0), 0.33);
  for (int i = 0; i < 4; i++)
    {
      SkVector arm = sk_vector_polar (i * G_PI_2, 0.16);

      cairo_move_to (cr, arm.x, arm.y);
      cairo_rel_line_to (cr, arm.x * 2, arm.y * 2);
    }
  sk_paint_color (cr, 0x031525, 0.55);
  cairo_set_line_width (cr, 0.12);
  cairo_stroke_preserve (cr);
  sk_paint_stroke (cr, *(const SkColor *) details, 1, 0.06);
}

void
sk_sea_draw_sight (SkDrawing *drawing, SkVector at, SkColor color)
{
  SkSprite sight = { paint_sight, sk_rect (-0.5, -0.5, 1, 1), SK_DETAILS (color) };

  sk_draw_sprite (drawing, &sight, at, 0);
}

static void
paint_brackets (cairo_t *cr, gconstpointer details)
{
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, 0.29, 0.45);
      cairo_line_to (cr, 0.45, 0.45);
      cairo_line_to (cr, 0.45, 0.29);
      cairo_rotate (cr, G_PI_2);
    }
  sk_paint_stroke (cr, 0x000000, 0.9, *(const double *) details);
}

void
sk_sea_draw_brackets (SkDrawing *drawing, SkVector at, double thickness, SkColor color)
{
  SkSprite brackets = { paint_brackets, sk_rect_around (sk_vector (0, 0), 0.45 + thickness),
                        SK_DETAILS (thickness), .flags = SK_SPRITE_STENCIL, .color = color };

  sk_draw_sprite (drawing, &brackets, at, 0);
}

static SkVector
find_on_arc (SkVector from, SkVector to, double progress)
{
  SkVector at = sk_vector_mix (from, to, progress);

  at.y -= (1.5 + sk_vector_distance (from, to) * 0.6) * progress * (1 - progress);
  return at;
}

void
sk_sea_draw_shell (SkDrawing *drawing, SkVector from, SkVector to, double progress, SkColor color)
{
  SkVector at = find_on_arc (from, to, progress);
  SkVector way = sk_vector_subtract (find_on_arc (from, to, progress + 0.01), at);
  SkVector front = at;
  double size = 0.11 + 0.3 * progress * (1 - progress);
  SkVector nose = sk_vector_polar (sk_vector_angle (way), size * 0.8);

  sk_draw_glow (drawing, sk_vector_mix (from, to, progress), size * 1.8, 0x02101f, 0.6);
  for (int i = 1; i <= 16; i++)
    {
      SkVector back = find_on_arc (from, to, MAX (progress - i * 0.025, 0));

      sk_draw_line (drawing, front, back, size * (1 - i * 0.045),
                    sk_color_mix (color, 0xffffff, MAX (i - 4, 0) / 12.0), 0.85 - i * 0.05);
      front = back;
    }
  sk_draw_glow (drawing, at, size * 3.5, color, 0.9);
  sk_draw_round_line (drawing, sk_vector_subtract (at, nose), sk_vector_add (at, nose), size * 1.1,
                      0xfff8dc, 1);
}
