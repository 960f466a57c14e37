/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* The messages of a running match. What is in a move or a view is between a game and the referee,
 * in src/core; only what other parts need of them is read here. */

typedef struct
{
  gint64 id;
  /* With the number of seats, who is a computer, and the teams. */
  SkSetup setup;
  char names[SK_MAX_SEATS][SK_NAME_SIZE];
  /* SK_NO_SEAT for a spectator. */
  int seat;
  /* The id of the cup that it belongs to, or 0. */
  int cup;
  gboolean is_in_cup;
  /* In per cent. */
  int speed;
  /* In milliseconds: how long it has run. 0 at its start, and from a host that does not tell. */
  int elapsed;
} SkMatchEvent;

/* What the views of all games share. The rest is for each game to read. */
typedef struct
{
  SkPhase phase;
  int turn;
  /* Where all move at once: those who are yet to. */
  gboolean is_awaited[SK_MAX_SEATS];
  int winner;
  /* Why it ended early, as a static string; or NULL. */
  const char *reason;
  /* In a real-time game; otherwise 0. */
  int tick;
  /* From 1, where all move at once; otherwise 0. */
  int round;
  /* In a game that keeps scores; otherwise 0. */
  int score;
  int tiebreak;
  int seconds;
  /* A player has had a hint, or has taken a move back. */
  gboolean is_helped;
  /* In a game that is saved; otherwise 0 and empty. */
  int checkpoint;
  char save[SK_SAVE_SIZE];
} SkViewSummary;

/* How time stands in a view of a real-time game. The numbers may be anything. */
typedef struct
{
  /* -1 in a turn-based game. */
  int tick;
  int countdown;
  gboolean is_paused;
  /* It is paused because a player is away. */
  gboolean is_held;
  gboolean wants_pause[SK_MAX_SEATS];
} SkViewTime;

typedef enum
{
  SK_SEAT_PRESENT,
  /* Its link is down. */
  SK_SEAT_AWAY,
  /* It wants to play again. */
  SK_SEAT_AGAIN,
  SK_SEAT_LEFT,
  /* A latecomer has taken it. It may be a new seat, after the last. */
  SK_SEAT_JOINED,
} SkSeatState;

typedef struct
{
  gint64 match;
  int seat;
  SkSeatState state;
  /* How long a seat that is away is held, or -1 if the host does not say. */
  int seconds;
  /* The computer that stands in for someone who is away, or plays on for one who has left. */
  SkLevel computer;
  /* Of a latecomer. */
  char name[SK_NAME_SIZE];
  int team;
} SkSeatEvent;

typedef struct
{
  gint64 match;
  /* Those who lose when the time runs out; nobody while the clock stands still. */
  gboolean is_due[SK_MAX_SEATS];
  int seconds;
  /* They do not lose, but a computer makes that move for them. */
  gboolean is_lenient;
} SkClockEvent;

JsonObject *sk_event_match (const SkMatchEvent *event);
/* The game is also NULL if it cannot be played with that many seats. */
SkMatchEvent sk_event_read_match (JsonObject *message, const SkGame *const *games);
/* A copy of a "match" @message, as @seat gets it. */
JsonObject *sk_event_copy_match_for (JsonObject *message, int seat);

/* Mark @message as about @match alone, and check that. One that names no match is about any. */
void sk_request_set_match (JsonObject *message, gint64 match);
gboolean sk_request_is_for_match (JsonObject *message, gint64 id);
void sk_event_set_match (JsonObject *message, gint64 match);
gboolean sk_event_is_for_match (JsonObject *message, gint64 id);

/* The move of a real-time game: these @buttons are down from @tick on, or at once if that is 0. */
JsonObject *sk_request_buttons (SkButtons buttons, int tick);
gboolean sk_request_has_buttons (JsonObject *message);
/* The column and row that a @move names, each -1 if it names none. */
void sk_request_read_cell (JsonObject *move, int *x, int *y);

/* Whether the sender wants a pause. */
JsonObject *sk_request_pause (gboolean is_wanted);
gboolean sk_request_read_pause (JsonObject *message);

JsonObject *sk_request_again (void);

SkViewSummary sk_event_read_view (JsonObject *message, int n_seats);
SkViewTime sk_event_read_view_time (JsonObject *message, int n_seats);

JsonObject *sk_event_seat (const SkSeatEvent *event);
SkSeatEvent sk_event_read_seat (JsonObject *message, int n_seats);
/* Brings @setup up to date with a latecomer, or with a computer that plays on for good. Returns
 * whether @event is one of those, and fits the mode. */
gboolean sk_event_apply_seat (const SkSeatEvent *event, SkSetup *setup);

JsonObject *sk_event_clock (const SkClockEvent *event);
SkClockEvent sk_event_read_clock (JsonObject *message, int n_seats);
