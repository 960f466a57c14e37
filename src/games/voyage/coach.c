/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/coach.h"

#include "games/voyage/flight.h"
#include "games/voyage/guns.h"

/* Advice is for where the ship will be once it has been read. */
#define READING_SECONDS 0.45
#define HOP_SPEED 35.0
#define HOP_HEIGHT 75.0
#define DROP_HEIGHT 220.0
#define LONGEST_HOP 900.0
#define MOUTH_REACH 1100.0
/* After these chapters, only warnings are given. */
#define TAUGHT_CHAPTERS 6

static gboolean
needs_engine_to_land (const SkVoyage *voyage, int port)
{
  const SkWorld *world = &voyage->system->worlds[voyage->system->ports[port].world];

  return world->gravity * sk_voyage_get_mass (voyage) / SK_BRAKE_RATE > 0.9 * SK_SAFE_SPEED;
}

static SkAdvice
advise_landing (const SkVoyage *voyage, int port)
{
  const SkBody *body = &voyage->sector.ships->body;
  const SkPort *pad = &voyage->system->ports[port];
  const SkWorld *world = &voyage->system->worlds[pad->world];
  double up = sk_world_get_bearing (world, body->position);
  double climb = sk_vector_dot (body->velocity, sk_vector_polar (up, 1));
  double sideways = sk_vector_dot (body->velocity, sk_vector_polar (up + G_PI_2, 1)) * world->radius
                    / MAX (sk_vector_distance (body->position, world->center), 1);
  double way = sk_star_system_measure_to_pad (voyage->system, port, body->position);
  double miss = way - sideways * (READING_SECONDS + 1 / SK_BRAKE_RATE);
  gboolean is_closing = way * sideways > 0;

  if (fabs (miss) < 0.7 * pad->half_width && fabs (sideways) < 12 && climb < 10
      && sk_voyage_get_height (voyage) + 2.5 * climb > DROP_HEIGHT)
    return SK_ADVICE_DROP;
  if (fabs (miss) < 0.7 * pad->half_width || (is_closing && miss * way < 0) || climb > 130)
    return needs_engine_to_land (voyage, port) ? SK_ADVICE_SETTLE_HEAVY : SK_ADVICE_SETTLE;
  if (sk_voyage_get_height (voyage) + 1.6 * climb < HOP_HEIGHT)
    return SK_ADVICE_PULL_UP;
  if (is_closing && fabs (sideways) > HOP_SPEED)
    return SK_ADVICE_COAST;
  return way > 0 ? SK_ADVICE_LEAN_RIGHT : SK_ADVICE_LEAN_LEFT;
}

static gboolean
is_near_pad (const SkVoyage *voyage, int port)
{
  SkVector position = voyage->sector.ships->body.position;
  const SkWorld *world = sk_star_system_find_globe (voyage->system, position);

  return port != SK_NOWHERE && world != NULL && world->id == voyage->system->ports[port].world
         && fabs (sk_star_system_measure_to_pad (voyage->system, port, position)) < LONGEST_HOP;
}

static SkAdvice
advise_in_cave (const SkVoyage *voyage, const SkCave *cave)
{
  double way = sk_vector_distance (cave->strongbox, voyage->sector.ships->body.position);

  if (sk_voyage_get_goal_depth (voyage, cave) < 0)
    return SK_ADVICE_LEAVE_CAVE;
  if (sk_guns_find_threat (voyage) != NULL)
    return SK_ADVICE_SHOOT_GUN;
  if (voyage->log.fuel < 20)
    return SK_ADVICE_FIND_DRUM;
  return sk_voyage_count_guns (voyage) == 0 && way < 2 * SK_WINCH_REACH ? SK_ADVICE_WINCH
                                                                        : SK_ADVICE_FOLLOW_TUNNEL;
}

static SkAdvice
advise_flight (const SkVoyage *voyage)
{
  SkGoal goal = sk_voyage_get_goal (voyage);

  if (is_near_pad (voyage, goal.port))
    return advise_landing (voyage, goal.port);
  if (goal.port == SK_NOWHERE && voyage->job.kind == SK_JOB_CAVE
      && sk_vector_distance (goal.body.position, voyage->sector.ships->body.position) < MOUTH_REACH)
    return SK_ADVICE_ENTER_CAVE;
  if (sk_voyage_is_blockaded (voyage))
    return SK_ADVICE_BLOCKADE;
  if (sk_voyage_get_height (voyage) < SK_LANDER_HEIGHT)
    return SK_ADVICE_CLIMB;
  if (sk_voyage_is_hunted (voyage, 800))
    return SK_ADVICE_FIGHT;
  if (sk_flight_can_cruise (voyage, NULL))
    return SK_ADVICE_CRUISE;
  if (goal.port != SK_NOWHERE)
    return SK_ADVICE_DOCK;
  return voyage->job.mass > 0 ? SK_ADVICE_WINCH : SK_ADVICE_NONE;
}

SkAdvice
sk_coach_advise (const SkVoyage *voyage)
{
  const SkCave *cave = sk_voyage_find_cave (voyage);
  SkAdvice advice;

  if (voyage->screen != SK_SCREEN_SPACE || voyage->flight > SK_FLIGHT_LANDED)
    return SK_ADVICE_NONE;
  if (voyage->flight == SK_FLIGHT_LANDED)
    return SK_ADVICE_LIFT_OFF;
  /* A voyage from before there were caves may meet its first one late. */
  if (cave != NULL)
    return advise_in_cave (voyage, cave);

  advice = voyage->flight == SK_FLIGHT_CRUISING ? SK_ADVICE_CRUISING : advise_flight (voyage);
  if (voyage->log.chapter == 0 || advice == SK_ADVICE_SETTLE_HEAVY)
    return advice;
  if (voyage->log.fuel < 20)
    return SK_ADVICE_LOW_FUEL;
  return voyage->log.chapter < TAUGHT_CHAPTERS ? advice : SK_ADVICE_NONE;
}
