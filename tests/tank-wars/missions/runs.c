/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "runs.h"

#include "games/tank-wars/game.h"

SkReferee *
run_start (int index, int n_seats, Player player, int seed)
{
  SkSetup setup = sk_setup_new (&sk_tank_missions_game);
  g_autoptr (JsonObject) pick = sk_tank_wars_new_pick (seed % SK_N_TANK_KINDS, 0);
  g_autoptr (JsonObject) fire = sk_json_new_message ("move");
  SkReferee *referee;

  setup.choices[0] = index;
  setup.n_seats = n_seats;
  setup.seed = seed;
  for (int seat = 0; player >= PLAYER_EASY && seat < n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_EASY + (player - PLAYER_EASY);
  json_object_set_int_member (fire, "buttons", player == PLAYER_FIRING ? SK_BUTTON_FIRE : 0);

  referee = sk_referee_new (&setup);
  for (int seat = 0; seat < n_seats; seat++)
    if (!sk_referee_move (referee, seat, pick, NULL)
        || !sk_referee_move (referee, seat, fire, NULL))
      g_error ("Seat %d could not get ready", seat);
  for (int i = 0; i < SK_COUNTDOWN_TICKS; i++)
    sk_referee_tick (referee);
  return referee;
}

Run
run_mission (int index, int n_seats, Player player, int seed)
{
  g_autoptr (SkReferee) referee = run_start (index, n_seats, player, seed);
  const SkMelee *melee = (const SkMelee *) sk_referee_get_state (referee);

  while (melee->state.phase == SK_PHASE_PLAYING)
    sk_referee_tick (referee);
  return (Run){ sk_mission_count_stars (melee), sk_mission_get_seconds (melee) };
}
