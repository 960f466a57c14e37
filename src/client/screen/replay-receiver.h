/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/people.h"

/* The replay that a player shows on a big screen.
 *
 * Signals:
 *   "began" ()                           the next view does not follow from the last
 *   "view" (int seat, JsonObject *view)
 *   "changed" ()                         whether there is a replay, or its speed
 */
#define SK_TYPE_REPLAY_RECEIVER (sk_replay_receiver_get_type ())
G_DECLARE_FINAL_TYPE (SkReplayReceiver, sk_replay_receiver, SK, REPLAY_RECEIVER, GObject)

/* A receiver for the clients of a screen's session. */
SkReplayReceiver *sk_replay_receiver_new (SkPeople *clients);

/* Who sits where, or NULL while nobody shows a replay. */
const SkSeating *sk_replay_receiver_get_seating (SkReplayReceiver *self);

/* Emits the latest view again, if there is one, for a playfield that has just been made. */
void sk_replay_receiver_repeat_view (SkReplayReceiver *self);

/* Who shows it. */
const char *sk_replay_receiver_get_sender (SkReplayReceiver *self);

/* As a factor, or 0 while it is paused. */
double sk_replay_receiver_get_speed (SkReplayReceiver *self);
