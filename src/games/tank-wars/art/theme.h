/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/random.h"
#include "playfield/paint/players.h"

/* The colours of Tank Wars. All its art is drawn in cells, and lit from the upper left. */

#define SK_TANK_INK 0x14161c
#define SK_TANK_GOLD 0xffd54a
#define SK_TANK_PLASMA 0x8ef4ff
#define SK_TANK_DRUM_RED 0xd8352a

/* What an arena looks like. */
typedef enum
{
  SK_LANDSCAPE_DESERT,
  SK_LANDSCAPE_MEADOW,
  SK_LANDSCAPE_GLACIER,
  SK_LANDSCAPE_FOUNDRY,
  SK_LANDSCAPE_PALACE,
  SK_LANDSCAPE_ARCADE,
  SK_LANDSCAPE_TOWN,
  SK_LANDSCAPE_BEACH,
  SK_N_LANDSCAPES,
} SkLandscape;

typedef struct
{
  /* The ground varies between the first two. The third is its specks, and tracks in it. */
  SkColor ground;
  SkColor ground_patch;
  SkColor dirt;
  SkColor dust;
  SkColor shadow;
  SkColor brick;
  SkColor steel;
  SkColor bank;
  SkColor shallows;
  SkColor deeps;
} SkTankTheme;

/* The colours of a @landscape. */
const SkTankTheme *sk_tank_theme_get (SkLandscape landscape);

/* @color towards white for an @amount up to 1, and towards black down to -1. */
SkColor sk_tank_shade (SkColor color, double amount);

/* A generator for the details of one cell, so that it looks the same each time it is drawn. */
SkRandom sk_tank_cell_random (int x, int y);
