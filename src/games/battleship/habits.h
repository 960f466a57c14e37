/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"

#define SK_MOST_PAST_FLEETS 16

/* Where a player hid their ships in the last games that were played to the end. A plain value. */
typedef struct
{
  int side;
  int n_fleets;
  /* The oldest first. Each has SK_MARK_SHIP or SK_MARK_WATER for every cell. */
  char fleets[SK_MOST_PAST_FLEETS][SK_MAX_CELLS + 1];
} SkHabits;

/* By cell, how many times likelier a ship is there than in a random layout. */
typedef struct
{
  float cells[SK_MAX_CELLS];
} SkBias;

/* Adds the fleet that lies under the @marks of its owner's board, and forgets the oldest if there
 * is no room. Returns FALSE, and changes nothing, unless that is a mark a cell, and has a ship. */
gboolean sk_habits_add (SkHabits *self, const char *marks);

/* Sets "past" of @object, a move or a view, unless there is no fleet to tell of. */
void sk_habits_write (const SkHabits *self, JsonObject *object);

/* Reads "past" of @object, which may lack it, for a board of this @side; or refuses it. */
gboolean sk_habits_read (SkHabits *self, int side, JsonObject *object, GError **error);

/* Where the player may be expected to hide @fleet. A habit counts only as far as it would have
 * foretold each past fleet from the others, so random layouts leave the bias near 1. */
SkBias sk_habits_get_bias (const SkHabits *self, const SkFleet *fleet);
