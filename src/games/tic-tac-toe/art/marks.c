/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/marks.h"

#define ARM 0.235
#define RADIUS 0.262
#define PEN 0.135
#define RIM 0.03
#define HEIGHT 0.042
#define CORAL 0xf0543c
#define AZURE 0x22a5e6
/* Above the 3 to 1 that graphics need, because the tiles are veined and shaded. */
#define LEAST_CONTRAST 4.0
/* The pictures in which a mark is drawn. */
#define PEN_STEPS 20
#define GLINT_RADIUS 0.45

typedef struct
{
  SkTicTacToeLook look;
  int seat;
  int step;
} Mark;

static double
get_luminance (SkColor color)
{
  return 0.2126 * pow (sk_color_get_channel (color, 16), 2.2)
         + 0.7152 * pow (sk_color_get_channel (color, 8), 2.2)
         + 0.0722 * pow (sk_color_get_channel (color, 0), 2.2);
}

static double
get_contrast (SkColor first, SkColor second)
{
  double ratio = (get_luminance (first) + 0.05) / (get_luminance (second) + 0.05);

  return MAX (ratio, 1 / ratio);
}

SkTicTacToeLook
sk_tic_tac_toe_look_new (SkColor x_color, gboolean is_dark)
{
  gboolean is_warm = sk_color_get_channel (x_color, 16) > sk_color_get_channel (x_color, 0) + 0.15;

  return (SkTicTacToeLook){ { x_color, is_warm ? AZURE : CORAL }, is_dark };
}

SkColor
sk_tic_tac_toe_look_get_rim (const SkTicTacToeLook *self, int seat)
{
  SkColor tile = sk_tic_tac_toe_get_tile_color (self->is_dark);
  SkColor extreme = self->is_dark ? 0xffffff : 0x000000;
  SkColor rim = sk_color_mix (self->colors[seat], extreme, 0.3);

  while (get_contrast (rim, tile) < LEAST_CONTRAST)
    rim = sk_color_mix (rim, extreme, 0.08);
  return rim;
}

static void
trace_stroke (cairo_t *cr, SkVector from, double progress)
{
  if (progress <= 0)
    return;
  cairo_move_to (cr, from.x, from.y);
  cairo_rel_line_to (cr, -2 * from.x * sk_smooth_step (0, 1, progress),
                     -2 * from.y * sk_smooth_step (0, 1, progress));
}

/* Strokes the mark in the current source, with a pen of @width, @sunk below its face. */
static void
stroke_mark (cairo_t *cr, int seat, double progress, double width, double sunk)
{
  SkVector drop = sk_tic_tac_toe_get_drop (cr, sunk - HEIGHT / 2);

  cairo_save (cr);
  cairo_translate (cr, drop.x, drop.y);
  cairo_new_path (cr);
  if (seat == 0)
    {
      /* The pen lifts between the strokes. */
      trace_stroke (cr, sk_vector (-ARM, -ARM), progress / 0.44);
      trace_stroke (cr, sk_vector (ARM, -ARM), (progress - 0.5) / 0.5);
    }
  else
    cairo_arc_negative (cr, 0, 0, RADIUS, -1.2, -1.2 - SK_TURN * sk_smooth_step (0, 1, progress));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_gloss (cairo_t *cr, int seat, double progress)
{
  g_autoptr (cairo_pattern_t) gloss = cairo_pattern_create_linear (-0.15, -0.3, 0.15, 0.3);

  sk_paint_stop (gloss, 0, 0xffffff, 0.85);
  sk_paint_stop (gloss, 0.45, 0xffffff, 0.12);
  sk_paint_stop (gloss, 1, 0xffffff, 0.3);
  sk_paint_color (cr, 0xffffff, 0.1);
  stroke_mark (cr, seat, progress, PEN * 0.66, -0.006);
  if (sk_tic_tac_toe_get_detail (cr, 2) > 1)
    stroke_mark (cr, seat, progress, PEN * 0.4, -0.01);
  cairo_set_source (cr, gloss);
  stroke_mark (cr, seat, progress, PEN * 0.15, -0.016);
}

void
sk_tic_tac_toe_paint_mark (cairo_t *cr, const SkTicTacToeLook *look, int seat, double progress)
{
  SkColor color = look->colors[seat];
  int n_shadows = sk_tic_tac_toe_get_detail (cr, 4);
  int n_sides = MAX (sk_tic_tac_toe_get_detail (cr, 5), 2);

  sk_paint_color (cr, 0x000000, (look->is_dark ? 0.5 : 0.26) / n_shadows);
  for (int i = 1; i <= n_shadows; i++)
    stroke_mark (cr, seat, progress, PEN + RIM + 0.07 * i / (n_shadows + 1),
                 HEIGHT + 0.016 * i / n_shadows);
  for (int i = n_sides; i > 0; i--)
    {
      sk_paint_color (cr, sk_color_mix (color, 0x000000, 0.36 + 0.24 * i / n_sides), 1);
      stroke_mark (cr, seat, progress, PEN + RIM, HEIGHT * i / n_sides);
    }

  sk_paint_color (cr, sk_tic_tac_toe_look_get_rim (look, seat), 1);
  stroke_mark (cr, seat, progress, PEN + RIM, 0);
  sk_paint_gradient (cr, sk_vector (-0.2, -0.35), sk_vector (0.2, 0.35),
                     sk_color_mix (color, 0xffffff, 0.1), sk_color_mix (color, 0x000000, 0.14));
  stroke_mark (cr, seat, progress, PEN, 0);
  paint_gloss (cr, seat, progress);
}

void
sk_tic_tac_toe_paint_loose_mark (cairo_t *cr, const SkTicTacToeLook *look, int seat,
                                 SkVector center, double angle, double size)
{
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, angle);
  cairo_scale (cr, size, size);
  sk_tic_tac_toe_paint_mark (cr, look, seat, 1);
  cairo_restore (cr);
}

static void
paint_mark (cairo_t *cr, gconstpointer details)
{
  const Mark *mark = details;

  sk_tic_tac_toe_paint_mark (cr, &mark->look, mark->seat, (double) mark->step / PEN_STEPS);
}

void
sk_tic_tac_toe_draw_mark (SkDrawing *drawing, const SkTicTacToeLook *look, int seat,
                          SkVector center, double progress)
{
  Mark mark = { *look, seat, (int) ceil (MIN (progress, 1) * PEN_STEPS) };
  SkSprite sprite = { paint_mark, sk_rect (-0.42, -0.42, 0.84, 0.88), SK_DETAILS (mark),
                      .flags = SK_SPRITE_URGENT };

  sk_draw_sprite (drawing, &sprite, center, 0);
}

void
sk_tic_tac_toe_draw_line (SkDrawing *drawing, SkVector from, SkVector to)
{
  static const struct
  {
    double width;
    SkColor color;
    double alpha;
  } coats[] = {
    { 0.34, SK_TIC_TAC_TOE_GOLD, 0.12 },
    { 0.26, SK_TIC_TAC_TOE_GOLD, 0.18 },
    { 0.19, SK_TIC_TAC_TOE_GOLD, 0.3 },
    { 0.125, 0x7a4508, 1 },
    { 0.1, 0xf5ad24, 1 },
    { 0.068, SK_TIC_TAC_TOE_GOLD, 1 },
    { 0.026, 0xfffbe6, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (coats); i++)
    sk_draw_round_line (drawing, from, to, coats[i].width, coats[i].color, coats[i].alpha);
}

static void
paint_glint (cairo_t *cr, gconstpointer details)
{
  SkVector points[8];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = sk_vector_polar (i * G_PI_4, GLINT_RADIUS * (i % 2 ? 0.16 : 1));
  sk_paint_glow (cr, sk_vector (0, 0), GLINT_RADIUS * 1.1, SK_TIC_TAC_TOE_GOLD, 0.8);
  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_fill (cr, 0xfffdf0, 1);
}

void
sk_tic_tac_toe_draw_glint (SkDrawing *drawing, SkVector center, double radius)
{
  SkSprite glint = { paint_glint, sk_rect_around (sk_vector (0, 0), GLINT_RADIUS * 1.1),
                     .flags = SK_SPRITE_SIMPLE };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, center);
  sk_draw_stretch (drawing, radius / GLINT_RADIUS, radius / GLINT_RADIUS);
  sk_draw_sprite (drawing, &glint, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

void
sk_tic_tac_toe_draw_hint (SkDrawing *drawing, const SkTicTacToeLook *look, int seat,
                          SkVector center)
{
  sk_draw_box (drawing, sk_rect_around (center, 0.46), 0.07, 0x33d17a, look->is_dark ? 0.45 : 0.6);
  sk_draw_save (drawing);
  sk_draw_fade (drawing, 0.4);
  sk_tic_tac_toe_draw_mark (drawing, look, seat, center, 1);
  sk_draw_restore (drawing);
  sk_tic_tac_toe_draw_glint (drawing, sk_vector_add (center, sk_vector (0.3, -0.3)), 0.24);
}
