/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "games/tank-wars/arena.h"

/* The ground of a melee, and the places on it. Its tanks are little more than a cell wide, so an
 * arena of the duel's size has room for eight. */

#define SK_MELEE_TEAMS 2
#define SK_MELEE_MOST_SPOTS 6

/* A view names its layout and lists only the damage, so a change to a layout, or to the making of
 * mazes, needs a new version of the view. */
typedef enum
{
  SK_LAYOUT_COURTYARD,
  SK_LAYOUT_BRIDGES,
  SK_LAYOUT_PINBALL,
  SK_LAYOUT_DEPOT,
  SK_LAYOUT_OLD_TOWN,
  SK_LAYOUT_LAGOON,
  SK_LAYOUT_FORTS,
  /* Those before it are designed, and this one is made from a seed. */
  SK_LAYOUT_MAZE,
  SK_N_LAYOUTS,
  /* That of a mission, which sk_mission_map_init() makes. */
  SK_LAYOUT_MISSION = SK_N_LAYOUTS,
} SkLayout;

typedef struct
{
  SkLayout layout;
  /* What a maze was made from, or the index of a mission. */
  guint16 seed;
  /* Before any damage. */
  SkArena arena;
  /* Where tanks enter. In a designed arena the even pads are on the right, which is the side of
   * team 0, and each odd one is the image of the one before. */
  SkVector pads[SK_MAX_SEATS];
  /* Where each team's flag stands. */
  SkVector bases[SK_MELEE_TEAMS];
  /* Where pickups appear. */
  SkVector spots[SK_MELEE_MOST_SPOTS];
  int n_spots;
} SkMeleeMap;

/* Makes @self the map of this @layout. Only a maze depends on @seed. */
void sk_melee_map_init (SkMeleeMap *self, SkLayout layout, guint16 seed);
