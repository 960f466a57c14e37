/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/sector.h"

#include "games/space/collisions.h"

#define LASER_TICKS 38
#define ENEMY_SHOT_TICKS 130
#define TRIPLE_ANGLE 0.16
#define NOVA_LASERS 24
#define PICKUP_SHIELD_TICKS (8 * SK_TICKS_PER_SECOND)

/* A pickup slides towards a ship that comes near, so that nobody has to circle back for it. */
#define PICKUP_REACH 40.0
#define PICKUP_PULL_REACH 170.0
#define PICKUP_PULL 7.0

static int
take_id (SkSector *self)
{
  self->next_id = self->next_id % G_MAXUINT16 + 1;
  return self->next_id;
}

SkRock *
sk_sector_add_rock (SkSector *self, SkRockSize size, SkVector position, SkVector velocity)
{
  SkRock *rock;

  if (self->n_rocks == SK_MOST_ROCKS)
    return NULL;

  rock = &self->rocks[self->n_rocks++];
  *rock = (SkRock){ .body.position = position, .id = take_id (self), .size = size };
  sk_rock_set_velocity (rock, velocity);
  return rock;
}

SkEnemy *
sk_sector_add_enemy (SkSector *self, SkEnemyKind kind, SkVector position)
{
  if (self->n_enemies == SK_MOST_ENEMIES)
    return NULL;

  self->enemies[self->n_enemies] = (SkEnemy){
    .body.position = position,
    .id = take_id (self),
    .kind = kind,
    .reload_ticks = SK_TICKS_PER_SECOND,
  };
  sk_sector_report (self, SK_SPACE_EVENT_ENEMY_ARRIVED, position, SK_NO_SEAT, kind);
  return &self->enemies[self->n_enemies++];
}

SkPickup *
sk_sector_add_pickup (SkSector *self, SkPickupKind kind, SkVector position)
{
  if (self->n_pickups == SK_MOST_PICKUPS)
    return NULL;

  self->pickups[self->n_pickups] = (SkPickup){ position, kind, SK_PICKUP_TICKS };
  return &self->pickups[self->n_pickups++];
}

static void
remove_spent_shots (SkSector *self)
{
  int kept = 0;

  for (int i = 0; i < self->n_shots; i++)
    if (self->shots[i].ticks_left > 0)
      self->shots[kept++] = self->shots[i];
  self->n_shots = kept;
}

/* Lasers and enemies' shots have a limit each, so that neither side can crowd out the other. */
static void
add_shot (SkSector *self, SkSpaceShot shot, int limit)
{
  int n_alike = 0;

  for (int i = self->n_shots - 1; i >= 0; i--)
    if ((self->shots[i].seat == SK_NO_SEAT) == (shot.seat == SK_NO_SEAT) && ++n_alike >= limit)
      self->shots[i].ticks_left = 0;
  remove_spent_shots (self);

  shot.body.position = sk_space_wrap (self->size, shot.body.position);
  shot.body.velocity = sk_velocity_round (shot.body.velocity, SK_SHOT_SPEED_STEP);
  self->shots[self->n_shots++] = shot;
}

void
sk_sector_fire_laser (SkSector *self, int seat, double angle)
{
  const SkBody *ship = &self->ships[seat].body;
  SkSpaceShot laser = {
    .body = { sk_vector_add (ship->position, sk_vector_polar (angle, SK_STARSHIP_RADIUS)),
              sk_vector_add (ship->velocity, sk_vector_polar (angle, SK_LASER_SPEED)) },
    .seat = seat,
    .ticks_left = LASER_TICKS,
  };

  add_shot (self, laser, SK_MOST_LASERS);
}

void
sk_sector_fire_enemy_shot (SkSector *self, const SkEnemy *enemy, double angle, double speed)
{
  SkVector muzzle = sk_vector_polar (angle, sk_enemy_radius (enemy->kind));
  SkSpaceShot shot = {
    .body = { sk_vector_add (enemy->body.position, muzzle), sk_vector_polar (angle, speed) },
    .seat = SK_NO_SEAT,
    .enemy_id = enemy->id,
    .ticks_left = ENEMY_SHOT_TICKS,
  };

  add_shot (self, shot, SK_MOST_ENEMY_SHOTS);
}

SkGameEvent *
sk_sector_report (SkSector *self, SkSpaceEventKind kind, SkVector position, int seat, int detail)
{
  SkGameEvent event = {
    .kind = kind,
    .position = position,
    .seat = seat,
    .detail = detail,
    .tick = self->tick,
  };

  return sk_event_log_add (&self->events, event);
}

const SkStarship *
sk_sector_find_nearest_ship (const SkSector *self, SkVector position)
{
  const SkStarship *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (const SkStarship *ship = self->ships; ship < self->ships + self->n_ships; ship++)
    {
      double distance = sk_space_distance (self->size, position, ship->body.position);

      if (ship->state == SK_STARSHIP_FLYING && distance < least)
        {
          nearest = ship;
          least = distance;
        }
    }
  return nearest;
}

double
sk_sector_measure_clearance (const SkSector *self, SkVector position)
{
  double least = self->size;

  for (const SkRock *rock = self->rocks; rock < self->rocks + self->n_rocks; rock++)
    least = fmin (least, sk_space_distance (self->size, position, rock->body.position)
                             - sk_rock_radius (rock->size));
  for (const SkEnemy *enemy = self->enemies; enemy < self->enemies + self->n_enemies; enemy++)
    least = fmin (least, sk_space_distance (self->size, position, enemy->body.position)
                             - sk_enemy_radius (enemy->kind));
  for (const SkSpaceShot *shot = self->shots; shot < self->shots + self->n_shots; shot++)
    if (shot->seat == SK_NO_SEAT)
      least = fmin (least, sk_space_distance (self->size, position, shot->body.position));
  return least;
}

static void
fire_weapon (SkSector *self, int seat)
{
  const SkStarship *ship = &self->ships[seat];
  int spread = ship->weapon == SK_WEAPON_TRIPLE ? 1 : 0;

  for (int i = -spread; i <= spread; i++)
    sk_sector_fire_laser (self, seat, ship->angle + i * TRIPLE_ANGLE);
  sk_sector_report (self, SK_SPACE_EVENT_SHIP_FIRED, ship->body.position, seat, ship->weapon);
}

static void
give_pickup (SkSector *self, int seat, SkPickupKind kind)
{
  SkStarship *ship = &self->ships[seat];

  if (kind == SK_PICKUP_SHIELD)
    ship->shield_ticks = PICKUP_SHIELD_TICKS;
  else if (kind == SK_PICKUP_NOVA)
    for (int i = 0; i < NOVA_LASERS; i++)
      sk_sector_fire_laser (self, seat, ship->angle + i * SK_TURN / NOVA_LASERS);
  else
    {
      ship->weapon = kind == SK_PICKUP_TRIPLE ? SK_WEAPON_TRIPLE : SK_WEAPON_RAPID;
      ship->weapon_ticks = SK_WEAPON_TICKS;
    }
  sk_sector_report (self, SK_SPACE_EVENT_PICKUP_TAKEN, ship->body.position, seat, kind);
}

/* Returns whether @pickup is still there. */
static gboolean
step_pickup (SkSector *self, SkPickup *pickup)
{
  const SkStarship *ship = sk_sector_find_nearest_ship (self, pickup->position);

  if (ship != NULL)
    {
      SkVector offset = sk_space_offset (self->size, pickup->position, ship->body.position);
      double distance = sk_vector_length (offset);
      double pull = PICKUP_PULL * MAX (0, 1 - distance / PICKUP_PULL_REACH) * SK_SPACE_TICK;

      if (distance < PICKUP_REACH)
        {
          give_pickup (self, (int) (ship - self->ships), pickup->kind);
          return FALSE;
        }
      pickup->position = sk_space_wrap (
          self->size, sk_vector_add (pickup->position, sk_vector_scale (offset, pull)));
    }
  return --pickup->ticks_left > 0;
}

static void
move_everything (SkSector *self, const SkInput *inputs)
{
  for (int seat = 0; seat < self->n_ships; seat++)
    sk_starship_fly (&self->ships[seat], inputs[seat].held, self->size);
  for (int i = 0; i < self->n_rocks; i++)
    sk_body_drift (&self->rocks[i].body, self->size);
  for (int i = 0; i < self->n_enemies; i++)
    sk_body_drift (&self->enemies[i].body, self->size);
  for (int i = 0; i < self->n_shots; i++)
    {
      sk_body_drift (&self->shots[i].body, self->size);
      self->shots[i].ticks_left--;
    }
}

void
sk_sector_step (SkSector *self, const SkInput *inputs)
{
  self->tick++;
  sk_sector_land_shots (self);
  move_everything (self, inputs);
  remove_spent_shots (self);
  sk_sector_settle_crashes (self);

  for (int i = self->n_pickups - 1; i >= 0; i--)
    if (!step_pickup (self, &self->pickups[i]))
      self->pickups[i] = self->pickups[--self->n_pickups];
  for (int seat = 0; seat < self->n_ships; seat++)
    if (sk_starship_run_systems (&self->ships[seat], inputs[seat]))
      fire_weapon (self, seat);
  for (int i = 0; i < self->n_enemies; i++)
    sk_enemy_act (&self->enemies[i], self);
}
