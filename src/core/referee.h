/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Runs one match: the rules, the computer players, and what all games share (turns, leaving, the
 * countdown, pausing). It has no thread, clock or socket, so a test can run a match flat out. */
typedef struct SkReferee SkReferee;

/* The countdown before real-time play. */
#define SK_COUNTDOWN_TICKS (3 * SK_TICKS_PER_SECOND)

/* Hears of each move but buttons and of each tick, once the rules have had it. */
typedef struct
{
  void (*moved) (gpointer user_data, int seat, JsonObject *move);
  void (*stepped) (gpointer user_data, const SkInput inputs[SK_MAX_SEATS]);
} SkRefereeObserver;

/* A referee for a new match. */
SkReferee *sk_referee_new (const SkSetup *setup);

/* Frees @self and the rules. */
void sk_referee_free (SkReferee *self);

/* Sets the static @observer. */
void sk_referee_observe (SkReferee *self, const SkRefereeObserver *observer, gpointer user_data);

/* The game's state, which @self owns. */
SkGameState *sk_referee_get_state (SkReferee *self);

/* The set-up as it is now, with latecomers, and with the computers that took leavers' seats. */
const SkSetup *sk_referee_get_setup (SkReferee *self);

/* The whole "view" message for @seat, or for a spectator if that is SK_NO_SEAT. */
JsonObject *sk_referee_view (SkReferee *self, int seat);

/* Whether @move only sets a real-time game's buttons, and so calls for no view of its own. */
gboolean sk_referee_is_buttons (SkReferee *self, JsonObject *move);

/* Applies a "move" message from @seat, or refuses it and changes nothing. */
gboolean sk_referee_move (SkReferee *self, int seat, JsonObject *move, GError **error);

/* Lets one computer player make one move other than buttons. Returns whether one did: call it
 * until none does, at the start and after every move, and send views after each. */
gboolean sk_referee_play_computer (SkReferee *self);

/* Lets a computer make one move for @seat, which is too slow. Returns whether it had one to make.
 */
gboolean sk_referee_move_for (SkReferee *self, int seat);

/* Whether time passes: the game is real-time, playing, and neither paused nor held. */
gboolean sk_referee_is_ticking (SkReferee *self);

/* Advances the countdown or the game by one tick, if time passes. */
void sk_referee_tick (SkReferee *self);

/* Advances the game by one tick with these @inputs, whatever the countdown and the computers say.
 */
void sk_referee_step (SkReferee *self, const SkInput inputs[SK_MAX_SEATS]);

/* Makes the computers' whims follow from @seed, where otherwise they follow from the match's. */
void sk_referee_reseed_computers (SkReferee *self, guint64 seed);

/* Ends a real-time game after @ticks, with the score as it stands and no winner. */
void sk_referee_limit_time (SkReferee *self, int ticks);

/* Records whether @seat wants a pause. The match is paused while every person in it does. With
 * more than one person, play goes on after a countdown. */
void sk_referee_ask_pause (SkReferee *self, int seat, gboolean wanted);

/* Stops time while a player's link is down. Play goes on after a countdown. */
void sk_referee_hold (SkReferee *self, gboolean held);

/* Has a computer play for the person in @seat, or hands the seat back. Does nothing to a computer's
 * own seat, or in a game that has no computer. */
void sk_referee_stand_in (SkReferee *self, int seat, gboolean stands_in);

/* Seats a latecomer in @seat, which is a computer's, one that was left, or the next new one. Only a
 * new one goes into @team. See sk_setup_seat_latecomer(). */
gboolean sk_referee_join (SkReferee *self, int seat, int team, GError **error);

/* Takes @seat out of the match, or gives it to a computer if the rules cannot. The match ends when
 * no rival remains, and a new mode also when no person does. Views then give @reason, a static
 * string. */
void sk_referee_leave (SkReferee *self, int seat, const char *reason);

/* The same for each seat whose bit is set in @seats, at once: none of them wins by that. */
void sk_referee_leave_together (SkReferee *self, guint seats, const char *reason);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkReferee, sk_referee_free)
