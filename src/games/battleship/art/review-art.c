/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/art/review-art.h"

#include "games/battleship/art/sea.h"

#define SMALLEST_NUMBERED_CELL 19
#define COLD 0x0a1c3e
#define WARM 0xa8327f
#define HOT 0xff7b1c
#define LIKELIEST 0x7dffb9
/* The strip at the top of the plot that holds the dots. */
#define DOTS_HEIGHT 10

static const SkColor grade_colors[] = {
  [SK_GRADE_BEST] = 0x57e39b,
  [SK_GRADE_GOOD] = 0x7cc4f5,
  [SK_GRADE_WEAK] = SK_AMBER,
  [SK_GRADE_MISTAKE] = 0xff6a55,
};

static SkRect
get_cell_rect (const SkGrid *grid, int cell, double reach)
{
  return sk_rect_around (sk_grid_to_pixels (grid, sk_grid_get_middle (grid, cell)),
                         reach * grid->pitch);
}

static void
draw_chance (SkDrawing *drawing, const SkGrid *grid, int cell, double chance, double highest)
{
  double heat = MIN (chance / highest, 1);
  SkTextStyle style = { MAX (grid->pitch * 0.34, 9), 0xffffff, .align = 0.5, .shadow = 0.6 };
  g_autofree char *text = g_strdup_printf ("%.0f", MAX (100 * chance, 1));

  sk_draw_box (drawing, get_cell_rect (grid, cell, 0.47), grid->pitch * 0.08,
               heat < 0.6 ? sk_color_mix (COLD, WARM, heat / 0.6)
                          : sk_color_mix (WARM, HOT, (heat - 0.6) / 0.4),
               0.55 + 0.35 * heat);
  if (grid->pitch >= SMALLEST_NUMBERED_CELL)
    sk_draw_text (drawing, text, sk_grid_to_pixels (grid, sk_grid_get_middle (grid, cell)), &style);
}

/* In a corner of the cell, clear of the figure. */
static void
draw_outcome (SkDrawing *drawing, const SkGrid *grid, int cell, gboolean is_hit)
{
  SkVector corner = sk_vector_add (sk_grid_get_middle (grid, cell), sk_vector (0.34, -0.34));

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_grid_to_pixels (grid, corner));
  sk_draw_scale (drawing, grid->pitch * 0.5);
  sk_draw_disc (drawing, sk_vector (0, 0), 0.46, 0x0b2036, 1);
  if (is_hit)
    sk_sea_draw_fire (drawing, sk_vector (0, 0), cell);
  else
    sk_sea_draw_miss (drawing, sk_vector (0, 0));
  sk_draw_restore (drawing);
}

void
sk_review_draw_odds (SkDrawing *drawing, const SkGrid *grid, const SkReviewTurn *turn,
                     const SkBoard *target)
{
  double highest = turn->chances[turn->likeliest.cells[0]];
  double line = MAX (grid->pitch * 0.06, 1.5);

  for (int cell = 0; cell < sk_board_count_cells (target); cell++)
    if (turn->chances[cell] > 0)
      draw_chance (drawing, grid, cell, turn->chances[cell], highest);
  for (int i = 0; i < turn->likeliest.n_shots && turn->grade != SK_GRADE_BEST; i++)
    sk_draw_outline (drawing, get_cell_rect (grid, turn->likeliest.cells[i], 0.42), grid->pitch,
                     line, LIKELIEST, 1);
  for (const int *cell = turn->fired.cells; cell < turn->fired.cells + turn->fired.n_shots; cell++)
    {
      sk_draw_outline (drawing, get_cell_rect (grid, *cell, 0.49), line, line * 1.3, 0xffffff, 1);
      draw_outcome (drawing, grid, *cell, target->marks[*cell] != SK_MARK_MISS);
    }
}

static void
draw_bar (SkDrawing *drawing, SkRect column, double chance, SkColor color, double alpha)
{
  double height = MAX ((column.height - DOTS_HEIGHT) * chance, 2);
  double gap = column.width > 4 ? 1 : 0;

  sk_draw_box (drawing,
               sk_rect (column.x + gap / 2, column.height - height, column.width - gap, height), 0,
               color, alpha);
}

void
sk_review_draw_plot (SkDrawing *drawing, const SkReview *review, int current)
{
  double step = (double) sk_drawing_get_width (drawing) / review->n_turns;

  sk_draw_fill (drawing, 0x061423, 0.7);
  for (int i = 0; i < review->n_turns; i++)
    {
      const SkReviewTurn *turn = &review->turns[i];
      SkRect column = { i * step, 0, step, sk_drawing_get_height (drawing) };

      if (i == current)
        sk_draw_box (drawing, column, 0, 0xffffff, 0.3);
      draw_bar (drawing, column, turn->best_chance, SK_PALE, 0.25);
      draw_bar (drawing, column, turn->chance, grade_colors[turn->grade], 1);
      if (sk_salvo_get_outcome (&turn->fired, &review->target) != SK_MARK_MISS)
        sk_draw_disc (drawing, sk_vector (column.x + step / 2, DOTS_HEIGHT / 2.0),
                      CLAMP (step * 0.35, 1, 3), HOT, 1);
    }
}
