/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/requests.h"

JsonObject *
sk_request_list (void)
{
  return sk_json_new_message ("list");
}

JsonObject *
sk_request_chat (const char *text, gboolean is_for_match)
{
  JsonObject *message = sk_json_new_message ("chat");

  json_object_set_string_member (message, "to", is_for_match ? "match" : "lobby");
  json_object_set_string_member (message, "text", text);
  return message;
}

JsonObject *
sk_request_solo (const SkGame *game)
{
  JsonObject *message = sk_json_new_message ("solo");

  json_object_set_string_member (message, "game", game != NULL ? game->id : NULL);
  return message;
}

JsonObject *
sk_request_queue (const SkQueueRequest *request)
{
  JsonObject *message = sk_json_new_message ("queue");

  sk_setup_write (&request->setup, message);
  if (request->has_seed)
    json_object_set_int_member (message, "seed", (gint64) request->setup.seed);
  if (request->setup.save[0] != '\0')
    json_object_set_string_member (message, "save", request->setup.save);
  if (request->speed != 0)
    json_object_set_int_member (message, "speed", request->speed);

  if (request->is_alone)
    json_object_set_boolean_member (message, "alone", TRUE);
  else if (request->computer != SK_LEVEL_HUMAN)
    json_object_set_string_member (message, "computer", sk_level_to_string (request->computer));
  else if (request->opponent != NULL)
    json_object_set_string_member (message, "opponent", request->opponent);
  return message;
}

JsonObject *
sk_request_table (gint64 table)
{
  JsonObject *message = sk_json_new_message ("queue");

  json_object_set_int_member (message, "table", table);
  return message;
}

JsonObject *
sk_request_accept (const char *opponent, const char *game, const char *mode)
{
  JsonObject *message = sk_json_new_message ("queue");

  json_object_set_string_member (message, "opponent", opponent);
  json_object_set_string_member (message, "game", game);
  json_object_set_string_member (message, "mode", mode);
  return message;
}

JsonObject *
sk_request_decline (const char *opponent)
{
  JsonObject *message = sk_json_new_message ("decline");

  json_object_set_string_member (message, "opponent", opponent);
  return message;
}

JsonObject *
sk_request_start (void)
{
  return sk_json_new_message ("start");
}

JsonObject *
sk_request_watch (gint64 match)
{
  JsonObject *message = sk_json_new_message ("watch");

  json_object_set_int_member (message, "id", match);
  return message;
}

JsonObject *
sk_request_leave (void)
{
  return sk_json_new_message ("leave");
}

JsonObject *
sk_request_again (void)
{
  return sk_json_new_message ("again");
}

void
sk_request_set_match (JsonObject *message, gint64 match)
{
  json_object_set_int_member (message, "match", match);
}

JsonObject *
sk_request_cup (const char *command)
{
  JsonObject *message = sk_json_new_message ("cup");

  json_object_set_string_member (message, "do", command);
  return message;
}

JsonObject *
sk_request_cup_open (const SkCupRequest *request)
{
  JsonObject *message = sk_request_cup ("open");
  JsonArray *games = sk_json_add_array (message, "games");

  for (int i = 0; i < request->n_games; i++)
    json_array_add_string_element (games, request->games[i]->id);
  json_object_set_string_member (message, "format", sk_cup_formats[request->format].id);
  json_object_set_int_member (message, "computers", request->n_computers);
  json_object_set_string_member (message, "level", sk_level_to_string (request->level));
  json_object_set_boolean_member (message, "plays", request->plays);
  return message;
}

JsonObject *
sk_request_cup_fill (int n_computers)
{
  JsonObject *message = sk_request_cup ("fill");

  json_object_set_int_member (message, "computers", n_computers);
  return message;
}

JsonObject *
sk_request_cup_ready (gboolean is_ready)
{
  JsonObject *message = sk_request_cup ("ready");

  json_object_set_boolean_member (message, "ready", is_ready);
  return message;
}
