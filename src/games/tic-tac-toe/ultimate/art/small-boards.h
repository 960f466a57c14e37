/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/art/marks.h"
#include "games/tic-tac-toe/ultimate/position.h"

/* The nine small boards, which lie on the tiles of the large one and share its units. */
typedef struct
{
  SkUltimate position;
  /* How far the last mark has been drawn, from 0 to 1. */
  double progress;
  /* The square with a frame around it, or SK_NO_CELL. */
  int cursor;
  /* Whether the move there is shown faintly, with the board that it would send the other to. */
  gboolean previews;
  /* The square that is advised, or SK_NO_CELL. */
  int hint;
  /* How strongly the boards to play in are pointed out after a wrong move, from 0 to 1. */
  double alarm;
} SkSmallBoards;

/* Empty boards at rest, with nothing pointed out. */
SkSmallBoards sk_small_boards_new (void);

/* Draws @self. */
void sk_small_boards_draw (const SkSmallBoards *self, SkDrawing *drawing,
                           const SkTicTacToeLook *look);
