/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/game.h"

#include "games/tic-tac-toe/ultimate/computer.h"
#include "games/tic-tac-toe/ultimate/view.h"
#include "games/tic-tac-toe/view.h"

#include <glib/gi18n.h>

static const SkFigure figure = { "boards", N_ ("Boards"), SK_FIGURE_COUNT };

static const SkMode mode = {
  .id = "ultimate",
  .title = N_ ("Ultimate"),
  .summary = N_ ("Nine boards in one, and your move picks the board for the answer"),
  .min_seats = 2,
  .max_seats = 2,
  .is_new = TRUE,
  .shares_view = TRUE,
  .figures = &figure,
  .n_figures = 1,
};

static SkGameState *
create (const SkSetup *setup)
{
  SkUltimate *self = g_new (SkUltimate, 1);

  *self = sk_ultimate_new ();
  return &self->large.state;
}

static gboolean
apply_move (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  SkUltimate *self = (SkUltimate *) state;
  int square = sk_tic_tac_toe_read_move (move, SK_ULTIMATE_SIDE, error);

  if (square == SK_NO_CELL || !sk_ultimate_check (self, square, error))
    return FALSE;

  sk_ultimate_play (self, square);
  return TRUE;
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  return __builtin_popcount (((const SkUltimate *) state)->large.marks[seat]);
}

const SkGame sk_ultimate_game = {
  .id = "tic-tac-toe",
  .title = N_ ("Tic-Tac-Toe"),
  .summary = N_ ("Be the first to get three in a row"),
  .modes = &mode,
  .n_modes = 1,
  .rematch = SK_REMATCH_SWAP_SEATS,
  .create = create,
  .move = apply_move,
  .view = sk_ultimate_write_view,
  .get_figure = get_figure,
  .computer_size = sizeof (SkComputer),
  .think = sk_ultimate_think,
};
