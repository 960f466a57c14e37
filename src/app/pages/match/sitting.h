/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/match/plan.h"
#include "net/client/client.h"
#include "protocol/events.h"

/* This window's part in a run of matches: one player on a host somewhere, or one or two players on
 * a host of their own. It turns what their clients hear into one story.
 *
 * Signals:
 *   "began" ()                           a match has begun, and the seating is new
 *   "view" (int seat, JsonObject *view)
 *   "refused" (int seat, const char *explanation)
 *   "ended" (JsonObject *view)           once a match, before its first view that is over; also
 * when a player here gives up a game that is being played "seats-changed" ()
 */
#define SK_TYPE_SITTING (sk_sitting_get_type ())
G_DECLARE_FINAL_TYPE (SkSitting, sk_sitting, SK, SITTING, GObject)

/* Starts the match of @plan on a host inside this process. */
SkSitting *sk_sitting_new_local (const SkPlan *plan);

/* Follows the matches that @client gets into. */
SkSitting *sk_sitting_new_remote (SkClient *client);

/* The same, at a host that is this window's alone. */
SkSitting *sk_sitting_new_private (SkClient *client);

/* Who sits where in the current or last match. */
const SkSeating *sk_sitting_get_seating (SkSitting *self);

/* The current "match" message, as the first seat here got it; or NULL. */
JsonObject *sk_sitting_get_match (SkSitting *self);

/* Fills in the setup and the names of @seating from a "match" message, if that makes sense. */
gboolean sk_sitting_read_seating (SkSeating *seating, JsonObject *match);

/* What @seat has said. */
SkSeatState sk_sitting_get_seat_state (SkSitting *self, int seat);

/* Whether a match that is played or watched here has yet to end. */
gboolean sk_sitting_is_under_way (SkSitting *self);

/* Whether a player here is in a match that leaving would lose. */
gboolean sk_sitting_is_running (SkSitting *self);

/* Whether there is a match, running or over, that this window has not left. */
gboolean sk_sitting_has_match (SkSitting *self);

/* The latest round trip to the host, in microseconds. */
gint64 sk_sitting_get_round_trip (SkSitting *self);

/* Sends @message as @seat, marked for the current match alone. */
void sk_sitting_send (SkSitting *self, int seat, JsonObject *message);

/* Has every player here ask to play again. */
void sk_sitting_play_again (SkSitting *self);

/* Leaves the match, or whatever is being waited for. */
void sk_sitting_leave (SkSitting *self);

/* Forgets the match, because the host has. */
void sk_sitting_forget (SkSitting *self);
