/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/join-attempt.h"
#include "relayed-host.h"
#include "support/waiting.h"

/* All that one window holds but its widgets, with a store of its own. */
typedef struct
{
  SkStore *store;
  SkSessionManager *sessions;
  SkJoinAttempt *attempt;

  /* The session at the party, and its parts. */
  SkSession *party;
  SkMatchClient *match;
  SkCupModel *cup;
  /* The same for what is played at this window alone. */
  SkMatchClient *local_match;
  SkCupModel *local_cup;

  /* Why the last attempt to join or to host failed. */
  GError *error;
  /* What the party's session has said through "lost", "notice" and "refused", a line each. */
  GString *alerts;
} Person;

/* Someone at no party. If they host, it is on a free port of loopback, or else on @port. */
Person *person_new (const char *name);
Person *person_new_with_port (const char *name, guint16 port);

/* Someone whose window keeps journals, in a folder that all such share. */
Person *person_new_with_journals (const char *name);
char *person_dup_journals (void);

/* Someone at a window whose files are in the folder called @home. @name may be NULL. */
Person *person_new_in (const char *name, const char *home);

/* Someone who has joined the host at @address. */
Person *person_new_at (const char *name, const char *address);

/* Closes the window, and checks that its manager and its store are finalised. */
void person_free (Person *self);

/* Tries to join, and waits for the answer. Returns why it failed, or NULL. */
const GError *person_join (Person *self, const char *address, const char *password);

/* Hosts, and returns the address for guests. */
char *person_host (Person *self);

/* The player called @name as @self sees them, or NULL. */
const SkListEntry *person_find_player (Person *self, const char *name);

/* Waits until @self sees a table or a match, and returns the first. */
const SkListEntry *person_await_entry (Person *self, SkList list);

/* How many lines of the chat are @text; and waiting for the first of them. */
int person_count_lines (Person *self, const char *text);
const SkChatLine *person_await_line (Person *self, const char *text);

/* Waits for an alert that holds @text. */
void person_await_alert (Person *self, const char *text);

/* Waits until all that the others have had confirmed by the host has reached @self too. */
void person_catch_up (Person *self);

/* How many challenges @self has. */
guint person_count_challenges (Person *self);

/* Waits until the history has @count results, and returns the newest. */
const SkResult *person_await_results (Person *self, guint count);

/* Asks for a match of the default mode of @game, against @other_name if that is not NULL. */
void person_play (Person *self, const char *game, SkPlayMode play_mode, const char *other_name);

/* What that asks for. */
SkMatchRequest make_request (const char *game, SkPlayMode play_mode);

/* Waits until @match is in @state; if that is SK_MATCH_RUNNING, also for a view of the playing
 * phase. */
void await_state (SkMatchClient *match, SkMatchState state);

/* Seats the two at Tic-Tac-Toe. */
void start_tic_tac_toe (Person *first, Person *second);

/* The first seat that is played through @match. */
int get_own_seat (SkMatchClient *match);

/* Has @seat mark a square of Tic-Tac-Toe. */
void send_mark (SkMatchClient *match, int seat, int x, int y);

/* The same against a person: it waits for the turn, and until the move is accepted. */
void mark_square (SkMatchClient *match, int seat, int x, int y);

/* Plays a game of Tic-Tac-Toe from its start to its end. The two may be the same. */
void win_tic_tac_toe (SkMatchClient *winner, SkMatchClient *loser);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Person, person_free)

/* The tests of each file. */
void add_challenge_tests (void);
void add_continuing_tests (void);
void add_cup_tests (void);
void add_handover_tests (void);
void add_joining_tests (void);
void add_match_tests (void);
void add_recovery_tests (void);
void add_party_tests (void);
void add_resuming_tests (void);
void add_screen_tests (void);
void add_table_tests (void);
