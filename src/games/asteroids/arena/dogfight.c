/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/dogfight.h"

#include "core/ranking.h"

#define ROCK_GAP_TICKS (2 * SK_TICKS_PER_SECOND)
#define ROCK_SPEED 85.0
/* A pickup that is due waits this long for a rock to break, and then appears by itself. */
#define PICKUP_PATIENCE_TICKS (2 * SK_TICKS_PER_SECOND)
#define COMET_GAP_TICKS (4 * SK_TICKS_PER_SECOND)

static int
get_side (const SkSetup *setup, int seat)
{
  return sk_setup_has_teams (setup) ? sk_setup_get_team (setup, seat) : seat;
}

/* Evenly round an oval, with each team together. */
static void
place_fighter (SkDogfight *self, int seat)
{
  const SkSetup *setup = &self->setup;
  int side = get_side (setup, seat);
  int n_before = 0;
  double bearing;

  for (int other = 0; other < setup->n_seats; other++)
    n_before += get_side (setup, other) < side || (get_side (setup, other) == side && other < seat);
  bearing = G_PI + SK_TURN * (n_before + (setup->n_seats > 2 ? 0.5 : 0.1)) / setup->n_seats;
  self->arena.fighters[seat] = sk_fighter_new (
      sk_space_layout_locate (&self->arena.layout, 0.82 * cos (bearing), 0.78 * sin (bearing)),
      sk_angle_between (0, bearing + G_PI + 0.6), side);
}

void
sk_dogfight_init (SkDogfight *self, const SkSetup *setup, SkLayoutKind layout, int seconds)
{
  SkSpaceArena *arena = &self->arena;

  *self = (SkDogfight){
    .state = { .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT },
    .setup = *setup,
    .arena = { .layout = sk_space_layout_new (layout, sk_space_layout_choose_size (setup->n_seats)),
               .random = sk_random_new (setup->seed),
               .n_fighters = setup->n_seats },
    .tally = { .ticks_left = seconds * SK_TICKS_PER_SECOND, .crowned = SK_NO_SEAT },
    .ticks_to_comet = COMET_GAP_TICKS,
  };
  for (int seat = 0; seat < setup->n_seats; seat++)
    place_fighter (self, seat);
  for (int i = 0; i < arena->layout.n_rocks; i++)
    {
      SkVector velocity =
          sk_vector_polar (sk_random_between (&arena->random, 0, SK_TURN), ROCK_SPEED / 2);

      sk_space_arena_add_rock (
          arena, SK_ROCK_LARGE,
          (SkBody){ sk_space_arena_choose_place (arena, SK_NO_SEAT), velocity });
    }
}

/* Points */

static void
add_points (SkDogfight *self, int seat, int points)
{
  int team = sk_setup_get_team (&self->setup, seat);

  self->tally.scores[seat] += points;
  if (team != SK_NO_TEAM)
    self->tally.team_scores[team] += points;
}

/* Between two, a crown would only make every lead change hands. */
static void
award_crown (SkDogfight *self)
{
  int n_seats = self->setup.n_seats;
  int places[SK_MAX_SEATS];
  int leader;

  sk_rank_by_scores (places, self->tally.scores, n_seats);
  leader = sk_rank_find_winner (places, n_seats);
  self->tally.crowned =
      n_seats > 2 && leader != SK_NO_SEAT && self->tally.scores[leader] >= SK_DOGFIGHT_CROWN_SCORE
          ? leader
          : SK_NO_SEAT;
}

static void
reward_kill (SkDogfight *self, SkGameEvent *kill)
{
  int seat = kill->seat;
  SkFighter *fighter = &self->arena.fighters[seat];

  kill->points =
      sk_arena_event_get_victim (kill) == self->tally.crowned ? SK_DOGFIGHT_CROWN_POINTS : 1;
  add_points (self, seat, kill->points);
  self->kills[seat]++;
  if (!sk_fighter_is_flying (fighter))
    return;

  fighter->hull = MIN (fighter->hull + 1, SK_FIGHTER_HULL);
  self->tally.streaks[seat]++;
  self->best_streaks[seat] = MAX (self->best_streaks[seat], self->tally.streaks[seat]);
}

static void
judge_loss (SkDogfight *self, SkGameEvent *loss)
{
  int victim = sk_arena_event_get_victim (loss);

  self->deaths[victim]++;
  self->tally.streaks[victim] = 0;
  if (loss->seat != SK_NO_SEAT)
    reward_kill (self, loss);
}

/* Supplies */

static void
drop_pickup (SkDogfight *self, SkVector position)
{
  SkSpaceArena *arena = &self->arena;
  gboolean is_frenzy = self->tally.is_overtime || self->tally.ticks_left < SK_DOGFIGHT_FRENZY_TICKS;
  int gap = 36 * SK_TICKS_PER_SECOND / (arena->n_fighters + 3);

  sk_space_arena_add_pickup (arena, sk_random_below (&arena->random, SK_N_SUPPLIES), position);
  self->ticks_to_pickup = is_frenzy ? gap / 2 : gap;
}

static void
judge (SkDogfight *self, SkGameEvent *event)
{
  if (event->kind == SK_ARENA_EVENT_DESTROYED)
    judge_loss (self, event);
  else if (event->kind == SK_ARENA_EVENT_ROCK_BROKEN && self->ticks_to_pickup <= 0
           && sk_space_layout_is_within_reach (&self->arena.layout, event->position))
    drop_pickup (self, event->position);
}

static void
send_supplies (SkDogfight *self)
{
  SkSpaceArena *arena = &self->arena;

  if (--self->ticks_to_pickup < -PICKUP_PATIENCE_TICKS)
    drop_pickup (self, sk_space_arena_choose_place (arena, SK_NO_SEAT));

  if (--self->ticks_to_rock <= 0
      && sk_space_arena_weigh_rocks (arena) <= arena->layout.n_rocks - 0.75)
    {
      sk_space_arena_send_rock (arena, ROCK_SPEED);
      self->ticks_to_rock = ROCK_GAP_TICKS;
    }
  if (arena->layout.has_comets && --self->ticks_to_comet <= 0)
    {
      sk_space_arena_send_comet (arena);
      self->ticks_to_comet =
          COMET_GAP_TICKS / 4 + sk_random_below (&arena->random, COMET_GAP_TICKS);
    }
}

/* The match */

void
sk_dogfight_rank (const SkDogfight *self, int *places)
{
  if (sk_setup_has_teams (&self->setup))
    sk_rank_by_team_scores (places, &self->setup, self->tally.team_scores);
  else
    sk_rank_by_scores (places, self->tally.scores, self->setup.n_seats);
}

static gboolean
is_lead_shared (const SkDogfight *self)
{
  int places[SK_MAX_SEATS];

  sk_dogfight_rank (self, places);
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    for (int other = 0; other < seat; other++)
      if (places[seat] == 1 && places[other] == 1
          && !sk_setup_are_allies (&self->setup, seat, other))
        return TRUE;
  return FALSE;
}

static void
run_clock (SkDogfight *self)
{
  SkDogfightTally *tally = &self->tally;

  if (--tally->ticks_left > 0 && !tally->is_overtime)
    return;

  if (!is_lead_shared (self) || (tally->is_overtime && tally->ticks_left == 0))
    self->state.phase = SK_PHASE_OVER;
  else if (!tally->is_overtime)
    {
      tally->is_overtime = TRUE;
      tally->ticks_left = SK_DOGFIGHT_OVERTIME_TICKS;
    }
}

void
sk_dogfight_step (SkDogfight *self, const SkInput *inputs)
{
  SkEventLog *events = &self->arena.events;
  int first_event = events->end;

  sk_space_arena_step (&self->arena, inputs);
  for (int i = first_event; i < events->end; i++)
    judge (self, sk_event_log_edit (events, i));
  award_crown (self);
  send_supplies (self);
  run_clock (self);
}

void
sk_dogfight_join (SkDogfight *self, const SkSetup *setup, int seat)
{
  SkSpaceArena *arena = &self->arena;

  self->setup = *setup;
  self->tally.scores[seat] = self->tally.streaks[seat] = 0;
  self->kills[seat] = self->deaths[seat] = self->best_streaks[seat] = 0;
  arena->n_fired[seat] = arena->n_hits[seat] = 0;
  arena->n_fighters = setup->n_seats;
  arena->fighters[seat].side = get_side (setup, seat);
  sk_space_arena_bring_back (arena, seat);
  award_crown (self);
}
