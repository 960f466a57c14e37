/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"

#define SK_ARMADA_SIDE 10
#define SK_ARMADA_CELLS (SK_ARMADA_SIDE * SK_ARMADA_SIDE)
#define SK_ARMADA_LEAST_SEATS 3

/* One player's waters, and what that player has done. */
typedef struct
{
  SkBoard board;
  /* The cell fired at in each round that is over. No cell is there twice. */
  guint8 shots[SK_ARMADA_CELLS];
  int n_shots;
  /* One for each rival's ship that a shot struck, and for each that it helped to sink. */
  int n_hits;
  int n_sinkings;
  /* The shots that struck at least one ship. */
  int n_good_shots;
} SkArmadaSeat;

/* A battle of many fleets, as the rules know it or as far as a view shows it. A plain value. */
typedef struct
{
  SkGameState state;
  int n_seats;
  SkArmadaSeat seats[SK_MAX_SEATS];
} SkArmada;

/* A battle in which no fleet has been placed yet. */
SkArmada sk_armada_new (int n_seats);

/* Whether @seat has a ship that is not sunk. */
gboolean sk_armada_is_afloat (const SkArmada *self, int seat);

/* A bit for each seat that has. */
guint sk_armada_get_afloat (const SkArmada *self);

/* How many rounds are over. */
int sk_armada_count_salvos (const SkArmada *self);

/* The round that is being played, from 1; after the end, the last one. */
int sk_armada_get_round (const SkArmada *self);

/* The cell that @seat fired at in the latest salvo, or SK_NO_CELL if it had no part in that. */
int sk_armada_get_last_shot (const SkArmada *self, int seat);

/* Whether @seat has fired at @cell in any round that is over. */
gboolean sk_armada_has_fired_at (const SkArmada *self, int seat, int cell);

/* A bit for each rival of @shooter that is afloat, and in whose waters @cell has not been struck.
 * For SK_NO_SEAT everyone is a rival. */
guint sk_armada_find_targets (const SkArmada *self, int shooter, int cell);

/* Those of the targets in whose waters @cell is next to a hit on a ship that is afloat. */
guint sk_armada_find_leads (const SkArmada *self, int shooter, int cell);

/* Ends the round, in which each seat that is afloat has picked its cell in @picks. The next one
 * begins, unless at most one fleet is left. */
void sk_armada_fire (SkArmada *self, const int *picks);

/* Fills @places with the standings: by how long each fleet stayed afloat, and then by hits. */
void sk_armada_rank (const SkArmada *self, int *places);
