/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/widget/fleet-editor.h"

/* Shows both sides: for each a name, a map and a roster of ships. The maps are side by side when
 * there is room; otherwise the active one is large and the other a thumbnail. */
#define SK_TYPE_BOARDS_VIEW (sk_boards_view_get_type ())
G_DECLARE_FINAL_TYPE (SkBoardsView, sk_boards_view, SK, BOARDS_VIEW, GtkWidget)

typedef enum
{
  SK_SIDE_OWN,
  SK_SIDE_TARGET,
  SK_N_SIDES,
} SkSide;

/* The map of @side, which @self owns. */
SkMap *sk_boards_view_get_map (SkBoardsView *self, SkSide side);

/* The editor, which @self owns. It works on the player's own map. */
SkFleetEditor *sk_boards_view_get_editor (SkBoardsView *self);

/* Empties both sides, and closes the editor. */
void sk_boards_view_reset (SkBoardsView *self);

/* Shows @board on @side, as those of the player @name. An open editor keeps its map. */
void sk_boards_view_show (SkBoardsView *self, SkSide side, const char *name, const SkBoard *board);

/* Makes @side the large one, where only one can be. So does giving its map the focus. */
void sk_boards_view_set_active (SkBoardsView *self, SkSide side);
