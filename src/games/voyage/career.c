/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/career.h"

#define TOW_FEE 60
#define WRECK_FEE 100
#define WINCH_SPEED 130.0
#define UNDOCKING_SPEED 130.0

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
sign (SkVoyage *self, SkContract contract)
{
  SkLogbook *log = &self->log;

  log->contract = contract;
  log->giver = log->port;
  log->is_returning = FALSE;
  log->was_ambushed = FALSE;
  log->progress = 0;
  log->ticks_left = 0;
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
  sign (self, SK_CONTRACT_NONE);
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

static void
open_menu (SkVoyage *self)
{
  self->screen = SK_SCREEN_PORT;
  self->cursor = SK_OFFER_LAUNCH;
  if (self->log.contract == SK_CONTRACT_NONE)
    self->cursor = self->log.chapter < SK_N_CHAPTERS ? SK_OFFER_CHAPTER : SK_OFFER_ODD_JOB;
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
    open_menu (self);
  self->checkpoint++;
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
  /* What was picked up in space is left there, or a wreck would be the quickest way home. */
  if (self->job.kind == SK_JOB_SALVAGE || self->job.kind == SK_JOB_RESCUE)
    {
      log->is_returning = FALSE;
      log->progress = 0;
    }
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

  if (holds && ++self->log.progress >= SK_WINCH_TICKS)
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

void
sk_career_step (SkVoyage *self)
{
  SkLogbook *log = &self->log;

  log->ticks_left = MAX (log->ticks_left - 1, 0);
  if (!sk_voyage_has_site (self) || self->flight != SK_FLIGHT_FLYING)
    return;

  if (self->job.kind == SK_JOB_SALVAGE || self->job.kind == SK_JOB_RESCUE)
    run_winch (self);
  else if (self->job.kind == SK_JOB_BOUNTY && log->progress >= self->job.n_pirates)
    load (self);
  else if (self->job.kind == SK_JOB_ASSAULT && log->progress >= SK_BASE_HULL)
    triumph (self);
}

/* The menu */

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

gboolean
sk_career_is_listed (const SkVoyage *self, SkOffer offer)
{
  if (offer >= SK_OFFER_UPGRADE)
    return TRUE;
  return self->log.contract == SK_CONTRACT_NONE
         && (offer == SK_OFFER_ODD_JOB || self->log.chapter < SK_N_CHAPTERS);
}

static void
buy (SkVoyage *self, SkUpgrade upgrade)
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

static void
accept (SkVoyage *self, SkContract contract)
{
  sign (self, contract);
  sk_voyage_tell (self, SK_NEWS_ACCEPTED, 0);
  do_business (self);
  self->cursor = SK_OFFER_LAUNCH;
}

/* From a pad the pilot lifts off. A station pushes the ship out, towards its goal. */
static void
launch (SkVoyage *self)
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

void
sk_career_choose (SkVoyage *self, SkOffer offer)
{
  if (!sk_career_is_listed (self, offer))
    return;

  self->cursor = offer;
  self->checkpoint++;
  if (offer == SK_OFFER_LAUNCH)
    launch (self);
  else if (offer >= SK_OFFER_UPGRADE)
    buy (self, (SkUpgrade) (offer - SK_OFFER_UPGRADE));
  else
    accept (self, offer == SK_OFFER_CHAPTER ? SK_CONTRACT_CHAPTER : SK_CONTRACT_ODD_JOB);
}

void
sk_career_browse (SkVoyage *self, SkButtons pressed)
{
  int step = ((pressed & (SK_BUTTON_DOWN | SK_BUTTON_RIGHT)) != 0)
             - ((pressed & (SK_BUTTON_UP | SK_BUTTON_LEFT)) != 0);

  if (self->screen != SK_SCREEN_PORT)
    open_menu (self);
  else if (pressed & SK_BUTTON_FIRE)
    sk_career_choose (self, self->cursor);
  else if (step != 0)
    do
      self->cursor = (SkOffer) (((int) self->cursor + SK_N_OFFERS + step) % SK_N_OFFERS);
    while (!sk_career_is_listed (self, self->cursor));
}
