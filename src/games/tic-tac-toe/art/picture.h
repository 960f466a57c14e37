/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/art/layout.h"
#include "games/tic-tac-toe/position.h"

/* The moving picture of a match: the board, the marks as they are drawn, the players' stands and
 * the flourish at the end. */
typedef struct SkTicTacToePicture SkTicTacToePicture;

/* How long a mark takes to draw, and the winning line after it. */
#define SK_TIC_TAC_TOE_MARK_SECONDS 0.32
#define SK_TIC_TAC_TOE_LINE_SECONDS 0.4

/* An empty board. */
SkTicTacToePicture *sk_tic_tac_toe_picture_new (void);

/* Frees @self. */
void sk_tic_tac_toe_picture_free (SkTicTacToePicture *self);

/* Sets the colour of X. */
void sk_tic_tac_toe_picture_set_color (SkTicTacToePicture *self, SkColor x_color);

/* Sets the name under the stand of @seat. */
void sk_tic_tac_toe_picture_set_name (SkTicTacToePicture *self, int seat, const char *name);

/* Shows @position, and starts drawing what is new in it. A win is met with confetti if it
 * @is_welcome. */
void sk_tic_tac_toe_picture_show (SkTicTacToePicture *self, const SkTicTacToePosition *position,
                                  gboolean is_welcome);

/* Points out @cell to the seat that is to move, or none if it is SK_NO_CELL. */
void sk_tic_tac_toe_picture_set_hint (SkTicTacToePicture *self, int cell);

/* Shakes the mark on @cell, to say that it is taken. */
void sk_tic_tac_toe_picture_nudge (SkTicTacToePicture *self, int cell);

/* Lets @seconds pass. Returns whether anything is left to animate. */
gboolean sk_tic_tac_toe_picture_advance (SkTicTacToePicture *self, double seconds);

/* Draw the players and the empty board, and then all that lies on it. Both come after
 * sk_tic_tac_toe_layout_enter(). */
void sk_tic_tac_toe_picture_draw_board (const SkTicTacToePicture *self, SkDrawing *drawing,
                                        const SkTicTacToeLayout *layout);
void sk_tic_tac_toe_picture_draw_marks (const SkTicTacToePicture *self, SkDrawing *drawing,
                                        const SkTicTacToeLayout *layout);
