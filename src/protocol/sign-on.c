/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/sign-on.h"

#include "core/text.h"
#include "protocol/fields.h"

#include <glib/gi18n.h>

static const char *const bye_reasons[] = {
  [SK_BYE_STOPPED] = "stopped",
  [SK_BYE_REPLACED] = "replaced",
  [SK_BYE_REMOVED] = "removed",
  [SK_BYE_BANNED] = "banned",
};

static char *
name_mode (const SkGame *game, const SkMode *mode)
{
  return g_strconcat (game->id, "/", mode->id, NULL);
}

static void
write_new_modes (JsonObject *message, const SkGame *const *games)
{
  JsonArray *names = sk_json_add_array (message, "modes");

  for (; *games != NULL; games++)
    for (int i = 0; i < (*games)->n_modes + (*games)->n_unlisted_modes; i++)
      {
        g_autofree char *name = name_mode (*games, &(*games)->modes[i]);

        if ((*games)->modes[i].is_new || (*games)->modes[i].has_house_rules)
          json_array_add_string_element (names, name);
      }
}

gboolean
sk_request_lists_mode (JsonObject *message, const SkGame *game, const SkMode *mode)
{
  g_autofree char *name = name_mode (game, mode);

  for (guint i = 0; i < sk_json_get_length (message, "modes"); i++)
    if (g_strcmp0 (sk_json_get_string_at (message, "modes", i), name) == 0)
      return TRUE;
  return FALSE;
}

gboolean
sk_event_offers_mode (JsonObject *message, const SkGame *game, const SkMode *mode)
{
  return !mode->is_new || sk_request_lists_mode (message, game, mode);
}

JsonObject *
sk_request_hello (const SkHelloRequest *request)
{
  JsonObject *message = sk_json_new_message ("hello");

  json_object_set_int_member (message, "protocol", SK_PROTOCOL_VERSION);
  json_object_set_string_member (message, "name", request->name);
  if (request->password != NULL)
    json_object_set_string_member (message, "password", request->password);
  if (request->token != NULL)
    json_object_set_string_member (message, "token", request->token);
  if (request->pass != NULL)
    json_object_set_string_member (message, "pass", request->pass);
  if (request->beside != NULL)
    json_object_set_string_member (message, "beside", request->beside);
  if (request->has_last_chat)
    json_object_set_int_member (message, "chat", request->last_chat);
  if (request->window != NULL)
    json_object_set_string_member (message, "window", request->window);
  if (request->is_screen)
    json_object_set_boolean_member (message, "screen", TRUE);
  if (request->games != NULL)
    write_new_modes (message, request->games);
  return message;
}

SkHelloRequest
sk_request_read_hello (JsonObject *message)
{
  return (SkHelloRequest){
    .name = sk_json_get_string (message, "name"),
    .password = sk_json_get_string (message, "password"),
    .key = sk_json_get_string (message, "key"),
    .token = sk_json_get_string (message, "token"),
    .pass = sk_json_get_string (message, "pass"),
    .beside = sk_json_get_string (message, "beside"),
    .has_last_chat = sk_json_get_int64 (message, "chat", G_MININT64) != G_MININT64,
    .last_chat = sk_json_get_int64 (message, "chat", 0),
    .window = sk_json_get_string (message, "window"),
    .has_modes = sk_json_has (message, "modes"),
    .is_screen = sk_json_get_boolean (message, "screen", FALSE),
  };
}

gboolean
sk_request_check_hello (JsonObject *message, GError **error)
{
  gint64 version = sk_json_get_int64 (message, "protocol", -1);

  if (!sk_json_is_type (message, "hello"))
    return sk_refuse (error, SK_REFUSAL_HELLO_FIRST, N_ ("The first message must be a hello."));
  if (version < 0)
    return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("The hello must name its protocol."));
  if (version < SK_PROTOCOL_VERSION)
    return sk_refuse (error, SK_REFUSAL_CLIENT_TOO_OLD,
                      N_ ("The host has a newer version of Skirmish. Update yours to join."));
  if (version > SK_PROTOCOL_VERSION)
    return sk_refuse (error, SK_REFUSAL_HOST_TOO_OLD,
                      N_ ("The host has an older version of Skirmish, and must update it."));
  return TRUE;
}

JsonObject *
sk_event_welcome (const SkWelcomeEvent *event, const SkGame *const *games)
{
  JsonObject *message = sk_json_new_message ("welcome");
  JsonArray *ids = sk_json_add_array (message, "games");

  for (const SkGame *const *game = games; *game != NULL; game++)
    if (sk_game_owns_id (*game, games))
      json_array_add_string_element (ids, (*game)->id);
  write_new_modes (message, games);
  json_object_set_string_member (message, "name", event->name);
  json_object_set_string_member (message, "token", event->token);
  json_object_set_int_member (message, "id", event->id);
  json_object_set_string_member (message, "host", event->host_name);
  if (event->identity != NULL)
    json_object_set_string_member (message, "identity", event->identity);
  json_object_set_boolean_member (message, "resumed", event->is_resumed);
  if (event->has_returned)
    json_object_set_boolean_member (message, "returned", TRUE);
  if (event->party != NULL)
    {
      json_object_set_string_member (message, "party", event->party);
      json_object_set_int_member (message, "moves", event->n_moves);
    }
  json_object_set_int_member (message, "serial", event->serial);
  json_object_set_boolean_member (message, "chatting", event->allows_chat);
  return message;
}

SkWelcomeEvent
sk_event_read_welcome (JsonObject *message)
{
  g_autofree char *host_name =
      sk_text_clean (sk_json_get_string (message, "host"), SK_LONGEST_HOST_NAME);
  SkWelcomeEvent event = {
    .id = sk_json_get_int (message, "id", 0),
    .token = sk_json_get_string (message, "token"),
    .identity = sk_json_get_string (message, "identity"),
    .is_resumed = sk_json_get_boolean (message, "resumed", FALSE),
    .has_returned = sk_json_get_boolean (message, "returned", FALSE),
    .party = sk_json_get_string (message, "party"),
    .n_moves = sk_json_get_int (message, "moves", 0),
    .serial = sk_json_get_int64 (message, "serial", 0),
    .allows_chat = sk_json_get_boolean (message, "chatting", TRUE),
    .has_tables = sk_json_has (message, "modes"),
  };

  sk_event_copy_name (event.name, sk_json_get_string (message, "name"));
  g_strlcpy (event.host_name, host_name, sizeof event.host_name);
  return event;
}

static JsonObject *
new_with_echo (const char *type, const SkPingRequest *ping)
{
  JsonObject *message = sk_json_new_message (type);

  if (ping->has_echo)
    json_object_set_int_member (message, "echo", ping->echo);
  return message;
}

JsonObject *
sk_request_ping (const SkPingRequest *request)
{
  return new_with_echo ("ping", request);
}

SkPingRequest
sk_request_read_ping (JsonObject *message)
{
  return (SkPingRequest){
    .has_echo = sk_json_has (message, "echo"),
    .echo = sk_json_get_int64 (message, "echo", 0),
  };
}

JsonObject *
sk_event_pong (const SkPongEvent *event)
{
  JsonObject *message = new_with_echo ("pong", &event->ping);

  json_object_set_int_member (message, "serial", event->serial);
  return message;
}

SkPongEvent
sk_event_read_pong (JsonObject *message)
{
  return (SkPongEvent){
    .ping = sk_request_read_ping (message),
    .serial = sk_json_get_int64 (message, "serial", 0),
  };
}

JsonObject *
sk_event_ping (void)
{
  return sk_json_new_message ("ping");
}

JsonObject *
sk_request_pong (void)
{
  return sk_json_new_message ("pong");
}

JsonObject *
sk_request_quit (void)
{
  return sk_json_new_message ("quit");
}

JsonObject *
sk_event_bye (SkByeReason reason)
{
  JsonObject *message = sk_json_new_message ("bye");

  json_object_set_string_member (message, "reason", bye_reasons[reason]);
  return message;
}

SkByeReason
sk_event_read_bye (JsonObject *message)
{
  return sk_event_read_word (message, "reason", bye_reasons, G_N_ELEMENTS (bye_reasons));
}

JsonObject *
sk_event_error (const SkErrorEvent *event)
{
  JsonObject *message = sk_json_new_message ("error");

  json_object_set_string_member (message, "code", sk_refusal_to_string (event->code));
  json_object_set_string_member (message, "message", event->sentence);
  if (event->request != NULL)
    json_object_set_string_member (message, "request", event->request);
  return message;
}

SkErrorEvent
sk_event_read_error (JsonObject *message)
{
  return (SkErrorEvent){
    .code = sk_refusal_from_string (sk_json_get_string (message, "code")),
    .sentence = sk_json_get_string (message, "message"),
    .request = sk_json_get_string (message, "request"),
    .answers_move = sk_json_has_string (message, "request", "move"),
  };
}

void
sk_request_set_serial (JsonObject *message, gint64 serial)
{
  json_object_set_int_member (message, "serial", serial);
}

gint64
sk_request_read_serial (JsonObject *message)
{
  return sk_json_get_int64 (message, "serial", 0);
}
