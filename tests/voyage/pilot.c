/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "voyage/pilot.h"

#include "games/voyage/career.h"
#include "games/voyage/flight.h"
#include "games/voyage/game.h"
#include "games/voyage/guns.h"
#include "games/voyage/market.h"
#include "games/voyage/menu.h"
#include "games/voyage/view.h"

#define PATIENCE_TICKS (3600 * SK_TICKS_PER_SECOND)
#define CAVE_SPEED 85.0
/* More would be too heavy to land with. */
#define MOST_MASS 1.4

SkSetup
voyage_setup_new (guint64 seed)
{
  SkSetup setup = sk_setup_new (&sk_voyage_game);

  setup.seed = seed;
  return setup;
}

void
voyage_hold (SkReferee *referee, SkButtons buttons)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_int_member (move, "buttons", buttons);
  g_assert_true (sk_referee_move (referee, 0, move, NULL));
}

gboolean
voyage_is_under_fire (const SkVoyage *voyage)
{
  return sk_guns_find_threat (voyage) != NULL;
}

gboolean
voyage_has_no_job (const SkVoyage *voyage)
{
  return voyage->log.contract == SK_CONTRACT_NONE;
}

static SkButtons
tap (const Pilot *self, SkButtons button)
{
  return button & ~self->buttons;
}

static SkOffer
choose_job (const Pilot *self)
{
  int n_done = self->seen.log.n_jobs_done;
  int number = n_done / 2 % SK_N_ODD_JOBS;

  if (!self->takes_odd_jobs || n_done % 2 == 0)
    return SK_OFFER_CHAPTER;
  return number == 0 ? SK_OFFER_ODD_JOB : (SkOffer) (SK_OFFER_OTHER_JOB + number - 1);
}

/* What one more crate of @good would gain at @port. */
static int
get_margin (const SkVoyage *seen, int port, SkGood good)
{
  int n_crates = seen->log.crates[good];

  return sk_market_get_proceeds (seen, port, good, n_crates + 1)
         - sk_market_get_proceeds (seen, port, good, n_crates)
         - sk_market_get_cost (seen, seen->log.port, good);
}

/* SK_N_OFFERS if no deal is worth making. */
static SkOffer
choose_deal (const SkVoyage *seen)
{
  const SkLogbook *log = &seen->log;
  int port = sk_voyage_get_next_port (seen);
  gboolean has_room = 1 + (seen->job.mass + 3 * sk_logbook_count_crates (log)) / 100.0 < MOST_MASS;
  SkOffer deal = SK_N_OFFERS;
  int best = 0;

  for (SkGood good = 0; good < SK_N_GOODS; good++)
    {
      if (sk_market_get_proceeds (seen, log->port, good, log->crates[good]) > log->outlays[good])
        return (SkOffer) (SK_OFFER_SELL + good);
      if (has_room && sk_market_can_buy (seen, good) && get_margin (seen, port, good) > best)
        {
          deal = (SkOffer) (SK_OFFER_BUY + good);
          best = get_margin (seen, port, good);
        }
    }
  return deal;
}

static SkOffer
choose_offer (const Pilot *self)
{
  static const SkUpgrade wishes[] = { SK_UPGRADE_LASER, SK_UPGRADE_SHIELD, SK_UPGRADE_ENGINE,
                                      SK_UPGRADE_TANK };
  const SkVoyage *seen = &self->seen;

  if (seen->log.contract == SK_CONTRACT_NONE)
    return choose_job (self);
  if (self->trades && choose_deal (seen) != SK_N_OFFERS)
    return choose_deal (seen);
  for (guint i = 0; i < G_N_ELEMENTS (wishes); i++)
    {
      int price = sk_career_get_price (seen, wishes[i]);

      if (price > 0 && price <= seen->log.credits)
        return (SkOffer) (SK_OFFER_UPGRADE + wishes[i]);
    }
  return SK_OFFER_LAUNCH;
}

static SkButtons
browse (const Pilot *self)
{
  SkOffer offer = choose_offer (self);

  if (sk_menu_get_page (offer) != sk_menu_get_page (self->seen.cursor))
    return tap (self, SK_BUTTON_RIGHT);
  return tap (self, offer == self->seen.cursor ? SK_BUTTON_FIRE : SK_BUTTON_DOWN);
}

static SkButtons
face (const SkStarship *ship, double angle)
{
  double turn = sk_angle_between (ship->angle, angle);

  if (fabs (turn) < 0.05 + 0.012 * ABS (ship->turning))
    return SK_BUTTON_NONE;
  return turn > 0 ? SK_BUTTON_RIGHT : SK_BUTTON_LEFT;
}

static SkButtons
match_velocity (const SkVoyage *seen, SkVector velocity)
{
  const SkStarship *ship = seen->sector.ships;
  SkVector push =
      sk_vector_subtract (sk_vector_scale (sk_vector_subtract (velocity, ship->body.velocity), 1.5),
                          sk_star_system_get_pull (seen->system, ship->body.position));
  double angle = sk_vector_angle (push);
  SkButtons buttons = face (ship, angle);

  if (fabs (sk_angle_between (ship->angle, angle)) < 0.45 && sk_vector_length (push) > 45)
    buttons |= SK_BUTTON_UP;
  return buttons;
}

static SkButtons
approach (const SkVoyage *seen, const SkBody *target)
{
  SkVector way = sk_vector_subtract (target->position, seen->sector.ships->body.position);

  return match_velocity (
      seen, sk_vector_add (target->velocity, sk_velocity_limit (sk_vector_scale (way, 0.5), 130)));
}

static SkButtons
land (const SkVoyage *seen, const SkWorld *world, int port)
{
  const SkBody *body = &seen->sector.ships->body;
  double up = sk_world_get_bearing (world, body->position);
  double way = sk_star_system_measure_to_pad (seen->system, port, body->position);
  double height = sk_voyage_get_height (seen);
  double climb = sk_vector_dot (body->velocity, sk_vector_polar (up, 1));
  double sideways = sk_vector_dot (body->velocity, sk_vector_polar (up + G_PI_2, 1));
  double room = 0.6 * seen->system->ports[port].half_width;
  double least_climb = MIN (-25 - 0.25 * height, 0);

  if (fabs (way - 0.7 * sideways) < room && fabs (way) < 2 * room)
    return SK_BUTTON_DOWN
           | (climb < least_climb - 15 && fabs (sk_voyage_get_tilt (seen)) < 0.3 ? SK_BUTTON_UP
                                                                                 : 0);
  if (climb < -110)
    return SK_BUTTON_DOWN;
  return match_velocity (
      seen,
      sk_vector_add (sk_vector_polar (up + G_PI_2, CLAMP (0.5 * way, -90, 90)),
                     sk_vector_polar (up, MAX (CLAMP ((220 - height) / 2, -70, 60), climb - 8))));
}

static SkButtons
attack (const SkVoyage *seen, const SkBody *target, double range)
{
  const SkStarship *ship = seen->sector.ships;
  SkBody relative = sk_body_seen_from (target, &ship->body, SK_SYSTEM_SPACE);
  double aim = sk_body_lead (&relative, SK_LASER_SPEED);
  double speed = sk_vector_length (ship->body.velocity);
  SkButtons buttons = face (ship, aim) | SK_BUTTON_FIRE;

  if (speed > 130)
    return buttons | SK_BUTTON_DOWN;
  if (sk_vector_length (relative.position) > range
      && fabs (sk_angle_between (ship->angle, aim)) < 0.3)
    buttons |= SK_BUTTON_UP;
  return buttons;
}

static const SkBody *
find_foe (const SkVoyage *seen)
{
  const SkBody *nearest = NULL;
  double least = 820;

  for (int i = 0; i < seen->sector.n_enemies; i++)
    {
      const SkBody *body = &seen->sector.enemies[i].body;
      double distance = sk_vector_distance (body->position, seen->sector.ships->body.position);

      if (seen->pirates[i].state == SK_PIRATE_HUNTING && distance < least)
        {
          nearest = body;
          least = distance;
        }
    }
  return nearest;
}

/* Caves */

static SkButtons
follow_tunnel (const SkVoyage *seen, const SkCave *cave)
{
  SkVector position = seen->sector.ships->body.position;
  double here = sk_cave_locate (cave, position);
  double ahead = here + CLAMP (sk_voyage_get_goal_depth (seen, cave) - here, -0.45, 0.45);
  SkVector way = sk_vector_subtract (sk_cave_get_point (cave, ahead), position);

  if (ahead < -0.3)
    way = sk_vector_polar (cave->bearing, CAVE_SPEED);
  return match_velocity (seen, sk_velocity_limit (way, CAVE_SPEED));
}

static SkButtons
raid (const SkVoyage *seen, const SkCave *cave)
{
  const SkStarship *ship = seen->sector.ships;
  const SkGunPost *gun = sk_guns_find_threat (seen);
  SkBody target;

  if (gun == NULL)
    return follow_tunnel (seen, cave);

  target = sk_body_seen_from (&(SkBody){ .position = gun->position }, &ship->body, SK_SYSTEM_SPACE);
  return face (ship, sk_body_lead (&target, SK_LASER_SPEED)) | SK_BUTTON_FIRE | SK_BUTTON_DOWN;
}

static SkButtons
enter_cave (const SkVoyage *seen, const SkCave *cave)
{
  SkVector across = sk_vector_polar (cave->bearing + G_PI_2, 1);
  double miss = sk_vector_dot (
      sk_vector_subtract (cave->route[0], seen->sector.ships->body.position), across);
  double sink = fabs (miss) < 50 + 0.3 * sk_voyage_get_height (seen) ? CAVE_SPEED : 0;

  return match_velocity (seen, sk_vector_add (sk_vector_scale (across, CLAMP (0.6 * miss, -90, 90)),
                                              sk_vector_polar (cave->bearing, -sink)));
}

static SkButtons
fly (const Pilot *self)
{
  const SkVoyage *seen = &self->seen;
  SkVector position = seen->sector.ships->body.position;
  const SkWorld *world = sk_star_system_find_globe (seen->system, position);
  SkGoal goal = sk_voyage_get_goal (seen);
  const SkBody *foe = find_foe (seen);
  const SkCave *cave = sk_voyage_find_cave (seen);

  if (cave != NULL)
    return raid (seen, cave);
  if (goal.port == SK_NOWHERE && seen->job.kind == SK_JOB_CAVE
      && sk_vector_distance (goal.body.position, position) < 1100)
    return enter_cave (seen, sk_voyage_get_job_cave (seen));
  if (world != NULL && goal.port != SK_NOWHERE && seen->system->ports[goal.port].world == world->id
      && fabs (sk_star_system_measure_to_pad (seen->system, goal.port, position)) < 700
      && sk_voyage_get_height (seen) < 1200)
    return land (seen, world, goal.port);
  if (sk_flight_can_cruise (seen, NULL))
    return tap (self, SK_BUTTON_SPECIAL);
  if (world != NULL && sk_voyage_get_height (seen) < 600)
    return match_velocity (seen, sk_vector_polar (sk_world_get_bearing (world, position), 170));
  if (foe != NULL)
    return attack (seen, foe, 420);
  if (seen->job.kind == SK_JOB_ASSAULT)
    return attack (seen, &goal.body, 560);
  return approach (seen, &goal.body) | (seen->sector.n_rocks > 0 ? SK_BUTTON_FIRE : 0);
}

static SkButtons
decide (const Pilot *self)
{
  const SkVoyage *seen = &self->seen;

  if (seen->screen == SK_SCREEN_PORT)
    return browse (self);
  if (seen->flight == SK_FLIGHT_LANDED)
    return SK_BUTTON_UP;
  return seen->flight == SK_FLIGHT_FLYING ? fly (self) : SK_BUTTON_NONE;
}

static void
keep_score (Pilot *self, SkNews news)
{
  const SkVoyage *seen = &self->seen;

  if (seen->flight == SK_FLIGHT_CRUISING)
    self->longest_cruise_ticks = MAX (self->longest_cruise_ticks, seen->flight_ticks);
  if (self->first_fight_ticks == 0 && find_foe (seen) != NULL)
    self->first_fight_ticks = seen->log.ticks;
  if (sk_voyage_find_cave (seen) != NULL)
    self->cave_ticks += PILOT_TICKS;
  self->n_late += news == SK_NEWS_PAID_LATE;
  self->n_tows += news == SK_NEWS_TOWED;
  self->n_caves += news == SK_NEWS_ESCAPED;
  self->profit += seen->news_credits * ((news == SK_NEWS_SOLD) - (news == SK_NEWS_STOWED));
}

static void
look (Pilot *self, SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
  const SkVoyage *seen = &self->seen;
  int n_news = seen->n_news;

  g_assert_true (sk_voyage_read_view (&self->seen, &self->system, view));
  keep_score (self, seen->n_news > n_news ? seen->news : SK_N_NEWS);
}

static void
answer (Pilot *self, SkReferee *referee)
{
  SkButtons buttons = decide (self);

  if (buttons != self->buttons)
    voyage_hold (referee, buttons);
  self->buttons = buttons;
}

void
pilot_act (Pilot *self, SkReferee *referee)
{
  look (self, referee);
  answer (self, referee);
}

void
pilot_fly_to_chapter (Pilot *self, SkReferee *referee, int chapter)
{
  for (int tick = 0;
       tick < PATIENCE_TICKS && self->seen.log.chapter < chapter && sk_referee_is_ticking (referee);
       tick++)
    {
      if (tick % PILOT_TICKS == 0)
        pilot_act (self, referee);
      sk_referee_tick (referee);
    }
}

void
pilot_fly_until (Pilot *self, SkReferee *referee, gboolean (*has_come) (const SkVoyage *seen))
{
  for (int tick = 0; tick < PATIENCE_TICKS && sk_referee_is_ticking (referee); tick += PILOT_TICKS)
    {
      look (self, referee);
      if (has_come (&self->seen))
        return;
      answer (self, referee);
      for (int i = 0; i < PILOT_TICKS; i++)
        sk_referee_tick (referee);
    }
}
