/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/toy-games.h"

#include "core/ranking.h"
#include "games/battleship/game.h"
#include "games/tic-tac-toe/game.h"

#define HEAVY_PADDING 20000
#define VOLLEY_ROUNDS 5

typedef struct
{
  SkGameState state;
  SkSetup setup;
  int shots[SK_MAX_SEATS];
  SkButtons held[SK_MAX_SEATS];
  int round;
  guint out;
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

static const SkMode party_modes[] = {
  { "melee", "Melee", "", &colour, 1, .min_seats = 2, .max_seats = 8, .teams = SK_TEAMS_OPTIONAL,
    .is_new = TRUE, .admits_latecomers = TRUE, .shares_view = TRUE },
  { "sides", "Sides", "", .min_seats = 2, .max_seats = 8, .teams = SK_TEAMS_TWO, .is_new = TRUE,
    .admits_latecomers = TRUE, .shares_view = TRUE },
};
static const SkMode volley_modes[] = {
  { "volley", "Volley", "", .min_seats = 3, .max_seats = 8, .is_new = TRUE },
};

static int n_shared_views;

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
    {
      toy->shots[seat] += (inputs[seat].pressed & SK_BUTTON_FIRE) != 0;
      toy->held[seat] = inputs[seat].held;
    }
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

static void
add_shared_view (const SkGameState *state, int seat, JsonObject *view)
{
  const Toy *toy = (const Toy *) state;
  JsonArray *held = sk_json_add_array (view, "buttons");

  for (int i = 0; i < toy->setup.n_seats; i++)
    json_array_add_int_element (held, toy->held[i]);
  json_object_set_int_member (view, "copy", g_atomic_int_add (&n_shared_views, 1));
}

static void
take_latecomer (SkGameState *state, const SkSetup *setup, int seat)
{
  ((Toy *) state)->setup = *setup;
}

static void
rank_winners_first (SkGameState *state)
{
  const SkSetup *setup = &((const Toy *) state)->setup;

  for (int seat = 0; seat < setup->n_seats; seat++)
    state->ranking[seat] =
        state->winner == SK_NO_SEAT || sk_setup_are_allies (setup, seat, state->winner) ? 1 : 2;
}

static JsonObject *
hold_special (SkComputer *computer, JsonObject *view)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_int_member (move, "buttons", SK_BUTTON_SPECIAL);
  return move;
}

static const SkGame party = {
  .id = "drift",
  .title = "Drift",
  .modes = party_modes,
  .n_modes = G_N_ELEMENTS (party_modes),
  .create = create,
  .move = play,
  .step = step,
  .view = add_shared_view,
  .join = take_latecomer,
  .rank = rank_winners_first,
  .think = hold_special,
};

static void
start_round (Toy *toy)
{
  toy->state.turn = SK_NO_SEAT;
  toy->state.waiting = ((1U << toy->setup.n_seats) - 1) & ~toy->out;
  if (++toy->round > VOLLEY_ROUNDS || toy->state.waiting == 0)
    toy->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
}

static SkGameState *
create_volley (const SkSetup *setup)
{
  SkGameState *state = create (setup);

  start_round ((Toy *) state);
  return state;
}

static gboolean
play_volley (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  Toy *toy = (Toy *) state;

  if (!(state->waiting & (1U << seat)))
    return sk_refuse (error, SK_REFUSAL_NOT_YOUR_TURN, "Wait for the next round.");
  state->waiting &= ~(1U << seat);
  if (sk_json_get_int (move, "x", 0) == 2)
    toy->out |= 1U << seat;
  if (state->waiting == 0)
    start_round (toy);
  return TRUE;
}

static void
add_volley_view (const SkGameState *state, int seat, JsonObject *view)
{
  JsonArray *waiting = sk_json_add_array (view, "waiting");

  for (int i = 0; i < SK_MAX_SEATS; i++)
    if (state->waiting & (1U << i))
      json_array_add_int_element (waiting, i);
  json_object_set_int_member (view, "round", ((const Toy *) state)->round);
}

static const SkGame volley = {
  .id = "duel",
  .title = "Duel",
  .modes = volley_modes,
  .n_modes = G_N_ELEMENTS (volley_modes),
  .create = create_volley,
  .move = play_volley,
  .view = add_volley_view,
  .think = think,
};

const SkGame *const sk_toy_games[] = {
  &sk_battleship_game, &sk_tic_tac_toe_game, &duel, &drift, &party, &volley, NULL,
};
