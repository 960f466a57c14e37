/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/chat.h"

#include "core/text.h"
#include "protocol/fields.h"

#include <glib/gi18n.h>

JsonObject *
sk_request_chat (const char *text, gboolean is_for_match)
{
  JsonObject *message = sk_json_new_message ("chat");

  json_object_set_string_member (message, "to", is_for_match ? "match" : "lobby");
  json_object_set_string_member (message, "text", text);
  return message;
}

gboolean
sk_request_read_chat (JsonObject *message, SkChatEvent *event, GError **error)
{
  const char *said = sk_json_get_string (message, "text");
  g_autofree char *text = NULL;

  event->is_for_match = sk_json_has_string (message, "to", "match");
  if (!event->is_for_match && !sk_json_has_string (message, "to", "lobby"))
    return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("Chat goes to the lobby or the match."));
  if (said != NULL && g_utf8_strlen (said, -1) > SK_LONGEST_CHAT)
    return sk_refuse (error, SK_REFUSAL_TOO_LONG,
                      N_ ("A chat line may have at most 1,000 characters."));
  text = sk_text_clean (said, SK_LONGEST_CHAT);
  if (*text == '\0')
    return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("The chat line has no text."));
  g_strlcpy (event->text, text, sizeof event->text);
  return TRUE;
}

JsonObject *
sk_event_chat (const SkChatEvent *event)
{
  JsonObject *message = sk_json_new_message ("chat");

  json_object_set_string_member (message, "to", event->is_for_match ? "match" : "lobby");
  json_object_set_string_member (message, "from", event->from);
  json_object_set_string_member (message, "text", event->text);
  json_object_set_int_member (message, "number", event->number);
  json_object_set_int_member (message, "time", event->time);
  return message;
}

SkChatEvent
sk_event_read_chat (JsonObject *message)
{
  g_autofree char *text = sk_text_clean (sk_json_get_string (message, "text"), SK_LONGEST_CHAT);
  SkChatEvent event = {
    .is_for_match = sk_json_has_string (message, "to", "match"),
    .number = sk_event_read_chat_number (message, 0),
    .time = sk_json_get_int64 (message, "time", 0),
  };

  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  g_strlcpy (event.text, text, sizeof event.text);
  return event;
}

gint64
sk_event_read_chat_number (JsonObject *message, gint64 fallback)
{
  return sk_json_get_int64 (message, "number", fallback);
}

JsonObject *
sk_event_chatting (gboolean is_allowed)
{
  JsonObject *message = sk_json_new_message ("chatting");

  json_object_set_boolean_member (message, "allowed", is_allowed);
  return message;
}

gboolean
sk_event_read_chatting (JsonObject *message)
{
  return sk_json_get_boolean (message, "allowed", TRUE);
}

JsonObject *
sk_event_renamed (const SkRenamedEvent *event)
{
  JsonObject *message = sk_json_new_message ("renamed");

  json_object_set_string_member (message, "from", event->from);
  json_object_set_string_member (message, "to", event->to);
  return message;
}

SkRenamedEvent
sk_event_read_renamed (JsonObject *message)
{
  SkRenamedEvent event;

  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  sk_event_copy_name (event.to, sk_json_get_string (message, "to"));
  return event;
}
