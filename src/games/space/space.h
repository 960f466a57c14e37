/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "core/geometry.h"

/* Space is a square of some @size whose opposite edges meet. Speeds are in units a second, and a
 * window shows about 1,200 by 675 units. */

#define SK_SPACE_TICK (1.0 / SK_TICKS_PER_SECOND)

/* Anything that moves. Its position is always inside the square. */
typedef struct
{
  SkVector position;
  SkVector velocity;
} SkBody;

/* The place inside the square that @point stands for. */
static inline SkVector
sk_space_wrap (double size, SkVector point)
{
  return sk_vector (point.x - size * floor (point.x / size),
                    point.y - size * floor (point.y / size));
}

/* The shorter way round that matches @distance, which is less than @size either way. */
static inline double
sk_space_shorten (double size, double distance)
{
  if (distance > size / 2)
    return distance - size;
  return distance < -size / 2 ? distance + size : distance;
}

/* The shortest way between two places inside the square, which may cross an edge. */
static inline SkVector
sk_space_offset (double size, SkVector from, SkVector to)
{
  return sk_vector (sk_space_shorten (size, to.x - from.x), sk_space_shorten (size, to.y - from.y));
}

/* The length of sk_space_offset(). */
static inline double
sk_space_distance (double size, SkVector from, SkVector to)
{
  return sk_vector_length (sk_space_offset (size, from, to));
}

/* Where @body is after @seconds on its course. */
static inline SkVector
sk_body_position_after (const SkBody *body, double size, double seconds)
{
  return sk_space_wrap (size,
                        sk_vector_add (body->position, sk_vector_scale (body->velocity, seconds)));
}

/* Moves @body along its course for one tick. */
static inline void
sk_body_drift (SkBody *body, double size)
{
  body->position = sk_body_position_after (body, size, SK_SPACE_TICK);
}

/* Where and how fast @body is, as seen from @observer. */
static inline SkBody
sk_body_seen_from (const SkBody *body, const SkBody *observer, double size)
{
  return (SkBody){ sk_space_offset (size, observer->position, body->position),
                   sk_vector_subtract (body->velocity, observer->velocity) };
}

/* The angle at which to send something at @speed to meet @target, which is seen from the shooter.
 */
static inline double
sk_body_lead (const SkBody *target, double speed)
{
  SkVector meeting = target->position;

  for (int i = 0; i < 3; i++)
    meeting = sk_vector_add (
        target->position, sk_vector_scale (target->velocity, sk_vector_length (meeting) / speed));
  return sk_vector_angle (meeting);
}

/* @velocity, slowed to @most if it is faster. */
static inline SkVector
sk_velocity_limit (SkVector velocity, double most)
{
  double speed = sk_vector_length (velocity);

  return speed > most ? sk_vector_scale (velocity, most / speed) : velocity;
}

/* @velocity in whole multiples of @step. A view can state such a course exactly, in the same bytes
 * from one tick to the next, and that is what keeps a replay small. */
static inline SkVector
sk_velocity_round (SkVector velocity, double step)
{
  return sk_vector (round (velocity.x / step) * step, round (velocity.y / step) * step);
}
