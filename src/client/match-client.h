/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/match-request.h"
#include "client/match-result.h"
#include "client/people.h"

typedef enum
{
  SK_MATCH_NONE,
  /* At a table, or for the answer to a challenge. */
  SK_MATCH_WAITING,
  /* Asked of a host that is this window's alone, which will answer in a moment. */
  SK_MATCH_STARTING,
  SK_MATCH_RUNNING,
  /* Over, and not yet left. */
  SK_MATCH_OVER,
} SkMatchState;

#define SK_TYPE_MATCH_STATE (sk_match_state_get_type ())
GType sk_match_state_get_type (void);

/* This window's part in the matches at one host, as its players or as a spectator. Each person at
 * the window is a client of the host, and this makes one story of what they hear.
 *
 * Properties:
 *   "state"      an SkMatchState, notified also when one match or wait follows another
 *   "own-turn"   whether a turn-based game waits for a player here
 *
 * Signals:
 *   "began" ()                           the seating is new; before "state" is notified
 *   "reseated" (const SkSeatEvent *handover)   the seating has changed in mid-match. @handover is
 *                                        NULL if only who is away has
 *   "view" (int seat, JsonObject *view)
 *   "ended" ()                           once a match: after its last view, or when a player here
 *                                        gives it up
 *   "refused" (int seat, const char *explanation)   a move of @seat, or with SK_NO_SEAT, any other
 *                                                   request
 *   "seat-changed" (int seat)
 *   "clock-changed" ()
 *   "duel-changed" ()
 *   "lost" ()                            the match or wait ended while the link was down
 */
#define SK_TYPE_MATCH_CLIENT (sk_match_client_get_type ())
G_DECLARE_FINAL_TYPE (SkMatchClient, sk_match_client, SK, MATCH_CLIENT, GObject)

/* For a session. Its host @is_local if nobody else can reach it. */
SkMatchClient *sk_match_client_new (SkPeople *people, gboolean is_local);

/* For a session: forgets the match or the wait, because the host has. */
void sk_match_client_forget (SkMatchClient *self);

/* The same when the party moves to another host. Everyone here stays, for their table moves too. */
void sk_match_client_move (SkMatchClient *self);

/* Asks for a match for all the people here. */
void sk_match_client_request (SkMatchClient *self, const SkMatchRequest *request);

/* Says that the local host is about to go on with a match that @request once asked for. */
void sk_match_client_expect (SkMatchClient *self, const SkMatchRequest *request);

/* Sends a game's own @message as @seat, marked for the current match alone. */
void sk_match_client_send (SkMatchClient *self, int seat, JsonObject *message);

/* Has every player here ask to play again. */
void sk_match_client_play_again (SkMatchClient *self);

/* For the table's model: waits at the table @id, for a match of @setup. A running match counts as
 * given up, but the host is not told. */
void sk_match_client_wait_at_table (SkMatchClient *self, gint64 id, const SkSetup *setup);

/* Leaves the match, or whatever is being waited for. Those who came only for that log off. */
void sk_match_client_leave (SkMatchClient *self);

SkMatchState sk_match_client_get_state (SkMatchClient *self);

/* What is waited for, in SK_MATCH_WAITING. */
const SkQueuedEvent *sk_match_client_get_wait (SkMatchClient *self);

/* What was asked for, if that led to the current match at a local host; else NULL. */
const SkMatchRequest *sk_match_client_get_request (SkMatchClient *self);

/* The game that is waited for or played, or NULL in SK_MATCH_NONE. */
const SkGame *sk_match_client_get_game (SkMatchClient *self);

/* Who sits where in the current or last match. */
const SkSeating *sk_match_client_get_seating (SkMatchClient *self);

/* That match's id in the listing. */
gint64 sk_match_client_get_id (SkMatchClient *self);

/* Its "match" message, as the first seat here got it. */
JsonObject *sk_match_client_get_message (SkMatchClient *self);

/* The gist of its latest view. */
const SkViewSummary *sk_match_client_get_summary (SkMatchClient *self);

/* Whether a player here is in a running match, and no mere spectator. */
gboolean sk_match_client_is_playing (SkMatchClient *self);

gboolean sk_match_client_is_own_turn (SkMatchClient *self);

/* Whether play has begun for @seat: a real-time game's countdown is over, the fleets are placed,
 * or the seat has had a turn. Until then, leaving counts as nothing. */
gboolean sk_match_client_has_played (SkMatchClient *self, int seat);

/* How the match ended, from its last view or "ended" until the next match. */
const SkResult *sk_match_client_get_result (SkMatchClient *self);

/* What @seat has chosen since its match began: never SK_SEAT_AWAY. */
SkSeatState sk_match_client_get_seat_state (SkMatchClient *self, int seat);

/* For how many seconds @seat was to be held when its link went down; -1 while that is up. */
int sk_match_client_get_seconds_away (SkMatchClient *self, int seat);

/* Whether a computer plays @seat meanwhile. */
gboolean sk_match_client_has_stand_in (SkMatchClient *self, int seat);

/* The turn clock, as it last stood. */
const SkClockEvent *sk_match_client_get_clock (SkMatchClient *self);

/* How the cup's duel stands that this match is a side of. */
const SkDuelEvent *sk_match_client_get_duel (SkMatchClient *self);

/* The client of the first person here, or NULL. */
SkClient *sk_match_client_get_client (SkMatchClient *self);
