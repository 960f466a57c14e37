/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"
#include "playfield/playfield.h"

/* The page before a melee, on which all players at this window pick their tanks at once. */
#define SK_TYPE_MELEE_CHOOSER (sk_melee_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SkMeleeChooser, sk_melee_chooser, SK, MELEE_CHOOSER, AdwBin)

/* A page that sends its moves through @playfield, which must own it. */
SkMeleeChooser *sk_melee_chooser_new (SkPlayfield *playfield);

/* Readies @self for the match that its playfield has begun. Each seat's last choice stays under its
 * cursor. */
void sk_melee_chooser_begin (SkMeleeChooser *self);

/* Shows who has picked. Whoever has not when play begins gets the tank under their cursor. */
void sk_melee_chooser_show (SkMeleeChooser *self, const SkMelee *melee);

/* Left and right move the cursor of @seat, and fire picks. */
void sk_melee_chooser_press (SkMeleeChooser *self, int seat, SkButtons button);

/* Picks the other tank for @seat. */
void sk_melee_chooser_swap (SkMeleeChooser *self, int seat);
