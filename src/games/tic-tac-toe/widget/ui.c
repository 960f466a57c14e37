/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/ui.h"

#include "core/random.h"
#include "games/tic-tac-toe/art/marks.h"
#include "games/tic-tac-toe/game.h"
#include "games/tic-tac-toe/position.h"
#include "games/tic-tac-toe/widget/field.h"
#include "games/tic-tac-toe/widget/form.h"

#include <glib/gi18n.h>

/* The cover looks at the board from the side of the table. */
#define COVER_SQUASH 0.68
#define COVER_ANGLE (-0.36)
#define LINE_REACH 1.6

static void
draw_spare_marks (cairo_t *cr, const SkTicTacToeLook *look)
{
  static const SkVector places[] = {
    { -2.45, -1.25 }, { 2.4, 1.3 }, { 2.75, 0.45 }, { -2.55, -0.3 }, { -3.25, -1.0 }, { 3.3, 1.35 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    sk_tic_tac_toe_draw_loose_mark (cr, look, i % 2, places[i], 0.5 + 0.55 * i, 1);
}

static void
draw_won_game (cairo_t *cr, const SkTicTacToeLook *look)
{
  static const char board[] = "O.OXXX.O.";

  sk_tic_tac_toe_draw_board (cr, look->is_dark);
  sk_paint_color (cr, 0xffb92e, 0.4);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (board[cell] == 'X')
      sk_tic_tac_toe_trace_tile (cr, cell);
  cairo_fill (cr);
  sk_tic_tac_toe_draw_line (cr, sk_vector (-LINE_REACH, 0), sk_vector (LINE_REACH, 0));
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (board[cell] != '.')
      sk_tic_tac_toe_draw_loose_mark (cr, look, board[cell] == 'O',
                                      sk_tic_tac_toe_get_center (cell), 0, 1.08);
}

/* Upright, where the rest lies on the table. */
static void
draw_glints (cairo_t *cr)
{
  SkVector end =
      sk_vector (LINE_REACH * cos (COVER_ANGLE), LINE_REACH * sin (COVER_ANGLE) * COVER_SQUASH);
  SkRandom random = sk_random_new (5);

  sk_paint_glow (cr, end, 1.1, SK_TIC_TAC_TOE_GOLD, 0.35);
  for (int i = 0; i < 26; i++)
    {
      double along = sk_random_between (&random, -0.4, 1.3);
      double angle = sk_random_between (&random, G_PI, SK_TURN);
      SkVector offset =
          sk_vector_polar (angle, sk_random_between (&random, 0.2, 0.6 + 0.5 * along));

      sk_tic_tac_toe_draw_glint (cr, sk_vector_add (sk_vector_scale (end, along), offset),
                                 sk_random_between (&random, 0.025, 0.1));
    }
  sk_tic_tac_toe_draw_glint (cr, end, 0.45);
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  SkTicTacToeLook look = sk_tic_tac_toe_look_new (SK_TIC_TAC_TOE_DEFAULT_COLOR, FALSE);
  double unit = MAX (MIN (width / 4.6, height / 3.2), 1);

  sk_tic_tac_toe_draw_table (cr, width, height, FALSE);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_translate (cr, width / 2, height * 0.485);
  cairo_scale (cr, unit, unit);
  /* The lobby waits for its covers, and nobody sees a quarter of a pixel. */
  cairo_set_tolerance (cr, 0.25);

  cairo_save (cr);
  cairo_scale (cr, 1, COVER_SQUASH);
  cairo_rotate (cr, COVER_ANGLE);
  draw_spare_marks (cr, &look);
  draw_won_game (cr, &look);
  cairo_restore (cr);

  draw_glints (cr);
  cairo_restore (cr);
}

const SkGameUi sk_tic_tac_toe_ui = {
  .game = &sk_tic_tac_toe_game,
  .get_playfield_type = sk_tic_tac_toe_field_get_type,
  .get_start_form_type = sk_tic_tac_toe_form_get_type,
  .draw_cover = draw_cover,
  .help = N_ ("Take turns to mark a free square. X starts. The first with three marks in a row, a "
              "column or a diagonal wins, and a full board without a line is a draw.\n\n"
              "Click or tap a square, or move with the arrow keys and press Space or Enter. The "
              "keys 1 to 9 mark a square at once: row by row, or as they lie on the keypad."),
};
