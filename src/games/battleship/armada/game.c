/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/game.h"

#include "games/battleship/armada/computer.h"
#include "games/battleship/armada/view.h"

#include <glib/gi18n.h>

typedef struct
{
  SkArmada armada;
  /* Of the seats that are no longer waited for. No view has them. */
  int picks[SK_MAX_SEATS];
} Battle;

typedef enum
{
  FIGURE_ROUNDS,
  FIGURE_HITS,
  FIGURE_SINKINGS,
  FIGURE_ACCURACY,
} Figure;

static const SkFigure figures[] = {
  [FIGURE_ROUNDS] = { "rounds", N_ ("Rounds"), SK_FIGURE_COUNT },
  [FIGURE_HITS] = { "hits", N_ ("Hits"), SK_FIGURE_COUNT },
  [FIGURE_SINKINGS] = { "sinkings", N_ ("Ships Sunk"), SK_FIGURE_COUNT },
  [FIGURE_ACCURACY] = { "accuracy", N_ ("Accuracy"), SK_FIGURE_PERCENT },
};

static const SkMode mode = {
  .id = "armada",
  .title = N_ ("Armada"),
  .summary = N_ ("Everyone fires at once, and each shot strikes every rival"),
  .min_seats = SK_ARMADA_LEAST_SEATS,
  .max_seats = SK_MAX_SEATS,
  .is_new = TRUE,
  .figures = figures,
  .n_figures = G_N_ELEMENTS (figures),
};

static SkGameState *
create (const SkSetup *setup)
{
  Battle *self = g_new0 (Battle, 1);

  self->armada = sk_armada_new (setup->n_seats);
  return &self->armada.state;
}

static gboolean
place_fleet (SkArmada *armada, int seat, JsonObject *move, GError **error)
{
  SkBoard *board = &armada->seats[seat].board;
  SkFleet fleet = board->fleet;

  if (board->is_ready)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("Your fleet is already placed."));
  if (!sk_fleet_read_move (&fleet, move, error))
    return FALSE;

  *board = sk_board_new (&fleet);
  armada->state.waiting &= ~(1U << seat);
  if (armada->state.waiting == 0)
    {
      armada->state.phase = SK_PHASE_PLAYING;
      armada->state.waiting = sk_armada_get_afloat (armada);
    }
  return TRUE;
}

static gboolean
check_may_fire (const SkArmada *armada, int seat, JsonObject *move, GError **error)
{
  int round = sk_armada_get_round (armada);

  if (armada->state.phase == SK_PHASE_PLACING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE,
                      N_ ("All fleets must be placed before the first shot."));
  if (sk_json_get_int (move, "round", round) != round)
    return sk_refuse (error, SK_REFUSAL_STALE_MOVE, N_ ("That shot was meant for another round."));
  if (!sk_armada_is_afloat (armada, seat))
    return sk_refuse (error, SK_REFUSAL_NOT_YOUR_TURN, N_ ("Your fleet is sunk."));
  if (!(armada->state.waiting & (1U << seat)))
    return sk_refuse (error, SK_REFUSAL_NOT_YOUR_TURN,
                      N_ ("You have already fired in this round."));
  return TRUE;
}

static gboolean
pick (Battle *self, int seat, JsonObject *move, GError **error)
{
  SkArmada *armada = &self->armada;
  SkBoard fired_at = sk_board_new (&(SkFleet){ .side = SK_ARMADA_SIDE });
  int cell;

  if (!check_may_fire (armada, seat, move, error))
    return FALSE;

  for (int i = 0; i < armada->seats[seat].n_shots; i++)
    sk_board_fire (&fired_at, armada->seats[seat].shots[i]);
  cell = sk_board_read_shot (&fired_at, move, error);
  if (cell == SK_NO_CELL)
    return FALSE;

  self->picks[seat] = cell;
  armada->state.waiting &= ~(1U << seat);
  if (armada->state.waiting == 0)
    sk_armada_fire (armada, self->picks);
  return TRUE;
}

static gboolean
apply_move (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  Battle *self = (Battle *) state;

  if (json_object_has_member (move, "fleet"))
    return place_fleet (&self->armada, seat, move, error);
  return pick (self, seat, move, error);
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_armada_view_write ((const SkArmada *) state, seat, view);
}

static void
rank (SkGameState *state)
{
  sk_armada_rank ((const SkArmada *) state, state->ranking);
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  const SkArmada *armada = (const SkArmada *) state;
  const SkArmadaSeat *record = &armada->seats[seat];
  const int values[] = {
    [FIGURE_ROUNDS] = record->n_shots - !sk_armada_is_afloat (armada, seat),
    [FIGURE_HITS] = record->n_hits,
    [FIGURE_SINKINGS] = record->n_sinkings,
    [FIGURE_ACCURACY] = 100 * record->n_good_shots / MAX (record->n_shots, 1),
  };

  return values[index];
}

const SkGame sk_armada_game = {
  .id = "battleship",
  .title = N_ ("Battleship"),
  .summary = N_ ("Hide your fleet, then find and sink the enemy’s"),
  .modes = &mode,
  .n_modes = 1,
  .create = create,
  .move = apply_move,
  .view = write_view,
  .rank = rank,
  .get_figure = get_figure,
  .computer_size = sizeof (SkComputer),
  .think = sk_armada_think,
};
