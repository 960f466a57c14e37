/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* Chat, and the names that it goes under. */

typedef struct
{
  char from[SK_NAME_SIZE];
  char text[SK_CHAT_SIZE];
  gboolean is_for_match;
  /* It rises over all of a host's chat. */
  gint64 number;
  /* In seconds since 1970. */
  gint64 time;
} SkChatEvent;

typedef struct
{
  char from[SK_NAME_SIZE];
  char to[SK_NAME_SIZE];
} SkRenamedEvent;

JsonObject *sk_request_chat (const char *text, gboolean is_for_match);
/* Fills in the text of the @event that relays @message, and where it goes. */
gboolean sk_request_read_chat (JsonObject *message, SkChatEvent *event, GError **error);

JsonObject *sk_event_chat (const SkChatEvent *event);
SkChatEvent sk_event_read_chat (JsonObject *message);
/* Its number alone, or @fallback. */
gint64 sk_event_read_chat_number (JsonObject *message, gint64 fallback);

/* Whether the host allows chat. */
JsonObject *sk_event_chatting (gboolean is_allowed);
gboolean sk_event_read_chatting (JsonObject *message);

JsonObject *sk_event_renamed (const SkRenamedEvent *event);
SkRenamedEvent sk_event_read_renamed (JsonObject *message);
