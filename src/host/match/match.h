/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/player.h"
#include "host/match/match-runner.h"
#include "protocol/match.h"

/* A match as the lobby's thread sees it: who sits and watches, and the newest views. It is the
 * players' chat room for as long as one of them stays, which is after its thread has ended. Its
 * members may be read.
 *
 * Signals:
 *   "report" (const SkReport *report as a pointer)
 *       New views, once they have been sent; @state is already up to date.
 *   "state-sent" (SkPlayer *player)
 *       @player has been told how the match stands: at its start, as a spectator or on a resume.
 *   "joined" (SkPlayer *player)   a latecomer has their seat, and has been told
 *   "changed"   a seat, a name, the spectators or the phase
 *   "ended"     once: it is over, or was stopped with @state not at SK_PHASE_OVER
 *   "exited"    once, after "ended": its thread is gone
 */
#define SK_TYPE_MATCH (sk_match_get_type ())
G_DECLARE_FINAL_TYPE (SkMatch, sk_match, SK, MATCH, GObject)

/* What a computer player is called on the wire. */
#define SK_COMPUTER_NAME "Computer"

/* With so many people, a match does not wait for one. */
#define SK_CROWD 3

/* Everything that it takes to start a match. */
typedef struct
{
  SkSetup setup;
  /* NULL for a computer's seat. */
  SkPlayer *players[SK_MAX_SEATS];
  /* Whether the seed was chosen, in which case the seeds of rematches follow from it. */
  gboolean is_seeded;
  /* In milliseconds: the time for a turn, or 0 for as long as it takes. */
  int turn_time;
  /* In per cent: how fast a real-time game runs. */
  int speed;
  /* As in SkPace. */
  int round_time;
  /* The ids of the table that starts it and of the cup that it belongs to, or 0. */
  int table;
  int cup;
} SkMatchPlan;

typedef struct
{
  /* NULL for a computer, and once the player has gone elsewhere. */
  SkPlayer *player;
  /* The last person to have had the seat, even one who has gone; or 0. */
  int player_id;
  char *name;
  /* Never SK_SEAT_AWAY, which follows from the player, or SK_SEAT_JOINED. */
  SkSeatState state;
  /* Who began the match there. */
  SkLevel first_level;
  gboolean has_forfeited;
  /* The link looks alive, but nothing comes. */
  gboolean is_silent;
  gboolean has_stand_in;
  /* Latecomers that the thread has yet to seat. Until then nobody is told of them. */
  int n_joining;
} SkSeat;

struct _SkMatch
{
  GObject parent_instance;

  int id;
  SkSetup setup;
  gboolean is_seeded;
  int turn_time;
  int speed;
  SkSeat seats[SK_MAX_SEATS];
  /* Seats and spectators: all who get its views and chat. */
  GPtrArray *participants;
  SkGameState state;
  /* The newest, by seat and then SK_SPECTATORS. */
  GBytes *views[SK_SPECTATORS + 1];
  /* Why somebody last forfeited, as views give it, or NULL. */
  const char *reason;
  gboolean has_started;
  /* The monotonic time of its first views. */
  gint64 started_at;
  gboolean has_ended;
  /* It was begun before the host last started. */
  gboolean is_restored;
  /* A person has made a move other than buttons, or it was restored. */
  gboolean has_had_move;
  /* It has had SK_CROWD people, and has a computer to play for any who hold it up. */
  gboolean is_crowded;
  /* Set by an observer that needs the spectators' view of every second tick. */
  gboolean is_recorded;
  /* As in the plan. */
  int table;
  int cup;
  /* Set by the cup, if others wait for the result. */
  gboolean forbids_pause;

  SkMatchRunner *runner;
  gboolean is_held;
  /* Once restored, even a crowd waits for all: for this many milliseconds from the first's return.
   * Then it is 0. */
  int return_time;
  SkAlarm return_deadline;
  SkAlarm catch_up;
};

/* Starts a match, and moves its players there from any that is over or that they watch. If it
 * cannot start, nothing changes. Use sk_lobby_start_match(), which tells the observers. */
SkMatch *sk_match_new (int id, const SkMatchPlan *plan, SkMatchPast *past, SkAlarms *alarms,
                       SkMailbox *reports, GError **error);

/* Has a restored match make its first report, so that it ends now if its last move was made. */
void sk_match_take_up (SkMatch *self);

/* Whether @player has a seat in a match that has not ended. */
gboolean sk_match_is_played_by (const SkPlayer *player);

/* Moves @player, who is not playing, to the spectators of @self. */
void sk_match_add_spectator (SkMatch *self, SkPlayer *player);

/* Refuses unless a latecomer could take a seat now. */
gboolean sk_match_check_joinable (SkMatch *self, GError **error);

/* Moves @player, who is not playing, to a seat of @self, which is joinable. */
void sk_match_add_latecomer (SkMatch *self, SkPlayer *player);

/* Records whether @player, who may be in no match, has fallen silent. */
void sk_match_set_silent (SkPlayer *player, gboolean is_silent);

/* The newest view for @player of the participants, or NULL. */
GBytes *sk_match_get_view (SkMatch *self, const SkPlayer *player);

/* How many of the participants have no seat. */
guint sk_match_count_spectators (SkMatch *self);

/* Takes @player out of their match, if any. If it is running, they lose it for @reason. */
void sk_match_release (SkPlayer *player, const char *reason);

/* Makes each seat whose bit is set in @seats lose for @reason, a static string. */
void sk_match_forfeit (SkMatch *self, guint seats, const char *reason);

/* Records what @seat does after the match, and tells the others. */
void sk_match_set_seat_state (SkMatch *self, int seat, SkSeatState state);

/* Sends @message to the participants. */
void sk_match_broadcast (SkMatch *self, JsonObject *message);

/* Ends a match that is still running, with no result and no word to the players. */
void sk_match_stop (SkMatch *self);
