/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/storm/storm.h"

#include "games/asteroids/arena/mothership.h"

#define FIRST_LIVES 3
/* The bonus drops by 10 every few ticks. */
#define BONUS_TICKS 10
#define MINE_POINTS 150
#define MOTHERSHIP_HIT_POINTS 20
/* The rocks in an arena at once, in large ones: what still fits when all have broken. */
#define MOST_ROCK_WEIGHT ((double) SK_ARENA_MOST_ROCKS / (SK_ROCK_PIECES * SK_ROCK_PIECES))
#define ROCK_GAP_TICKS 30

gboolean
sk_storm_has_mothership (int wave)
{
  return wave % SK_STORM_MOTHERSHIP_WAVES == 0;
}

SkLayoutKind
sk_storm_get_layout (int wave)
{
  static const SkLayoutKind layouts[SK_STORM_MOTHERSHIP_WAVES] = {
    SK_LAYOUT_BELT, SK_LAYOUT_COMETS, SK_LAYOUT_TWINS, SK_LAYOUT_SUN, SK_LAYOUT_BELT,
  };
  SkLayoutKind kind = layouts[(wave - 1) % SK_STORM_MOTHERSHIP_WAVES];

  return kind == SK_LAYOUT_BELT && wave > 1 && !sk_storm_has_mothership (wave) ? SK_LAYOUT_PINBALL
                                                                               : kind;
}

static double
choose_rock_speed (SkStorm *self)
{
  return (62 + 9 * self->tally.wave) * sk_random_between (&self->arena.random, 0.7, 1.3);
}

static void
scatter_rocks (SkStorm *self, SkRockSize size, int count)
{
  SkSpaceArena *arena = &self->arena;

  for (int i = 0; i < count; i++)
    {
      SkVector place = sk_space_arena_choose_place (arena, SK_NO_SEAT);
      double heading = sk_random_between (&arena->random, 0, SK_TURN);

      sk_space_arena_add_rock (
          arena, size, (SkBody){ place, sk_vector_polar (heading, choose_rock_speed (self)) });
    }
}

/* Side by side along the lower edge, which is clear in every arena. */
static void
line_up (SkSpaceArena *arena)
{
  for (int seat = 0; seat < arena->n_fighters; seat++)
    {
      SkFighter *fighter = &arena->fighters[seat];
      SkFighter earlier = *fighter;
      SkVector place = sk_space_layout_locate (&arena->layout,
                                               0.15 * (seat - (arena->n_fighters - 1) / 2.0), 0.8);

      *fighter = sk_fighter_new (place, -G_PI_2, 0);
      fighter->gun = earlier.gun;
      fighter->ammo = earlier.ammo;
      sk_space_arena_report (arena, SK_ARENA_EVENT_ARRIVED, place, seat, 0);
    }
}

void
sk_storm_begin_wave (SkStorm *self, int wave)
{
  SkSpaceArena *arena = &self->arena;
  int n_seats = arena->n_fighters;
  int size = sk_space_layout_choose_size (n_seats);

  self->tally.wave = wave;
  self->tally.bonus = 2500 + 500 * wave;
  self->ticks_to_mine = self->ticks_to_comet = 5 * SK_TICKS_PER_SECOND;
  arena->layout = sk_space_layout_new (sk_storm_get_layout (wave), size);
  arena->n_rocks = arena->n_shots = arena->n_pickups = arena->n_comets = 0;
  line_up (arena);

  if (sk_storm_has_mothership (wave))
    {
      self->n_waiting_rocks = 0;
      scatter_rocks (self, SK_ROCK_MEDIUM, 4);
      sk_space_arena_send_mothership (arena, (20 + 4 * wave) * n_seats);
      return;
    }
  self->n_waiting_rocks = (n_seats - 1) * 2 + n_seats * (wave - 1) / 2;
  scatter_rocks (self, SK_ROCK_LARGE, 3 + size);
  scatter_rocks (self, SK_ROCK_MEDIUM, 5);
  scatter_rocks (self, SK_ROCK_SMALL, 8);
}

void
sk_storm_init (SkStorm *self, int n_seats, guint64 seed)
{
  *self = (SkStorm){
    .state = { .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT },
    .arena = { .random = sk_random_new (seed), .n_fighters = n_seats, .has_sharp_rocks = TRUE },
    .tally.lives = FIRST_LIVES + 2 * (n_seats - 1),
    .hits_to_pickup = 4,
  };
  sk_storm_begin_wave (self, 1);
}

/* Points and lives */

static void
drop_pickup (SkStorm *self, SkVector position)
{
  static const SkSupply supplies[] = {
    SK_SUPPLY_REPAIR,         SK_SUPPLY_REPAIR,        SK_SUPPLY_NOVA,
    (SkSupply) SK_GUN_TRIPLE, (SkSupply) SK_GUN_RAPID, (SkSupply) SK_GUN_SEEKERS,
    (SkSupply) SK_GUN_LANCE,
  };
  SkSpaceArena *arena = &self->arena;

  if (--self->hits_to_pickup > 0 || !sk_space_layout_is_within_reach (&arena->layout, position))
    return;

  sk_space_arena_add_pickup (
      arena, supplies[sk_random_below (&arena->random, G_N_ELEMENTS (supplies))], position);
  self->hits_to_pickup = 9 + sk_random_below (&arena->random, 6);
}

static void
reward (SkStorm *self, int seat, int points)
{
  self->tally.score += points;
  self->tally.points[seat] += points;
}

static void
reward_hit (SkStorm *self, SkGameEvent *hit, int points)
{
  hit->points = points;
  reward (self, hit->seat, points);
  drop_pickup (self, hit->position);
}

/* With no life left, or between two waves, a wreck waits for the next wave. */
static void
judge_loss (SkStorm *self, int seat)
{
  self->deaths[seat]++;
  if (self->tally.lives > 0 && self->tally.rest_ticks == 0)
    self->tally.lives--;
  else
    self->arena.fighters[seat].ticks_to_return = 0;
}

static void
judge (SkStorm *self, SkGameEvent *event)
{
  static const int rock_points[SK_N_ROCK_SIZES] = { 100, 50, 20 };

  if (event->kind == SK_ARENA_EVENT_DESTROYED)
    judge_loss (self, sk_arena_event_get_victim (event));
  else if (event->seat == SK_NO_SEAT)
    return;
  else if (event->kind == SK_ARENA_EVENT_ROCK_BROKEN)
    {
      self->n_broken[event->seat]++;
      reward_hit (self, event, rock_points[event->detail]);
    }
  else if (event->kind == SK_ARENA_EVENT_BLAST)
    reward_hit (self, event, MINE_POINTS);
  else if (event->kind == SK_ARENA_EVENT_MOTHERSHIP_HURT)
    reward (self, event->seat, MOTHERSHIP_HIT_POINTS);
  else if (event->kind == SK_ARENA_EVENT_MOTHERSHIP_DESTROYED)
    {
      self->tally.score += SK_STORM_MOTHERSHIP_POINTS;
      self->tally.lives++;
    }
}

static gboolean
is_anyone_left (const SkSpaceArena *arena)
{
  for (const SkFighter *each = arena->fighters; each < arena->fighters + arena->n_fighters; each++)
    if (sk_fighter_is_flying (each) || each->ticks_to_return > 0)
      return TRUE;
  return FALSE;
}

/* Waves */

/* Mines come from the third wave on. Once the bonus is gone, they come in any wave, and quickly. */
static void
send_hazards (SkStorm *self)
{
  SkSpaceArena *arena = &self->arena;
  int wave = self->tally.wave;
  gboolean is_overdue = self->tally.bonus == 0;
  gboolean has_room = arena->mothership.hull == 0;

  if (--self->ticks_to_rock <= 0 && self->n_waiting_rocks > 0
      && sk_space_arena_weigh_rocks (arena) <= MOST_ROCK_WEIGHT - 1)
    {
      sk_space_arena_send_rock (arena, choose_rock_speed (self));
      self->n_waiting_rocks--;
      self->ticks_to_rock = ROCK_GAP_TICKS;
    }
  if (((wave >= 3 && has_room) || is_overdue) && --self->ticks_to_mine <= 0)
    {
      sk_space_arena_send_mine (arena);
      self->ticks_to_mine =
          (is_overdue ? 5 : 20) * 4 * SK_TICKS_PER_SECOND / (wave + arena->n_fighters + 4);
    }
  if ((arena->layout.has_comets || (wave > SK_STORM_MOTHERSHIP_WAVES && has_room))
      && --self->ticks_to_comet <= 0)
    {
      sk_space_arena_send_comet (arena);
      self->ticks_to_comet =
          (arena->layout.has_comets ? 30 : 70) * SK_TICKS_PER_SECOND / (wave + 5);
    }
}

static void
run_wave (SkStorm *self)
{
  SkSpaceArena *arena = &self->arena;
  SkStormTally *tally = &self->tally;
  gboolean is_cleared = sk_storm_has_mothership (tally->wave)
                            ? arena->mothership.hull == 0
                            : arena->n_rocks + self->n_waiting_rocks == 0;

  if (!is_cleared)
    {
      if (arena->tick % BONUS_TICKS == 0)
        tally->bonus = MAX (tally->bonus - 10, 0);
      send_hazards (self);
      return;
    }

  tally->score += tally->bonus;
  tally->wave++;
  tally->rest_ticks = SK_STORM_REST_TICKS;
  arena->n_shots = 0;
}

/* Only a well can hurt those who have won a wave. */
static void
rest (SkStorm *self)
{
  SkSpaceArena *arena = &self->arena;

  for (SkFighter *each = arena->fighters; each < arena->fighters + arena->n_fighters; each++)
    if (sk_fighter_is_flying (each))
      each->ship.shield_ticks = SK_FIGHTER_SAFE_TICKS;
  if (--self->tally.rest_ticks == 0)
    sk_storm_begin_wave (self, self->tally.wave);
}

void
sk_storm_step (SkStorm *self, const SkInput *inputs)
{
  SkEventLog *events = &self->arena.events;
  int first_event = events->end;

  sk_space_arena_step (&self->arena, inputs);
  for (int i = first_event; i < events->end; i++)
    judge (self, sk_event_log_edit (events, i));

  if (self->tally.rest_ticks > 0)
    rest (self);
  else
    run_wave (self);
  if (self->tally.rest_ticks == 0 && !is_anyone_left (&self->arena))
    self->state.phase = SK_PHASE_OVER;
}
