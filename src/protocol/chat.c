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
  event->is_for_match = sk_json_has_string (message, "to", "match");
  if (!event->is_for_match && !sk_json_has_string (message, "to", "lobby"))
    return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("Chat goes to the lobby or the match."));
  return sk_chat_event_set_text (event, sk_json_get_string (message, "text"), error);
}

gboolean
sk_chat_event_set_text (SkChatEvent *event, const char *said, GError **error)
{
  g_autofree char *text = NULL;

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
  json_object_set_int_member (message, "player", event->player);
  if (event->is_from_host)
    json_object_set_boolean_member (message, "host", TRUE);
  return message;
}

SkChatEvent
sk_event_read_chat (JsonObject *message)
{
  g_autofree char *text = sk_text_clean (sk_json_get_string (message, "text"), SK_LONGEST_CHAT);
  SkChatEvent event = {
    .is_for_match = sk_json_has_string (message, "to", "match"),
    .number = sk_event_read_chat_number (message, 0),
    .time = sk_event_read_time (message, "time"),
    .player = sk_event_read_count (message, "player"),
    .is_from_host = sk_json_get_boolean (message, "host", FALSE),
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
sk_request_history (void)
{
  return sk_json_new_message ("history");
}

JsonObject *
sk_event_history (const GList *lines)
{
  JsonObject *message = sk_json_new_message ("history");
  JsonArray *array = sk_json_add_array (message, "lines");

  for (const GList *item = lines; item != NULL; item = item->next)
    json_array_add_object_element (array, sk_event_chat (item->data));
  return message;
}

GArray *
sk_event_read_history (JsonObject *message)
{
  guint count = MIN (sk_json_get_length (message, "lines"), SK_HISTORY_LINES);
  GArray *lines = g_array_sized_new (FALSE, FALSE, sizeof (SkChatEvent), count);

  for (guint i = 0; i < count; i++)
    {
      SkChatEvent line = sk_event_read_chat (sk_json_get_object_at (message, "lines", i));

      if (*line.text != '\0')
        g_array_append_val (lines, line);
    }
  return lines;
}

JsonObject *
sk_event_pinned (const SkChatEvent *line)
{
  JsonObject *message = sk_json_new_message ("pinned");

  if (*line->text == '\0')
    return message;
  json_object_set_string_member (message, "from", line->from);
  json_object_set_string_member (message, "text", line->text);
  json_object_set_int_member (message, "player", line->player);
  return message;
}

SkChatEvent
sk_event_read_pinned (JsonObject *message)
{
  return sk_event_read_chat (message);
}

JsonObject *
sk_event_deleted (const SkDeletedEvent *event)
{
  JsonObject *message = sk_json_new_message ("deleted");

  json_object_set_int_member (message, "player", event->player);
  json_object_set_string_member (message, "from", event->from);
  json_object_set_int_member (message, "before", event->before);
  return message;
}

SkDeletedEvent
sk_event_read_deleted (JsonObject *message)
{
  SkDeletedEvent event = { .player = sk_event_read_count (message, "player"),
                           .before = sk_json_get_int64 (message, "before", 0) };

  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  return event;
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

JsonObject *
sk_chat_state_save (const SkChatState *self)
{
  JsonObject *saved = sk_event_history (self->history.head);

  json_object_remove_member (saved, "type");
  json_object_set_boolean_member (saved, "allowed", self->is_allowed);
  json_object_set_int_member (saved, "number", self->last_number);
  json_object_set_object_member (saved, "pinned", sk_event_pinned (&self->pinned));
  return saved;
}

void
sk_chat_state_restore (SkChatState *self, JsonObject *saved)
{
  g_autoptr (GArray) lines = sk_event_read_history (saved);

  self->is_allowed = sk_event_read_chatting (saved);
  self->last_number = sk_event_read_count (saved, "number");
  self->pinned = sk_event_read_pinned (sk_json_get_object (saved, "pinned"));
  g_queue_clear_full (&self->history, g_free);
  for (guint i = 0; i < lines->len; i++)
    g_queue_push_tail (&self->history,
                       g_memdup2 (&g_array_index (lines, SkChatEvent, i), sizeof (SkChatEvent)));
}
