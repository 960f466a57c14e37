/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "protocol/protocol.h"

/* The messages that a host sends, as plain values. A reader trusts nothing: text comes out fit to
 * show, seats are in range or SK_NO_SEAT, and what is missing gets a default. Those that take
 * @games leave the game of a setup NULL if it is not among them. */

/* Room for the longest name and chat line, in UTF-8. */
#define SK_NAME_SIZE (4 * SK_LONGEST_NAME + 1)
#define SK_CHAT_SIZE (4 * SK_LONGEST_CHAT + 1)

typedef struct
{
  gboolean is_resumed;
  gboolean allows_chat;
} SkWelcomeEvent;

typedef struct
{
  char from[SK_NAME_SIZE];
  char text[SK_CHAT_SIZE];
  gboolean is_for_match;
} SkChatEvent;

typedef struct
{
  char from[SK_NAME_SIZE];
  char to[SK_NAME_SIZE];
} SkRenamedEvent;

typedef struct
{
  SkRefusal code;
  gboolean answers_move;
} SkErrorEvent;

typedef struct
{
  SkSetup setup;
  /* Its id, or -1 while the player waits for an @opponent. */
  gint64 table;
  char opponent[SK_NAME_SIZE];
} SkQueuedEvent;

/* Also "withdrawn", which has only @from. */
typedef struct
{
  char from[SK_NAME_SIZE];
  SkSetup setup;
  /* As the host named them, to accept with. */
  char game_id[SK_NAME_SIZE];
  char mode_id[SK_NAME_SIZE];
} SkChallengeEvent;

typedef struct
{
  char by[SK_NAME_SIZE];
  /* They did not say no, but have begun another match or logged off. */
  gboolean is_unavailable;
} SkDeclinedEvent;

typedef struct
{
  gint64 id;
  /* With the number of seats and who is a computer. */
  SkSetup setup;
  char names[SK_MAX_SEATS][SK_NAME_SIZE];
  /* SK_NO_SEAT for a spectator. */
  int seat;
  gboolean is_in_cup;
  /* In per cent. */
  int speed;
} SkMatchEvent;

/* What the views of all games share. The rest is for each game to read. */
typedef struct
{
  SkPhase phase;
  int turn;
  int winner;
  /* Why it ended early, as a static string; or NULL. */
  const char *reason;
  /* In a real-time game; otherwise 0. */
  int tick;
  /* In a game that keeps scores; otherwise 0. */
  int score;
  int tiebreak;
  int seconds;
  /* In a game that is saved; otherwise 0 and empty. */
  int checkpoint;
  char save[SK_SAVE_SIZE];
} SkViewSummary;

typedef enum
{
  SK_SEAT_PRESENT,
  /* Its link is down. */
  SK_SEAT_AWAY,
  /* It wants to play again. */
  SK_SEAT_AGAIN,
  SK_SEAT_LEFT,
} SkSeatState;

typedef struct
{
  int seat;
  SkSeatState state;
  /* How long a seat that is away is held, or -1 if the host does not say. */
  int seconds;
} SkSeatEvent;

typedef struct
{
  /* Those who lose when the time runs out. */
  gboolean is_due[SK_MAX_SEATS];
  int seconds;
} SkClockEvent;

/* The scores are the player's and then the rival's. */
typedef struct
{
  int scores[2];
  /* -1 before it has begun. */
  int seconds;
  char rival[SK_NAME_SIZE];
  gboolean is_rival_done;
} SkDuelEvent;

/* What a "cup" message has for its receiver alone. sk_cup_read() reads the rest. */
typedef struct
{
  /* The receiver's id in the listing, or 0 if it is not given. */
  int player;
  /* The time left to get ready, or -1. */
  int seconds;
} SkCupEvent;

SkWelcomeEvent sk_event_read_welcome (JsonObject *message);
SkChatEvent sk_event_read_chat (JsonObject *message);
/* Whether a "chatting" message allows chat. */
gboolean sk_event_read_chatting (JsonObject *message);
SkRenamedEvent sk_event_read_renamed (JsonObject *message);
SkErrorEvent sk_event_read_error (JsonObject *message);

SkQueuedEvent sk_event_read_queued (JsonObject *message, const SkGame *const *games);
SkChallengeEvent sk_event_read_challenge (JsonObject *message, const SkGame *const *games);
SkDeclinedEvent sk_event_read_declined (JsonObject *message);

/* The game is also NULL if it cannot be played with that many seats. */
SkMatchEvent sk_event_read_match (JsonObject *message, const SkGame *const *games);
/* A copy of a "match" @message, as @seat gets it. */
JsonObject *sk_event_copy_match_for (JsonObject *message, int seat);
/* Whether @message is about the match with this @id. One that names none is. */
gboolean sk_event_is_for_match (JsonObject *message, gint64 id);

SkViewSummary sk_event_read_view (JsonObject *message, int n_seats);
SkSeatEvent sk_event_read_seat (JsonObject *message, int n_seats);
SkClockEvent sk_event_read_clock (JsonObject *message, int n_seats);
/* NULL gives a duel that has yet to begin. */
SkDuelEvent sk_event_read_duel (JsonObject *message);
SkCupEvent sk_event_read_cup (JsonObject *message);

/* For readers: makes @text, which may be NULL, fit to show as a @name. */
void sk_event_copy_name (char name[SK_NAME_SIZE], const char *text);

/* For readers: the setup that @message names, whose game is NULL unless all of it is known. */
SkSetup sk_event_read_setup (JsonObject *message, const SkGame *const *games);
