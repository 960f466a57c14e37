/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/state.h"

#define APPROACH_HEIGHT 680.0
#define MOST_CREDITS 999999
/* In per cent of the ship's. */
#define CRATE_MASS 3
#define BLOCKADE_DISTANCE 1600.0
#define DRUM_REACH 150.0

SkJob
sk_voyage_look_up_job (const SkVoyage *self)
{
  const SkLogbook *log = &self->log;

  if (log->contract == SK_CONTRACT_CHAPTER && log->has_old_quest)
    return sk_job_for_old_chapter (self->system, log->chapter);
  if (log->contract == SK_CONTRACT_CHAPTER)
    return sk_job_for_chapter (self->system, log->chapter);
  if (log->contract == SK_CONTRACT_ODD_JOB)
    return sk_job_for_port (self->system, log->giver, log->n_jobs_done, log->chapter,
                            log->job_number);
  return (SkJob){ .kind = SK_JOB_NONE };
}

gboolean
sk_voyage_has_site (const SkVoyage *self)
{
  return self->job.kind != SK_JOB_NONE && !sk_job_starts_at_port (&self->job)
         && !self->log.is_returning;
}

int
sk_voyage_get_next_port (const SkVoyage *self)
{
  if (self->waypoint != SK_NOWHERE || self->job.kind == SK_JOB_NONE)
    return self->waypoint;
  return sk_job_starts_at_port (&self->job) && !self->log.is_returning ? self->job.source
                                                                       : self->job.destination;
}

const SkCave *
sk_voyage_get_job_cave (const SkVoyage *self)
{
  return self->job.kind == SK_JOB_CAVE ? &self->system->caves[self->job.source] : NULL;
}

int
sk_voyage_count_guns (const SkVoyage *self)
{
  const SkCave *cave = sk_voyage_get_job_cave (self);
  int count = 0;

  for (int i = 0; cave != NULL && i < cave->n_guns; i++)
    count += self->log.gun_hits[i] < SK_GUN_HULL;
  return count;
}

const SkCave *
sk_voyage_find_cave (const SkVoyage *self)
{
  return sk_star_system_find_cave (self->system, self->sector.ships->body.position);
}

double
sk_voyage_get_goal_depth (const SkVoyage *self, const SkCave *cave)
{
  if (cave != sk_voyage_get_job_cave (self) || self->log.is_returning
      || self->waypoint != SK_NOWHERE)
    return -1;

  for (int i = 0; i < cave->n_guns; i++)
    if (self->log.gun_hits[i] < SK_GUN_HULL)
      return sk_cave_locate (cave, cave->guns[i].position);
  return cave->n_bends - 1;
}

const SkVector *
sk_voyage_find_drum (const SkVoyage *self)
{
  const SkCave *cave = sk_voyage_get_job_cave (self);

  for (int i = 0; cave != NULL && self->flight == SK_FLIGHT_FLYING && i < cave->n_drums; i++)
    if (sk_vector_distance (cave->drums[i], self->sector.ships->body.position) < DRUM_REACH)
      return &cave->drums[i];
  return NULL;
}

gboolean
sk_voyage_is_escaping (const SkVoyage *self)
{
  return self->job.kind == SK_JOB_CAVE && self->log.ticks_left > 0;
}

gboolean
sk_voyage_is_blockaded (const SkVoyage *self)
{
  return self->job.is_blockade && sk_voyage_is_hunted (self, BLOCKADE_DISTANCE);
}

static int
get_marked_port (const SkVoyage *self)
{
  if (self->waypoint != SK_NOWHERE)
    return self->waypoint;
  if (self->job.kind == SK_JOB_NONE)
    return self->log.port;
  return sk_voyage_has_site (self) ? SK_NOWHERE : sk_voyage_get_next_port (self);
}

static SkGoal
get_mouth (const SkCave *cave)
{
  return (SkGoal){
    .body.position = cave->route[0],
    .port = SK_NOWHERE,
    .approach = sk_vector_add (cave->route[0], sk_vector_polar (cave->bearing, APPROACH_HEIGHT)),
  };
}

SkGoal
sk_voyage_get_goal (const SkVoyage *self)
{
  SkGoal goal = { .port = get_marked_port (self) };
  const SkCave *here = sk_voyage_find_cave (self);
  const SkCave *wanted = goal.port == SK_NOWHERE ? sk_voyage_get_job_cave (self) : NULL;
  const SkPort *port;

  if (here != wanted)
    return get_mouth (here != NULL ? here : wanted);
  if (goal.port == SK_NOWHERE)
    {
      goal.body = sk_job_locate_site (&self->job, self->system, self->log.ticks);
      goal.approach = goal.body.position;
      return goal;
    }

  port = &self->system->ports[goal.port];
  goal.body.position = port->position;
  goal.approach = sk_vector_add (
      port->position, sk_vector_polar (port->bearing, port->half_width > 0 ? APPROACH_HEIGHT : 0));
  return goal;
}

gboolean
sk_voyage_is_laden (const SkVoyage *self)
{
  return sk_voyage_get_mass (self) > 1;
}

double
sk_voyage_get_mass (const SkVoyage *self)
{
  int load = self->log.is_returning ? self->job.mass : 0;

  return 1 + (load + CRATE_MASS * sk_logbook_count_crates (&self->log)) / 100.0;
}

double
sk_voyage_get_thrust (const SkVoyage *self)
{
  return (215 + 45 * self->log.upgrades[SK_UPGRADE_ENGINE]) / sk_voyage_get_mass (self);
}

double
sk_voyage_get_tilt (const SkVoyage *self)
{
  const SkStarship *ship = self->sector.ships;
  const SkWorld *world = sk_star_system_find_globe (self->system, ship->body.position);

  if (world == NULL)
    return 0;
  return sk_angle_between (sk_star_system_get_up (self->system, world, ship->body.position),
                           ship->angle);
}

double
sk_voyage_get_height (const SkVoyage *self)
{
  return sk_star_system_get_height (self->system, self->sector.ships->body.position)
         - SK_LEG_HEIGHT;
}

gboolean
sk_voyage_is_exposed (const SkVoyage *self)
{
  return self->flight == SK_FLIGHT_FLYING;
}

gboolean
sk_voyage_is_hunted (const SkVoyage *self, double distance)
{
  const SkSector *sector = &self->sector;

  for (int i = 0; i < sector->n_enemies; i++)
    if (self->pirates[i].state == SK_PIRATE_HUNTING
        && sk_vector_distance (sector->enemies[i].body.position, sector->ships->body.position)
               < distance)
      return TRUE;
  return FALSE;
}

int
sk_logbook_count_crates (const SkLogbook *self)
{
  int count = 0;

  for (SkGood good = 0; good < SK_N_GOODS; good++)
    count += self->crates[good];
  return count;
}

double
sk_logbook_get_tank (const SkLogbook *self)
{
  return 100 + 45 * self->upgrades[SK_UPGRADE_TANK];
}

int
sk_logbook_get_full_hull (const SkLogbook *self)
{
  return 5 + 2 * self->upgrades[SK_UPGRADE_SHIELD];
}

int
sk_pirate_get_full_hull (SkEnemyKind kind)
{
  static const int hulls[SK_N_ENEMY_KINDS] = { 6, 9, 24 };

  return hulls[kind];
}

void
sk_voyage_set_flight (SkVoyage *self, SkFlight flight)
{
  self->flight = flight;
  self->flight_ticks = 0;
  self->sector.ships->buttons = SK_BUTTON_NONE;
  self->sector.ships->state =
      flight == SK_FLIGHT_WRECKED ? SK_STARSHIP_WRECKED : SK_STARSHIP_FLYING;
}

void
sk_voyage_tell (SkVoyage *self, SkNews news, int credits)
{
  self->n_news++;
  self->news = news;
  self->news_credits = credits;
}

void
sk_voyage_pay (SkVoyage *self, int credits)
{
  self->log.credits = CLAMP (self->log.credits + credits, 0, MOST_CREDITS);
}
