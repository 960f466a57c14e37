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

static const char cover_board[] = "O.OXXX.O.";

static void
tilt (cairo_t *cr)
{
  cairo_scale (cr, 1, COVER_SQUASH);
  cairo_rotate (cr, COVER_ANGLE);
}

static void
paint_board (cairo_t *cr, gconstpointer details)
{
  tilt (cr);
  sk_tic_tac_toe_paint_board (cr, FALSE);
}

static void
paint_marks (cairo_t *cr, gconstpointer details)
{
  static const SkVector spare[] = {
    { -2.45, -1.25 }, { 2.4, 1.3 }, { 2.75, 0.45 }, { -2.55, -0.3 }, { -3.25, -1.0 }, { 3.3, 1.35 },
  };
  SkTicTacToeLook look = sk_tic_tac_toe_look_new (SK_TIC_TAC_TOE_DEFAULT_COLOR, FALSE);

  tilt (cr);
  for (guint i = 0; i < G_N_ELEMENTS (spare); i++)
    sk_tic_tac_toe_paint_loose_mark (cr, &look, i % 2, spare[i], 0.5 + 0.55 * i, 1);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (cover_board[cell] != '.')
      sk_tic_tac_toe_paint_loose_mark (cr, &look, cover_board[cell] == 'O',
                                       sk_tic_tac_toe_get_center (cell), 0, 1.08);
}

static void
draw_winning_line (SkDrawing *drawing)
{
  sk_draw_save (drawing);
  sk_draw_stretch (drawing, 1, COVER_SQUASH);
  sk_draw_rotate (drawing, COVER_ANGLE);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (cover_board[cell] == 'X')
      sk_tic_tac_toe_light_tile (drawing, cell, 0.4);
  sk_tic_tac_toe_draw_line (drawing, sk_vector (-LINE_REACH, 0), sk_vector (LINE_REACH, 0));
  sk_draw_restore (drawing);
}

/* Upright, where the rest lies on the table. */
static void
draw_glints (SkDrawing *drawing)
{
  SkVector end =
      sk_vector (LINE_REACH * cos (COVER_ANGLE), LINE_REACH * sin (COVER_ANGLE) * COVER_SQUASH);
  SkRandom random = sk_random_new (5);

  sk_draw_glow (drawing, end, 1.1, SK_TIC_TAC_TOE_GOLD, 0.35);
  for (int i = 0; i < 26; i++)
    {
      double along = sk_random_between (&random, -0.4, 1.3);
      double angle = sk_random_between (&random, G_PI, SK_TURN);
      SkVector offset =
          sk_vector_polar (angle, sk_random_between (&random, 0.2, 0.6 + 0.5 * along));

      sk_tic_tac_toe_draw_glint (drawing, sk_vector_add (sk_vector_scale (end, along), offset),
                                 sk_random_between (&random, 0.025, 0.1));
    }
  sk_tic_tac_toe_draw_glint (drawing, end, 0.45);
}

static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  int width = sk_drawing_get_width (drawing);
  int height = sk_drawing_get_height (drawing);
  SkVector origin = { 0, 0 };

  sk_draw_translate (drawing, sk_vector (width / 2.0, height * 0.485));
  sk_draw_scale (drawing, MAX (MIN (width / 4.6, height / 3.2), 1));
  sk_draw_sprite (drawing, &(SkSprite){ paint_board, .bounds = { -2.5, -1.7, 5, 3.7 } }, origin, 0);
  draw_winning_line (drawing);
  sk_draw_sprite (drawing, &(SkSprite){ paint_marks, .bounds = { -4.2, -1.4, 8.4, 2.8 } }, origin,
                  0);
  draw_glints (drawing);
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_tic_tac_toe_paint_table (cr, width, height, FALSE);
  sk_paint_drawing (cr, ceil (width), ceil (height), draw_cover_picture, NULL);
}

const SkGameUi sk_tic_tac_toe_ui = {
  .game = &sk_tic_tac_toe_game,
  .get_playfield_type = sk_tic_tac_toe_field_get_type,
  .get_start_form_type = sk_tic_tac_toe_form_get_type,
  .draw_cover = draw_cover,
  .help = N_ ("Take turns to mark a free square. The first with three marks in a row, a "
              "column or a diagonal wins, and a full board without a line is a draw.\n\n"
              "Click or tap a square, or move with the arrow keys and press Space or Enter. The "
              "keys 1 to 9 mark a square at once: row by row, or as they lie on the keypad.\n\n"
              "Against the computer, H gives a hint and U takes back your last move. The result "
              "then counts "
              "as helped."),
};
