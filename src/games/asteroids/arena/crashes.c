/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/crashes.h"

/* Closing speeds: below the first nothing is heard, and from the second on a crash hurts. */
#define AUDIBLE_SPEED 50.0
#define HARMFUL_SPEED 130.0
#define LEAST_REBOUND 90.0
#define RAM_PUSH 240.0
#define RAM_DAMAGE 2
#define LEAST_ENTRY_SPEED 40.0
#define COMET_PUSH 420.0
/* So that one crash does not cost a hull several times over. */
#define CRASH_GAP_TICKS 30

static void
hurt_by_crash (SkSpaceArena *self, int victim, int seat, SkSpaceCause cause, int damage)
{
  SkFighter *fighter = &self->fighters[victim];

  if (fighter->ticks_since_crash >= CRASH_GAP_TICKS
      && sk_space_arena_hurt (self, victim, seat, cause, damage))
    fighter->ticks_since_crash = 0;
}

/* A rock is too heavy to give way. A shield that hits it hard breaks it. */
static void
hit_rock (SkSpaceArena *self, int seat, int index)
{
  SkFighter *fighter = &self->fighters[seat];
  SkBody *ship = &fighter->ship.body;
  SkBody rock = self->rocks[index].rock.body;
  SkBody seen = { ship->position, sk_vector_subtract (ship->velocity, rock.velocity) };
  double closing = sk_body_bounce (&seen, rock.position, LEAST_REBOUND);
  SkRockSize size = self->rocks[index].rock.size;
  gboolean is_hard = closing >= HARMFUL_SPEED || self->has_sharp_rocks;

  if (is_hard && (fighter->is_shielding || size == SK_ROCK_SMALL))
    sk_space_arena_break_rock (
        self, index, sk_vector_angle (sk_vector_subtract (rock.position, ship->position)), seat);
  else
    {
      sk_space_arena_push (
          self, seat, SK_NO_SEAT,
          sk_vector_subtract (sk_vector_add (seen.velocity, rock.velocity), ship->velocity));
      if (closing >= AUDIBLE_SPEED)
        sk_space_arena_report (self, SK_ARENA_EVENT_BOUNCED, ship->position, seat, 0);
    }
  if (is_hard)
    hurt_by_crash (self, seat, SK_NO_SEAT, SK_SPACE_CAUSE_ROCK,
                   self->has_sharp_rocks ? 1 + (int) size : 1);
}

static gboolean
touches (const SkFighter *fighter, SkVector center, double radius)
{
  return sk_fighter_is_flying (fighter)
         && sk_vector_distance (fighter->ship.body.position, center)
                < radius + sk_fighter_get_radius (fighter);
}

static void
hit_mothership (SkSpaceArena *self, int seat)
{
  SkVector away =
      sk_vector_subtract (self->fighters[seat].ship.body.position, self->mothership.body.position);

  sk_space_arena_push (self, seat, SK_NO_SEAT, sk_vector_polar (sk_vector_angle (away), RAM_PUSH));
  hurt_by_crash (self, seat, SK_NO_SEAT, SK_SPACE_CAUSE_RAM, RAM_DAMAGE);
}

static void
crash_fighter (SkSpaceArena *self, int seat)
{
  const SkFighter *fighter = &self->fighters[seat];
  SkVector position = fighter->ship.body.position;
  const SkFixture *fixture =
      sk_space_layout_find_fixture (&self->layout, position, SK_FIGHTER_RADIUS / 2);

  if (fixture != NULL && fixture->kind != SK_FIXTURE_BUMPER)
    sk_space_arena_hurt (self, seat, SK_NO_SEAT, SK_SPACE_CAUSE_WELL, SK_FIGHTER_HULL);
  if (self->mothership.hull > 0
      && touches (fighter, self->mothership.body.position, SK_MOTHERSHIP_RADIUS))
    hit_mothership (self, seat);
  for (int i = self->n_rocks - 1; i >= 0; i--)
    if (touches (fighter, self->rocks[i].rock.body.position,
                 sk_rock_radius (self->rocks[i].rock.size)))
      hit_rock (self, seat, i);
  for (const SkBody *comet = self->comets; comet < self->comets + self->n_comets; comet++)
    if (touches (fighter, comet->position, SK_COMET_RADIUS)
        && !sk_space_arena_hurt (self, seat, SK_NO_SEAT, SK_SPACE_CAUSE_COMET, SK_FIGHTER_HULL))
      sk_space_arena_push (
          self, seat, SK_NO_SEAT,
          sk_vector_polar (sk_vector_angle (sk_vector_subtract (position, comet->position)),
                           COMET_PUSH));
}

/* A shield throws the other fighter back along @way, and hurts a rival that has none. */
static void
ram (SkSpaceArena *self, int seat, int victim, SkVector way, double closing)
{
  if (!self->fighters[seat].is_shielding || !sk_fighter_is_flying (&self->fighters[victim]))
    return;

  sk_space_arena_push (self, victim, seat, sk_vector_scale (way, RAM_PUSH));
  if (closing >= HARMFUL_SPEED && sk_space_arena_are_rivals (self, seat, victim))
    hurt_by_crash (self, victim, seat, SK_SPACE_CAUSE_RAM, RAM_DAMAGE);
}

static void
collide_fighters (SkSpaceArena *self, int first, int second)
{
  const SkFighter *a = &self->fighters[first];
  const SkFighter *b = &self->fighters[second];
  SkBody seen = sk_body_seen_from (&b->ship.body, &a->ship.body, SK_ARENA_SPACE);
  SkVector way;
  double closing;

  if (!sk_fighter_is_flying (b) || !touches (a, b->ship.body.position, sk_fighter_get_radius (b)))
    return;

  way = sk_vector_polar (sk_vector_angle (seen.position), 1);
  closing = -sk_vector_dot (seen.velocity, way);
  if (closing < 0)
    return;

  sk_space_arena_push (self, second, first, sk_vector_scale (way, MAX (closing, LEAST_REBOUND)));
  sk_space_arena_push (self, first, second, sk_vector_scale (way, -MAX (closing, LEAST_REBOUND)));
  sk_space_arena_report (self, SK_ARENA_EVENT_BOUNCED,
                         sk_vector_mix (a->ship.body.position, b->ship.body.position, 0.5), first,
                         0);
  ram (self, first, second, way, closing);
  ram (self, second, first, sk_vector_scale (way, -1), closing);
}

/* What is about to break the rock, or NULL. */
static const SkVector *
find_breaker (const SkSpaceArena *self, const SkRock *rock, const SkFixture *fixture)
{
  if (fixture != NULL && fixture->kind != SK_FIXTURE_BUMPER)
    return &fixture->position;

  for (const SkBody *comet = self->comets; comet < self->comets + self->n_comets; comet++)
    if (sk_vector_distance (comet->position, rock->body.position)
        < SK_COMET_RADIUS + sk_rock_radius (rock->size))
      return &comet->position;
  return NULL;
}

/* No shot reaches a rock beyond the fence, so none may linger there. */
static void
lead_in (double offset, double half, double *speed)
{
  if (fabs (offset) > half)
    *speed = -copysign (fmax (fabs (*speed), LEAST_ENTRY_SPEED), offset);
}

static void
crash_rock (SkSpaceArena *self, int index)
{
  const SkSpaceLayout *layout = &self->layout;
  SkRock *rock = &self->rocks[index].rock;
  double radius = sk_rock_radius (rock->size);
  const SkFixture *fixture = sk_space_layout_find_fixture (layout, rock->body.position, radius);
  const SkVector *breaker = find_breaker (self, rock, fixture);

  if (breaker != NULL)
    {
      sk_space_arena_break_rock (
          self, index, sk_vector_angle (sk_vector_subtract (rock->body.position, *breaker)),
          SK_NO_SEAT);
      return;
    }

  for (int other = 0; other < index; other++)
    sk_rock_bounce (rock, &self->rocks[other].rock, SK_ARENA_SPACE);
  if (fixture != NULL && sk_body_bounce (&rock->body, fixture->position, 0) > 0)
    sk_rock_set_velocity (rock, rock->body.velocity);
  sk_space_layout_fence_in (layout, &rock->body, radius, 1);
  lead_in (rock->body.position.x - layout->middle.x, layout->half.x, &rock->body.velocity.x);
  lead_in (rock->body.position.y - layout->middle.y, layout->half.y, &rock->body.velocity.y);
}

void
sk_space_arena_settle_crashes (SkSpaceArena *self)
{
  for (int i = self->n_rocks - 1; i >= 0; i--)
    crash_rock (self, i);
  for (int seat = 0; seat < self->n_fighters; seat++)
    {
      for (int other = 0; other < seat; other++)
        collide_fighters (self, other, seat);
      crash_fighter (self, seat);
    }
}
