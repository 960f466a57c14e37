/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup-messages.h"

#include "protocol/fields.h"
#include "protocol/match.h"

#include <glib/gi18n.h>

JsonObject *
sk_request_cup (const char *command)
{
  JsonObject *message = sk_json_new_message ("cup");

  json_object_set_string_member (message, "do", command);
  return message;
}

const char *
sk_request_read_cup (JsonObject *message)
{
  return sk_json_get_string (message, "do");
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

gboolean
sk_request_read_cup_open (JsonObject *message, const SkGame *const *games, SkCup *cup,
                          gboolean *plays, GError **error)
{
  *plays = sk_json_get_boolean (message, "plays", TRUE);
  return sk_cup_read_rules (cup, games, message, error);
}

JsonObject *
sk_request_cup_fill (int n_computers)
{
  JsonObject *message = sk_request_cup ("fill");

  json_object_set_int_member (message, "computers", n_computers);
  return message;
}

gboolean
sk_request_read_cup_fill (JsonObject *message, int *n_computers, SkLevel *level, GError **error)
{
  const char *name = sk_json_get_string (message, "level");

  *n_computers = sk_json_get_int (message, "computers", *n_computers);
  *level = sk_level_from_string (name);
  return name == NULL || *level != SK_LEVEL_HUMAN
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                       N_ ("The computer plays at easy, normal or hard."));
}

JsonObject *
sk_request_cup_ready (gboolean is_ready)
{
  JsonObject *message = sk_request_cup ("ready");

  json_object_set_boolean_member (message, "ready", is_ready);
  return message;
}

gboolean
sk_request_read_cup_ready (JsonObject *message)
{
  return sk_json_get_boolean (message, "ready", TRUE);
}

JsonObject *
sk_event_cup (const SkCup *cup, const SkCupEvent *event)
{
  JsonObject *message = sk_cup_write (cup);

  if (event->seconds >= 0)
    json_object_set_int_member (message, "seconds", event->seconds);
  if (event->player != 0)
    json_object_set_int_member (message, "you", event->player);
  return message;
}

SkCupEvent
sk_event_read_cup (JsonObject *message)
{
  return (SkCupEvent){
    .player = sk_json_get_int (message, "you", 0),
    .seconds = sk_event_read_seconds (message),
  };
}

JsonObject *
sk_event_duel (const SkDuelEvent *event)
{
  JsonObject *message = sk_json_new_message ("duel");

  sk_event_set_match (message, event->match);
  json_object_set_int_member (message, "score", event->scores[0]);
  json_object_set_int_member (message, "seconds", event->seconds);
  json_object_set_string_member (message, "rival", event->rival);
  json_object_set_int_member (message, "rival_score", event->scores[1]);
  json_object_set_boolean_member (message, "rival_done", event->is_rival_done);
  return message;
}

SkDuelEvent
sk_event_read_duel (JsonObject *message)
{
  SkDuelEvent event = {
    .match = sk_json_get_int64 (message, "match", 0),
    .scores = { sk_json_get_int (message, "score", 0),
                sk_json_get_int (message, "rival_score", 0) },
    .seconds = sk_event_read_seconds (message),
    .is_rival_done = sk_json_get_boolean (message, "rival_done", FALSE),
  };

  sk_event_copy_name (event.rival, sk_json_get_string (message, "rival"));
  return event;
}
