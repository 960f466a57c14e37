/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/view.h"

#include <string.h>

static const char letters[] = "XO";

void
sk_tic_tac_toe_write_view (const SkGameState *state, int seat, JsonObject *view)
{
  const SkTicTacToePosition *self = (const SkTicTacToePosition *) state;
  char board[] = ".........";

  for (int owner = 0; owner < 2; owner++)
    for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
      if (self->marks[owner] & SK_CELL (cell))
        board[cell] = letters[owner];
  json_object_set_string_member (view, "board", board);
}

gboolean
sk_tic_tac_toe_read_view (SkTicTacToePosition *self, JsonObject *view)
{
  const char *board = sk_json_get_string (view, "board");
  gboolean is_over = sk_view_get_phase (view) == SK_PHASE_OVER;

  if (board == NULL || strlen (board) != SK_TIC_TAC_TOE_CELLS
      || strspn (board, ".XO") != SK_TIC_TAC_TOE_CELLS)
    return FALSE;

  *self = (SkTicTacToePosition){
    .state.phase = is_over ? SK_PHASE_OVER : SK_PHASE_PLAYING,
    .state.turn = is_over ? SK_NO_SEAT : sk_view_get_seat (view, "turn", 2),
    .state.winner = is_over ? sk_view_get_seat (view, "winner", 2) : SK_NO_SEAT,
  };
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (board[cell] != '.')
      self->marks[board[cell] == letters[1]] |= SK_CELL (cell);
  return TRUE;
}

JsonObject *
sk_tic_tac_toe_new_move (int cell)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_int_member (move, "x", cell % SK_TIC_TAC_TOE_SIDE);
  json_object_set_int_member (move, "y", cell / SK_TIC_TAC_TOE_SIDE);
  return move;
}
