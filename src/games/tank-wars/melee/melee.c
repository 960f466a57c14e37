/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/melee.h"

#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/flags.h"
#include "games/tank-wars/melee/pickups.h"
#include "games/tank-wars/melee/rounds.h"
#include "games/tank-wars/melee/spawning.h"
#include "games/tank-wars/melee/weapons.h"

/* A latecomer gets a moment to see the arena. */
#define ARRIVAL_TICKS SK_TICKS_PER_SECOND

void
sk_melee_init_seats (SkMelee *self, const SkSetup *setup, SkMeleeMode mode)
{
  *self = (SkMelee){
    .state = { .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT },
    .mode = mode,
    .n_seats = setup->n_seats,
    .setup = *setup,
    .random = sk_random_new (setup->seed),
  };
  for (int seat = 0; seat < self->n_seats; seat++)
    {
      self->fighters[seat].team = sk_setup_get_team (setup, seat);
      self->state.waiting |= 1u << seat;
    }
  for (int team = 0; team < SK_MELEE_TEAMS; team++)
    self->flags[team].carrier = SK_NO_SEAT;
}

void
sk_melee_init (SkMelee *self, const SkSetup *setup, SkMeleeMode mode, SkLayout layout, int seconds)
{
  sk_melee_init_seats (self, setup, mode);
  if (mode == SK_MELEE_LAST_TANK)
    sk_melee_begin_round (self);
  else
    {
      self->clock = seconds * SK_TICKS_PER_SECOND;
      sk_melee_map_init (&self->map, layout, 0);
      self->arena = self->map.arena;
      sk_melee_line_up (self);
    }
  for (int team = 0; team < SK_MELEE_TEAMS; team++)
    sk_melee_reset_flag (self, team);
}

static gboolean
is_ready (const SkMelee *self)
{
  int n_people = 0;
  int n_undecided = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    {
      gboolean is_person = self->setup.levels[seat] == SK_LEVEL_HUMAN;
      gboolean has_picked = self->fighters[seat].tank.has_picked;

      if (!is_person && !has_picked)
        return FALSE;
      n_people += is_person;
      n_undecided += !has_picked;
    }
  return n_undecided <= (n_people >= 3 ? 1 : 0);
}

void
sk_melee_pick (SkMelee *self, int seat, SkTankKind kind)
{
  SkFighter *fighter = &self->fighters[seat];

  fighter->next_kind = kind;
  fighter->tank.has_picked = TRUE;
  if (self->tick == 0 && fighter->tank.health > 0)
    {
      fighter->tank.kind = kind;
      fighter->tank.health = sk_melee_get_full_health (self, kind);
    }

  self->state.waiting &= ~(1u << seat);
  if (self->state.phase == SK_PHASE_PLACING && is_ready (self))
    {
      self->state.phase = SK_PHASE_PLAYING;
      self->state.waiting = 0;
    }
}

void
sk_melee_join (SkMelee *self, const SkSetup *setup, int seat)
{
  int team = sk_setup_get_team (setup, seat);
  SkFighter *fighter = &self->fighters[seat];

  if (seat == self->n_seats)
    {
      self->n_seats++;
      *fighter = (SkFighter){ .team = team };
      sk_melee_enter (self, seat, seat - seat % 2 + (team == SK_NO_TEAM ? seat % 2 : team));
      if (self->tick > 0)
        {
          fighter->tank.health = fighter->tank.shield = 0;
          fighter->tank.respawn = ARRIVAL_TICKS;
        }
    }

  /* A computer's tank is taken over where it stands, and its team keeps what it scored. */
  fighter->tank.score = fighter->tank.n_shots = fighter->tank.n_hits = 0;
  fighter->kills = fighter->deaths = fighter->captures = 0;
  fighter->streak = fighter->best_streak = 0;
  fighter->tank.has_picked = FALSE;
  self->setup = *setup;
  if (self->state.phase == SK_PHASE_PLACING)
    self->state.waiting |= 1u << seat;
}

/* Returns whether the match is over. */
static gboolean
step_mode (SkMelee *self)
{
  if (self->mode == SK_MELEE_LAST_TANK)
    return sk_melee_step_round (self);

  if (self->mode == SK_MELEE_FLAG)
    sk_melee_step_flags (self);
  sk_melee_step_respawns (self);
  sk_melee_step_rebuilding (self);
  return sk_count_down (&self->clock);
}

void
sk_melee_step_seats (SkMelee *self, const SkInput *inputs)
{
  /* Chance says who goes first, so that no seat always wins the last bit of ground. */
  int first = sk_random_below (&self->random, self->n_seats);

  self->tick++;
  for (int i = 0; i < self->n_seats; i++)
    {
      int seat = (first + i) % self->n_seats;

      sk_fighter_step (self, seat, inputs[seat]);
    }
}

void
sk_melee_step_items (SkMelee *self)
{
  sk_melee_move_shells (self);
  sk_melee_watch_mines (self);
  sk_melee_step_pickups (self);
}

void
sk_melee_step (SkMelee *self, const SkInput *inputs)
{
  sk_melee_step_seats (self, inputs);
  sk_melee_step_items (self);
  if (step_mode (self))
    self->state.phase = SK_PHASE_OVER;
}

void
sk_melee_predict (SkMelee *self, int seat, SkInput input)
{
  SkFighter fighters[SK_MELEE_MOST_TANKS];
  int kept = 0;

  for (int i = 0; i < self->n_shells; i++)
    if (self->shells[i].seat == seat)
      self->shells[kept++] = self->shells[i];
  self->n_shells = kept;

  self->tick++;
  sk_fighter_step (self, seat, input);
  sk_count_down (&self->warmup);

  /* Only the host says who is hurt. */
  memcpy (fighters, self->fighters, sizeof fighters);
  sk_melee_move_shells (self);
  memcpy (self->fighters, fighters, sizeof fighters);
}
