/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/melee/state.h"

/* For how long a wreck burns, and says whose it is. */
#define SK_MELEE_WRECK_SECONDS 3

/* One moment of a melee, as it is shown. */
typedef struct
{
  const SkMelee *melee;
  const SkSeating *seating;
  const SkTankLook *looks;
  /* For each seat, the seconds since its tank entered, was destroyed or was swapped. */
  const double *ages;
  /* For each seat, how many ticks its shells are ahead of the picture. */
  double shell_leads[SK_MELEE_MOST_TANKS];
  /* With the fraction of a tick. */
  double closing;
  /* Seconds of animation, or 0 for none. */
  double time;
  /* The widget's pixels to a cell, which keep lettering legible. */
  double cell_size;
} SkMeleePicture;

/* How the tank with this @number looks before anything has happened to it. */
SkTankLook sk_melee_get_look (const SkMelee *melee, int number);

/* The figure of @fighter. */
SkTankFigure sk_fighter_get_figure (const SkFighter *fighter, const SkTankLook *look);

/* Draws all that moves, in cells. */
void sk_melee_draw_fight (SkDrawing *drawing, const SkMeleePicture *picture);
