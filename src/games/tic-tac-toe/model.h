/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/position.h"
#include "games/tic-tac-toe/username.h"

/* Everything that the page of Tic-Tac-Toe shows. The widgets tell the model what happened and are
 * then set from it; nothing is read back from them. Times are monotonic microseconds. */

typedef enum
{
  /* The form, with no error. */
  SK_TIC_TAC_TOE_INITIAL,
  /* The form, with its errors. */
  SK_TIC_TAC_TOE_INPUT_ERROR,
  /* The choices are valid and locked, and the board waits for the match's first view. */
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

  char *name;
  /* Of the player's X, as 0xRRGGBB. */
  guint32 color;
  SkLevel level;
  gboolean has_name_error;
  gboolean has_color_error;

  /* The match came from the form, not from the lobby. */
  gboolean is_from_form;
  /* Until then, any view belongs to the match before. */
  gboolean has_begun;
  /* The seat whose result is counted, or SK_NO_SEAT. */
  int own_seat;
  SkTicTacToePosition position;
  gint64 started_at;
  gint64 ended_at;
  SkTicTacToeTally *tally;
} SkTicTacToeModel;

/* An empty form. Results are added to @tally, which must outlive the model. */
SkTicTacToeModel sk_tic_tac_toe_model_new (SkTicTacToeTally *tally);

/* Frees what @self holds. */
void sk_tic_tac_toe_model_clear (SkTicTacToeModel *self);

/* Whether the form is shown, where otherwise the board is and the choices are locked. */
gboolean sk_tic_tac_toe_model_shows_form (const SkTicTacToeModel *self);

/* Each changes one choice, unless they are locked. An error goes as soon as it is put right. */
void sk_tic_tac_toe_model_set_name (SkTicTacToeModel *self, const char *name);
void sk_tic_tac_toe_model_set_color (SkTicTacToeModel *self, guint32 color);
void sk_tic_tac_toe_model_set_level (SkTicTacToeModel *self, SkLevel level);

/* Start Game, or Play Again. Returns whether a match is to be asked for. */
gboolean sk_tic_tac_toe_model_submit (SkTicTacToeModel *self);

/* A match begins, and the result of @own_seat is to count. */
void sk_tic_tac_toe_model_begin (SkTicTacToeModel *self, gboolean is_against_computer,
                                 int own_seat);

/* The match has reached @position. Returns FALSE if that is no news, or no match is on. */
gboolean sk_tic_tac_toe_model_advance (SkTicTacToeModel *self, const SkTicTacToePosition *position,
                                       gint64 now);

/* Back to the form, with the choices and the tally kept. */
void sk_tic_tac_toe_model_reset (SkTicTacToeModel *self);

/* How long the match has run. */
gint64 sk_tic_tac_toe_model_get_time (const SkTicTacToeModel *self, gint64 now);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkTicTacToeModel, sk_tic_tac_toe_model_clear)
