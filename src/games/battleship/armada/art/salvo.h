/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/armada/art/layout.h"

/* The host ends a round at once, but shells take time to fly. This holds the views, lets each salvo
 * come down shell by shell, and makes all that is seen and heard of it. Without animation it holds
 * nothing back, and only the sounds are left. */
typedef struct SkSalvo SkSalvo;

/* Nothing to show yet. Its effects are placed by @layout, which must last as long as it does. */
SkSalvo *sk_salvo_new (const SkArmadaLayout *layout);

/* Frees @self. */
void sk_salvo_free (SkSalvo *self);

/* Forgets every view, and ends every animation. */
void sk_salvo_reset (SkSalvo *self);

/* Queues a copy of @armada. For a player who @is_awaited in it, older salvos are skipped. */
void sk_salvo_push (SkSalvo *self, const SkArmada *armada, gboolean is_awaited);

/* Shows and sounds the guns of @seat, which has just picked its cell. */
void sk_salvo_load (SkSalvo *self, int seat);

/* Lets @seconds pass. Returns whether anything still moves. */
gboolean sk_salvo_advance (SkSalvo *self, double seconds);

/* The battle as far as it has been shown. It has no seats before the first view. */
const SkArmada *sk_salvo_get_shown (const SkSalvo *self);

/* Whether shells are in the air, or more are to come. */
gboolean sk_salvo_is_behind (const SkSalvo *self);

/* Whether every view has been shown, for long enough. */
gboolean sk_salvo_is_settled (const SkSalvo *self);

/* A bit for each ship of @seat that @self draws going down. */
guint sk_salvo_get_sinking (const SkSalvo *self, int seat);

/* How far the last ship of @seat has gone down, from 0 to 1. */
double sk_salvo_get_depth (const SkSalvo *self, int seat);

/* How far to move the card of @seat in this frame. */
SkVector sk_salvo_get_shake (const SkSalvo *self, int seat);

/* Draws what moves on the card of @seat. */
void sk_salvo_draw_on_card (const SkSalvo *self, SkDrawing *drawing, int seat);

/* Draws the shells, and what they do on the chart. */
void sk_salvo_draw (const SkSalvo *self, SkDrawing *drawing);
