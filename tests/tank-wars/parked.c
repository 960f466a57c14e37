/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "parked.h"

#include "core/referee.h"
#include "games/tank-wars/game.h"

#define MOST_TICKS (5 * 60 * SK_TICKS_PER_SECOND)

static void
back_into_corner (SkTank *tank, int seat)
{
  tank->position =
      seat == 0 ? sk_vector (SK_ARENA_WIDTH - 1, SK_ARENA_HEIGHT - 1) : sk_vector (1, 1);
  tank->course = seat == 0 ? 5 : 1;
  tank->heading = sk_vector_angle (sk_tank_course_to_vector (tank->course));
}

gboolean
parked_heavy_wins (const Parking *parking, int number)
{
  SkSetup setup = sk_setup_new_for_mode (&sk_tank_wars_game, parking->mode);
  g_autoptr (JsonObject) move = sk_json_new_message ("move");
  g_autoptr (SkReferee) referee = NULL;
  int seat = number % 2;
  SkBattle *battle;

  setup.seed = number;
  setup.choices[0] = 1 + number / 4 % SK_N_ARENAS;
  setup.levels[1 - seat] = parking->level;
  referee = sk_referee_new (&setup);
  battle = (SkBattle *) sk_referee_get_state (referee);
  sk_battle_pick (battle, seat, SK_TANK_HEAVY, 0);
  sk_battle_pick (battle, 1 - seat, number / 2 % 2, 0);
  if (parking->is_cornered)
    back_into_corner (&battle->tanks[seat], seat);
  json_object_set_int_member (move, "buttons", parking->buttons);
  sk_referee_move (referee, seat, move, NULL);
  while (battle->state.phase == SK_PHASE_PLAYING && battle->tick < MOST_TICKS)
    sk_referee_tick (referee);
  return battle->state.winner != 1 - seat;
}
