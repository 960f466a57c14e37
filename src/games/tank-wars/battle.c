/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/battle.h"

#include "games/tank-wars/weapons.h"

/* Being out of the enemy's sight is worth this much distance to a tank that comes back. */
#define COVER_WORTH 6

static void
begin_round (SkBattle *self)
{
  sk_arena_init (&self->arena, self->arena.kind);
  self->n_shells = 0;
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    sk_tank_enter (&self->tanks[seat], sk_arena_get_pad (seat));
}

void
sk_battle_init (SkBattle *self, SkArenaKind arena, int seconds)
{
  *self = (SkBattle){
    .state = { .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT },
    .is_deathmatch = seconds > 0,
    .clock = seconds * SK_TICKS_PER_SECOND,
    .round = 1,
    .arena.kind = arena,
  };
  begin_round (self);
}

void
sk_battle_pick (SkBattle *self, int seat, SkTankKind kind, int handicap)
{
  SkTank *tank = &self->tanks[seat];

  tank->kind = kind;
  tank->handicap = handicap;
  tank->has_picked = TRUE;
  sk_tank_enter (tank, sk_arena_get_pad (seat));
  if (self->tanks[1 - seat].has_picked)
    self->state.phase = SK_PHASE_PLAYING;
}

void
sk_battle_report (SkBattle *self, SkGameEvent event)
{
  event.tick = self->tick;
  sk_event_log_add (&self->events, event);
}

static SkVector
find_safe_pad (const SkBattle *self, int seat)
{
  const SkTank *enemy = &self->tanks[1 - seat];
  SkVector best = sk_arena_get_pad (seat);
  double best_safety = 0;

  for (int i = 0; enemy->health > 0 && i < SK_ARENA_N_PADS; i++)
    {
      /* Each seat goes through its own image of the pads, so that ties favour neither. */
      SkVector pad = sk_arena_get_pad (i ^ seat);
      double safety = sk_vector_distance (pad, enemy->position);

      if (!sk_arena_is_clear (&self->arena, pad, enemy->position, SK_CELLS_STOP_SHELLS))
        safety += COVER_WORTH;
      if (safety > best_safety)
        {
          best = pad;
          best_safety = safety;
        }
    }
  return best;
}

static void
report_entry (SkBattle *self, int seat)
{
  sk_battle_report (self, (SkGameEvent){ .kind = SK_BATTLE_ENTERED,
                                         .seat = seat,
                                         .position = self->tanks[seat].position });
}

static void
bring_back (SkBattle *self)
{
  SkVector pads[SK_BATTLE_SEATS] = { 0 };

  /* Both choose before either enters, or the second would have the better choice. */
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    if (self->tanks[seat].respawn == 1)
      pads[seat] = find_safe_pad (self, seat);

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    if (self->tanks[seat].respawn > 0 && --self->tanks[seat].respawn == 0)
      {
        sk_tank_enter (&self->tanks[seat], pads[seat]);
        self->tanks[seat].shield = SK_BATTLE_SHIELD_TICKS;
        report_entry (self, seat);
      }
}

static void
wait_for_next_round (SkBattle *self)
{
  if (self->interval == 0 || --self->interval > 0)
    return;

  self->round++;
  begin_round (self);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    report_entry (self, seat);
}

static void
win (SkBattle *self, int seat)
{
  self->state.phase = SK_PHASE_OVER;
  self->state.winner = seat;
}

static void
judge_deathmatch (SkBattle *self, const gboolean *destroyed)
{
  int lead;

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    if (destroyed[seat])
      {
        self->tanks[seat].respawn = SK_BATTLE_RESPAWN_TICKS;
        self->tanks[1 - seat].score++;
      }

  if (self->clock > 0)
    self->clock--;
  lead = self->tanks[0].score - self->tanks[1].score;
  if (self->clock == 0 && lead != 0)
    win (self, lead > 0 ? 0 : 1);
}

static void
judge_round (SkBattle *self, const gboolean *destroyed)
{
  if (destroyed[0] && destroyed[1])
    self->interval = SK_BATTLE_INTERVAL_TICKS;
  else if (destroyed[0] || destroyed[1])
    {
      win (self, destroyed[0] ? 1 : 0);
      self->tanks[self->state.winner].score++;
    }
}

void
sk_battle_step (SkBattle *self, const SkInput *inputs)
{
  SkTankActions actions[SK_BATTLE_SEATS];
  gboolean destroyed[SK_BATTLE_SEATS];

  self->tick++;

  /* They take turns to go first, so that neither always wins the last bit of ground. */
  for (int i = 0; i < SK_BATTLE_SEATS; i++)
    {
      int seat = (self->tick + i) % SK_BATTLE_SEATS;
      SkTank *tank = &self->tanks[seat];

      actions[seat] = sk_tank_step (tank, inputs[seat], &self->arena, &self->tanks[1 - seat]);
    }

  /* All that lands in one tick lands at once, and is judged at once. */
  sk_weapons_step (self, actions, destroyed);
  bring_back (self);
  wait_for_next_round (self);
  if (self->is_deathmatch)
    judge_deathmatch (self, destroyed);
  else
    judge_round (self, destroyed);
}

void
sk_battle_predict (SkBattle *self, int seat, SkInput input)
{
  SkTankActions actions[SK_BATTLE_SEATS] = { 0 };
  gboolean destroyed[SK_BATTLE_SEATS];
  const int health[] = { self->tanks[0].health, self->tanks[1].health };
  int kept = 0;

  for (int i = 0; i < self->n_shells; i++)
    if (self->shells[i].seat == seat)
      self->shells[kept++] = self->shells[i];
  self->n_shells = kept;

  self->tick++;
  actions[seat] = sk_tank_step (&self->tanks[seat], input, &self->arena, &self->tanks[1 - seat]);
  sk_weapons_step (self, actions, destroyed);

  /* Only the host says who is hurt. */
  for (int i = 0; i < SK_BATTLE_SEATS; i++)
    self->tanks[i].health = health[i];
}
