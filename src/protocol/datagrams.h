/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* What is said over TCP about the datagrams beside it. docs/datagrams.md describes both. */

#define SK_DATAGRAMS_VERSION 1

typedef enum
{
  /* The message is of another type. */
  SK_DATAGRAMS_NONE,
  SK_DATAGRAMS_OPEN,
  SK_DATAGRAMS_ACCEPT,
  SK_DATAGRAMS_VIEW,
  SK_DATAGRAMS_CLOSE,
} SkDatagramsStep;

/* Host and client send the same kind of message. What a step has no use for is NULL or 0. */
typedef struct
{
  SkDatagramsStep step;
  /* What both ends of the DTLS session are made from. */
  GBytes *secret;
  /* The client's UDP port. */
  guint16 port;
  /* The number of the view on the next line. */
  int view;
} SkDatagramsMessage;

/* The move of a real-time game. A @match of 0 is any. */
typedef struct
{
  int match;
  int tick;
  SkButtons buttons;
} SkButtonsRequest;

JsonObject *sk_datagrams_message_build (const SkDatagramsMessage *self);
/* The result owns its secret, and must be cleared. */
SkDatagramsMessage sk_datagrams_message_read (JsonObject *message);
void sk_datagrams_message_clear (SkDatagramsMessage *self);

/* Say in a @hello that the client takes datagrams, and check a message for that. */
void sk_request_set_takes_datagrams (JsonObject *hello);
gboolean sk_request_takes_datagrams (JsonObject *message);

/* Buttons with a @number, by which the host knows those that have come both ways. 0 is none. */
JsonObject *sk_request_numbered_buttons (const SkButtonsRequest *request, int number);
SkButtonsRequest sk_request_read_buttons (JsonObject *message);
int sk_request_read_buttons_number (JsonObject *message);

/* Whether the host's @line is one that no view may overtake or come in behind. */
gboolean sk_event_is_barrier (const char *line, gsize length);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkDatagramsMessage, sk_datagrams_message_clear)
