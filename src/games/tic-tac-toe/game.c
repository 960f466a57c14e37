/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/game.h"

#include "games/tic-tac-toe/aids.h"
#include "games/tic-tac-toe/computer.h"
#include "games/tic-tac-toe/first-move.h"
#include "games/tic-tac-toe/view.h"

#include <glib/gi18n.h>

typedef struct
{
  SkTicTacToePosition position;
  int first_seat;
  SkAids aids;
} Match;

static void
play_from_start (Match *self)
{
  SkTicTacToePosition *position = &self->position;

  *position = (SkTicTacToePosition){
    .state = { .phase = SK_PHASE_PLAYING, .turn = self->first_seat, .winner = SK_NO_SEAT },
  };
  for (int i = 0; i < self->aids.n_moves; i++)
    sk_tic_tac_toe_play (position, self->aids.moves[i]);
}

static SkGameState *
create (const SkSetup *setup)
{
  Match *self = g_new (Match, 1);

  *self = (Match){ .first_seat = sk_first_move_get_seat (setup), .aids = sk_aids_new (setup) };
  play_from_start (self);
  return &self->position.state;
}

static gboolean
mark (Match *self, JsonObject *move, GError **error)
{
  int cell = sk_tic_tac_toe_read_move (move, SK_TIC_TAC_TOE_SIDE, error);

  if (cell == SK_NO_CELL)
    return FALSE;
  if ((sk_tic_tac_toe_get_empty (&self->position) & SK_CELL (cell)) == 0)
    return sk_refuse (error, SK_REFUSAL_REPEATED, N_ ("That square is taken."));

  sk_tic_tac_toe_play (&self->position, cell);
  sk_aids_add_move (&self->aids, cell);
  return TRUE;
}

static gboolean
apply_move (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  Match *self = (Match *) state;

  if (!sk_aids_is_request (move))
    return mark (self, move, error);
  if (!sk_aids_grant (&self->aids, seat, move, error))
    return FALSE;

  play_from_start (self);
  return TRUE;
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  const Match *self = (const Match *) state;
  int hint = SK_NO_CELL;

  if (self->aids.shows_hint && state->phase == SK_PHASE_PLAYING)
    hint = sk_tic_tac_toe_choose_hint (&self->position);
  sk_tic_tac_toe_write_view (state, seat, view);
  sk_aids_write (&self->aids, state, hint, SK_TIC_TAC_TOE_SIDE, view);
}

static const SkMode modes[] = {
  {
      .id = "classic",
      .title = N_ ("Classic"),
      .summary = N_ ("One board of three by three"),
      .options = &sk_first_move_option,
      .n_options = 1,
      .has_house_rules = TRUE,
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
  .view = write_view,
  .computer_size = sizeof (SkComputer),
  .think = sk_tic_tac_toe_think,
};
