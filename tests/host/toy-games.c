/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/toy-games.h"

#include "games/battleship/game.h"
#include "games/tic-tac-toe/game.h"

#define HEAVY_PADDING 20000

typedef struct
{
  SkGameState state;
  SkSetup setup;
  int shots[SK_MAX_SEATS];
} Toy;

static const SkChoice colours[] = { { "red", "Red" }, { "blue", "Blue" } };
static const SkOption colour = { "colour", "Colour", colours, G_N_ELEMENTS (colours) };
static const SkMode duel_modes[] = {
  { "plain", "Plain", "", .min_seats = 2, .max_seats = 2 },
  { "fancy", "Fancy", "", &colour, 1, .min_seats = 2, .max_seats = 2 },
};
static const SkMode drift_modes[] = {
  { "light", "Light", "", .min_seats = 1, .max_seats = 4 },
  { "heavy", "Heavy", "", .min_seats = 1, .max_seats = 4 },
};

static SkGameState *
create (const SkSetup *setup)
{
  Toy *toy = g_new0 (Toy, 1);
  int turn = sk_game_is_real_time (setup->game) ? SK_NO_SEAT : MAX (setup->first_seat, 0);

  toy->state = (SkGameState){ .phase = SK_PHASE_PLAYING, .turn = turn, .winner = SK_NO_SEAT };
  toy->setup = *setup;
  return &toy->state;
}

static void
destroy (SkGameState *state)
{
  g_free (state);
}

static gboolean
play (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  int x = sk_json_get_int (move, "x", -1);

  if (x == 1)
    *state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = seat };
  else if (x != 0)
    return sk_refuse (error, SK_REFUSAL_OFF_BOARD, "That is neither 0 nor 1.");
  else if (state->turn != SK_NO_SEAT)
    state->turn = 1 - seat;
  return TRUE;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  Toy *toy = (Toy *) state;

  for (int seat = 0; seat < toy->setup.n_seats; seat++)
    toy->shots[seat] += (inputs[seat].pressed & SK_BUTTON_FIRE) != 0;
}

static void
add_view (const SkGameState *state, int seat, JsonObject *view)
{
  const Toy *toy = (const Toy *) state;
  g_autofree char *padding =
      g_strnfill (toy->setup.mode == &drift_modes[1] ? HEAVY_PADDING : 0, 'a');

  json_object_set_int_member (view, "seed", (gint64) (toy->setup.seed & G_MAXINT));
  json_object_set_string_member (view, "padding", padding);
  if (seat != SK_NO_SEAT)
    json_object_set_int_member (view, "shots", toy->shots[seat]);
}

static void
go_on_without (SkGameState *state, int seat)
{
}

static JsonObject *
think (SkComputer *computer, JsonObject *view)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_int_member (move, "x", 0);
  return move;
}

static const SkGame duel = {
  .id = "duel",
  .title = "Duel",
  .modes = duel_modes,
  .n_modes = G_N_ELEMENTS (duel_modes),
  .rematch = SK_REMATCH_WINNER_STARTS,
  .create = create,
  .destroy = destroy,
  .move = play,
  .view = add_view,
  .think = think,
};

static const SkGame drift = {
  .id = "drift",
  .title = "Drift",
  .modes = drift_modes,
  .n_modes = G_N_ELEMENTS (drift_modes),
  .create = create,
  .destroy = destroy,
  .move = play,
  .step = step,
  .view = add_view,
  .leave = go_on_without,
};

const SkGame *const sk_toy_games[] = { &sk_battleship_game, &sk_tic_tac_toe_game, &duel, &drift,
                                       NULL };
