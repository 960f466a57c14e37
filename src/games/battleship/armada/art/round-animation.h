/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/armada/art/layout.h"

/* The host ends a round at once, but shells take time to fly. This holds the views, lets each salvo
 * come down shell by shell, and makes all that is seen and heard of it. Without animation it holds
 * nothing back, and only the sounds are left. */
typedef struct SkRoundAnimation SkRoundAnimation;

/* Nothing to show yet. Its effects are placed by @layout, which must last as long as it does. */
SkRoundAnimation *sk_round_animation_new (const SkArmadaLayout *layout);

/* Frees @self. */
void sk_round_animation_free (SkRoundAnimation *self);

/* Forgets every view, and ends every animation. */
void sk_round_animation_reset (SkRoundAnimation *self);

/* Queues a copy of @armada. For a player who @is_awaited in it, older salvos are skipped. */
void sk_round_animation_push (SkRoundAnimation *self, const SkArmada *armada, gboolean is_awaited);

/* Shows and sounds the guns of @seat, which has just picked its cell. */
void sk_round_animation_load (SkRoundAnimation *self, int seat);

/* Lets @seconds pass. Returns whether anything still moves. */
gboolean sk_round_animation_advance (SkRoundAnimation *self, double seconds);

/* The battle as far as it has been shown. It has no seats before the first view. */
const SkArmada *sk_round_animation_get_shown (const SkRoundAnimation *self);

/* Whether shells are in the air, or more are to come. */
gboolean sk_round_animation_is_behind (const SkRoundAnimation *self);

/* Whether every view has been shown, for long enough. */
gboolean sk_round_animation_is_settled (const SkRoundAnimation *self);

/* A bit for each ship of @seat that @self draws going down. */
guint sk_round_animation_get_sinking (const SkRoundAnimation *self, int seat);

/* How far the last ship of @seat has gone down, from 0 to 1. */
double sk_round_animation_get_depth (const SkRoundAnimation *self, int seat);

/* How far to move the card of @seat in this frame. */
SkVector sk_round_animation_get_shake (const SkRoundAnimation *self, int seat);

/* Draws what moves on the card of @seat. */
void sk_round_animation_draw_on_card (const SkRoundAnimation *self, SkDrawing *drawing, int seat);

/* Draws the shells, and what they do on the chart. */
void sk_round_animation_draw (const SkRoundAnimation *self, SkDrawing *drawing);
