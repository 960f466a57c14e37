/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/art/review-art.h"
#include "playfield/grid-view.h"

/* One player's board on the screen. It knows no rules. */
#define SK_TYPE_MAP (sk_map_get_type ())
G_DECLARE_FINAL_TYPE (SkMap, sk_map, SK, MAP, SkGridView)

/* How long a shell is in the air, in milliseconds. */
#define SK_SHELL_FLIGHT 380

typedef enum
{
  SK_MAP_QUIET,
  /* In the dark, while the enemy places a fleet. */
  SK_MAP_DIMMED,
  /* The next shot lands here. */
  SK_MAP_THREATENED,
  /* The next shot lands here, and the player at this window aims it. */
  SK_MAP_AIMING,
} SkMapStyle;

/* Marks @self as the enemy's map, which is the right-hand one. */
void sk_map_set_hostile (SkMap *self);

/* Empties the sea, ends every animation and puts the cursor on the first cell. */
void sk_map_reset (SkMap *self);

/* Shows @board at once. */
void sk_map_set_board (SkMap *self, const SkBoard *board);

/* What @self shows. */
const SkBoard *sk_map_get_board (SkMap *self);

/* Sets what the frame and the cursor look like. */
void sk_map_set_style (SkMap *self, SkMapStyle style);

/* Shows @ship held above the water, and whether it @fits there. NULL shows none. */
void sk_map_hold_ship (SkMap *self, const SkShip *ship, gboolean fits);

/* Marks the cells of @salvo as aimed at. */
void sk_map_set_sights (SkMap *self, const SkSalvo *salvo);

/* Shows the turn of @review with the index @turn, and its odds. @review must last until the next
 * call, or the next reset. */
void sk_map_show_odds (SkMap *self, const SkReview *review, int turn);

/* Shows a gun of this map's fleet firing, if any ship is in view. */
void sk_map_flash_gun (SkMap *self);

/* Sends the shells of @salvo on their way, from the side of the other map. */
void sk_map_launch (SkMap *self, const SkSalvo *salvo);

/* Plays the splash, explosion or sinking of the latest shots in the board shown. */
void sk_map_strike (SkMap *self);
