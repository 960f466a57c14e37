/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/view.h"

#include <glib-object.h>

/* The host answers at once, but a shell takes time to fly. This holds views and lets them
 * out at a pace that the eye can follow. Without animation it holds nothing back.
 *
 * Signals:
 *   "launch" (int seat, const SkSalvo *salvo)  shells set off for that seat's board
 *   "show" (int seat)   another view is current; shells have just come down in that seat's board,
 *                       unless it is SK_NO_SEAT
 *   "settled" ()        every view has been shown, for long enough
 */
#define SK_TYPE_VIEW_QUEUE (sk_view_queue_get_type ())
G_DECLARE_FINAL_TYPE (SkViewQueue, sk_view_queue, SK, VIEW_QUEUE, GObject)

/* Forgets every view. From now on each shot stays in view for @linger milliseconds longer. */
void sk_view_queue_reset (SkViewQueue *self, guint linger);

/* Queues a copy of @view. */
void sk_view_queue_push (SkViewQueue *self, const SkBattleshipView *view);

/* Shows all that is queued now, for a player who is ahead of the animation. */
void sk_view_queue_hurry (SkViewQueue *self);

/* The view that is current, or NULL before the first. */
const SkBattleshipView *sk_view_queue_get_view (SkViewQueue *self);
