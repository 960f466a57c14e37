/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/state.h"

#define APPROACH_HEIGHT 680.0
#define MOST_CREDITS 999999

SkJob
sk_voyage_look_up_job (const SkVoyage *self)
{
  const SkLogbook *log = &self->log;

  if (log->contract == SK_CONTRACT_CHAPTER)
    return sk_job_for_chapter (self->system, log->chapter);
  if (log->contract == SK_CONTRACT_ODD_JOB)
    return sk_job_for_port (self->system, log->giver, log->n_jobs_done);
  return (SkJob){ .kind = SK_JOB_NONE };
}

gboolean
sk_voyage_has_site (const SkVoyage *self)
{
  return self->job.kind != SK_JOB_NONE && !sk_job_starts_at_port (&self->job)
         && !self->log.is_returning;
}

static int
get_next_port (const SkVoyage *self)
{
  if (self->waypoint != SK_NOWHERE)
    return self->waypoint;
  if (self->job.kind == SK_JOB_NONE)
    return self->log.port;
  if (sk_voyage_has_site (self))
    return SK_NOWHERE;
  return self->log.is_returning ? self->job.destination : self->job.source;
}

SkGoal
sk_voyage_get_goal (const SkVoyage *self)
{
  SkGoal goal = { .port = get_next_port (self) };
  const SkPort *port;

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
  return self->log.is_returning && self->job.mass > 0;
}

double
sk_voyage_get_mass (const SkVoyage *self)
{
  return sk_voyage_is_laden (self) ? 1 + self->job.mass / 100.0 : 1;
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
  return sk_angle_between (sk_world_get_bearing (world, ship->body.position), ship->angle);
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
