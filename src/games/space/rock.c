/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/rock.h"

double
sk_rock_radius (SkRockSize size)
{
  static const double radii[SK_N_ROCK_SIZES] = { 19, 35, 64 };

  return radii[size];
}

void
sk_rock_set_velocity (SkRock *self, SkVector velocity)
{
  self->body.velocity =
      sk_velocity_round (sk_velocity_limit (velocity, SK_ROCK_TOP_SPEED), SK_ROCK_SPEED_STEP);
}

static void
push (SkRock *self, SkVector change)
{
  sk_rock_set_velocity (self, sk_vector_add (self->body.velocity, change));
}

void
sk_rock_bounce (SkRock *self, SkRock *other, double space_size)
{
  SkBody seen = sk_body_seen_from (&other->body, &self->body, space_size);
  double radius = sk_rock_radius (self->size);
  double other_radius = sk_rock_radius (other->size);
  double distance_squared = sk_vector_dot (seen.position, seen.position);
  double closing = -sk_vector_dot (seen.position, seen.velocity);
  double other_share;
  SkVector exchange;

  if (distance_squared >= (radius + other_radius) * (radius + other_radius) || closing <= 0)
    return;

  other_share = radius * radius / (radius * radius + other_radius * other_radius);
  exchange = sk_vector_scale (seen.position, 2 * closing / distance_squared);
  push (other, sk_vector_scale (exchange, other_share));
  push (self, sk_vector_scale (exchange, other_share - 1));
}

int
sk_rock_break (const SkRock *self, double angle, double space_size, SkRandom *random,
               SkRock pieces[SK_ROCK_PIECES])
{
  if (self->size == SK_ROCK_SMALL)
    return 0;

  /* Sideways and a little onwards, so that a good shot is not answered with a rock in the face. */
  for (int i = 0; i < SK_ROCK_PIECES; i++)
    {
      double side = i == 0 ? -1 : 1;
      double heading = angle + side * sk_random_between (random, 0.8, 1.5);
      SkVector offset = sk_vector_polar (angle + side * G_PI_2, sk_rock_radius (self->size - 1));

      pieces[i] = *self;
      pieces[i].size--;
      pieces[i].body.position =
          sk_space_wrap (space_size, sk_vector_add (self->body.position, offset));
      push (&pieces[i], sk_vector_polar (heading, sk_random_between (random, 35, 75)));
    }
  return SK_ROCK_PIECES;
}
