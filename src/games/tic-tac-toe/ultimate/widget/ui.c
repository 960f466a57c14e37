/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/widget/ui.h"

#include "games/tic-tac-toe/art/layout.h"
#include "games/tic-tac-toe/ultimate/art/small-boards.h"
#include "games/tic-tac-toe/ultimate/game.h"
#include "games/tic-tac-toe/ultimate/widget/field.h"

#include <glib/gi18n.h>

static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  static const char board[] = "X.O.O..X."
                              ".XO.OX..O"
                              "..X.O.X.."
                              ".O.X.OO.."
                              "X...X..OX"
                              "..OO...X."
                              "O..X..XXX"
                              ".X..O..O."
                              "..O..XO..";
  int width = sk_drawing_get_width (drawing);
  int height = sk_drawing_get_height (drawing);
  SkTicTacToeLayout layout = { .look =
                                   sk_tic_tac_toe_look_new (SK_TIC_TAC_TOE_DEFAULT_COLOR, FALSE) };
  SkSmallBoards small = sk_small_boards_new ();

  for (int square = 0; square < SK_ULTIMATE_SQUARES; square++)
    if (board[square] != '.')
      sk_ultimate_put (&small.position, board[square] == 'O', square);
  small.position.next = 4;

  sk_tic_tac_toe_draw_table (drawing, FALSE);
  sk_draw_translate (drawing, sk_vector (width / 2.0, height / 2.0));
  sk_draw_scale (drawing, MAX (MIN (width / 3.7, height / 3.15), 1));
  sk_tic_tac_toe_layout_draw_board (&layout, drawing);
  sk_small_boards_draw (&small, drawing, &layout.look);
  for (int seat = 0; seat < 2; seat++)
    for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
      if (small.position.large.marks[seat] & SK_CELL (cell))
        sk_tic_tac_toe_draw_mark (drawing, &layout.look, seat, sk_tic_tac_toe_get_center (cell), 1);
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, ceil (width), ceil (height), draw_cover_picture, NULL);
}

const SkGameUi sk_ultimate_ui = {
  .game = &sk_ultimate_game,
  .get_playfield_type = sk_ultimate_field_get_type,
  .draw_cover = draw_cover,
  .help = N_ (
      "Each square of the large board is a small board. Three marks in a row win a small board, "
      "and three small boards in a row win the game.\n\n"
      "The square that you mark picks the board in which the other must answer: a mark at the top "
      "left of any small board sends them to the top left board. If that is won or full, they may "
      "play in any open one.\n\n"
      "The boards to play in are lit. Click or tap a square, or move with the arrow keys and press "
      "Space or Enter. Before you do, a frame in the other’s colour shows where it would send "
      "them.\n\n"
      "Against the computer, H gives a hint and U takes back your last move. The result then "
      "counts "
      "as helped."),
};
