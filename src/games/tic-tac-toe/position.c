/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/position.h"

/* In octal, each digit is a row. */
const SkCells sk_tic_tac_toe_lines[SK_TIC_TAC_TOE_LINES] = {
  0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124,
};

SkCells
sk_tic_tac_toe_find_lines (SkCells marks)
{
  SkCells found = 0;

  for (int i = 0; i < SK_TIC_TAC_TOE_LINES; i++)
    if ((marks & sk_tic_tac_toe_lines[i]) == sk_tic_tac_toe_lines[i])
      found |= sk_tic_tac_toe_lines[i];
  return found;
}

SkCells
sk_tic_tac_toe_get_empty (const SkTicTacToePosition *self)
{
  return SK_ALL_CELLS & ~(self->marks[0] | self->marks[1]);
}

void
sk_tic_tac_toe_play (SkTicTacToePosition *self, int cell)
{
  int seat = self->state.turn;

  self->marks[seat] |= SK_CELL (cell);
  if (sk_tic_tac_toe_find_lines (self->marks[seat]) != 0)
    self->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = seat };
  else if (sk_tic_tac_toe_get_empty (self) == 0)
    self->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  else
    self->state.turn = 1 - seat;
}
