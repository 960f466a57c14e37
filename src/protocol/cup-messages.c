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

  sk_cup_write_games (request->games, request->n_games, message);
  if (request->n_rounds > 0)
    json_object_set_int_member (message, "rounds", request->n_rounds);
  json_object_set_string_member (message, "format", sk_cup_formats[request->format].id);
  json_object_set_int_member (message, "computers", request->n_computers);
  json_object_set_string_member (message, "level", sk_level_to_string (request->level));
  json_object_set_boolean_member (message, "plays", request->plays);
  return message;
}

gboolean
sk_request_read_cup_open (JsonObject *message)
{
  return sk_json_get_boolean (message, "plays", TRUE);
}

JsonObject *
sk_request_cup_set_up (SkCupFormat format)
{
  JsonObject *message = sk_request_cup ("set-up");

  json_object_set_string_member (message, "format", sk_cup_formats[format].id);
  return message;
}

gboolean
sk_request_read_cup_set_up (JsonObject *message, const SkGame *const *games, SkCup *cup,
                            GError **error)
{
  return sk_cup_read_rules (cup, games, message, error)
         && sk_request_read_cup_rounds (message, &cup->n_planned_rounds, error);
}

static JsonObject *
request_with_number (const char *command, const char *name, int number)
{
  JsonObject *message = sk_request_cup (command);

  json_object_set_int_member (message, name, number);
  return message;
}

JsonObject *
sk_request_cup_rounds (int n_rounds)
{
  return request_with_number ("rounds", "rounds", n_rounds);
}

gboolean
sk_request_read_cup_rounds (JsonObject *message, int *n_rounds, GError **error)
{
  *n_rounds = sk_json_get_int (message, "rounds", 0);
  return !sk_json_has (message, "rounds") || (*n_rounds >= 1 && *n_rounds <= SK_CUP_MOST_ROUNDS)
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("A cup has from one to ten rounds."));
}

JsonObject *
sk_request_cup_for (const char *command, int entrant)
{
  return request_with_number (command, "entrant", entrant);
}

int
sk_request_read_cup_entrant (JsonObject *message, const SkCup *cup)
{
  int entrant = sk_json_get_int (message, "entrant", SK_NOBODY);

  return entrant >= 0 && entrant < cup->n_entrants ? entrant : SK_NOBODY;
}

gboolean
sk_request_read_cup_level (JsonObject *message, SkLevel *level, GError **error)
{
  const char *name = sk_json_get_string (message, "level");

  *level = sk_level_from_string (name);
  return name == NULL || *level != SK_LEVEL_HUMAN
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                       N_ ("The computer plays at easy, normal or hard."));
}

JsonObject *
sk_request_cup_recall (int id)
{
  return request_with_number ("recall", "id", id);
}

int
sk_request_read_cup_recall (JsonObject *message)
{
  return sk_json_get_int (message, "id", 0);
}

JsonObject *
sk_request_cup_fill (int n_computers)
{
  return request_with_number ("fill", "computers", n_computers);
}

int
sk_request_read_cup_fill (JsonObject *message, int fallback)
{
  return sk_json_get_int (message, "computers", fallback);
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

static JsonObject *
write_past_cup (const SkPastCup *past)
{
  JsonObject *entry = json_object_new ();

  json_object_set_int_member (entry, "id", past->id);
  json_object_set_string_member (entry, "format", sk_cup_formats[past->format].id);
  json_object_set_int_member (entry, "entrants", past->n_entrants);
  if (*past->champion != '\0')
    json_object_set_string_member (entry, "champion", past->champion);
  return entry;
}

static SkPastCup
read_past_cup (JsonObject *entry)
{
  SkPastCup past = { .id = sk_json_get_int (entry, "id", 0),
                     .n_entrants = sk_json_get_int (entry, "entrants", 0) };

  for (SkCupFormat format = 0; format < SK_N_CUP_FORMATS; format++)
    if (sk_json_has_string (entry, "format", sk_cup_formats[format].id))
      past.format = format;
  sk_event_copy_name (past.champion, sk_json_get_string (entry, "champion"));
  return past;
}

JsonObject *
sk_event_cup (const SkCup *cup, const SkCupEvent *event)
{
  JsonObject *message = sk_cup_write (cup);
  JsonArray *past = event->n_past > 0 ? sk_json_add_array (message, "past") : NULL;

  for (int i = 0; i < event->n_past; i++)
    json_array_add_object_element (past, write_past_cup (&event->past[i]));
  if (event->n_outdated > 0)
    json_object_set_int_member (message, "outdated", event->n_outdated);
  if (event->seconds >= 0)
    json_object_set_int_member (message, "seconds", event->seconds);
  if (event->player != 0)
    json_object_set_int_member (message, "you", event->player);
  return message;
}

SkCupEvent
sk_event_read_cup (JsonObject *message)
{
  SkCupEvent event = {
    .version = sk_json_get_int (message, "version", 1),
    .player = sk_json_get_int (message, "you", 0),
    .seconds = sk_event_read_seconds (message),
    .n_outdated = sk_json_get_int (message, "outdated", 0),
    .n_past = (int) MIN (sk_json_get_length (message, "past"), SK_CUP_MOST_PAST),
  };

  for (int i = 0; i < event.n_past; i++)
    event.past[i] = read_past_cup (sk_json_get_object_at (message, "past", i));
  return event;
}

JsonObject *
sk_event_past_cup (const SkCup *cup)
{
  JsonObject *message = sk_cup_write (cup);

  json_object_set_string_member (message, "type", "past-cup");
  return message;
}

JsonObject *
sk_cups_write (const GPtrArray *cups, int last_id)
{
  JsonObject *saved = json_object_new ();
  JsonArray *list = sk_json_add_array (saved, "cups");

  for (guint i = 0; i < cups->len; i++)
    json_array_add_object_element (list, sk_cup_write (cups->pdata[i]));
  json_object_set_int_member (saved, "last_id", last_id);
  return saved;
}

GPtrArray *
sk_cups_read (JsonObject *saved, const SkGame *const *games, int *last_id)
{
  g_autoptr (GPtrArray) cups = g_ptr_array_new_with_free_func (g_free);
  guint length = sk_json_get_length (saved, "cups");

  *last_id = sk_json_get_int (saved, "last_id", 0);
  if (*last_id < 0 || *last_id > G_MAXINT / 2)
    return NULL;
  for (guint i = length - MIN (length, SK_CUP_MOST_PAST + 1); i < length; i++)
    {
      SkCup *cup = g_new (SkCup, 1);

      g_ptr_array_add (cups, cup);
      sk_cup_read (cup, games, sk_json_get_object_at (saved, "cups", i));
      if (!sk_cup_is_sound (cup) || cup->id > *last_id
          || (cup->stage != SK_CUP_OVER && i + 1 < length))
        return NULL;
    }
  return g_steal_pointer (&cups);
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
