/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/event-log.h"
#include "games/space/enemy.h"
#include "games/space/rock.h"
#include "games/space/starship.h"

/* A piece of space with all that flies in it, and what happens when things meet. It knows nothing
 * of waves, lives or points: a mode fills it, steps it, and reads its events. A plain value. */

/* With everything at its limit, a view still fits the link's budget. */
#define SK_MOST_ROCKS 48
#define SK_MOST_ENEMIES 6
#define SK_MOST_LASERS 36
#define SK_MOST_ENEMY_SHOTS 12
#define SK_MOST_SHOTS (SK_MOST_LASERS + SK_MOST_ENEMY_SHOTS)
#define SK_MOST_PICKUPS 3

#define SK_LASER_SPEED 920.0
#define SK_SHOT_SPEED_STEP 12.0
#define SK_PICKUP_TICKS (14 * SK_TICKS_PER_SECOND)
#define SK_WEAPON_TICKS (12 * SK_TICKS_PER_SECOND)

/* A player's laser, or an enemy's shot. */
typedef struct
{
  SkBody body;
  /* SK_NO_SEAT for an enemy's. */
  int seat;
  int enemy_id;
  int ticks_left;
} SkSpaceShot;

typedef enum
{
  SK_PICKUP_TRIPLE,
  SK_PICKUP_RAPID,
  SK_PICKUP_SHIELD,
  /* A ring of lasers, at once. */
  SK_PICKUP_NOVA,
  SK_N_PICKUP_KINDS,
} SkPickupKind;

typedef struct
{
  SkVector position;
  SkPickupKind kind;
  int ticks_left;
} SkPickup;

/* The values are part of the view's format. An event's detail is the rock's size, or the kind of
 * weapon, enemy or pickup. Its points are for the game to fill in. */
typedef enum
{
  SK_SPACE_EVENT_SHIP_FIRED,
  SK_SPACE_EVENT_ENEMY_FIRED,
  SK_SPACE_EVENT_SHOT_STOPPED,
  SK_SPACE_EVENT_ROCK_BROKEN,
  SK_SPACE_EVENT_ENEMY_DESTROYED,
  SK_SPACE_EVENT_SHIP_DESTROYED,
  SK_SPACE_EVENT_SHIP_ARRIVED,
  SK_SPACE_EVENT_ENEMY_ARRIVED,
  SK_SPACE_EVENT_PICKUP_TAKEN,
  SK_SPACE_EVENT_EXTRA_LIFE,
  SK_N_SPACE_EVENT_KINDS,
} SkSpaceEventKind;

struct SkSector
{
  double size;
  SkRandom random;
  int tick;
  int next_id;

  int n_ships;
  int n_rocks;
  int n_enemies;
  int n_shots;
  int n_pickups;

  SkStarship ships[SK_MAX_SEATS];
  SkRock rocks[SK_MOST_ROCKS];
  SkEnemy enemies[SK_MOST_ENEMIES];
  /* Oldest first. */
  SkSpaceShot shots[SK_MOST_SHOTS];
  SkPickup pickups[SK_MOST_PICKUPS];
  SkEventLog events;
};

/* Each adds one thing and returns it, or NULL if there is no room. */
SkRock *sk_sector_add_rock (SkSector *self, SkRockSize size, SkVector position, SkVector velocity);
SkEnemy *sk_sector_add_enemy (SkSector *self, SkEnemyKind kind, SkVector position);
SkPickup *sk_sector_add_pickup (SkSector *self, SkPickupKind kind, SkVector position);

/* Fires a laser from the ship of @seat. If there are too many, the oldest fades early. */
void sk_sector_fire_laser (SkSector *self, int seat, double angle);

/* Fires a shot from @enemy. If there are too many, the oldest fades early. */
void sk_sector_fire_enemy_shot (SkSector *self, const SkEnemy *enemy, double angle, double speed);

/* Records that something has happened in this tick, and returns the event. */
SkGameEvent *sk_sector_report (SkSector *self, SkSpaceEventKind kind, SkVector position, int seat,
                               int detail);

/* The flying ship nearest to @position, or NULL if none flies. */
const SkStarship *sk_sector_find_nearest_ship (const SkSector *self, SkVector position);

/* How far @position is from the nearest rock, enemy or enemy's shot. */
double sk_sector_measure_clearance (const SkSector *self, SkVector position);

/* One tick, given one input a ship. */
void sk_sector_step (SkSector *self, const SkInput *inputs);
