/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/position.h"

#include <glib/gi18n.h>

#define SIDE SK_TIC_TAC_TOE_SIDE

SkUltimate
sk_ultimate_new (void)
{
  return (SkUltimate){
    .large.state = { .phase = SK_PHASE_PLAYING, .turn = 0, .winner = SK_NO_SEAT },
    .next = SK_ANY_BOARD,
    .last = SK_NO_CELL,
  };
}

int
sk_ultimate_get_board (int square)
{
  return square / SK_ULTIMATE_SIDE / SIDE * SIDE + square % SK_ULTIMATE_SIDE / SIDE;
}

int
sk_ultimate_get_cell (int square)
{
  return square / SK_ULTIMATE_SIDE % SIDE * SIDE + square % SIDE;
}

int
sk_ultimate_get_square (int board, int cell)
{
  return (board / SIDE * SIDE + cell / SIDE) * SK_ULTIMATE_SIDE + board % SIDE * SIDE + cell % SIDE;
}

int
sk_ultimate_get_owner (const SkUltimate *self, int square)
{
  for (int seat = 0; seat < 2; seat++)
    if (self->marks[sk_ultimate_get_board (square)][seat] & SK_CELL (sk_ultimate_get_cell (square)))
      return seat;
  return SK_NO_SEAT;
}

SkCells
sk_ultimate_get_open_boards (const SkUltimate *self)
{
  if (self->large.state.turn == SK_NO_SEAT)
    return 0;
  return (self->next == SK_ANY_BOARD ? SK_ALL_CELLS : SK_CELL (self->next)) & ~self->decided;
}

gboolean
sk_ultimate_check (const SkUltimate *self, int square, GError **error)
{
  SkCells board = SK_CELL (sk_ultimate_get_board (square));

  if (sk_ultimate_get_owner (self, square) != SK_NO_SEAT)
    return sk_refuse (error, SK_REFUSAL_REPEATED, N_ ("That square is taken."));
  if (self->decided & board)
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("That board is already decided."));
  if (!(sk_ultimate_get_open_boards (self) & board))
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("The last move sent you to another board."));
  return TRUE;
}

void
sk_ultimate_put (SkUltimate *self, int seat, int square)
{
  int board = sk_ultimate_get_board (square);
  guint16 *marks = self->marks[board];

  marks[seat] |= SK_CELL (sk_ultimate_get_cell (square));
  if (self->decided & SK_CELL (board))
    return;

  if (sk_tic_tac_toe_find_lines (marks[seat]) != 0)
    self->large.marks[seat] |= SK_CELL (board);
  if (self->large.marks[seat] & SK_CELL (board) || (marks[0] | marks[1]) == SK_ALL_CELLS)
    self->decided |= SK_CELL (board);
}

void
sk_ultimate_play (SkUltimate *self, int square)
{
  SkGameState *state = &self->large.state;
  int seat = state->turn;
  int cell = sk_ultimate_get_cell (square);
  SkCells was_decided = self->decided;

  sk_ultimate_put (self, seat, square);
  self->last = square;
  self->next = self->decided & SK_CELL (cell) ? SK_ANY_BOARD : cell;
  state->turn = 1 - seat;
  if (self->decided == was_decided)
    return;

  if (sk_tic_tac_toe_find_lines (self->large.marks[seat]) != 0)
    state->winner = seat;
  if (state->winner != SK_NO_SEAT || self->decided == SK_ALL_CELLS)
    {
      state->phase = SK_PHASE_OVER;
      state->turn = SK_NO_SEAT;
    }
}
