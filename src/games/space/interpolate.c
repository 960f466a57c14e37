/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/interpolate.h"

/* This far from a predicted ship, its lasers are back where the host has them. */
#define LASER_MERGE_DISTANCE 350.0

static SkVector
mix_places (double size, SkVector from, SkVector to, double blend)
{
  return sk_space_wrap (
      size, sk_vector_add (from, sk_vector_scale (sk_space_offset (size, from, to), blend)));
}

static double
mix_angles (double from, double to, double blend)
{
  return from + blend * sk_angle_between (from, to);
}

static void
blend_ship (SkStarship *ship, const SkStarship *earlier, double size, double blend)
{
  if (earlier->state != ship->state)
    return;

  ship->body.position = mix_places (size, earlier->body.position, ship->body.position, blend);
  ship->angle = mix_angles (earlier->angle, ship->angle, blend);
}

static void
blend_rock (SkRock *rock, const SkSector *before, double blend)
{
  for (const SkRock *earlier = before->rocks; earlier < before->rocks + before->n_rocks; earlier++)
    if (earlier->id == rock->id)
      rock->body.position =
          mix_places (before->size, earlier->body.position, rock->body.position, blend);
}

static void
blend_enemy (SkEnemy *enemy, const SkSector *before, double blend)
{
  for (const SkEnemy *each = before->enemies; each < before->enemies + before->n_enemies; each++)
    if (each->id == enemy->id)
      {
        enemy->body.position =
            mix_places (before->size, each->body.position, enemy->body.position, blend);
        enemy->angle = mix_angles (each->angle, enemy->angle, blend);
      }
}

/* Going back along its course can take a new laser to before it was fired. */
static gboolean
is_unfired (const SkSector *self, const SkSpaceShot *shot)
{
  SkBody seen;

  if (shot->seat == SK_NO_SEAT)
    return FALSE;

  seen = sk_body_seen_from (&shot->body, &self->ships[shot->seat].body, self->size);
  return sk_vector_length (seen.position) < 60 && sk_vector_dot (seen.position, seen.velocity) < 0;
}

void
sk_sector_blend (SkSector *self, const SkSector *before, const SkSector *after, double blend)
{
  double seconds_back = (after->tick - before->tick) * (1 - blend) * SK_SPACE_TICK;

  *self = *after;
  for (int seat = 0; seat < MIN (self->n_ships, before->n_ships); seat++)
    blend_ship (&self->ships[seat], &before->ships[seat], self->size, blend);
  for (int i = 0; i < self->n_rocks; i++)
    blend_rock (&self->rocks[i], before, blend);
  for (int i = 0; i < self->n_enemies; i++)
    blend_enemy (&self->enemies[i], before, blend);

  self->n_shots = 0;
  for (int i = 0; i < after->n_shots; i++)
    {
      SkSpaceShot shot = after->shots[i];

      shot.body.position = sk_body_position_after (&shot.body, self->size, -seconds_back);
      if (!is_unfired (self, &shot))
        self->shots[self->n_shots++] = shot;
    }
}

void
sk_sector_place_ship (SkSector *self, int seat, SkVector position, double angle)
{
  SkStarship *ship = &self->ships[seat];
  SkVector place = sk_space_wrap (self->size, position);
  SkVector lead = sk_space_offset (self->size, ship->body.position, place);

  for (SkSpaceShot *shot = self->shots; shot < self->shots + self->n_shots; shot++)
    if (shot->seat == seat)
      {
        double distance = sk_space_distance (self->size, ship->body.position, shot->body.position);
        SkVector shift = sk_vector_scale (lead, MAX (0, 1 - distance / LASER_MERGE_DISTANCE));

        shot->body.position =
            sk_space_wrap (self->size, sk_vector_add (shot->body.position, shift));
      }
  ship->body.position = place;
  ship->angle = angle;
}
