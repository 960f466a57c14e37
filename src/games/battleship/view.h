/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/salvo.h"

/* A view as a plain value. Whatever sk_battleship_view_read() accepts is safe to index and to draw.
 */
typedef struct
{
  SkPhase phase;
  int turn;
  int winner;
  /* A turn is one shot for each ship afloat. */
  gboolean is_salvo;
  /* Whoever hits keeps the turn. */
  gboolean fires_again;
  /* By seat. */
  SkBoard boards[2];
} SkBattleshipView;

/* Reads the view that came for @seat, or for a spectator if that is SK_NO_SEAT. Returns FALSE,
 * and changes nothing, if it makes no sense. */
gboolean sk_battleship_view_read (SkBattleshipView *self, int seat, JsonObject *json);

/* How many shots @seat fires in its next turn. */
int sk_battleship_view_count_due (const SkBattleshipView *self, int seat);

/* The move with which @seat fires @salvo. */
JsonObject *sk_battleship_view_aim (const SkBattleshipView *self, int seat, const SkSalvo *salvo);

/* The seat that fired last, or would have; SK_NO_SEAT while placing, and without a winner. */
int sk_battleship_view_get_shooter (const SkBattleshipView *self);

/* Adds to the @view for @seat the turn in which each cell of the two @boards was fired at. */
void sk_battleship_view_write_turns (const SkBoard boards[2], int seat, JsonObject *view);

/* Adds to @view as much of the two @boards as @seat may know in this @phase. */
void sk_battleship_view_write (const SkBoard boards[2], SkPhase phase, int seat, JsonObject *view);

/* Write and read the size and the player's own @board alone, for modes with a view of their own. */
void sk_battleship_view_write_own (const SkBoard *board, JsonObject *view);
gboolean sk_battleship_view_read_own (SkBoard *board, JsonObject *view);

/* Sets @member of @view to the column and row of @cell, on a board of this @side. */
void sk_battleship_view_write_cell (int side, int cell, const char *member, JsonObject *view);
