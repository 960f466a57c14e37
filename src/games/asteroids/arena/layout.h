/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/space.h"

/* The part of an arena that never moves: a fence, and the fixtures inside it. A plain value. */

/* An arena lies in the middle of a space so large that nothing in it wraps. */
#define SK_ARENA_SPACE 8192.0
#define SK_MOST_FIXTURES 5
#define SK_N_LAYOUT_SIZES 3

/* The values are part of the view's format. */
typedef enum
{
  SK_LAYOUT_BELT,
  SK_LAYOUT_SUN,
  SK_LAYOUT_PINBALL,
  SK_LAYOUT_COMETS,
  SK_LAYOUT_TWINS,
  SK_N_LAYOUTS,
} SkLayoutKind;

typedef enum
{
  /* These two are wells: they pull ships and shots in, and destroy whatever touches them. */
  SK_FIXTURE_SUN,
  SK_FIXTURE_BLACK_HOLE,
  /* Throws back whatever touches it. */
  SK_FIXTURE_BUMPER,
} SkFixtureKind;

typedef struct
{
  SkFixtureKind kind;
  SkVector position;
  double radius;
  /* How far its pull is felt. */
  double reach;
} SkFixture;

typedef struct
{
  SkLayoutKind kind;
  /* Below SK_N_LAYOUT_SIZES. */
  int size;
  SkVector middle;
  /* From the middle to the bottom right corner. */
  SkVector half;
  int n_fixtures;
  SkFixture fixtures[SK_MOST_FIXTURES];
  /* How many large rocks it holds, or their worth in pieces. */
  int n_rocks;
  gboolean has_comets;
} SkSpaceLayout;

/* The size that suits @n_seats. */
int sk_space_layout_choose_size (int n_seats);

/* The layout of this @kind and @size. */
SkSpaceLayout sk_space_layout_new (SkLayoutKind kind, int size);

/* The point that is @across and @down of the way from the middle to the fence, each from -1 to 1.
 */
SkVector sk_space_layout_locate (const SkSpaceLayout *self, double across, double down);

/* How far @position is inside the fence; negative outside. */
double sk_space_layout_get_depth (const SkSpaceLayout *self, SkVector position);

/* The acceleration of a ship at @position. */
SkVector sk_space_layout_get_pull (const SkSpaceLayout *self, SkVector position);

/* The fixture that reaches into this circle, or NULL. */
const SkFixture *sk_space_layout_find_fixture (const SkSpaceLayout *self, SkVector center,
                                               double radius);

/* Whether a ship can safely fetch something from @position. */
gboolean sk_space_layout_is_within_reach (const SkSpaceLayout *self, SkVector position);

/* Turns @body back if it is leaving through the fence, with the share @keep of its speed across
 * that. Returns whether it did. */
gboolean sk_space_layout_fence_in (const SkSpaceLayout *self, SkBody *body, double radius,
                                   double keep);

/* Bounces @body off something that stands at @center, if it is heading into it, so that it leaves
 * no slower than @least. Returns the speed at which it came, or else 0. */
double sk_body_bounce (SkBody *body, SkVector center, double least);
