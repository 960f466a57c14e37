/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* The messages that begin, keep up and end a connection, and refusals. */

typedef struct
{
  /* Any of these may be NULL. */
  const char *name;
  const char *password;
  const char *token;
  /* Only when read: what a phone has in the place of a password. */
  const char *key;
  /* With a token, at a host that has carried the party on: see protocol/token.h. */
  const char *pass;
  /* The token of someone who is at the same window. */
  const char *beside;
  /* With a token: the number of the last chat line that has arrived. */
  gboolean has_last_chat;
  gint64 last_chat;
  /* The same text from every client of one window; or NULL. */
  const char *window;
  /* Only when built: the games whose new modes the client can play. With NULL it says nothing of
   * modes, as the first release does, and is told nothing of tables. */
  const SkGame *const *games;
  /* Only when read: whether it lists modes, even if none. */
  gboolean has_modes;
  /* It is a big screen, which only watches. */
  gboolean is_screen;
} SkHelloRequest;

typedef struct
{
  char name[SK_NAME_SIZE];
  /* The player's, in the listing. */
  int id;
  const char *token;
  char host_name[SK_HOST_NAME_SIZE];
  /* NULL for a host that has no port. */
  const char *identity;
  gboolean is_resumed;
  /* The player had gone, and has their id again but no seat. */
  gboolean has_returned;
  /* What tells the party from all others, or NULL from the first release; and how often it has
   * moved to another host. */
  const char *party;
  int n_moves;
  /* Of the last request that the host has had from this player. */
  gint64 serial;
  gboolean allows_chat;
  /* Only when read: the host knows "table" and "join", which the first release does not. */
  gboolean has_tables;
} SkWelcomeEvent;

typedef struct
{
  /* A number for the answer to repeat. */
  gboolean has_echo;
  gint64 echo;
} SkPingRequest;

typedef struct
{
  SkPingRequest ping;
  /* As in a welcome. */
  gint64 serial;
} SkPongEvent;

typedef enum
{
  SK_BYE_STOPPED,
  SK_BYE_REPLACED,
  SK_BYE_REMOVED,
  SK_BYE_BANNED,
} SkByeReason;

typedef struct
{
  SkRefusal code;
  /* In English. When read, it may be NULL. */
  const char *sentence;
  /* The type of the message that it answers, or NULL. */
  const char *request;
  gboolean answers_move;
} SkErrorEvent;

JsonObject *sk_request_hello (const SkHelloRequest *request);
SkHelloRequest sk_request_read_hello (JsonObject *message);
/* Whether a hello lists @mode of @game. */
gboolean sk_request_lists_mode (JsonObject *message, const SkGame *game, const SkMode *mode);
/* Refuses @message unless it is a hello in this version of the protocol. */
gboolean sk_request_check_hello (JsonObject *message, GError **error);

/* @games are those that the host has. */
JsonObject *sk_event_welcome (const SkWelcomeEvent *event, const SkGame *const *games);
SkWelcomeEvent sk_event_read_welcome (JsonObject *message);
/* Whether the host that sent this welcome can run @mode of @game. */
gboolean sk_event_offers_mode (JsonObject *message, const SkGame *game, const SkMode *mode);

/* A client's ping, and the host's answer. */
JsonObject *sk_request_ping (const SkPingRequest *request);
SkPingRequest sk_request_read_ping (JsonObject *message);
JsonObject *sk_event_pong (const SkPongEvent *event);
SkPongEvent sk_event_read_pong (JsonObject *message);

/* The host's ping, and a client's answer. */
JsonObject *sk_event_ping (void);
JsonObject *sk_request_pong (void);

JsonObject *sk_request_quit (void);
JsonObject *sk_event_bye (SkByeReason reason);
SkByeReason sk_event_read_bye (JsonObject *message);

JsonObject *sk_event_error (const SkErrorEvent *event);
SkErrorEvent sk_event_read_error (JsonObject *message);

/* Any request may have a number, by which the host knows one that is sent again. 0 is none. */
void sk_request_set_serial (JsonObject *message, gint64 serial);
gint64 sk_request_read_serial (JsonObject *message);
