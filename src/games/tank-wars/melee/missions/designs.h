/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "games/tank-wars/arena.h"

#define SK_N_MISSIONS 20

/* A view names its mission and lists only the damage, so a change to a plan needs a new version of
 * the view. */
typedef struct
{
  /* What it is about, marked with N_(). */
  const char *idea;
  /* The seconds within which it earns a star. */
  int par;
  /* The cells are those of an SkArenaHalf. A mark stands for the lower right corner of its cell:
   *
   *   P           where the players start
   *   S R K M G   a sentry, raider, bulwark, mortar or ghost
   *   s r k m g   the same, of which one comes for each player after the first
   *   + * >       a shield, spread shots or speed
   */
  char plan[SK_ARENA_HEIGHT][SK_ARENA_WIDTH + 1];
} SkMissionDesign;

/* Each mission's number and name, and the rest of it. */
extern const SkChoice sk_mission_choices[SK_N_MISSIONS];
extern const SkMissionDesign sk_mission_designs[SK_N_MISSIONS];
