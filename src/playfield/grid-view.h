/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "playfield/canvas/canvas.h"
#include "playfield/canvas/grid.h"

/* A canvas with a grid of cells, and a cursor on it that follows the keys, the pointer and touch.
 *
 * Signals:
 *   "cursor-moved" ()
 *   "dragged" (int cell)    a press on that cell has become a drag; the cursor is still there
 *   "activated" (int cell)  Enter, Space, a click or the end of a drag; SK_NO_CELL off the grid
 */
#define SK_TYPE_GRID_VIEW (sk_grid_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkGridView, sk_grid_view, SK, GRID_VIEW, SkCanvas)

struct _SkGridViewClass
{
  SkCanvasClass parent_class;

  /* Where the cells lie, at the size that @self has now. */
  SkGrid (*get_grid) (SkGridView *self);
};

/* The cell under the cursor. */
int sk_grid_view_get_cursor (SkGridView *self);

/* Moves the cursor to @cell, or to the last cell if the grid has none such. */
void sk_grid_view_set_cursor (SkGridView *self, int cell);

/* Puts the cursor on the first cell, without a signal. */
void sk_grid_view_reset_cursor (SkGridView *self);

/* Whether the cursor is in use: the pointer is on the grid, or it has the focus. */
gboolean sk_grid_view_shows_cursor (SkGridView *self);

/* A thumbnail is too small to aim at, so a click only gives it the focus. */
void sk_grid_view_set_thumbnail (SkGridView *self, gboolean is_thumbnail);
