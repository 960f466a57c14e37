/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/classic.h"

#define FIRST_LIVES 3
#define EXTRA_LIFE_POINTS 20000
#define HITS_PER_MULTIPLIER 6
/* Each large rock ends as four small ones. */
#define MOST_LARGE_ROCKS (SK_MOST_ROCKS / (SK_ROCK_PIECES * SK_ROCK_PIECES))
#define RETURN_CLEARANCE 190.0
#define ARRIVAL_DISTANCE 460.0
#define ARRIVAL_CLEARANCE 110.0
#define PLACES_TRIED 120

static int
count_players (const SkClassic *self)
{
  int count = 0;

  for (int seat = 0; seat < self->sector.n_ships; seat++)
    count += self->sector.ships[seat].state != SK_STARSHIP_GONE;
  return count;
}

/* At least 1 if @position is far enough from everything for a rock or an enemy to arrive there. */
static double
rate_arrival (const SkSector *sector, SkVector position)
{
  const SkStarship *ship = sk_sector_find_nearest_ship (sector, position);
  double rating = sk_sector_measure_clearance (sector, position) / ARRIVAL_CLEARANCE;

  if (ship == NULL)
    return rating;
  return fmin (rating,
               sk_space_distance (sector->size, position, ship->body.position) / ARRIVAL_DISTANCE);
}

static SkVector
choose_arrival (SkSector *sector)
{
  SkVector best = { 0 };
  double best_rating = -G_MAXDOUBLE;

  for (int i = 0; i < PLACES_TRIED && best_rating < 1; i++)
    {
      double x = sk_random_between (&sector->random, 0, sector->size);
      SkVector place = sk_vector (x, sk_random_between (&sector->random, 0, sector->size));
      double rating = rate_arrival (sector, place);

      if (rating > best_rating)
        {
          best = place;
          best_rating = rating;
        }
    }
  return best;
}

/* Rocks head roughly for a ship, so that the action comes to the player. */
static void
add_large_rock (SkSector *sector, double speed)
{
  SkVector position = choose_arrival (sector);
  const SkStarship *ship = sk_sector_find_nearest_ship (sector, position);
  double heading = sk_random_between (&sector->random, -0.7, 0.7);

  if (ship != NULL)
    heading += sk_vector_angle (sk_space_offset (sector->size, position, ship->body.position));
  speed *= sk_random_between (&sector->random, 0.75, 1.25);
  sk_sector_add_rock (sector, SK_ROCK_LARGE, position, sk_vector_polar (heading, speed));
}

void
sk_classic_begin_wave (SkClassic *self, int wave)
{
  int n_rocks = MIN (2 + wave + 2 * count_players (self), MOST_LARGE_ROCKS);

  self->tally.wave = wave;
  self->tally.wave_ticks = 0;
  self->n_wave_enemies = 0;
  self->ticks_to_enemy = MAX (19 - 4 * wave, 4) * SK_TICKS_PER_SECOND;
  self->sector.n_rocks = 0;
  for (int i = 0; i < n_rocks; i++)
    add_large_rock (&self->sector, 42 + 12 * wave);
}

void
sk_classic_init (SkClassic *self, int n_ships, guint64 seed)
{
  double middle = SK_CLASSIC_SPACE_SIZE / 2;

  *self = (SkClassic){
    .state = { .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT },
    .sector = { .size = SK_CLASSIC_SPACE_SIZE, .random = sk_random_new (seed), .n_ships = n_ships },
    .tally = { .lives = FIRST_LIVES + 2 * (n_ships - 1), .multiplier = 1 },
    .hits_to_pickup = 8,
  };
  for (int seat = 0; seat < n_ships; seat++)
    self->sector.ships[seat] =
        sk_starship_new (sk_vector (middle + 110 * (seat - (n_ships - 1) / 2.0), middle));
  sk_classic_begin_wave (self, 1);
}

int
sk_classic_wave_bonus (int wave)
{
  return 500 * wave;
}

static void
set_chain (SkClassic *self, int chain)
{
  self->chain = chain;
  self->tally.chain_ticks = chain > 0 ? SK_CLASSIC_CHAIN_TICKS : 0;
  self->tally.multiplier = MIN (1 + chain / HITS_PER_MULTIPLIER, SK_CLASSIC_TOP_MULTIPLIER);
}

static void
reward_hit (SkClassic *self, SkGameEvent *hit, int points, int steps_to_pickup)
{
  SkRandom *random = &self->sector.random;

  if (hit->seat == SK_NO_SEAT)
    return;

  hit->points = points * self->tally.multiplier;
  self->tally.score += hit->points;
  set_chain (self, self->chain + 1);

  self->hits_to_pickup -= steps_to_pickup;
  if (self->hits_to_pickup <= 0)
    {
      sk_sector_add_pickup (&self->sector, sk_random_below (random, SK_N_PICKUP_KINDS),
                            hit->position);
      self->hits_to_pickup = 18 + sk_random_below (random, 10);
    }
}

static void
judge (SkClassic *self, SkGameEvent *event)
{
  static const int rock_points[SK_N_ROCK_SIZES] = { 100, 50, 20 };
  static const int enemy_points[SK_N_ENEMY_KINDS] = { 200, 400, 500 };

  if (event->kind == SK_SPACE_EVENT_ROCK_BROKEN)
    reward_hit (self, event, rock_points[event->detail], 1);
  else if (event->kind == SK_SPACE_EVENT_ENEMY_DESTROYED)
    reward_hit (self, event, enemy_points[event->detail], 6);
  else if (event->kind == SK_SPACE_EVENT_SHIP_DESTROYED)
    {
      self->tally.lives--;
      self->ticks_to_return[event->seat] = SK_CLASSIC_RETURN_TICKS;
      set_chain (self, 0);
    }
}

/* Each extra life takes twice the score of the last, so that every game ends. */
static void
award_extra_life (SkClassic *self)
{
  if (self->tally.score < (gint64) EXTRA_LIFE_POINTS << self->n_extra_lives)
    return;

  self->n_extra_lives++;
  self->tally.lives++;
  sk_sector_report (&self->sector, SK_SPACE_EVENT_EXTRA_LIFE, sk_vector (0, 0), SK_NO_SEAT, 0);
}

/* The nearest clear spot on a spiral round the wreck, or else the clearest. */
static SkVector
choose_return (const SkSector *sector, SkVector wreck)
{
  const double golden_angle = 2.39996;
  SkVector best = wreck;
  double most = -G_MAXDOUBLE;

  for (int i = 0; i < PLACES_TRIED && most < RETURN_CLEARANCE; i++)
    {
      SkVector offset = sk_vector_polar (i * golden_angle, 80 * sqrt (i));
      SkVector place = sk_space_wrap (sector->size, sk_vector_add (wreck, offset));
      double clearance = sk_sector_measure_clearance (sector, place);

      if (clearance > most)
        {
          best = place;
          most = clearance;
        }
    }
  return best;
}

static void
bring_back_ships (SkClassic *self)
{
  for (int seat = 0; seat < self->sector.n_ships; seat++)
    {
      SkStarship *ship = &self->sector.ships[seat];

      if (ship->state != SK_STARSHIP_WRECKED || self->ticks_to_return[seat]-- > 0)
        continue;

      *ship = sk_starship_new (choose_return (&self->sector, ship->body.position));
      ship->shield_ticks = SK_CLASSIC_SHIELD_TICKS;
      sk_sector_report (&self->sector, SK_SPACE_EVENT_SHIP_ARRIVED, ship->body.position, seat, 0);
    }
}

/* Hunters join in the second wave and gunships in the fourth, each as that wave's first enemy. */
static SkEnemyKind
choose_enemy_kind (const SkClassic *self)
{
  int n_kinds = MIN (1 + self->tally.wave / 2, SK_N_ENEMY_KINDS);

  return n_kinds - 1 - self->n_wave_enemies % n_kinds;
}

static void
send_enemy (SkClassic *self)
{
  int pressure = self->tally.wave + count_players (self) - 1;
  SkEnemy *enemy;

  if (--self->ticks_to_enemy > 0)
    return;

  self->ticks_to_enemy = MAX (20 - 2 * pressure, 3) * SK_TICKS_PER_SECOND;
  if (self->sector.n_enemies > pressure / 2)
    return;

  enemy =
      sk_sector_add_enemy (&self->sector, choose_enemy_kind (self), choose_arrival (&self->sector));
  if (enemy != NULL)
    enemy->skill = MIN ((self->tally.wave - 1) / 10.0, 1);
  self->n_wave_enemies++;
}

static void
run_wave (SkClassic *self)
{
  SkClassicTally *tally = &self->tally;

  if (++tally->wave_ticks < 0)
    return;

  if (tally->wave_ticks == 0)
    sk_classic_begin_wave (self, tally->wave);
  else if (self->sector.n_rocks > 0)
    send_enemy (self);
  else
    {
      tally->score += sk_classic_wave_bonus (tally->wave++);
      tally->wave_ticks = -SK_CLASSIC_REST_TICKS;
    }
}

void
sk_classic_step (SkClassic *self, const SkInput *inputs)
{
  SkSector *sector = &self->sector;
  int first_event = sector->events.end;

  if (sk_sector_find_nearest_ship (sector, sk_vector (0, 0)) != NULL)
    self->tally.alive_ticks++;
  if (self->tally.chain_ticks > 0 && --self->tally.chain_ticks == 0)
    set_chain (self, 0);

  sk_sector_step (sector, inputs);
  for (int i = first_event; i < sector->events.end; i++)
    judge (self, sk_event_log_edit (&sector->events, i));
  award_extra_life (self);

  if (self->tally.lives < 0)
    {
      self->state.phase = SK_PHASE_OVER;
      return;
    }
  bring_back_ships (self);
  run_wave (self);
}

void
sk_classic_leave (SkClassic *self, int seat)
{
  SkStarship *ship = &self->sector.ships[seat];

  *ship = (SkStarship){ .body.position = ship->body.position, .state = SK_STARSHIP_GONE };
}
