/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/view.h"

#include "games/tic-tac-toe/view.h"

#include <string.h>

void
sk_ultimate_write_view (const SkGameState *state, int seat, JsonObject *view)
{
  const SkUltimate *self = (const SkUltimate *) state;
  char board[SK_ULTIMATE_SQUARES + 1] = "";

  for (int square = 0; square < SK_ULTIMATE_SQUARES; square++)
    board[square] = ".XO"[sk_ultimate_get_owner (self, square) + 1];
  json_object_set_string_member (view, "board", board);
  if (state->phase == SK_PHASE_OVER || self->next == SK_ANY_BOARD)
    json_object_set_null_member (view, "next");
  else
    json_object_set_int_member (view, "next", self->next);
  sk_tic_tac_toe_set_square (view, "last", self->last, SK_ULTIMATE_SIDE);
}

gboolean
sk_ultimate_read_view (SkUltimate *self, JsonObject *view)
{
  const char *board = sk_json_get_string (view, "board");
  int next = sk_json_get_int (view, "next", SK_ANY_BOARD);

  if (board == NULL || strlen (board) != SK_ULTIMATE_SQUARES
      || strspn (board, ".XO") != SK_ULTIMATE_SQUARES)
    return FALSE;

  *self = sk_ultimate_new ();
  self->large.state = sk_tic_tac_toe_read_state (view);
  for (int square = 0; square < SK_ULTIMATE_SQUARES; square++)
    if (board[square] != '.')
      sk_ultimate_put (self, board[square] == 'O', square);
  if (next >= 0 && next < SK_TIC_TAC_TOE_CELLS)
    self->next = next;
  self->last = sk_tic_tac_toe_get_square (view, "last", SK_ULTIMATE_SIDE);
  return TRUE;
}

JsonObject *
sk_ultimate_new_move (int square)
{
  return sk_tic_tac_toe_new_move_on (square, SK_ULTIMATE_SIDE);
}
