/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/pirates.h"

#include "games/voyage/flight.h"

#define SIGHT 560.0
/* They smell cargo from farther away, and give up on it later. */
#define CARGO_KEENNESS 1.7
#define PURSUIT 1150.0
#define FORGOTTEN 2400.0
#define SAFE_HEIGHT 330.0
#define BOUNTY 30
#define PATROL_TICKS (22 * SK_TICKS_PER_SECOND)
#define AMBUSH_TICKS (4 * SK_TICKS_PER_SECOND)
#define SITE_REACH 1300.0
#define BLOCKADE_REACH 1000.0
/* So many crates are worth an ambush. */
#define TEMPTING_CRATES 5
#define BASE_RANGE 760.0
#define BASE_SALVO_TICKS 100
#define BASE_LAUNCH_TICKS (6 * SK_TICKS_PER_SECOND)

static SkVector
get_ship_position (const SkVoyage *self)
{
  return self->sector.ships->body.position;
}

gboolean
sk_pirates_add (SkVoyage *self, SkEnemyKind kind, SkVector position, SkPirateState state)
{
  SkEnemy *enemy;

  if (sk_star_system_get_height (self->system, position) < 1.5 * SAFE_HEIGHT)
    return FALSE;
  enemy = sk_sector_add_enemy (&self->sector, kind, position);
  if (enemy == NULL)
    return FALSE;

  enemy->skill = (double) self->log.chapter / SK_N_CHAPTERS;
  enemy->angle = sk_vector_angle (sk_vector_subtract (get_ship_position (self), position)) + 0.5;
  self->pirates[self->sector.n_enemies - 1] = (SkPirate){ state, sk_pirate_get_full_hull (kind) };
  return TRUE;
}

/* Removes the pirate at @index. The last one takes its place. */
static void
remove_pirate (SkVoyage *self, int index)
{
  int last = --self->sector.n_enemies;

  self->sector.enemies[index] = self->sector.enemies[last];
  self->pirates[index] = self->pirates[last];
}

static gboolean
is_at_site (const SkVoyage *self, double reach)
{
  return sk_voyage_has_site (self)
         && sk_vector_distance (
                sk_job_locate_site (&self->job, self->system, self->log.ticks).position,
                get_ship_position (self))
                < reach;
}

void
sk_pirates_hurt (SkVoyage *self, int index, int damage)
{
  const SkEnemy *enemy = &self->sector.enemies[index];
  SkPirate *pirate = &self->pirates[index];
  gboolean was_fighting = pirate->state != SK_PIRATE_FLEEING;
  SkGameEvent *event;

  pirate->hull -= damage;
  pirate->state = 3 * pirate->hull <= sk_pirate_get_full_hull (enemy->kind) ? SK_PIRATE_FLEEING
                                                                            : SK_PIRATE_HUNTING;
  if (was_fighting && pirate->state == SK_PIRATE_FLEEING)
    {
      self->log.n_pirates_beaten++;
      self->log.progress += self->job.kind == SK_JOB_BOUNTY && is_at_site (self, 2 * FORGOTTEN);
    }
  if (pirate->hull > 0)
    return;

  event = sk_sector_report (&self->sector, SK_SPACE_EVENT_ENEMY_DESTROYED, enemy->body.position, 0,
                            enemy->kind);
  event->points = BOUNTY;
  sk_voyage_pay (self, BOUNTY);
  remove_pirate (self, index);
}

/* Spawning */

static SkEnemyKind
choose_kind (SkVoyage *self)
{
  return sk_random_below (&self->sector.random, CLAMP (self->log.chapter / 2 - 1, 1, 3));
}

static void
add_round_ship (SkVoyage *self, int count, double distance, SkPirateState state)
{
  double bearing = sk_random_between (&self->sector.random, 0, SK_TURN);

  for (int i = 0; i < count; i++)
    sk_pirates_add (
        self, choose_kind (self),
        sk_vector_add (get_ship_position (self), sk_vector_polar (bearing + 0.9 * i, distance)),
        state);
}

static int
count_fighters (const SkVoyage *self)
{
  int count = 0;

  for (int i = 0; i < self->sector.n_enemies; i++)
    count += self->pirates[i].state != SK_PIRATE_FLEEING;
  return count;
}

/* Once a job or a purchase, in open space, they pull a ship with cargo out of its cruise. */
static void
lie_in_wait (SkVoyage *self)
{
  int n_pirates =
      MAX (self->job.n_pirates, sk_logbook_count_crates (&self->log) >= TEMPTING_CRATES);

  if (!sk_voyage_is_laden (self) || self->log.was_ambushed || n_pirates == 0
      || self->flight_ticks < AMBUSH_TICKS
      || sk_star_system_find_world (self->system, get_ship_position (self)) != NULL)
    return;

  self->log.was_ambushed = TRUE;
  self->calm_ticks = 0;
  sk_flight_toggle_cruise (self);
  add_round_ship (self, n_pirates, 520, SK_PIRATE_HUNTING);
  sk_voyage_tell (self, SK_NEWS_AMBUSH, 0);
}

/* The first fight: the ship is stopped short, with one pirate ahead and nothing else to
 * mind. It happens once, so that whoever loses it still gets on. */
static void
block_port (SkVoyage *self)
{
  SkBody *ship = &self->sector.ships->body;
  SkVector port = self->system->ports[self->job.destination].position;
  double bearing = sk_vector_angle (sk_vector_subtract (port, ship->position));

  if (!self->log.is_returning || self->log.was_ambushed || self->flight > SK_FLIGHT_CRUISING
      || sk_vector_distance (ship->position, port) > BLOCKADE_REACH)
    return;

  self->log.was_ambushed = TRUE;
  if (self->flight == SK_FLIGHT_CRUISING)
    {
      sk_flight_toggle_cruise (self);
      ship->velocity = sk_vector (0, 0);
    }
  sk_pirates_add (self, SK_ENEMY_SAUCER,
                  sk_vector_add (ship->position, sk_vector_polar (bearing + 0.5, 520)),
                  SK_PIRATE_HUNTING);
  sk_voyage_tell (self, SK_NEWS_BLOCKADE, 0);
}

static void
defend_base (SkVoyage *self)
{
  const SkWorld *base = &self->system->worlds[SK_WORLD_BASE];
  SkSector *sector = &self->sector;
  double aim = sk_world_get_bearing (base, get_ship_position (self));
  SkEnemy gun = { .body.position = sk_world_get_point (base, aim, base->radius) };
  int spread = 1 + 2 * self->log.progress / SK_BASE_HULL;

  if ((sector->tick % BASE_LAUNCH_TICKS == 0 || self->flight_ticks == 1)
      && count_fighters (self) < self->job.n_pirates)
    for (int side = -1; side <= 1; side += 2)
      sk_pirates_add (self, choose_kind (self),
                      sk_world_get_point (base, aim + side * 1.3, base->radius + 70),
                      SK_PIRATE_HUNTING);
  if (sector->tick % BASE_SALVO_TICKS != 0 || !is_at_site (self, BASE_RANGE))
    return;

  for (int i = -spread; i <= spread; i++)
    sk_sector_fire_enemy_shot (sector, &gun, aim + 0.26 * i, 280);
  sk_sector_report (sector, SK_SPACE_EVENT_ENEMY_FIRED, gun.body.position, SK_NO_SEAT,
                    SK_ENEMY_GUNSHIP);
}

void
sk_pirates_spawn (SkVoyage *self)
{
  gboolean is_at_work = is_at_site (self, SITE_REACH);

  if (self->job.is_blockade)
    block_port (self);
  else if (self->flight == SK_FLIGHT_CRUISING)
    lie_in_wait (self);
  if (self->flight != SK_FLIGHT_FLYING || self->job.is_blockade
      || sk_voyage_find_cave (self) != NULL)
    return;

  if (is_at_work && self->job.kind == SK_JOB_ASSAULT)
    defend_base (self);
  else if (is_at_work && self->job.kind == SK_JOB_BOUNTY)
    add_round_ship (self, MIN (1, self->job.n_pirates - self->log.progress - count_fighters (self)),
                    620, SK_PIRATE_HUNTING);
  else if (self->sector.n_enemies == 0 && self->job.n_pirates > 0
           && (self->calm_ticks += is_at_work ? 4 : 1) > PATROL_TICKS)
    {
      self->calm_ticks = 0;
      add_round_ship (self, (self->job.n_pirates + 1) / 2, 1000, SK_PIRATE_PATROLLING);
    }
}

/* Flying */

static SkPirateState
reconsider (const SkVoyage *self, SkPirateState state, double distance)
{
  double keenness = sk_voyage_is_laden (self) ? CARGO_KEENNESS : 1;

  if (state == SK_PIRATE_FLEEING)
    return state;
  if (sk_voyage_is_exposed (self) && sk_voyage_find_cave (self) == NULL
      && distance < keenness * (state == SK_PIRATE_HUNTING ? PURSUIT : SIGHT))
    return SK_PIRATE_HUNTING;
  return SK_PIRATE_PATROLLING;
}

/* Sets @heading straight up, if in a moment @enemy would be too low or inside the base. */
static gboolean
must_climb (const SkVoyage *self, const SkEnemy *enemy, double *heading)
{
  const SkWorld *world = sk_star_system_find_world (self->system, enemy->body.position);
  SkVector ahead = sk_body_position_after (&enemy->body, SK_SYSTEM_SPACE, 1.1);

  if (world == NULL)
    return FALSE;

  *heading = sk_world_get_bearing (world, enemy->body.position);
  return MIN (sk_vector_distance (ahead, world->center),
              sk_vector_distance (enemy->body.position, world->center))
         < world->radius + (world->gravity > 0 ? SAFE_HEIGHT : 30);
}

static void
fly (SkVoyage *self, SkEnemy *enemy, SkPirateState state)
{
  double heading;

  if (must_climb (self, enemy, &heading))
    sk_enemy_travel (enemy, &self->sector, heading, 1.6);
  else if (state == SK_PIRATE_HUNTING)
    sk_enemy_act (enemy, &self->sector);
  else if (state == SK_PIRATE_PATROLLING)
    sk_enemy_travel (enemy, &self->sector, enemy->angle + (enemy->id % 2 == 0 ? 0.002 : -0.002),
                     0.7);
  else
    sk_enemy_travel (
        enemy, &self->sector,
        sk_vector_angle (sk_vector_subtract (enemy->body.position, get_ship_position (self))), 1.6);
  sk_star_system_drift (self->system, &enemy->body, SK_SPACE_TICK);
}

void
sk_pirates_step (SkVoyage *self)
{
  for (int i = self->sector.n_enemies - 1; i >= 0; i--)
    {
      SkEnemy *enemy = &self->sector.enemies[i];
      double distance = sk_vector_distance (enemy->body.position, get_ship_position (self));

      self->pirates[i].state = reconsider (self, self->pirates[i].state, distance);
      fly (self, enemy, self->pirates[i].state);
      if (distance > FORGOTTEN)
        remove_pirate (self, i);
      else if (sk_star_system_get_height (self->system, enemy->body.position) < 0)
        sk_pirates_hurt (self, i, self->pirates[i].hull);
    }
}
