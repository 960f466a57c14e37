/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "anti-aircraft/matches.h"

#include "games/anti-aircraft/game.h"

static void
step_in_sequence (SkGameState *state, const SkInput *inputs)
{
  SkDefence *defence = sk_air_defence_get_rules (state);

  sk_defence_begin_tick (defence, inputs);
  sk_defence_move_all (defence);
  sk_defence_end_tick (defence);
  if (defence->is_over)
    state->phase = SK_PHASE_OVER;
}

const SkGame *
matches_get_quick_game (void)
{
  static SkGame game;

  game = sk_air_defence_game;
  game.step = step_in_sequence;
  return &game;
}

static void
step_air_in_sequence (SkGameState *state, const SkInput *inputs)
{
  SkAir *air = sk_anti_aircraft_get_rules (state);

  sk_air_begin_tick (air, inputs);
  sk_air_coast (air);
  if (air->is_over)
    state->phase = SK_PHASE_OVER;
}

const SkGame *
matches_get_quick_air_game (void)
{
  static SkGame game;

  game = sk_anti_aircraft_game;
  game.step = step_air_in_sequence;
  return &game;
}

SkSetup
matches_set_up (const SkGame *game, int n_seats, SkLevel level, guint64 seed)
{
  SkSetup setup = sk_setup_new (game);

  setup.n_seats = n_seats;
  setup.seed = seed;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return setup;
}

SkDefence *
matches_get_rules (SkReferee *referee)
{
  return sk_air_defence_get_rules (sk_referee_get_state (referee));
}

SkReferee *
matches_play (const SkSetup *setup, SkButtons buttons)
{
  SkReferee *referee = sk_referee_new (setup);
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_int_member (move, "buttons", buttons);
  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->levels[seat] == SK_LEVEL_HUMAN)
      g_assert_true (sk_referee_move (referee, seat, move, NULL));
  while (sk_referee_is_ticking (referee))
    sk_referee_tick (referee);
  return referee;
}
