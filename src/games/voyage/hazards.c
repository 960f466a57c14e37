/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/hazards.h"

#include "games/space/collisions.h"
#include "games/voyage/career.h"
#include "games/voyage/guns.h"
#include "games/voyage/pirates.h"

/* Rocks appear out of sight, and are forgotten a little farther out. */
#define ROCK_HORIZON 1250.0
#define ROCK_CHANCE 0.0015
/* A falling rock breaks up this high, since a lander could do nothing about it. */
#define BREAKUP_HEIGHT 750.0
#define ROCKS_IN_ORBIT 4
#define LASER_RADIUS 7.0
#define GRACE_TICKS 50
#define MENDING_TICKS (24 * SK_TICKS_PER_SECOND)
#define REBOUND_SPEED 110.0
/* How near the ship's middle comes to a wall, and what a touch leaves of its speed. */
#define WALL_DISTANCE 17.0
#define WALL_BOUNCE 0.35
#define WALL_SLIDE 0.8
#define SCRAPE_SPEED 25.0

static void
add_rock (SkVoyage *self)
{
  SkSector *sector = &self->sector;
  SkRandom *random = &sector->random;
  const SkBody *ship = &sector->ships->body;
  SkVector way = sk_vector_polar (sk_random_between (random, 0, SK_TURN), 1);
  SkVector place = sk_vector_add (ship->position, sk_vector_scale (way, ROCK_HORIZON));
  const SkWorld *world = sk_star_system_find_globe (self->system, place);
  SkRockSize size = sk_random_below (random, SK_N_ROCK_SIZES);
  double height = sk_star_system_get_height (self->system, place);
  SkVector drift = sk_vector_polar (sk_random_between (random, 0, SK_TURN), 30 + 15 * (2 - size));
  /* A belt is evenly filled if rocks cross the horizon as often as it sweeps over them. */
  double sweep = sk_vector_dot (way, sk_vector_subtract (ship->velocity, drift));

  if (sk_star_system_is_in_belt (self->system, place))
    {
      if (sk_random_chance (random, sweep * ROCK_CHANCE))
        sk_sector_add_rock (sector, size, place, drift);
    }
  else if (sector->n_rocks < ROCKS_IN_ORBIT && world != NULL && world->id != SK_WORLD_HOME_MOON
           && height > 1150 && height < 1400)
    sk_sector_add_rock (sector, MIN (size, SK_ROCK_MEDIUM), place,
                        sk_world_get_orbit (world, sk_world_get_bearing (world, place),
                                            sk_vector_distance (place, world->center))
                            .velocity);
}

static void
move_rocks (SkVoyage *self)
{
  SkSector *sector = &self->sector;
  int kept = 0;

  for (SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    {
      sk_star_system_drift (self->system, &rock->body, SK_SPACE_TICK);
      if (sk_star_system_get_height (self->system, rock->body.position) < BREAKUP_HEIGHT)
        sk_sector_report (sector, SK_SPACE_EVENT_ROCK_BROKEN, rock->body.position, SK_NO_SEAT,
                          rock->size);
      else if (sk_vector_distance (rock->body.position, sector->ships->body.position)
               < ROCK_HORIZON + 100)
        sector->rocks[kept++] = *rock;
    }
  sector->n_rocks = kept;
  for (int i = 0; i < sector->n_rocks; i++)
    for (int j = 0; j < i; j++)
      sk_rock_bounce (&sector->rocks[i], &sector->rocks[j], sector->size);
}

static void
hurt_ship (SkVoyage *self)
{
  SkStarship *ship = self->sector.ships;

  if (ship->shield_ticks > 0 || !sk_voyage_is_exposed (self))
    return;

  ship->shield_ticks = GRACE_TICKS;
  if (--self->log.hull <= 0)
    sk_career_lose_ship (self, SK_NEWS_SHOT_DOWN);
}

/* NULL unless the base stands, and @position is near it. */
static const SkWorld *
find_base (const SkVoyage *self, SkVector position)
{
  const SkWorld *world = sk_star_system_find_world (self->system, position);

  return world != NULL && world->id == SK_WORLD_BASE && self->log.chapter < SK_N_CHAPTERS ? world
                                                                                          : NULL;
}

static gboolean
strikes (const SkSpaceShot *shot, const SkBody *body, double radius)
{
  SkBody seen = sk_body_seen_from (&shot->body, body, SK_SYSTEM_SPACE);

  return sk_sweep_circle (seen.position, sk_vector_scale (seen.velocity, SK_SPACE_TICK), radius,
                          NULL);
}

static gboolean
land_laser (SkVoyage *self, const SkSpaceShot *laser)
{
  SkSector *sector = &self->sector;
  const SkWorld *base = find_base (self, laser->body.position);

  for (int i = 0; i < sector->n_enemies; i++)
    if (strikes (laser, &sector->enemies[i].body,
                 sk_enemy_radius (sector->enemies[i].kind) + LASER_RADIUS))
      {
        sk_pirates_hurt (self, i, 1);
        return TRUE;
      }
  if (base == NULL || sk_vector_distance (laser->body.position, base->center) > base->radius)
    return FALSE;

  /* Until the last quest, its shield holds. */
  if (self->job.kind == SK_JOB_ASSAULT)
    self->log.progress = MIN (self->log.progress + 1, SK_BASE_HULL);
  return TRUE;
}

static gboolean
hit_gun (SkVoyage *self, const SkSpaceShot *laser)
{
  const SkCave *cave = sk_voyage_get_job_cave (self);

  for (int i = 0; cave != NULL && i < cave->n_guns; i++)
    if (self->log.gun_hits[i] < SK_GUN_HULL
        && strikes (laser, &(SkBody){ .position = cave->guns[i].position },
                    SK_GUN_RADIUS + LASER_RADIUS))
      {
        sk_guns_hurt (self, i);
        return TRUE;
      }
  return FALSE;
}

/* Returns whether @shot has met something. */
static gboolean
land_shot (SkVoyage *self, const SkSpaceShot *shot)
{
  SkSector *sector = &self->sector;
  gboolean is_laser = shot->seat != SK_NO_SEAT;

  for (int i = 0; i < sector->n_rocks; i++)
    if (strikes (shot, &sector->rocks[i].body, sk_rock_radius (sector->rocks[i].size)))
      {
        if (is_laser)
          sk_sector_break_rock (sector, i, sk_vector_angle (shot->body.velocity), 0);
        return TRUE;
      }
  if (sk_star_system_is_solid (self->system, shot->body.position))
    return TRUE;
  if (is_laser)
    return hit_gun (self, shot) || land_laser (self, shot);
  if (!sk_voyage_is_exposed (self)
      || !strikes (shot, &sector->ships->body, sk_starship_get_radius (sector->ships) + 3))
    return FALSE;

  hurt_ship (self);
  return TRUE;
}

static void
move_shots (SkVoyage *self)
{
  SkSector *sector = &self->sector;
  int kept = 0;

  for (SkSpaceShot *shot = sector->shots; shot < sector->shots + sector->n_shots; shot++)
    if (land_shot (self, shot))
      sk_sector_report (sector, SK_SPACE_EVENT_SHOT_STOPPED, shot->body.position, shot->seat, 0);
    else if (--shot->ticks_left > 0)
      {
        sk_body_drift (&shot->body, sector->size);
        sector->shots[kept++] = *shot;
      }
  sector->n_shots = kept;
}

/* If the ship touches this circle, it is thrown back and hurt. */
static gboolean
bump (SkVoyage *self, const SkBody *obstacle, double radius)
{
  SkBody *body = &self->sector.ships->body;
  SkBody seen = sk_body_seen_from (body, obstacle, SK_SYSTEM_SPACE);

  if (!sk_voyage_is_exposed (self) || sk_vector_length (seen.position) > radius + SK_STARSHIP_RADIUS
      || sk_vector_dot (seen.position, seen.velocity) >= 0)
    return FALSE;

  body->velocity = sk_vector_add (obstacle->velocity,
                                  sk_vector_polar (sk_vector_angle (seen.position), REBOUND_SPEED));
  hurt_ship (self);
  return TRUE;
}

/* A wall holds the ship, and hurts it if they meet faster than a landing may be. */
static void
touch_wall (SkVoyage *self, const SkCave *cave)
{
  SkBody *body = &self->sector.ships->body;
  SkVector wall = sk_cave_find_wall (cave, body->position);
  SkVector away = sk_vector_polar (sk_vector_angle (sk_vector_subtract (body->position, wall)), 1);
  double impact = -sk_vector_dot (body->velocity, away);
  SkVector along = sk_vector_add (body->velocity, sk_vector_scale (away, impact));

  if (sk_vector_distance (body->position, wall) >= WALL_DISTANCE)
    return;

  body->position = sk_vector_add (wall, sk_vector_scale (away, WALL_DISTANCE));
  if (impact > 0)
    body->velocity = sk_vector_add (sk_vector_scale (along, WALL_SLIDE),
                                    sk_vector_scale (away, WALL_BOUNCE * impact));
  if (impact > SCRAPE_SPEED)
    sk_sector_report (&self->sector, SK_SPACE_EVENT_SHOT_STOPPED, wall, 0, 0);
  if (impact > SK_SAFE_SPEED)
    hurt_ship (self);
}

static void
settle_crashes (SkVoyage *self)
{
  SkSector *sector = &self->sector;
  const SkWorld *base = find_base (self, sector->ships->body.position);
  const SkCave *cave = sk_voyage_find_cave (self);

  if (cave != NULL && sk_voyage_is_exposed (self))
    touch_wall (self, cave);
  for (int i = sector->n_rocks - 1; i >= 0; i--)
    if (bump (self, &sector->rocks[i].body, sk_rock_radius (sector->rocks[i].size)))
      sk_sector_break_rock (sector, i, sk_vector_angle (sector->ships->body.velocity) + G_PI, 0);
  for (int i = sector->n_enemies - 1; i >= 0; i--)
    if (bump (self, &sector->enemies[i].body, sk_enemy_radius (sector->enemies[i].kind)))
      sk_pirates_hurt (self, i, 2);
  if (base != NULL)
    bump (self, &(SkBody){ .position = base->center }, base->radius);
}

/* The laser's first upgrade makes it quick, and each later one adds a beam. */
static void
run_systems (SkVoyage *self, SkInput input)
{
  SkSector *sector = &self->sector;
  SkLogbook *log = &self->log;
  int n_beams = MAX (log->upgrades[SK_UPGRADE_LASER], 1);
  int shield = log->upgrades[SK_UPGRADE_SHIELD];

  if (shield > 0 && sector->tick % (MENDING_TICKS / shield) == 0 && sk_voyage_is_exposed (self))
    log->hull = MIN (log->hull + 1, sk_logbook_get_full_hull (log));

  sector->ships->weapon = log->upgrades[SK_UPGRADE_LASER] > 0 ? SK_WEAPON_RAPID : SK_WEAPON_SINGLE;
  if (!sk_starship_run_systems (sector->ships,
                                sk_voyage_is_exposed (self) ? input : (SkInput){ 0 }))
    return;

  for (int i = 0; i < n_beams; i++)
    sk_sector_fire_laser (sector, 0, sector->ships->angle + 0.075 * (i - (n_beams - 1) / 2.0));
  sk_sector_report (sector, SK_SPACE_EVENT_SHIP_FIRED, sector->ships->body.position, 0, 0);
}

void
sk_hazards_step (SkVoyage *self, SkInput input)
{
  add_rock (self);
  move_rocks (self);
  move_shots (self);
  settle_crashes (self);
  run_systems (self, input);
}
