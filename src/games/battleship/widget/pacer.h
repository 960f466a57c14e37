/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/view.h"

#include <glib-object.h>

/* The host answers at once, but a shell takes time to fly. The pacer queues charts and lets them
 * out at a pace that the eye can follow. Without animation it holds nothing back.
 *
 * Signals:
 *   "launch" (int seat, int cell)  a shell sets off for that seat's waters
 *   "show" (int seat)              another chart is current; a shell has just come down in that
 *                                  seat's waters, unless it is SK_NO_SEAT
 *   "settled" ()                   every chart has been shown, for long enough
 */
#define SK_TYPE_PACER (sk_pacer_get_type ())
G_DECLARE_FINAL_TYPE (SkPacer, sk_pacer, SK, PACER, GObject)

/* Forgets every chart. From now on each shot stays in view for @linger milliseconds longer. */
void sk_pacer_reset (SkPacer *self, guint linger);

/* Queues a copy of @chart. */
void sk_pacer_push (SkPacer *self, const SkChart *chart);

/* Shows all that is queued now, for a player who is ahead of the animation. */
void sk_pacer_hurry (SkPacer *self);

/* The chart that is current, or NULL before the first. */
const SkChart *sk_pacer_get_chart (SkPacer *self);
