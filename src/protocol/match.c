/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/match.h"

#include "core/message.h"
#include "protocol/fields.h"

static const char *const seat_states[] = {
  [SK_SEAT_PRESENT] = "back", [SK_SEAT_AWAY] = "away",     [SK_SEAT_AGAIN] = "again",
  [SK_SEAT_LEFT] = "left",    [SK_SEAT_JOINED] = "joined",
};

static void
write_teams (JsonObject *message, const SkSetup *setup)
{
  JsonArray *teams = sk_json_add_array (message, "teams");

  for (int seat = 0; seat < setup->n_seats; seat++)
    json_array_add_int_element (teams, setup->teams[seat]);
}

JsonObject *
sk_event_match (const SkMatchEvent *event)
{
  JsonObject *message = sk_json_new_message ("match");
  JsonArray *computers = sk_json_add_array (message, "computers");
  JsonArray *players = sk_json_add_array (message, "players");

  for (int seat = 0; seat < event->setup.n_seats; seat++)
    {
      json_array_add_string_element (computers, sk_level_to_string (event->setup.levels[seat]));
      json_array_add_string_element (players, event->names[seat]);
    }
  json_object_set_int_member (message, "id", event->id);
  sk_setup_write (&event->setup, message);
  if (sk_setup_has_teams (&event->setup))
    write_teams (message, &event->setup);
  sk_json_set_seat (message, "seat", event->seat);
  if (event->cup != 0)
    json_object_set_int_member (message, "cup", event->cup);
  if (event->speed != SK_FULL_SPEED)
    json_object_set_int_member (message, "speed", event->speed);
  if (event->seat == SK_NO_SEAT)
    json_object_set_int_member (message, "elapsed", event->elapsed);
  return message;
}

SkMatchEvent
sk_event_read_match (JsonObject *message, const SkGame *const *games)
{
  int n_seats = (int) sk_json_get_length (message, "players");
  int elapsed = sk_json_get_int (message, "elapsed", 0);
  SkMatchEvent event = {
    .id = sk_json_get_int64 (message, "id", 0),
    .setup = sk_event_read_setup (message, games),
    .seat = sk_view_get_seat (message, "seat", n_seats),
    .cup = sk_json_get_int (message, "cup", 0),
    .is_in_cup = sk_json_get_int (message, "cup", 0) != 0,
    .speed = sk_json_get_int (message, "speed", SK_FULL_SPEED),
    .elapsed = MAX (elapsed, 0),
  };
  const SkMode *mode = event.setup.mode;

  if (mode == NULL || n_seats < mode->min_seats || n_seats > mode->max_seats)
    return (SkMatchEvent){ .id = event.id, .seat = SK_NO_SEAT };

  event.setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    {
      const char *level = sk_json_get_string_at (message, "computers", seat);

      event.setup.levels[seat] = sk_level_from_string (level);
      sk_event_set_team (&event.setup, seat,
                         sk_json_get_int_at (message, "teams", seat, SK_NO_TEAM));
      sk_event_copy_name (event.names[seat], sk_json_get_string_at (message, "players", seat));
    }
  return event;
}

JsonObject *
sk_event_copy_match_for (JsonObject *message, int seat)
{
  JsonObject *copy = sk_message_copy (message);

  sk_json_set_seat (copy, "seat", seat);
  return copy;
}

void
sk_request_set_match (JsonObject *message, gint64 match)
{
  json_object_set_int_member (message, "match", match);
}

gboolean
sk_request_is_for_match (JsonObject *message, gint64 id)
{
  return !sk_json_has (message, "match") || sk_json_get_int64 (message, "match", 0) == id;
}

void
sk_event_set_match (JsonObject *message, gint64 match)
{
  json_object_set_int_member (message, "match", match);
}

gboolean
sk_event_is_for_match (JsonObject *message, gint64 id)
{
  return sk_json_get_int64 (message, "match", id) == id;
}

JsonObject *
sk_request_buttons (SkButtons buttons, int tick)
{
  JsonObject *message = sk_json_new_message ("move");

  json_object_set_int_member (message, "buttons", buttons);
  if (tick != 0)
    json_object_set_int_member (message, "tick", tick);
  return message;
}

gboolean
sk_request_has_buttons (JsonObject *message)
{
  return sk_json_has (message, "buttons");
}

void
sk_request_read_cell (JsonObject *move, int *x, int *y)
{
  *x = sk_json_get_int (move, "x", -1);
  *y = sk_json_get_int (move, "y", -1);
}

JsonObject *
sk_request_pause (gboolean is_wanted)
{
  JsonObject *message = sk_json_new_message ("pause");

  json_object_set_boolean_member (message, "paused", is_wanted);
  return message;
}

gboolean
sk_request_read_pause (JsonObject *message)
{
  return sk_json_get_boolean (message, "paused", TRUE);
}

JsonObject *
sk_request_again (void)
{
  return sk_json_new_message ("again");
}

/* Our own string for the reason, since the host's could be anything. */
static const char *
read_reason (JsonObject *view)
{
  static const char *const reasons[] = { "left", "dropped", "timeout", "contradiction" };

  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (sk_json_has_string (view, "reason", reasons[i]))
      return reasons[i];
  return NULL;
}

/* Sets the flag of each seat that is in the array @name. */
static void
read_seats (JsonObject *message, const char *name, int n_seats, gboolean flags[SK_MAX_SEATS])
{
  for (guint i = 0; i < sk_json_get_length (message, name); i++)
    {
      int seat = sk_json_get_int_at (message, name, i, SK_NO_SEAT);

      if (seat >= 0 && seat < n_seats)
        flags[seat] = TRUE;
    }
}

SkViewSummary
sk_event_read_view (JsonObject *message, int n_seats)
{
  const char *save = sk_json_get_string (message, "save");
  SkViewSummary summary = {
    .phase = sk_view_get_phase (message),
    .turn = sk_view_get_seat (message, "turn", n_seats),
    .winner = sk_view_get_seat (message, "winner", n_seats),
    .reason = read_reason (message),
    .tick = sk_json_get_int (message, "tick", 0),
    .round = sk_json_get_int (message, "round", 0),
    .score = sk_json_get_int (message, "score", 0),
    .tiebreak = sk_json_get_int (message, "tiebreak", 0),
    .seconds = sk_json_get_int (message, "seconds", 0),
    .is_helped = sk_json_get_boolean (message, "helped", FALSE),
    .checkpoint = sk_json_get_int (message, "checkpoint", 0),
  };

  read_seats (message, "waiting", n_seats, summary.is_awaited);
  if (save != NULL && strlen (save) < sizeof summary.save)
    g_strlcpy (summary.save, save, sizeof summary.save);
  return summary;
}

SkViewTime
sk_event_read_view_time (JsonObject *message, int n_seats)
{
  SkViewTime time = {
    .tick = sk_json_get_int (message, "tick", -1),
    .countdown = sk_json_get_int (message, "countdown", 0),
    .is_paused = sk_json_get_boolean (message, "paused", FALSE),
    .is_held = sk_json_get_boolean (message, "held", FALSE),
  };

  read_seats (message, "pausing", n_seats, time.wants_pause);
  return time;
}

JsonObject *
sk_event_seat (const SkSeatEvent *event)
{
  JsonObject *message = sk_json_new_message ("seat");

  sk_event_set_match (message, event->match);
  json_object_set_int_member (message, "seat", event->seat);
  json_object_set_string_member (message, "state", seat_states[event->state]);
  if (event->state == SK_SEAT_AWAY && event->seconds >= 0)
    json_object_set_int_member (message, "seconds", event->seconds);
  if (event->computer != SK_LEVEL_HUMAN)
    json_object_set_string_member (message, "computer", sk_level_to_string (event->computer));
  if (event->state == SK_SEAT_JOINED)
    json_object_set_string_member (message, "name", event->name);
  if (event->state == SK_SEAT_JOINED && event->team != SK_NO_TEAM)
    json_object_set_int_member (message, "team", event->team);
  return message;
}

SkSeatEvent
sk_event_read_seat (JsonObject *message, int n_seats)
{
  SkSeatEvent event = {
    .match = sk_json_get_int64 (message, "match", 0),
    .state = sk_event_read_word (message, "state", seat_states, G_N_ELEMENTS (seat_states)),
    .seconds = sk_event_read_seconds (message),
    .computer = sk_level_from_string (sk_json_get_string (message, "computer")),
    .team = sk_json_get_int (message, "team", SK_NO_TEAM),
  };

  if (event.state == SK_SEAT_JOINED)
    n_seats = MIN (n_seats + 1, SK_MAX_SEATS);
  event.seat = sk_view_get_seat (message, "seat", n_seats);
  sk_event_copy_name (event.name, sk_json_get_string (message, "name"));
  return event;
}

gboolean
sk_event_apply_seat (const SkSeatEvent *event, SkSetup *setup)
{
  gboolean is_latecomer = event->state == SK_SEAT_JOINED && setup->mode->admits_latecomers;
  gboolean is_replaced = event->state == SK_SEAT_LEFT && event->computer != SK_LEVEL_HUMAN;

  if ((!is_latecomer && !is_replaced) || event->seat == SK_NO_SEAT
      || event->seat >= MIN (setup->n_seats + is_latecomer, setup->mode->max_seats))
    return FALSE;

  setup->levels[event->seat] = is_latecomer ? SK_LEVEL_HUMAN : event->computer;
  if (event->seat == setup->n_seats)
    sk_event_set_team (setup, setup->n_seats++, event->team);
  return TRUE;
}

JsonObject *
sk_event_clock (const SkClockEvent *event)
{
  JsonObject *message = sk_json_new_message ("clock");
  JsonArray *seats = sk_json_add_array (message, "seats");

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (event->is_due[seat])
      json_array_add_int_element (seats, seat);
  sk_event_set_match (message, event->match);
  if (json_array_get_length (seats) > 0)
    json_object_set_int_member (message, "seconds", event->seconds);
  else
    json_object_set_null_member (message, "seconds");
  if (event->is_lenient)
    json_object_set_string_member (message, "then", "computer");
  return message;
}

SkClockEvent
sk_event_read_clock (JsonObject *message, int n_seats)
{
  int seconds = sk_event_read_seconds (message);
  SkClockEvent event = {
    .match = sk_json_get_int64 (message, "match", 0),
    .seconds = MAX (seconds, 0),
    .is_lenient = sk_json_has_string (message, "then", "computer"),
  };

  read_seats (message, "seats", n_seats, event.is_due);
  return event;
}
