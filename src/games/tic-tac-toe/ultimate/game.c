/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/game.h"

#include "games/tic-tac-toe/aids.h"
#include "games/tic-tac-toe/first-move.h"
#include "games/tic-tac-toe/ultimate/computer.h"
#include "games/tic-tac-toe/ultimate/view.h"
#include "games/tic-tac-toe/view.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (SK_ULTIMATE_SQUARES <= SK_AIDS_MOST_MOVES);

typedef struct
{
  SkUltimate position;
  int first_seat;
  SkAids aids;
} Match;

static const SkFigure figure = { "boards", N_ ("Boards"), SK_FIGURE_COUNT };

static const SkMode mode = {
  .id = "ultimate",
  .title = N_ ("Ultimate"),
  .summary = N_ ("Nine boards in one, and your move picks the board for the answer"),
  .options = &sk_first_move_option,
  .n_options = 1,
  .has_house_rules = TRUE,
  .min_seats = 2,
  .max_seats = 2,
  .is_new = TRUE,
  .shares_view = TRUE,
  .figures = &figure,
  .n_figures = 1,
};

static void
play_from_start (Match *self)
{
  self->position = sk_ultimate_new ();
  self->position.large.state.turn = self->first_seat;
  for (int i = 0; i < self->aids.n_moves; i++)
    sk_ultimate_play (&self->position, self->aids.moves[i]);
}

static SkGameState *
create (const SkSetup *setup)
{
  Match *self = g_new (Match, 1);

  *self = (Match){ .first_seat = sk_first_move_get_seat (setup), .aids = sk_aids_new (setup) };
  play_from_start (self);
  return &self->position.large.state;
}

static gboolean
mark (Match *self, JsonObject *move, GError **error)
{
  int square = sk_tic_tac_toe_read_move (move, SK_ULTIMATE_SIDE, error);

  if (square == SK_NO_CELL || !sk_ultimate_check (&self->position, square, error))
    return FALSE;

  sk_ultimate_play (&self->position, square);
  sk_aids_add_move (&self->aids, square);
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
  SkRandom random = sk_random_new (self->aids.n_moves);
  int hint = SK_NO_CELL;

  if (self->aids.shows_hint && state->phase == SK_PHASE_PLAYING)
    hint = sk_ultimate_choose_move (&self->position, SK_LEVEL_HARD, &random);
  sk_ultimate_write_view (state, seat, view);
  sk_aids_write (&self->aids, state, hint, SK_ULTIMATE_SIDE, view);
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
  .view = write_view,
  .get_figure = get_figure,
  .computer_size = sizeof (SkComputer),
  .think = sk_ultimate_think,
};
