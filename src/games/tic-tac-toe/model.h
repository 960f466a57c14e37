/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/position.h"

/* What the playfield of Tic-Tac-Toe knows of its match: the position, the clock and the tally.
 * Times are monotonic microseconds. */

typedef enum
{
  /* No match is on, so any view belongs to the one before. */
  SK_TIC_TAC_TOE_IDLE,
  /* A match has begun, and the board waits for its first view. */
  SK_TIC_TAC_TOE_READY,
  SK_TIC_TAC_TOE_PLAYING,
  SK_TIC_TAC_TOE_GAME_OVER,
} SkTicTacToeState;

typedef struct
{
  int wins;
  int losses;
  int draws;
} SkTicTacToeTally;

/* A plain value, to be read freely and changed only through these functions. */
typedef struct
{
  SkTicTacToeState state;
  /* The seat whose result is counted, or SK_NO_SEAT. */
  int own_seat;
  SkTicTacToePosition position;
  /* How long the match had run before its first view came here. */
  gint64 time_missed;
  gint64 first_view_at;
  gint64 ended_at;
  SkTicTacToeTally *tally;
} SkTicTacToeModel;

/* An empty board. Results are added to @tally, which must outlive the model. */
SkTicTacToeModel sk_tic_tac_toe_model_new (SkTicTacToeTally *tally);

/* A match begins, or is joined after @time_missed. The result of @own_seat is to count. */
void sk_tic_tac_toe_model_begin (SkTicTacToeModel *self, int own_seat, gint64 time_missed);

/* The match has reached @position. Returns FALSE if that is no news, or no match is on. */
gboolean sk_tic_tac_toe_model_advance (SkTicTacToeModel *self, const SkTicTacToePosition *position,
                                       gint64 now);

/* Empties the board. Nothing more counts until the next match begins. */
void sk_tic_tac_toe_model_reset (SkTicTacToeModel *self);

/* How long the match has run. */
gint64 sk_tic_tac_toe_model_get_time (const SkTicTacToeModel *self, gint64 now);
