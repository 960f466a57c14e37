/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/art/board-art.h"

/* All that moves or sounds on one map: a shell, its splash or explosion, and a ship going down.
 * Without animation only the sounds are left. A map that @is_hostile is the right-hand one. */
typedef struct SkShotAnimation SkShotAnimation;

/* Nothing moving yet. */
SkShotAnimation *sk_shot_animation_new (void);

/* Frees @self. */
void sk_shot_animation_free (SkShotAnimation *self);

/* Ends every animation. */
void sk_shot_animation_reset (SkShotAnimation *self);

/* Ends the shell's flight and the sinking, since the board has changed. Smoke drifts on. */
void sk_shot_animation_settle (SkShotAnimation *self);

/* Fires a gun on some intact part of a ship in @board. Returns whether one is in view. */
gboolean sk_shot_animation_flash_gun (SkShotAnimation *self, const SkGrid *grid,
                                      const SkBoard *board, gboolean is_hostile);

/* Starts the shells of @salvo, which land in @seconds. */
void sk_shot_animation_launch (SkShotAnimation *self, const SkGrid *grid, const SkSalvo *salvo,
                               double seconds, gboolean is_hostile);

/* Plays the effect of the latest shots in @board. */
void sk_shot_animation_strike (SkShotAnimation *self, const SkGrid *grid, const SkBoard *board,
                               gboolean is_hostile);

/* Lets @seconds pass. Returns whether anything still moves. */
gboolean sk_shot_animation_advance (SkShotAnimation *self, double seconds);

/* The index of the ship that @self draws going down, or SK_NO_SHIP. */
int sk_shot_animation_get_sinking (const SkShotAnimation *self);

/* How far to move the map in this frame. */
SkVector sk_shot_animation_get_shake (const SkShotAnimation *self);

/* Draws all that moves. */
void sk_shot_animation_draw (const SkShotAnimation *self, SkDrawing *drawing, const SkGrid *grid);
