/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/interpolate.h"

/* This far from a predicted fighter, its shots are back where the host has them. */
#define SHOT_MERGE_DISTANCE 300.0
/* A fighter that has moved farther between two views has been replaced. */
#define LONGEST_STRIDE 250.0

static void
blend_ship (SkStarship *ship, const SkStarship *earlier, double blend)
{
  if (earlier->state != ship->state
      || sk_vector_distance (earlier->body.position, ship->body.position) > LONGEST_STRIDE)
    return;

  ship->body.position = sk_vector_mix (earlier->body.position, ship->body.position, blend);
  ship->angle = earlier->angle + blend * sk_angle_between (earlier->angle, ship->angle);
}

static void
move (SkBody *body, double seconds)
{
  body->position = sk_vector_add (body->position, sk_vector_scale (body->velocity, seconds));
}

void
sk_space_arena_blend (SkSpaceArena *self, const SkSpaceArena *before, const SkSpaceArena *after,
                      double blend)
{
  double seconds = (before->tick - after->tick) * (1 - blend) * SK_SPACE_TICK;

  *self = *after;
  for (int seat = 0; seat < MIN (self->n_fighters, before->n_fighters); seat++)
    blend_ship (&self->fighters[seat].ship, &before->fighters[seat].ship, blend);
  for (int i = 0; i < self->n_rocks; i++)
    move (&self->rocks[i].rock.body, seconds);
  move (&self->mothership.body, seconds);
  for (int i = 0; i < self->n_comets; i++)
    move (&self->comets[i], seconds);
  for (int i = 0; i < self->n_shots; i++)
    move (&self->shots[i].body, seconds);
}

void
sk_space_arena_place_fighter (SkSpaceArena *self, int seat, SkVector position, double angle)
{
  SkStarship *ship = &self->fighters[seat].ship;
  SkVector lead = sk_vector_subtract (position, ship->body.position);

  for (SkArenaShot *shot = self->shots; shot < self->shots + self->n_shots; shot++)
    if (shot->seat == seat && shot->kind != SK_SHOT_MINE)
      {
        double distance = sk_vector_distance (ship->body.position, shot->body.position);

        shot->body.position =
            sk_vector_add (shot->body.position,
                           sk_vector_scale (lead, MAX (0, 1 - distance / SHOT_MERGE_DISTANCE)));
      }
  ship->body.position = position;
  ship->angle = angle;
}
