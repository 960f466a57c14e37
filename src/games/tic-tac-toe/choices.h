/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/first-move.h"
#include "games/tic-tac-toe/username.h"

/* Everything that the form of Tic-Tac-Toe shows. The widgets say what was entered and are then set
 * from this; nothing is read back from them. */

typedef enum
{
  SK_TIC_TAC_TOE_CHOICES_INITIAL,
  /* They were submitted with errors, which are shown until they are put right. */
  SK_TIC_TAC_TOE_CHOICES_WRONG,
  /* They were valid when submitted, and change no more. */
  SK_TIC_TAC_TOE_CHOICES_LOCKED,
} SkTicTacToeChoicesState;

/* A plain value, to be read freely and changed only through these functions. */
typedef struct
{
  SkTicTacToeChoicesState state;
  char *name;
  /* Of the player's X, as 0xRRGGBB. */
  guint32 color;
  SkLevel level;
  SkFirstMove first_move;
  gboolean has_name_error;
  gboolean has_color_error;
} SkTicTacToeChoices;

/* An empty form. */
SkTicTacToeChoices sk_tic_tac_toe_choices_new (void);

/* Frees what @self holds. */
void sk_tic_tac_toe_choices_clear (SkTicTacToeChoices *self);

/* Makes @self a copy of @other, and frees what it held. */
void sk_tic_tac_toe_choices_assign (SkTicTacToeChoices *self, const SkTicTacToeChoices *other);

/* Each changes one choice, unless they are locked. An error goes as soon as it is put right. */
void sk_tic_tac_toe_choices_set_name (SkTicTacToeChoices *self, const char *name);
void sk_tic_tac_toe_choices_set_color (SkTicTacToeChoices *self, guint32 color);
void sk_tic_tac_toe_choices_set_level (SkTicTacToeChoices *self, SkLevel level);
void sk_tic_tac_toe_choices_set_first_move (SkTicTacToeChoices *self, SkFirstMove first_move);

/* Start Game. Returns whether a match is to be asked for, which is so only once. */
gboolean sk_tic_tac_toe_choices_submit (SkTicTacToeChoices *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkTicTacToeChoices, sk_tic_tac_toe_choices_clear)
