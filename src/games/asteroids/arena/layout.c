/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/layout.h"

/* What is left of a 16:9 window under the scoreboard. */
#define ASPECT 1.92
/* At a well's middle. A ship's engine is stronger everywhere outside it. */
#define STRONGEST_PULL 600.0
#define FENCE_BERTH 20.0
#define FIXTURE_BERTH 80.0

typedef struct
{
  SkFixtureKind kind;
  /* As for sk_space_layout_locate(). */
  SkVector place;
  double radius;
  /* In half heights of the arena. */
  double reach;
} FixtureDesign;

typedef struct
{
  int n_rocks;
  gboolean has_comets;
  /* Up to one with no radius. */
  FixtureDesign fixtures[SK_MOST_FIXTURES];
} Design;

static const Design designs[SK_N_LAYOUTS] = {
  [SK_LAYOUT_BELT] = { .n_rocks = 5 },
  [SK_LAYOUT_SUN] = { .n_rocks = 2, .fixtures = { { SK_FIXTURE_SUN, { 0, 0 }, 56, 1.25 } } },
  [SK_LAYOUT_PINBALL] = {
    .n_rocks = 2,
    .fixtures = {
      { SK_FIXTURE_BUMPER, { 0, 0 }, 58, 0 },
      { SK_FIXTURE_BUMPER, { -0.45, -0.36 }, 44, 0 },
      { SK_FIXTURE_BUMPER, { 0.45, -0.36 }, 44, 0 },
      { SK_FIXTURE_BUMPER, { -0.45, 0.36 }, 44, 0 },
      { SK_FIXTURE_BUMPER, { 0.45, 0.36 }, 44, 0 },
    },
  },
  [SK_LAYOUT_COMETS] = { .n_rocks = 3, .has_comets = TRUE },
  [SK_LAYOUT_TWINS] = {
    .n_rocks = 2,
    .fixtures = {
      { SK_FIXTURE_BLACK_HOLE, { -0.4, 0 }, 30, 0.75 },
      { SK_FIXTURE_BLACK_HOLE, { 0.4, 0 }, 30, 0.75 },
    },
  },
};

int
sk_space_layout_choose_size (int n_seats)
{
  return CLAMP (n_seats / 2 - 1, 0, SK_N_LAYOUT_SIZES - 1);
}

SkSpaceLayout
sk_space_layout_new (SkLayoutKind kind, int size)
{
  const Design *design = &designs[kind];
  double half_height = 345 + 65 * size;
  SkSpaceLayout self = {
    .kind = kind,
    .size = size,
    .middle = { SK_ARENA_SPACE / 2, SK_ARENA_SPACE / 2 },
    .half = { ASPECT * half_height, half_height },
    .n_rocks = design->n_rocks + size,
    .has_comets = design->has_comets,
  };

  for (const FixtureDesign *each = design->fixtures;
       self.n_fixtures < SK_MOST_FIXTURES && each->radius > 0; each++)
    self.fixtures[self.n_fixtures++] =
        (SkFixture){ each->kind, sk_space_layout_locate (&self, each->place.x, each->place.y),
                     each->radius, each->reach * half_height };
  return self;
}

SkVector
sk_space_layout_locate (const SkSpaceLayout *self, double across, double down)
{
  return sk_vector_add (self->middle, sk_vector (across * self->half.x, down * self->half.y));
}

double
sk_space_layout_get_depth (const SkSpaceLayout *self, SkVector position)
{
  return MIN (self->half.x - fabs (position.x - self->middle.x),
              self->half.y - fabs (position.y - self->middle.y));
}

SkVector
sk_space_layout_get_pull (const SkSpaceLayout *self, SkVector position)
{
  SkVector pull = { 0 };

  for (const SkFixture *well = self->fixtures; well < self->fixtures + self->n_fixtures; well++)
    {
      SkVector way = sk_vector_subtract (well->position, position);
      double distance = MAX (sk_vector_length (way), 1);
      double nearness = distance < well->reach ? 1 - distance / well->reach : 0;

      pull = sk_vector_add (pull,
                            sk_vector_scale (way, STRONGEST_PULL * nearness * nearness / distance));
    }
  return pull;
}

const SkFixture *
sk_space_layout_find_fixture (const SkSpaceLayout *self, SkVector center, double radius)
{
  for (const SkFixture *each = self->fixtures; each < self->fixtures + self->n_fixtures; each++)
    if (sk_vector_distance (each->position, center) < each->radius + radius)
      return each;
  return NULL;
}

gboolean
sk_space_layout_is_within_reach (const SkSpaceLayout *self, SkVector position)
{
  return sk_space_layout_get_depth (self, position) > FENCE_BERTH
         && sk_space_layout_find_fixture (self, position, FIXTURE_BERTH) == NULL;
}

static gboolean
turn_back (double offset, double *speed, double room, double keep)
{
  if (fabs (offset) < room || offset * *speed <= 0)
    return FALSE;

  *speed *= -keep;
  return TRUE;
}

gboolean
sk_space_layout_fence_in (const SkSpaceLayout *self, SkBody *body, double radius, double keep)
{
  SkVector offset = sk_vector_subtract (body->position, self->middle);
  gboolean across = turn_back (offset.x, &body->velocity.x, self->half.x - radius, keep);
  gboolean down = turn_back (offset.y, &body->velocity.y, self->half.y - radius, keep);

  return across || down;
}

double
sk_body_bounce (SkBody *body, SkVector center, double least)
{
  SkVector away =
      sk_vector_polar (sk_vector_angle (sk_vector_subtract (body->position, center)), 1);
  double closing = -sk_vector_dot (body->velocity, away);

  if (closing <= 0)
    return 0;

  body->velocity =
      sk_vector_add (body->velocity, sk_vector_scale (away, closing + MAX (closing, least)));
  return closing;
}
