/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/table.h"

#include "core/message.h"
#include "protocol/fields.h"

#include <glib/gi18n.h>

static const char *const commands[] = {
  [SK_TABLE_OPEN] = "open",
  [SK_TABLE_HOLD] = "hold",
  [SK_TABLE_SET_UP] = "set-up",
  [SK_TABLE_ADD_COMPUTER] = "add-computer",
  [SK_TABLE_REMOVE_COMPUTER] = "remove-computer",
  [SK_TABLE_SET_LEVEL] = "level",
  [SK_TABLE_SET_TEAM] = "team",
  [SK_TABLE_BALANCE] = "balance",
  [SK_TABLE_INVITE] = "invite",
  [SK_TABLE_STOP] = "stop",
};

static const char *const stages[] = {
  [SK_TABLE_GATHERING] = "gathering",
  [SK_TABLE_PLAYING] = "playing",
  [SK_TABLE_FINISHED] = "finished",
};

static JsonObject *
new_request (SkTableCommand command)
{
  JsonObject *message = sk_json_new_message ("table");

  json_object_set_string_member (message, "do", commands[command]);
  return message;
}

static JsonObject *
new_request_for_seat (SkTableCommand command, int seat)
{
  JsonObject *message = new_request (command);

  json_object_set_int_member (message, "seat", seat);
  return message;
}

JsonObject *
sk_request_table_open (const SkQueueRequest *request, gboolean is_unlisted)
{
  JsonObject *message = sk_request_table_hold (is_unlisted);

  json_object_set_string_member (message, "do", commands[SK_TABLE_OPEN]);
  sk_request_write_match_plan (message, request);
  return message;
}

JsonObject *
sk_request_table_team (int seat, int team)
{
  JsonObject *message = new_request_for_seat (SK_TABLE_SET_TEAM, seat);

  json_object_set_int_member (message, "team", team);
  return message;
}

JsonObject *
sk_request_table_hold (gboolean is_unlisted)
{
  JsonObject *message = new_request (SK_TABLE_HOLD);

  json_object_set_boolean_member (message, "unlisted", is_unlisted);
  return message;
}

JsonObject *
sk_request_table_set_up (const SkSetup *setup)
{
  JsonObject *message = new_request (SK_TABLE_SET_UP);

  sk_setup_write (setup, message);
  /* An option that is left out would keep its choice. */
  sk_setup_write_options (setup, message);
  return message;
}

JsonObject *
sk_request_table_add_computer (SkLevel level)
{
  JsonObject *message = new_request (SK_TABLE_ADD_COMPUTER);

  json_object_set_string_member (message, "level", sk_level_to_string (level));
  return message;
}

JsonObject *
sk_request_table_remove_computer (int seat)
{
  return new_request_for_seat (SK_TABLE_REMOVE_COMPUTER, seat);
}

JsonObject *
sk_request_table_level (int seat, SkLevel level)
{
  JsonObject *message = new_request_for_seat (SK_TABLE_SET_LEVEL, seat);

  json_object_set_string_member (message, "level", sk_level_to_string (level));
  return message;
}

JsonObject *
sk_request_table_balance (int n_teams)
{
  JsonObject *message = new_request (SK_TABLE_BALANCE);

  json_object_set_int_member (message, "teams", n_teams);
  return message;
}

JsonObject *
sk_request_table_invite (void)
{
  return new_request (SK_TABLE_INVITE);
}

JsonObject *
sk_request_table_stop (void)
{
  return new_request (SK_TABLE_STOP);
}

/* A "queue" ignores options that it does not know, and has to go on doing so. */
static gboolean
check_option_names (JsonObject *message, const SkMode *mode, GError **error)
{
  JsonObject *options = sk_json_get_object (message, "options");
  guint n_known = 0;

  for (int i = 0; i < mode->n_options; i++)
    n_known += sk_json_has (options, mode->options[i].id);
  return !sk_json_has (message, "options")
         || (options != NULL && n_known == json_object_get_size (options))
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That mode has no such option."));
}

static gboolean
read_opening (JsonObject *message, const SkGame *const *games, gboolean is_local,
              SkQueueRequest *queue, GError **error)
{
  if (!sk_request_read_queue (message, games, is_local, queue, error))
    return FALSE;
  if (queue->has_table || queue->is_alone || queue->computer != SK_LEVEL_HUMAN
      || queue->opponent != NULL)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("A table takes only a game, a mode and options."));
  return check_option_names (message, queue->setup.mode, error);
}

/* The message with the game, mode and options of @current where it gives none that differ. */
static JsonObject *
complete_setup (JsonObject *message, const SkSetup *current)
{
  JsonObject *whole = sk_message_copy (message);
  JsonObject *options;

  if (!sk_json_has (whole, "game"))
    json_object_set_string_member (whole, "game", current->game->id);
  if (!sk_json_has_string (whole, "game", current->game->id))
    return whole;
  if (!sk_json_has (whole, "mode"))
    json_object_set_string_member (whole, "mode", current->mode->id);
  if (!sk_json_has (whole, "options"))
    json_object_set_object_member (whole, "options", json_object_new ());
  options = sk_json_get_object (whole, "options");
  if (options == NULL || !sk_json_has_string (whole, "mode", current->mode->id))
    return whole;

  for (int i = 0; i < current->mode->n_options; i++)
    {
      const SkOption *option = &current->mode->options[i];

      if (!sk_json_has (options, option->id))
        json_object_set_string_member (options, option->id,
                                       option->choices[current->choices[i]].id);
    }
  return whole;
}

static gboolean
read_setup (JsonObject *message, const SkGame *const *games, const SkSetup *current,
            SkQueueRequest *queue, GError **error)
{
  g_autoptr (JsonObject) whole = complete_setup (message, current);

  return read_opening (whole, games, FALSE, queue, error);
}

static gboolean
read_level (JsonObject *message, gboolean is_needed, SkLevel *level, GError **error)
{
  *level = is_needed || sk_json_has (message, "level")
               ? sk_level_from_string (sk_json_get_string (message, "level"))
               : SK_LEVEL_NORMAL;
  return *level != SK_LEVEL_HUMAN
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                       N_ ("The computer plays at easy, normal or hard."));
}

static gboolean
read_n_teams (JsonObject *message, int *n_teams, GError **error)
{
  *n_teams = sk_json_get_int (message, "teams", -1);
  return *n_teams >= 0 || !sk_json_has (message, "teams")
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                       N_ ("This mode cannot be played in that many teams."));
}

gboolean
sk_request_read_table (JsonObject *message, const SkGame *const *games, gboolean is_local,
                       const SkSetup *current, SkTableRequest *request, GError **error)
{
  *request = (SkTableRequest){
    .command = sk_event_read_word (message, "do", commands, G_N_ELEMENTS (commands)),
    .is_unlisted = sk_json_get_boolean (message, "unlisted", FALSE),
    .has_seat = sk_json_has (message, "seat"),
    .seat = sk_json_get_int (message, "seat", SK_NO_SEAT),
    .has_team = sk_json_has (message, "team"),
    .team = sk_json_get_int (message, "team", SK_NO_TEAM),
  };
  if (!sk_json_has_string (message, "do", commands[request->command]))
    return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("A table has no such command."));

  switch (request->command)
    {
    case SK_TABLE_OPEN:
      return read_opening (message, games, is_local, &request->queue, error);
    case SK_TABLE_SET_UP:
      return current == NULL || read_setup (message, games, current, &request->queue, error);
    case SK_TABLE_ADD_COMPUTER:
    case SK_TABLE_SET_LEVEL:
      return read_level (message, request->command == SK_TABLE_SET_LEVEL, &request->level, error);
    case SK_TABLE_BALANCE:
      return read_n_teams (message, &request->n_teams, error);
    default:
      return TRUE;
    }
}

static JsonObject *
write_seat (const SkTableEvent *event, int index)
{
  const SkTableSeat *seat = &event->seats[index];
  SkLevel level = event->setup.levels[index];
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", seat->name);
  if (level != SK_LEVEL_HUMAN)
    json_object_set_string_member (object, "computer", sk_level_to_string (level));
  else
    {
      json_object_set_int_member (object, "player", seat->player);
      json_object_set_int_member (object, "window", seat->window);
    }
  if (sk_setup_has_teams (&event->setup))
    json_object_set_int_member (object, "team", event->setup.teams[index]);
  if (seat->is_away)
    json_object_set_boolean_member (object, "away", TRUE);
  if (seat->is_ready)
    json_object_set_boolean_member (object, "again", TRUE);
  json_object_set_int_member (object, "wins", seat->n_wins);
  json_object_set_int_member (object, "points", seat->points);
  return object;
}

JsonObject *
sk_event_table (const SkTableEvent *event)
{
  JsonObject *message = sk_json_new_message ("table");
  JsonArray *seats;

  json_object_set_int_member (message, "id", event->id);
  if (event->is_gone)
    {
      json_object_set_boolean_member (message, "gone", TRUE);
      return message;
    }

  json_object_set_string_member (message, "stage", stages[event->stage]);
  sk_setup_write (&event->setup, message);
  seats = sk_json_add_array (message, "seats");
  for (int seat = 0; seat < event->setup.n_seats; seat++)
    json_array_add_object_element (seats, write_seat (event, seat));
  json_object_set_int_member (message, "seat", event->seat);
  json_object_set_int_member (message, "opener", event->opener);
  json_object_set_boolean_member (message, "held", event->is_held);
  json_object_set_boolean_member (message, "unlisted", event->is_unlisted);
  if (event->match != 0)
    json_object_set_int_member (message, "match", event->match);
  json_object_set_int_member (message, "played", event->n_matches);
  json_object_set_int_member (message, "invited", event->n_invited);
  return message;
}

static int
read_count (JsonObject *object, const char *name)
{
  int count = sk_json_get_int (object, name, 0);

  return MAX (count, 0);
}

static void
read_seat (SkTableEvent *event, int index, JsonObject *object)
{
  SkTableSeat *seat = &event->seats[index];

  *seat = (SkTableSeat){
    .player = read_count (object, "player"),
    .window = sk_view_get_seat (object, "window", event->setup.n_seats),
    .is_away = sk_json_get_boolean (object, "away", FALSE),
    .is_ready = sk_json_get_boolean (object, "again", FALSE),
    .n_wins = read_count (object, "wins"),
    .points = read_count (object, "points"),
  };
  sk_event_copy_name (seat->name, sk_json_get_string (object, "name"));
  event->setup.levels[index] = sk_level_from_string (sk_json_get_string (object, "computer"));
  sk_event_set_team (&event->setup, index, sk_json_get_int (object, "team", SK_NO_TEAM));
}

SkTableEvent
sk_event_read_table (JsonObject *message, const SkGame *const *games)
{
  int n_seats = (int) MIN (sk_json_get_length (message, "seats"), SK_MAX_SEATS);
  SkTableEvent event = {
    .id = sk_json_get_int64 (message, "id", 0),
    .stage = sk_event_read_word (message, "stage", stages, G_N_ELEMENTS (stages)),
    .setup = sk_event_read_setup (message, games),
    .seat = sk_view_get_seat (message, "seat", n_seats),
    .opener = sk_view_get_seat (message, "opener", n_seats),
    .is_held = sk_json_get_boolean (message, "held", FALSE),
    .is_unlisted = sk_json_get_boolean (message, "unlisted", FALSE),
    .match = sk_json_get_int64 (message, "match", 0),
    .n_matches = read_count (message, "played"),
    .n_invited = read_count (message, "invited"),
  };

  if (event.setup.game == NULL || event.seat == SK_NO_SEAT || event.opener == SK_NO_SEAT)
    return (
        SkTableEvent){ .id = event.id, .is_gone = TRUE, .seat = SK_NO_SEAT, .opener = SK_NO_SEAT };

  event.setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    read_seat (&event, seat, sk_json_get_object_at (message, "seats", seat));
  return event;
}

JsonObject *
sk_event_invitation (const SkInvitationEvent *event)
{
  JsonObject *message = sk_json_new_message ("invitation");

  json_object_set_int_member (message, "table", event->table);
  if (event->is_withdrawn)
    json_object_set_boolean_member (message, "withdrawn", TRUE);
  else
    {
      json_object_set_string_member (message, "from", event->from);
      sk_setup_write (&event->setup, message);
    }
  return message;
}

SkInvitationEvent
sk_event_read_invitation (JsonObject *message, const SkGame *const *games)
{
  SkInvitationEvent event = {
    .table = sk_json_get_int64 (message, "table", 0),
    .setup = sk_event_read_setup (message, games),
  };

  event.is_withdrawn = event.setup.game == NULL;
  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  return event;
}
