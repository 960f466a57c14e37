/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/game.h"

#include "games/tic-tac-toe/computer.h"
#include "games/tic-tac-toe/view.h"

#include <glib/gi18n.h>

static SkGameState *
create (const SkSetup *setup)
{
  SkTicTacToePosition *self = g_new0 (SkTicTacToePosition, 1);

  self->state = (SkGameState){ .phase = SK_PHASE_PLAYING, .turn = 0, .winner = SK_NO_SEAT };
  return &self->state;
}

static void
place_mark (SkTicTacToePosition *self, int seat, SkCells cell)
{
  self->marks[seat] |= cell;
  if (sk_tic_tac_toe_find_lines (self->marks[seat]) != 0)
    self->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = seat };
  else if (sk_tic_tac_toe_get_empty (self) == 0)
    self->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  else
    self->state.turn = 1 - seat;
}

static gboolean
apply_move (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  SkTicTacToePosition *self = (SkTicTacToePosition *) state;
  int cell = sk_tic_tac_toe_read_move (move, SK_TIC_TAC_TOE_SIDE, error);

  if (cell == SK_NO_CELL)
    return FALSE;
  if ((sk_tic_tac_toe_get_empty (self) & SK_CELL (cell)) == 0)
    return sk_refuse (error, SK_REFUSAL_REPEATED, N_ ("That square is taken."));

  place_mark (self, seat, SK_CELL (cell));
  return TRUE;
}

static const SkMode modes[] = {
  {
      .id = "classic",
      .title = N_ ("Classic"),
      .summary = N_ ("Three by three, and X starts"),
      .min_seats = 2,
      .max_seats = 2,
  },
};

const SkGame sk_tic_tac_toe_game = {
  .id = "tic-tac-toe",
  .title = N_ ("Tic-Tac-Toe"),
  .summary = N_ ("Be the first to get three in a row"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .rematch = SK_REMATCH_SWAP_SEATS,
  .create = create,
  .move = apply_move,
  .view = sk_tic_tac_toe_write_view,
  .computer_size = sizeof (SkComputer),
  .think = sk_tic_tac_toe_think,
};
