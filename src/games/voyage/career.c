/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/career.h"

#include "games/voyage/menu.h"

#define TOW_FEE 60
#define WRECK_FEE 100
#define WINCH_SPEED 130.0
#define UNDOCKING_SPEED 130.0
/* Fuel a second. */
#define DRUM_FLOW 20.0

void
sk_career_park_ship (SkVoyage *self)
{
  const SkPort *port = &self->system->ports[self->log.port];
  SkVector lift = sk_vector_polar (port->bearing, port->half_width > 0 ? SK_LEG_HEIGHT : 0);

  *self->sector.ships = sk_starship_new (sk_vector_add (port->position, lift));
  self->sector.ships->angle = sk_angle_between (0, port->bearing);
  self->log.fuel = sk_logbook_get_tank (&self->log);
  self->log.hull = sk_logbook_get_full_hull (&self->log);
  self->sector.n_enemies = 0;
  self->sector.n_shots = 0;
  sk_voyage_set_flight (self, SK_FLIGHT_LANDED);
}

static void
sign (SkVoyage *self, SkContract contract, int number)
{
  SkLogbook *log = &self->log;

  log->contract = contract;
  log->giver = log->port;
  log->is_returning = FALSE;
  log->was_ambushed = FALSE;
  log->progress = 0;
  log->ticks_left = 0;
  log->job_number = number;
  log->has_old_quest = FALSE;
  memset (log->gun_hits, 0, sizeof log->gun_hits);
  self->job = sk_voyage_look_up_job (self);
  self->waypoint = SK_NOWHERE;
}

static void
load (SkVoyage *self)
{
  self->log.is_returning = TRUE;
  self->log.ticks_left = self->job.seconds * SK_TICKS_PER_SECOND;
  self->calm_ticks = 0;
  sk_voyage_tell (self, SK_NEWS_LOADED, 0);
}

static void
finish_job (SkVoyage *self)
{
  gboolean is_late = self->job.kind == SK_JOB_RUSH && self->log.ticks_left == 0;
  int pay = is_late ? self->job.pay / 4 : self->job.pay;

  sk_voyage_pay (self, pay);
  sk_voyage_tell (self, is_late ? SK_NEWS_PAID_LATE : SK_NEWS_PAID, pay);
  self->log.chapter += self->log.contract == SK_CONTRACT_CHAPTER;
  self->log.n_jobs_done = MIN (self->log.n_jobs_done + 1, G_MAXUINT16);
  sign (self, SK_CONTRACT_NONE, 0);
}

static void
do_business (SkVoyage *self)
{
  const SkLogbook *log = &self->log;

  if (log->is_returning && log->port == self->job.destination)
    finish_job (self);
  else if (!log->is_returning && sk_job_starts_at_port (&self->job)
           && log->port == self->job.source)
    load (self);
}

void
sk_career_arrive (SkVoyage *self, int port)
{
  SkStarship *ship = self->sector.ships;
  SkVector touchdown = ship->body.position;
  const SkWorld *world = &self->system->worlds[self->system->ports[port].world];

  self->log.port = port;
  sk_career_park_ship (self);
  if (world->gravity > 0)
    {
      ship->angle = sk_world_get_bearing (world, touchdown);
      ship->body.position = sk_world_get_point (world, ship->angle, world->radius + SK_LEG_HEIGHT);
    }
  if (self->waypoint == port)
    self->waypoint = SK_NOWHERE;
  sk_voyage_tell (self, SK_NEWS_LANDED, 0);
  do_business (self);
  /* Whoever is learning to lift off, and drops back, has no use for a menu. */
  if (self->log.chapter > 0)
    sk_menu_open (self, SK_MENU_PORT);
  self->checkpoint++;
}

static gboolean
needs_winch (const SkJob *job)
{
  return job->kind == SK_JOB_SALVAGE || job->kind == SK_JOB_RESCUE || job->kind == SK_JOB_CAVE;
}

/* What was winched up goes back to where it was, or a wreck would be the quickest way home. */
static void
lose_load (SkVoyage *self, gboolean is_tow)
{
  SkLogbook *log = &self->log;

  if (needs_winch (&self->job))
    {
      log->is_returning = FALSE;
      log->progress = 0;
      log->ticks_left = 0;
    }
  if (!is_tow)
    {
      memset (log->crates, 0, sizeof log->crates);
      memset (log->outlays, 0, sizeof log->outlays);
    }
}

void
sk_career_lose_ship (SkVoyage *self, SkNews cause)
{
  SkLogbook *log = &self->log;
  SkStarship *ship = self->sector.ships;
  gboolean is_tow = cause == SK_NEWS_TOWED;
  int fee = MIN (log->credits, is_tow ? TOW_FEE : WRECK_FEE);

  if (!is_tow)
    sk_sector_report (&self->sector, SK_SPACE_EVENT_SHIP_DESTROYED, ship->body.position, 0, 0);
  ship->body.velocity = sk_vector (0, 0);
  log->n_ships_lost += !is_tow;
  lose_load (self, is_tow);
  sk_voyage_pay (self, -fee);
  sk_voyage_tell (self, cause, fee);
  sk_voyage_set_flight (self, is_tow ? SK_FLIGHT_TOWED : SK_FLIGHT_WRECKED);
  self->checkpoint++;
}

static void
run_winch (SkVoyage *self)
{
  SkBody site = sk_job_locate_site (&self->job, self->system, self->log.ticks);
  SkBody seen = sk_body_seen_from (&site, &self->sector.ships->body, SK_SYSTEM_SPACE);
  gboolean holds = sk_vector_length (seen.position) < SK_WINCH_REACH
                   && sk_vector_length (seen.velocity) < WINCH_SPEED;

  if (holds && sk_voyage_count_guns (self) == 0 && ++self->log.progress >= SK_WINCH_TICKS)
    load (self);
}

static void
triumph (SkVoyage *self)
{
  int pay = self->job.pay;

  finish_job (self);
  sk_voyage_tell (self, SK_NEWS_TRIUMPH, pay);
  sk_voyage_set_flight (self, SK_FLIGHT_TRIUMPHANT);
  self->checkpoint++;
}

static void
watch_escape (SkVoyage *self, const SkCave *cave)
{
  if (sk_voyage_find_cave (self) != cave)
    {
      self->log.ticks_left = 0;
      sk_sector_report (&self->sector, SK_SPACE_EVENT_ENEMY_DESTROYED, cave->route[1], 0, 0);
      sk_voyage_tell (self, SK_NEWS_ESCAPED, 0);
      self->checkpoint++;
    }
  else if (self->log.ticks_left == 1)
    sk_career_lose_ship (self, SK_NEWS_BURIED);
}

void
sk_career_step (SkVoyage *self)
{
  SkLogbook *log = &self->log;
  const SkCave *cave = sk_voyage_get_job_cave (self);

  if (sk_voyage_find_drum (self) != NULL)
    log->fuel = MIN (log->fuel + DRUM_FLOW * SK_SPACE_TICK, sk_logbook_get_tank (log));
  if (cave != NULL && sk_voyage_is_escaping (self))
    watch_escape (self, cave);
  log->ticks_left = MAX (log->ticks_left - 1, 0);
  if (!sk_voyage_has_site (self) || self->flight != SK_FLIGHT_FLYING)
    return;

  if (needs_winch (&self->job))
    run_winch (self);
  else if (self->job.kind == SK_JOB_BOUNTY && log->progress >= self->job.n_pirates)
    load (self);
  else if (self->job.kind == SK_JOB_ASSAULT && log->progress >= SK_BASE_HULL)
    triumph (self);
}

/* In port */

int
sk_career_get_price (const SkVoyage *self, SkUpgrade upgrade)
{
  static const int prices[SK_N_UPGRADES][SK_MOST_UPGRADES + 1] = {
    [SK_UPGRADE_ENGINE] = { 250, 550, 950 },
    [SK_UPGRADE_TANK] = { 150, 350, 600 },
    [SK_UPGRADE_LASER] = { 300, 700, 1200 },
    [SK_UPGRADE_SHIELD] = { 300, 600, 1000 },
  };

  return prices[upgrade][self->log.upgrades[upgrade]];
}

void
sk_career_upgrade (SkVoyage *self, SkUpgrade upgrade)
{
  int price = sk_career_get_price (self, upgrade);

  if (price == 0 || price > self->log.credits)
    {
      sk_voyage_tell (self, SK_NEWS_REFUSED, price);
      return;
    }

  sk_voyage_pay (self, -price);
  self->log.upgrades[upgrade]++;
  self->log.fuel = sk_logbook_get_tank (&self->log);
  self->log.hull = sk_logbook_get_full_hull (&self->log);
  sk_voyage_tell (self, SK_NEWS_BOUGHT, price);
}

void
sk_career_accept (SkVoyage *self, SkContract contract, int number)
{
  sign (self, contract, number);
  sk_voyage_tell (self, SK_NEWS_ACCEPTED, 0);
  do_business (self);
}

int
sk_career_get_drop_fee (const SkVoyage *self)
{
  return MIN (self->job.pay / 10, self->log.credits);
}

void
sk_career_drop_job (SkVoyage *self)
{
  int fee = sk_career_get_drop_fee (self);

  sk_voyage_pay (self, -fee);
  sk_voyage_tell (self, SK_NEWS_DROPPED, fee);
  sign (self, SK_CONTRACT_NONE, 0);
}

/* From a pad the pilot lifts off. A station pushes the ship out, towards its goal. */
void
sk_career_launch (SkVoyage *self)
{
  SkStarship *ship = self->sector.ships;

  self->screen = SK_SCREEN_SPACE;
  if (self->system->ports[self->log.port].half_width > 0)
    return;

  ship->angle = sk_vector_angle (
      sk_vector_subtract (sk_voyage_get_goal (self).body.position, ship->body.position));
  ship->body.velocity = sk_vector_polar (ship->angle, UNDOCKING_SPEED);
  sk_voyage_set_flight (self, SK_FLIGHT_FLYING);
}
