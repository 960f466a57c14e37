/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/art/scenes.h"

/* All that moves or sounds on one map: a shell, its splash or explosion, and a ship going down.
 * Without animation only the sounds are left. A map that @is_hostile is the right-hand one. */
typedef struct SkSalvo SkSalvo;

/* Nothing moving yet. */
SkSalvo *sk_salvo_new (void);

/* Frees @self. */
void sk_salvo_free (SkSalvo *self);

/* Ends every animation. */
void sk_salvo_reset (SkSalvo *self);

/* Ends the shell's flight and the sinking, since the waters have changed. Smoke drifts on. */
void sk_salvo_settle (SkSalvo *self);

/* Fires a gun on some intact part of a ship in @waters. Returns whether one is in view. */
gboolean sk_salvo_flash_gun (SkSalvo *self, const SkGrid *grid, const SkWaters *waters,
                             gboolean is_hostile);

/* Starts a shell that reaches @cell in @seconds. */
void sk_salvo_launch (SkSalvo *self, const SkGrid *grid, int cell, double seconds,
                      gboolean is_hostile);

/* Plays the effect of the last shot in @waters. */
void sk_salvo_strike (SkSalvo *self, const SkGrid *grid, const SkWaters *waters,
                      gboolean is_hostile);

/* Lets @seconds pass. Returns whether anything still moves. */
gboolean sk_salvo_advance (SkSalvo *self, double seconds);

/* The index of the ship that @self draws going down, or SK_NO_SHIP. */
int sk_salvo_get_sinking (const SkSalvo *self);

/* How far to move the map in this frame. */
SkVector sk_salvo_get_shake (const SkSalvo *self);

/* Draws all that moves. */
void sk_salvo_draw (const SkSalvo *self, cairo_t *cr, const SkGrid *grid);
