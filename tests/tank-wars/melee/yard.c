/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "yard.h"

#include "games/tank-wars/melee/weapons.h"

SkSetup
yard_set_up (SkMeleeMode mode, int n_seats, SkLevel level)
{
  SkSetup setup = sk_setup_new_for_mode (&sk_tank_melee_game, &sk_tank_melee_game.modes[mode]);

  setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return setup;
}

SkMelee *
yard_new (SkMeleeMode mode, int n_seats)
{
  SkSetup setup = yard_set_up (mode, n_seats, SK_LEVEL_HUMAN);
  SkMelee *melee = g_new (SkMelee, 1);

  sk_melee_init (melee, &setup, mode, SK_LAYOUT_COURTYARD, 120);
  yard_build (melee, SK_CELL_GROUND, 0, 0, SK_ARENA_WIDTH, SK_ARENA_HEIGHT);
  melee->map.n_spots = 0;
  for (int seat = 0; seat < n_seats; seat++)
    {
      sk_melee_pick (melee, seat, SK_TANK_SCOUT);
      yard_place (melee, seat, 3 * seat + 3, 14, 0);
    }
  yard_place (melee, 0, 10, 9, 0);
  yard_place (melee, 1, 20, 9, 4);
  return melee;
}

void
yard_place (SkMelee *melee, int seat, double x, double y, int course)
{
  SkTank *tank = &melee->fighters[seat].tank;

  tank->position = sk_vector (x, y);
  tank->velocity = sk_vector (0, 0);
  tank->course = course;
  tank->heading = sk_vector_angle (sk_tank_course_to_vector (course));
  tank->shield = 0;
}

void
yard_refit (SkMelee *melee, int seat, SkTankKind kind)
{
  melee->fighters[seat].tank.kind = kind;
  melee->fighters[seat].tank.health = sk_melee_get_full_health (melee, kind);
  melee->fighters[seat].tank.respawn = 0;
}

void
yard_build (SkMelee *melee, SkCell cell, int x, int y, int width, int height)
{
  for (int row = y; row < y + height; row++)
    {
      memset (&melee->arena.cells[row][x], cell, width);
      memset (&melee->map.arena.cells[row][x], cell, width);
    }
}

void
yard_run (SkMelee *melee, int seat, SkButtons buttons, int n_ticks)
{
  SkInput inputs[SK_MAX_SEATS] = { 0 };

  for (int i = 0; i < n_ticks && melee->state.phase == SK_PHASE_PLAYING; i++)
    {
      inputs[seat] = (SkInput){ .held = buttons, .pressed = i == 0 ? buttons : SK_BUTTON_NONE };
      sk_melee_step (melee, inputs);
    }
}

void
yard_wait (SkMelee *melee, int n_ticks)
{
  yard_run (melee, 0, SK_BUTTON_NONE, n_ticks);
}

void
yard_shoot (SkMelee *melee, int seat)
{
  yard_run (melee, seat, SK_BUTTON_FIRE, 1);
  while (melee->state.phase == SK_PHASE_PLAYING
         && melee->n_shells + melee->fighters[seat].tank.reload > 0)
    yard_wait (melee, 1);
}

void
yard_kill (SkMelee *melee, int attacker, int seat)
{
  melee->fighters[seat].tank.shield = 0;
  sk_melee_strike (melee, seat, &(SkBlow){ .attacker = attacker, .damage = 3 });
  yard_wait (melee, 1);
}

int
yard_count (const SkMelee *melee, SkMeleeEventKind kind)
{
  int count = 0;

  for (int i = melee->events.first; i < melee->events.end; i++)
    count += sk_event_log_get (&melee->events, i)->kind == (int) kind;
  return count;
}

const SkGameEvent *
yard_find (const SkMelee *melee, SkMeleeEventKind kind)
{
  for (int i = melee->events.end - 1; i >= melee->events.first; i--)
    if (sk_event_log_get (&melee->events, i)->kind == (int) kind)
      return sk_event_log_get (&melee->events, i);
  g_error ("There was no event of kind %d", kind);
}

SkReferee *
yard_start_match (const SkSetup *setup)
{
  SkReferee *referee = sk_referee_new (setup);
  g_autoptr (JsonObject) pick = sk_tank_wars_new_pick (SK_TANK_SCOUT, 0);

  while (sk_referee_play_computer (referee))
    continue;
  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->levels[seat] == SK_LEVEL_HUMAN)
      g_assert_true (sk_referee_move (referee, seat, pick, NULL));
  for (int i = 0; i < SK_COUNTDOWN_TICKS; i++)
    sk_referee_tick (referee);
  return referee;
}
