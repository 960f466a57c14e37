/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"
#include "support/waiting.h"

/* A host of the toy games on loopback, and its guests. Messages and patterns are JSON written with
 * single quotes. A message fits a pattern if it has each of the pattern's members. */

typedef struct
{
  SkHost *host;
  guint16 port;
  GString *log;
  GPtrArray *guests;
} SkParty;

typedef struct
{
  SkParty *party;
  SkConnection *connection;
  /* NULL in memory and with TLS. */
  GSocket *socket;
  GQueue inbox;
  /* The message that was last taken from the inbox. */
  JsonObject *last;
  char *token;
  int id;
  gboolean is_closed;
  /* Whether the host's pings are answered, and kept out of the inbox. */
  gboolean answers_pings;
} SkGuest;

typedef enum
{
  SK_TRANSPORT_PLAIN,
  SK_TRANSPORT_TLS,
  SK_TRANSPORT_MEMORY,
} SkTransport;

/* A legal fleet for Battleship, in the first five rows. */
#define SK_FLEET                                                                                   \
  "{'type':'move','fleet':[{'ship':'carrier','x':0,'y':0,'vertical':false},"                       \
  "{'ship':'battleship','x':0,'y':1,'vertical':false},"                                            \
  "{'ship':'cruiser','x':0,'y':2,'vertical':false},"                                               \
  "{'ship':'submarine','x':0,'y':3,'vertical':false},"                                             \
  "{'ship':'destroyer','x':0,'y':4,'vertical':false}]}"

/* Keeps the result of an asynchronous call where @user_data points. */
void sk_party_keep_result (GObject *source, GAsyncResult *result, gpointer user_data);

/* A host that listens. Unless @options say otherwise, no time-out falls within a test. */
SkParty *sk_party_new (SkHostOptions options);

/* The same with other @games. */
SkParty *sk_party_new_with_games (const SkGame *const *games, SkHostOptions options);

/* Stops the host, and waits until it has. */
void sk_party_stop (SkParty *self);

/* Hangs up, and checks that the host is finalised. */
void sk_party_free (SkParty *self);

/* Waits until the log holds @text. */
void sk_party_await_log (SkParty *self, const char *text);

/* A socket to the host, which nothing reads. */
GSocket *sk_party_dial (SkParty *self);

/* A guest who has said nothing yet, and one who reads from @socket. The party owns them. */
SkGuest *sk_party_connect (SkParty *self, SkTransport transport);
SkGuest *sk_party_adopt (SkParty *self, GSocket *socket);

/* A guest who has been welcomed. */
SkGuest *sk_party_join_by (SkParty *self, const char *name, SkTransport transport);

/* The same with TLS, by way of a relay's @address. */
SkGuest *sk_party_join_through (SkParty *self, const char *address, const char *name);

/* The same in plain text. */
SkGuest *sk_party_join (SkParty *self, const char *name);

/* Someone in memory whom the host takes to be at @address, before and after the welcome. */
SkGuest *sk_party_connect_from (SkParty *self, const char *address);
SkGuest *sk_party_join_from (SkParty *self, const char *name, const char *address);

/* One who says that they can play the new modes, and answers pings. With a NULL @window, they are
 * alone at theirs. */
SkGuest *sk_party_join_updated (SkParty *self, const char *name, const char *window);

/* Writes @json to @socket as one line. */
void sk_party_write (GSocket *socket, const char *json);

/* Whether @message fits @pattern. */
gboolean sk_party_fits (JsonObject *message, const char *pattern);

/* Sends a message. */
void sk_guest_send (SkGuest *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sends @bytes as they are, or as many of them as the host takes. */
void sk_guest_send_raw (SkGuest *self, const char *bytes, gssize length);

/* Takes the next message, which must fit the pattern. */
JsonObject *sk_guest_expect (SkGuest *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes messages until one fits. No error may come first. */
JsonObject *sk_guest_skip_to (SkGuest *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sends @json, which must be refused with @code. */
void sk_guest_expect_refusal (SkGuest *self, const char *json, const char *code);

/* Checks that the lobby has dealt with all that was sent, and has nothing more to say. */
void sk_guest_expect_nothing (SkGuest *self);

/* Like sk_guest_expect_nothing(), but throws away whatever came before. */
void sk_guest_catch_up (SkGuest *self);

/* Checks that the host hangs up with no more said. */
void sk_guest_expect_end (SkGuest *self);

/* Hangs up without a word. */
void sk_guest_drop (SkGuest *self);

/* A new guest who is welcomed back with the token of @self. @extra is added to the hello. */
SkGuest *sk_guest_resume (SkGuest *self, const char *extra);

/* Pairs two guests for @game, @first in seat 0, and takes their first views. Returns the id. */
int sk_guest_pair (SkGuest *first, SkGuest *second, const char *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkParty, sk_party_free)

/* The tests of each file. */
void sk_add_access_tests (void);
void sk_add_chaos_tests (void);
void sk_add_crowd_tests (void);
void sk_add_cup_tests (void);
void sk_add_datagram_tests (void);
void sk_add_fuzz_tests (void);
void sk_add_guest_tests (void);
void sk_add_mode_tests (void);
void sk_add_moderation_tests (void);
void sk_add_moving_tests (void);
void sk_add_pairing_tests (void);
void sk_add_playing_tests (void);
void sk_add_restarting_tests (void);
void sk_add_resuming_tests (void);
void sk_add_screen_tests (void);
void sk_add_standings_tests (void);
void sk_add_table_tests (void);
