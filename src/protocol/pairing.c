/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/pairing.h"

#include "protocol/fields.h"

#include <glib/gi18n.h>

static void
write_computer (JsonObject *message, const SkQueueRequest *request)
{
  json_object_set_string_member (message, "computer", sk_level_to_string (request->computer));
  if (request->setup.n_seats > MAX (request->setup.mode->min_seats, 2))
    json_object_set_int_member (message, "seats", request->setup.n_seats);
}

JsonObject *
sk_request_queue (const SkQueueRequest *request)
{
  JsonObject *message = sk_json_new_message ("queue");

  sk_request_write_match_plan (message, request);
  if (request->is_alone)
    json_object_set_boolean_member (message, "alone", TRUE);
  else if (request->computer != SK_LEVEL_HUMAN)
    write_computer (message, request);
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

static gboolean
read_save (JsonObject *message, gboolean is_local, SkSetup *setup, GError **error)
{
  const char *save = sk_json_get_string (message, "save");

  if (!sk_setup_is_saved (setup))
    return TRUE;
  if (!is_local)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("That mode is played alone, at your own window."));
  if (save != NULL
      && (g_strlcpy (setup->save, save, SK_SAVE_SIZE) >= SK_SAVE_SIZE
          || !setup->game->check_save (save)))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That saved game is damaged."));
  return TRUE;
}

static gboolean
read_speed_and_seed (JsonObject *message, SkQueueRequest *request, GError **error)
{
  request->speed = sk_json_get_int (message, "speed", SK_FULL_SPEED);
  if (request->speed < SK_LOWEST_SPEED || request->speed > SK_FULL_SPEED)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("The speed must be from 25 to 100 per cent."));
  request->has_seed = sk_json_has (message, "seed");
  request->setup.seed = (guint64) sk_json_get_int64 (message, "seed", 0);
  return TRUE;
}

static gboolean
read_computer (JsonObject *message, SkQueueRequest *request, GError **error)
{
  const SkMode *mode = request->setup.mode;
  int least = MAX (mode->min_seats, 2);
  int n_seats = sk_json_get_int (message, "seats", least);

  request->computer = sk_level_from_string (sk_json_get_string (message, "computer"));
  if (!sk_game_has_computer (request->setup.game))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game has no computer player."));
  if (request->computer == SK_LEVEL_HUMAN)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("The computer plays at easy, normal or hard."));
  if (n_seats < least || n_seats > mode->max_seats)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That mode is not for that many players."));
  request->setup.n_seats = n_seats;
  return TRUE;
}

static gboolean
read_opponent (JsonObject *message, SkQueueRequest *request, GError **error)
{
  const SkMode *mode = request->setup.mode;
  const char *opponent = sk_json_get_string (message, "opponent");

  if (request->is_alone)
    return mode->min_seats <= 1
           || sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game cannot be played alone."));
  if (mode->max_seats < 2)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game is for one player."));
  if (sk_json_has (message, "computer"))
    return read_computer (message, request, error);
  /* One that is not a string is still a challenge, though to nobody. */
  if (sk_json_has (message, "opponent"))
    request->opponent = opponent != NULL ? opponent : "";
  return TRUE;
}

gboolean
sk_request_read_queue (JsonObject *message, const SkGame *const *games, gboolean is_local,
                       SkQueueRequest *request, GError **error)
{
  int n_kinds = sk_json_has (message, "computer") + sk_json_has (message, "opponent");

  *request = (SkQueueRequest){
    .is_alone = sk_json_get_boolean (message, "alone", FALSE),
    .has_options = sk_json_has (message, "options"),
    .has_table = sk_json_has (message, "table"),
    .table = sk_json_get_int (message, "table", 0),
  };
  if (n_kinds + request->is_alone + request->has_table > 1)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("Ask for one kind of opponent at a time."));
  if (request->has_table)
    return TRUE;

  /* Whoever chooses the seed knows where the computer's ships are. */
  return sk_setup_read (&request->setup, games, message, error)
         && read_save (message, is_local, &request->setup, error)
         && (!is_local || read_speed_and_seed (message, request, error))
         && read_opponent (message, request, error);
}

gboolean
sk_request_is_queue_for (JsonObject *message, const SkGame *game)
{
  return sk_json_is_type (message, "queue") && sk_json_has_string (message, "game", game->id);
}

JsonObject *
sk_event_queued (const SkQueuedEvent *event)
{
  JsonObject *message = sk_json_new_message ("queued");

  sk_setup_write (&event->setup, message);
  if (event->table >= 0)
    json_object_set_int_member (message, "table", event->table);
  if (event->opponent[0] != '\0')
    json_object_set_string_member (message, "opponent", event->opponent);
  return message;
}

SkQueuedEvent
sk_event_read_queued (JsonObject *message, const SkGame *const *games)
{
  SkQueuedEvent event = {
    .setup = sk_event_read_setup (message, games),
    .table = sk_json_get_int64 (message, "table", -1),
  };

  sk_event_copy_name (event.opponent, sk_json_get_string (message, "opponent"));
  return event;
}

JsonObject *
sk_event_challenge (const SkChallengeEvent *event)
{
  JsonObject *message = sk_json_new_message ("challenge");

  json_object_set_string_member (message, "from", event->from);
  sk_setup_write (&event->setup, message);
  return message;
}

JsonObject *
sk_event_withdrawn (const char *from)
{
  JsonObject *message = sk_json_new_message ("withdrawn");

  json_object_set_string_member (message, "from", from);
  return message;
}

SkChallengeEvent
sk_event_read_challenge (JsonObject *message, const SkGame *const *games)
{
  SkChallengeEvent event = { .setup = sk_event_read_setup (message, games) };

  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  sk_event_copy_name (event.game_id, sk_json_get_string (message, "game"));
  sk_event_copy_name (event.mode_id, sk_json_get_string (message, "mode"));
  return event;
}

JsonObject *
sk_request_decline (const char *opponent)
{
  JsonObject *message = sk_json_new_message ("decline");

  json_object_set_string_member (message, "opponent", opponent);
  return message;
}

const char *
sk_request_read_decline (JsonObject *message)
{
  return sk_json_get_string (message, "opponent");
}

JsonObject *
sk_event_declined (const SkDeclinedEvent *event)
{
  JsonObject *message = sk_json_new_message ("declined");

  json_object_set_string_member (message, "by", event->by);
  if (event->is_unavailable)
    json_object_set_string_member (message, "reason", event->has_logged_off ? "gone" : "busy");
  return message;
}

SkDeclinedEvent
sk_event_read_declined (JsonObject *message)
{
  SkDeclinedEvent event = {
    .is_unavailable = sk_json_get_string (message, "reason") != NULL,
    .has_logged_off = sk_json_has_string (message, "reason", "gone"),
  };

  sk_event_copy_name (event.by, sk_json_get_string (message, "by"));
  return event;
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
sk_request_join (gint64 match)
{
  JsonObject *message = sk_json_new_message ("join");

  json_object_set_int_member (message, "id", match);
  return message;
}

int
sk_request_read_match_id (JsonObject *message)
{
  return sk_json_get_int (message, "id", 0);
}

static gboolean
names_house_rules (JsonObject *message, const SkSetup *setup)
{
  for (int i = 0; i < setup->mode->n_options; i++)
    {
      const SkOption *option = &setup->mode->options[i];

      if (setup->choices[i] != 0
          && !sk_json_has_string (sk_json_get_object (message, "options"), option->id,
                                  option->choices[setup->choices[i]].id))
        return FALSE;
    }
  return TRUE;
}

gboolean
sk_request_names_mode (JsonObject *message, const SkSetup *setup)
{
  if (sk_json_has (message, "game") && !sk_json_has_string (message, "game", setup->game->id))
    return FALSE;
  return setup->mode->is_new ? sk_json_has_string (message, "mode", setup->mode->id)
                             : names_house_rules (message, setup);
}

JsonObject *
sk_request_leave (void)
{
  return sk_json_new_message ("leave");
}

JsonObject *
sk_event_left (void)
{
  return sk_json_new_message ("left");
}
