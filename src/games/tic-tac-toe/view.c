/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/view.h"

#include <glib/gi18n.h>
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

SkGameState
sk_tic_tac_toe_read_state (JsonObject *view)
{
  gboolean is_over = sk_view_get_phase (view) == SK_PHASE_OVER;

  return (SkGameState){
    .phase = is_over ? SK_PHASE_OVER : SK_PHASE_PLAYING,
    .turn = is_over ? SK_NO_SEAT : sk_view_get_seat (view, "turn", 2),
    .winner = is_over ? sk_view_get_seat (view, "winner", 2) : SK_NO_SEAT,
  };
}

gboolean
sk_tic_tac_toe_read_view (SkTicTacToePosition *self, JsonObject *view)
{
  const char *board = sk_json_get_string (view, "board");

  if (board == NULL || strlen (board) != SK_TIC_TAC_TOE_CELLS
      || strspn (board, ".XO") != SK_TIC_TAC_TOE_CELLS)
    return FALSE;

  *self = (SkTicTacToePosition){ .state = sk_tic_tac_toe_read_state (view) };
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (board[cell] != '.')
      self->marks[board[cell] == letters[1]] |= SK_CELL (cell);
  return TRUE;
}

static JsonObject *
add_square (JsonObject *object, int square, int side)
{
  json_object_set_int_member (object, "x", square % side);
  json_object_set_int_member (object, "y", square / side);
  return object;
}

void
sk_tic_tac_toe_set_square (JsonObject *view, const char *name, int square, int side)
{
  if (square != SK_NO_CELL)
    json_object_set_object_member (view, name, add_square (json_object_new (), square, side));
}

int
sk_tic_tac_toe_get_square (JsonObject *view, const char *name, int side)
{
  return sk_tic_tac_toe_read_move (sk_json_get_object (view, name), side, NULL);
}

JsonObject *
sk_tic_tac_toe_new_move_on (int square, int side)
{
  return add_square (sk_json_new_message ("move"), square, side);
}

JsonObject *
sk_tic_tac_toe_new_move (int cell)
{
  return sk_tic_tac_toe_new_move_on (cell, SK_TIC_TAC_TOE_SIDE);
}

int
sk_tic_tac_toe_read_move (JsonObject *move, int side, GError **error)
{
  gint64 x = sk_json_get_int64 (move, "x", G_MININT64);
  gint64 y = sk_json_get_int64 (move, "y", G_MININT64);

  if (x == G_MININT64 || y == G_MININT64)
    sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("A move needs whole numbers for x and y."));
  else if (x < 0 || x >= side || y < 0 || y >= side)
    sk_refuse (error, SK_REFUSAL_OFF_BOARD, N_ ("That square is not on the board."));
  else
    return (int) (y * side + x);
  return SK_NO_CELL;
}
