/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/space.h"

/* A rock: how it bounces and how it breaks. */

#define SK_ROCK_TOP_SPEED 250.0
#define SK_ROCK_SPEED_STEP 2.0
#define SK_ROCK_PIECES 2

typedef enum
{
  SK_ROCK_SMALL,
  SK_ROCK_MEDIUM,
  SK_ROCK_LARGE,
  SK_N_ROCK_SIZES,
} SkRockSize;

typedef struct
{
  SkBody body;
  /* A window also takes the rock's shape and spin from this. */
  int id;
  SkRockSize size;
} SkRock;

/* The radius of a rock of @size. */
double sk_rock_radius (SkRockSize size);

/* Sets the course of @self to the nearest that a rock can have. */
void sk_rock_set_velocity (SkRock *self, SkVector velocity);

/* If the two touch and are closing, bounces them apart, the lighter one faster. */
void sk_rock_bounce (SkRock *self, SkRock *other, double space_size);

/* Fills @pieces, apart from their ids, with what a blow along @angle leaves of @self. Returns how
 * many there are: none of the smallest rock. */
int sk_rock_break (const SkRock *self, double angle, double space_size, SkRandom *random,
                   SkRock pieces[SK_ROCK_PIECES]);
