/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "range.h"

SkBattle
range_new (SkTankKind first, SkTankKind second, int seconds)
{
  SkBattle battle;

  sk_battle_init (&battle, SK_ARENA_OUTPOST, seconds);
  sk_battle_pick (&battle, 0, first, 0);
  sk_battle_pick (&battle, 1, second, 0);
  range_build (&battle, SK_CELL_GROUND, 0, 0, SK_ARENA_WIDTH, SK_ARENA_HEIGHT);
  sk_tank_enter (&battle.tanks[0], sk_vector (10, 9));
  sk_tank_enter (&battle.tanks[1], sk_vector (20, 9));
  return battle;
}

void
range_build (SkBattle *battle, SkCell cell, int x, int y, int width, int height)
{
  for (int row = y; row < y + height; row++)
    memset (&battle->arena.cells[row][x], cell, width);
}

void
range_run (SkBattle *battle, SkButtons first, SkButtons second, int n_ticks)
{
  const SkInput inputs[] = { { .held = first }, { .held = second } };

  for (int i = 0; i < n_ticks && battle->state.phase == SK_PHASE_PLAYING; i++)
    sk_battle_step (battle, inputs);
}

void
range_shoot (SkBattle *battle, SkButtons button)
{
  const SkTank *tank = &battle->tanks[0];

  range_run (battle, button, 0, 1);
  while (battle->state.phase == SK_PHASE_PLAYING
         && battle->n_shells + tank->reload + tank->charge > 0)
    range_run (battle, 0, 0, 1);
}

SkReferee *
range_start_match (const SkSetup *setup, SkTankKind first, SkTankKind second)
{
  SkReferee *referee = sk_referee_new (setup);

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      g_autoptr (JsonObject) pick = sk_tank_wars_new_pick (seat == 0 ? first : second, 0);

      g_assert_true (sk_referee_move (referee, seat, pick, NULL));
    }
  for (int i = 0; i < SK_COUNTDOWN_TICKS; i++)
    sk_referee_tick (referee);
  return referee;
}
