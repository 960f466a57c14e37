/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/collisions.h"

/* A laser is wider than an enemy's shot, in the player's favour. */
#define LASER_RADIUS 6.0
#define ENEMY_SHOT_RADIUS 3.0

typedef enum
{
  TARGET_NONE,
  TARGET_ROCK,
  TARGET_ENEMY,
  TARGET_SHIP,
} TargetKind;

typedef struct
{
  TargetKind kind;
  int index;
  /* How much of the tick passes until then. */
  double blended;
} Strike;

void
sk_sector_break_rock (SkSector *self, int index, double angle, int seat)
{
  SkRock rock = self->rocks[index];
  SkRock pieces[SK_ROCK_PIECES];
  int n_pieces = sk_rock_break (&rock, angle, self->size, &self->random, pieces);

  /* In order, so that rocks keep their place above and below each other. */
  self->n_rocks--;
  for (int i = index; i < self->n_rocks; i++)
    self->rocks[i] = self->rocks[i + 1];

  for (int i = 0; i < n_pieces; i++)
    sk_sector_add_rock (self, pieces[i].size, pieces[i].body.position, pieces[i].body.velocity);
  sk_sector_report (self, SK_SPACE_EVENT_ROCK_BROKEN, rock.body.position, seat, rock.size);
}

static void
destroy_enemy (SkSector *self, int index, int seat)
{
  SkEnemy *enemy = &self->enemies[index];

  sk_sector_report (self, SK_SPACE_EVENT_ENEMY_DESTROYED, enemy->body.position, seat, enemy->kind);
  *enemy = self->enemies[--self->n_enemies];
}

static void
hit_ship (SkSector *self, int seat)
{
  SkStarship *ship = &self->ships[seat];

  if (ship->shield_ticks > 0)
    return;

  *ship = (SkStarship){ .body.position = ship->body.position, .state = SK_STARSHIP_WRECKED };
  sk_sector_report (self, SK_SPACE_EVENT_SHIP_DESTROYED, ship->body.position, seat, 0);
}

/* Sweeps the whole of both paths, so that no speed lets a shot pass through anything. */
static void
consider (const SkSector *self, const SkSpaceShot *shot, const SkBody *body, double radius,
          Strike candidate, Strike *first)
{
  SkBody seen = sk_body_seen_from (&shot->body, body, self->size);

  radius += shot->seat == SK_NO_SEAT ? ENEMY_SHOT_RADIUS : LASER_RADIUS;
  if (sk_sweep_circle (seen.position, sk_vector_scale (seen.velocity, SK_SPACE_TICK), radius,
                       &candidate.blended)
      && (first->kind == TARGET_NONE || candidate.blended < first->blended))
    *first = candidate;
}

static Strike
find_strike (const SkSector *self, const SkSpaceShot *shot)
{
  Strike first = { .kind = TARGET_NONE };

  for (int i = 0; i < self->n_rocks; i++)
    consider (self, shot, &self->rocks[i].body, sk_rock_radius (self->rocks[i].size),
              (Strike){ .kind = TARGET_ROCK, .index = i }, &first);
  for (int i = 0; i < self->n_enemies; i++)
    if (self->enemies[i].id != shot->enemy_id)
      consider (self, shot, &self->enemies[i].body, sk_enemy_radius (self->enemies[i].kind),
                (Strike){ .kind = TARGET_ENEMY, .index = i }, &first);
  for (int i = 0; shot->seat == SK_NO_SEAT && i < self->n_ships; i++)
    if (self->ships[i].state == SK_STARSHIP_FLYING)
      consider (self, shot, &self->ships[i].body, sk_starship_get_radius (&self->ships[i]),
                (Strike){ .kind = TARGET_SHIP, .index = i }, &first);
  return first;
}

static void
land_shot (SkSector *self, SkSpaceShot *shot)
{
  Strike strike = find_strike (self, shot);

  if (strike.kind == TARGET_NONE)
    return;

  shot->ticks_left = 0;
  if (strike.kind == TARGET_ENEMY)
    destroy_enemy (self, strike.index, shot->seat);
  else if (strike.kind == TARGET_ROCK && shot->seat != SK_NO_SEAT)
    sk_sector_break_rock (self, strike.index, sk_vector_angle (shot->body.velocity), shot->seat);
  else
    sk_sector_report (
        self, SK_SPACE_EVENT_SHOT_STOPPED,
        sk_body_position_after (&shot->body, self->size, strike.blended * SK_SPACE_TICK),
        SK_NO_SEAT, 0);

  if (strike.kind == TARGET_SHIP)
    hit_ship (self, strike.index);
}

void
sk_sector_land_shots (SkSector *self)
{
  for (int i = 0; i < self->n_shots; i++)
    land_shot (self, &self->shots[i]);
}

/* The index of a rock that reaches into this circle, or -1. */
static int
find_rock (const SkSector *self, SkVector center, double radius)
{
  for (int i = 0; i < self->n_rocks; i++)
    if (sk_space_distance (self->size, center, self->rocks[i].body.position)
        < radius + sk_rock_radius (self->rocks[i].size))
      return i;
  return -1;
}

/* The index of one of the first @n_enemies that reaches into this circle, or -1. */
static int
find_enemy (const SkSector *self, int n_enemies, SkVector center, double radius)
{
  for (int i = 0; i < n_enemies; i++)
    if (sk_space_distance (self->size, center, self->enemies[i].body.position)
        < radius + sk_enemy_radius (self->enemies[i].kind))
      return i;
  return -1;
}

static void
crash_ship (SkSector *self, int seat)
{
  SkVector position = self->ships[seat].body.position;
  double radius = sk_starship_get_radius (&self->ships[seat]);
  int rock = find_rock (self, position, radius);
  int enemy = find_enemy (self, self->n_enemies, position, radius);

  if (rock >= 0)
    {
      SkVector blow = sk_space_offset (self->size, position, self->rocks[rock].body.position);

      sk_sector_break_rock (self, rock, sk_vector_angle (blow), seat);
    }
  if (enemy >= 0)
    destroy_enemy (self, enemy, seat);
  if (rock >= 0 || enemy >= 0)
    hit_ship (self, seat);
}

static void
crash_enemy (SkSector *self, int index)
{
  SkVector position = self->enemies[index].body.position;
  double radius = sk_enemy_radius (self->enemies[index].kind);
  int other = find_enemy (self, index, position, radius);

  if (other >= 0 || find_rock (self, position, radius) >= 0)
    destroy_enemy (self, index, SK_NO_SEAT);
  if (other >= 0)
    destroy_enemy (self, other, SK_NO_SEAT);
}

void
sk_sector_settle_crashes (SkSector *self)
{
  for (int i = 0; i < self->n_rocks; i++)
    for (int j = 0; j < i; j++)
      sk_rock_bounce (&self->rocks[i], &self->rocks[j], self->size);

  for (int seat = 0; seat < self->n_ships; seat++)
    if (self->ships[seat].state == SK_STARSHIP_FLYING)
      crash_ship (self, seat);

  /* One crash can take two enemies with it. */
  for (int i = self->n_enemies - 1; i >= 0; i = MIN (i, self->n_enemies) - 1)
    crash_enemy (self, i);
}
