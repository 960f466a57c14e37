/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "seats/toys.h"

#include "core/ranking.h"

#define N_ROUNDS 3

int toy_n_views;
int toy_n_decodings;

static const SkFigure figures[] = {
  { "points", "Points", SK_FIGURE_COUNT },
  { "time", "Time", SK_FIGURE_SECONDS },
};

#define MODE(name, kind)                                                                           \
  {                                                                                                \
    .id = name, .min_seats = 2, .max_seats = SK_MAX_SEATS, .teams = kind, .is_new = TRUE,          \
    .admits_latecomers = TRUE, .shares_view = TRUE, .figures = figures,                            \
    .n_figures = G_N_ELEMENTS (figures),                                                           \
  }

static const SkMode race_modes[] = {
  MODE ("alone", SK_TEAMS_NONE),
  MODE ("pairs", SK_TEAMS_TWO),
  MODE ("several", SK_TEAMS_SEVERAL),
  MODE ("either", SK_TEAMS_OPTIONAL),
};

static const SkMode auction_mode = {
  .id = "sealed",
  .min_seats = 3,
  .max_seats = SK_MAX_SEATS,
  .is_new = TRUE,
};

static SkGameState *
create (const SkSetup *setup)
{
  Toy *self = g_new0 (Toy, 1);

  self->setup = *setup;
  self->state =
      (SkGameState){ .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  if (!sk_game_is_real_time (setup->game))
    self->state.waiting = (1U << setup->n_seats) - 1;
  return &self->state;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  Toy *self = (Toy *) state;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    self->points[seat] += (inputs[seat].held & SK_BUTTON_FIRE) != 0;
}

static gboolean
bid (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  Toy *self = (Toy *) state;

  if (!(state->waiting & (1U << seat)))
    return sk_refuse (error, SK_REFUSAL_NOT_YOUR_TURN, "Once a round.");

  self->points[seat] += sk_json_get_int (move, "points", 0);
  state->waiting &= ~(1U << seat);
  if (state->waiting == 0 && ++self->round == N_ROUNDS)
    state->phase = SK_PHASE_OVER;
  else if (state->waiting == 0)
    state->waiting = (1U << self->setup.n_seats) - 1;
  return TRUE;
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  toy_n_views++;
  json_object_set_int_member (view, "wanted", SK_BUTTON_FIRE);
}

static void
join (SkGameState *state, const SkSetup *setup, int seat)
{
  Toy *self = (Toy *) state;

  self->setup = *setup;
  self->n_joins++;
}

static void
rank (SkGameState *state)
{
  const Toy *self = (const Toy *) state;
  int team_points[SK_MAX_TEAMS] = { 0 };

  if (!sk_setup_has_teams (&self->setup))
    {
      sk_rank_by_scores (state->ranking, self->points, self->setup.n_seats);
      return;
    }
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    team_points[self->setup.teams[seat]] += self->points[seat];
  sk_rank_by_team_scores (state->ranking, &self->setup, team_points);
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  return index == 0 ? ((const Toy *) state)->points[seat] : 60 + seat;
}

static gboolean
decode (gpointer decoded, JsonObject *view)
{
  toy_n_decodings++;
  *(SkButtons *) decoded = sk_json_get_int (view, "wanted", 0);
  return TRUE;
}

static SkButtons
steer (SkComputer *computer, gconstpointer decoded)
{
  return *(const SkButtons *) decoded;
}

static JsonObject *
think (SkComputer *computer, JsonObject *view)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_int_member (move, "points", 1);
  return move;
}

const SkGame toy_race = {
  .id = "race",
  .modes = race_modes,
  .n_modes = G_N_ELEMENTS (race_modes),
  .create = create,
  .step = step,
  .view = write_view,
  .join = join,
  .rank = rank,
  .get_figure = get_figure,
  .decoded_size = sizeof (SkButtons),
  .decode = decode,
  .steer = steer,
};

const SkGame toy_auction = {
  .id = "auction",
  .modes = &auction_mode,
  .n_modes = 1,
  .create = create,
  .move = bid,
  .view = write_view,
  .rank = rank,
  .think = think,
};

SkSetup
toy_set_up (const SkGame *game, const char *mode, int n_people, int n_computers)
{
  SkSetup setup = sk_setup_new_for_mode (game, sk_game_find_mode (game, mode));

  setup.n_seats = n_people + n_computers;
  for (int seat = n_people; seat < setup.n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_HARD;
  return setup;
}
