/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* Chat, and the names that it goes under. */

typedef struct
{
  char from[SK_NAME_SIZE];
  char text[SK_CHAT_SIZE];
  gboolean is_for_match;
  /* The id of who said it, or 0 from a host that does not tell; and whether they host the party. */
  int player;
  gboolean is_from_host;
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

/* The lines of a player that are to be shown no more: those whose number is below @before. */
typedef struct
{
  int player;
  char from[SK_NAME_SIZE];
  gint64 before;
} SkDeletedEvent;

/* What a host keeps of its chat for longer than a link is down. */
typedef struct
{
  gboolean is_allowed;
  gint64 last_number;
  /* Of SkChatEvent, which it owns: the lobby's latest lines, the oldest first. */
  GQueue history;
  SkChatEvent pinned;
} SkChatState;

/* How many of the lobby's lines a newcomer can ask for. */
#define SK_HISTORY_LINES 50

JsonObject *sk_request_chat (const char *text, gboolean is_for_match);
/* Fills in the text of the @event that relays @message, and where it goes. */
gboolean sk_request_read_chat (JsonObject *message, SkChatEvent *event, GError **error);

/* Fills in the text of @event from what was @said, which may be NULL, or refuses it. */
gboolean sk_chat_event_set_text (SkChatEvent *event, const char *said, GError **error);

JsonObject *sk_event_chat (const SkChatEvent *event);
SkChatEvent sk_event_read_chat (JsonObject *message);
/* Its number alone, or @fallback. */
gint64 sk_event_read_chat_number (JsonObject *message, gint64 fallback);

/* The latest lines of the lobby, the oldest first. Both lists are of SkChatEvent. */
JsonObject *sk_request_history (void);
JsonObject *sk_event_history (const GList *lines);
GArray *sk_event_read_history (JsonObject *message);

/* The pinned line, whose text is empty if there is none. */
JsonObject *sk_event_pinned (const SkChatEvent *line);
SkChatEvent sk_event_read_pinned (JsonObject *message);

JsonObject *sk_event_deleted (const SkDeletedEvent *event);
SkDeletedEvent sk_event_read_deleted (JsonObject *message);

/* Whether the host allows chat. */
JsonObject *sk_event_chatting (gboolean is_allowed);
gboolean sk_event_read_chatting (JsonObject *message);

JsonObject *sk_event_renamed (const SkRenamedEvent *event);
SkRenamedEvent sk_event_read_renamed (JsonObject *message);

JsonObject *sk_chat_state_save (const SkChatState *self);

/* Replaces all of @self with what @saved holds, which is not trusted. */
void sk_chat_state_restore (SkChatState *self, JsonObject *saved);
