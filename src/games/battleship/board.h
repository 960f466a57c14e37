/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/fleet.h"

/* What is known of a cell. The values are part of the protocol. */
typedef enum
{
  SK_MARK_WATER = '.',
  SK_MARK_SHIP = 'S',
  SK_MARK_MISS = 'o',
  SK_MARK_HIT = 'x',
  SK_MARK_SUNK = '#',
} SkMark;

/* One player's board: the fleet, and the shots fired at it. A plain value. */
typedef struct
{
  SkFleet fleet;
  /* An SkMark for each cell, as a string. */
  char marks[SK_MAX_CELLS + 1];
  /* The cell of the latest shot at this board, or SK_NO_CELL. */
  int last_shot;
  /* By cell, the shooter's turn in which it was fired at, from 1; or 0 where that is not known. */
  guint8 turns[SK_MAX_CELLS];
  /* The fleet is final. */
  gboolean is_ready;
} SkBoard;

/* A board that holds the placed ships of @fleet, before any shot. It is ready if that is all. */
SkBoard sk_board_new (const SkFleet *fleet);

/* The number of cells. */
int sk_board_count_cells (const SkBoard *self);

/* How many cells bear one of the marks in the string @marks. */
int sk_board_count_marks (const SkBoard *self, const char *marks);

/* The mark of @cell. */
static inline SkMark
sk_board_get_mark (const SkBoard *self, int cell)
{
  return (guchar) self->marks[cell];
}

/* Whether @cell has been fired at. */
gboolean sk_board_is_shot (const SkBoard *self, int cell);

/* Whether @cell has not been fired at, but must be empty because ships keep apart. */
gboolean sk_board_is_ruled_out (const SkBoard *self, int cell);

/* The highest of its turns. */
int sk_board_count_turns (const SkBoard *self);

/* The length of the longest line of hits that ends next to @cell. */
int sk_board_count_hits_beside (const SkBoard *self, int cell);

/* Takes @marks from a view, unless that is NULL or not one mark for each cell. */
gboolean sk_board_read_marks (SkBoard *self, const char *marks);

/* Whether the two have the same marks, ships and last shot. */
gboolean sk_board_look_alike (const SkBoard *self, const SkBoard *other);

/* Fires at @cell, which must not have been fired at, and returns its new mark. */
SkMark sk_board_fire (SkBoard *self, int cell);

/* What the enemy knows of @self: no ship that is still afloat, only the hits on it. */
SkBoard sk_board_conceal (const SkBoard *self);

/* The move that fires at @cell. */
JsonObject *sk_board_aim (const SkBoard *self, int cell);

/* Reads the cell that @move fires at, or refuses it and returns SK_NO_CELL. */
int sk_board_read_shot (const SkBoard *self, JsonObject *move, GError **error);
