/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"

/* A view as a plain value. Whatever sk_battleship_view_read() accepts is safe to index and to draw.
 */
typedef struct
{
  SkPhase phase;
  int turn;
  int winner;
  /* By seat. */
  SkBoard boards[2];
} SkBattleshipView;

/* Reads the view that came for @seat, or for a spectator if that is SK_NO_SEAT. Returns FALSE,
 * and changes nothing, if it makes no sense. */
gboolean sk_battleship_view_read (SkBattleshipView *self, int seat, JsonObject *json);

/* Adds to @view as much of the two @boards as @seat may know in this @phase. */
void sk_battleship_view_write (const SkBoard boards[2], SkPhase phase, int seat, JsonObject *view);

/* Write and read the size and the player's own @board alone, for modes with a view of their own. */
void sk_battleship_view_write_own (const SkBoard *board, JsonObject *view);
gboolean sk_battleship_view_read_own (SkBoard *board, JsonObject *view);

/* Sets @member of @view to the column and row of @cell, on a board of this @side. */
void sk_battleship_view_write_cell (int side, int cell, const char *member, JsonObject *view);
