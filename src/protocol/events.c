/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/events.h"

#include "core/message.h"
#include "core/text.h"

/* No clock that a host shows runs for longer. */
#define MOST_SECONDS 3600

void
sk_event_copy_name (char name[SK_NAME_SIZE], const char *text)
{
  g_autofree char *clean = sk_text_clean (text, SK_LONGEST_NAME);

  g_strlcpy (name, clean, SK_NAME_SIZE);
}

SkSetup
sk_event_read_setup (JsonObject *message, const SkGame *const *games)
{
  SkSetup setup;

  return sk_setup_read (&setup, games, message, NULL) ? setup : (SkSetup){ 0 };
}

static gboolean
has_string (JsonObject *message, const char *member, const char *value)
{
  return g_strcmp0 (sk_json_get_string (message, member), value) == 0;
}

/* -1 if there are none. */
static int
read_seconds (JsonObject *message)
{
  int seconds = sk_json_get_int (message, "seconds", -1);

  return CLAMP (seconds, -1, MOST_SECONDS);
}

SkWelcomeEvent
sk_event_read_welcome (JsonObject *message)
{
  return (SkWelcomeEvent){
    .is_resumed = sk_json_get_boolean (message, "resumed", FALSE),
    .allows_chat = sk_json_get_boolean (message, "chatting", TRUE),
  };
}

SkChatEvent
sk_event_read_chat (JsonObject *message)
{
  g_autofree char *text = sk_text_clean (sk_json_get_string (message, "text"), SK_LONGEST_CHAT);
  SkChatEvent event = { .is_for_match = has_string (message, "to", "match") };

  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  g_strlcpy (event.text, text, sizeof event.text);
  return event;
}

gboolean
sk_event_read_chatting (JsonObject *message)
{
  return sk_json_get_boolean (message, "allowed", TRUE);
}

SkRenamedEvent
sk_event_read_renamed (JsonObject *message)
{
  SkRenamedEvent event;

  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  sk_event_copy_name (event.to, sk_json_get_string (message, "to"));
  return event;
}

SkErrorEvent
sk_event_read_error (JsonObject *message)
{
  return (SkErrorEvent){
    .code = sk_refusal_from_string (sk_json_get_string (message, "code")),
    .answers_move = has_string (message, "request", "move"),
  };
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

SkChallengeEvent
sk_event_read_challenge (JsonObject *message, const SkGame *const *games)
{
  SkChallengeEvent event = { .setup = sk_event_read_setup (message, games) };

  sk_event_copy_name (event.from, sk_json_get_string (message, "from"));
  sk_event_copy_name (event.game_id, sk_json_get_string (message, "game"));
  sk_event_copy_name (event.mode_id, sk_json_get_string (message, "mode"));
  return event;
}

SkDeclinedEvent
sk_event_read_declined (JsonObject *message)
{
  SkDeclinedEvent event = { .is_unavailable = sk_json_get_string (message, "reason") != NULL };

  sk_event_copy_name (event.by, sk_json_get_string (message, "by"));
  return event;
}

SkMatchEvent
sk_event_read_match (JsonObject *message, const SkGame *const *games)
{
  int n_seats = (int) sk_json_get_length (message, "players");
  SkMatchEvent event = {
    .id = sk_json_get_int64 (message, "id", 0),
    .setup = sk_event_read_setup (message, games),
    .seat = sk_view_get_seat (message, "seat", n_seats),
    .is_in_cup = sk_json_get_int (message, "cup", 0) != 0,
    .speed = sk_json_get_int (message, "speed", 100),
  };
  const SkMode *mode = event.setup.mode;

  if (event.setup.game == NULL || n_seats < mode->min_seats || n_seats > mode->max_seats)
    return (SkMatchEvent){ .id = event.id, .seat = SK_NO_SEAT };

  event.setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    {
      const char *level = sk_json_get_string_at (message, "computers", seat);

      event.setup.levels[seat] = sk_level_from_string (level);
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

gboolean
sk_event_is_for_match (JsonObject *message, gint64 id)
{
  return sk_json_get_int64 (message, "match", id) == id;
}

/* Our own string for the reason, since the host's could be anything. */
static const char *
read_reason (JsonObject *view)
{
  static const char *const reasons[] = { "left", "dropped", "timeout", "contradiction" };

  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (has_string (view, "reason", reasons[i]))
      return reasons[i];
  return NULL;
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
    .score = sk_json_get_int (message, "score", 0),
    .tiebreak = sk_json_get_int (message, "tiebreak", 0),
    .seconds = sk_json_get_int (message, "seconds", 0),
    .checkpoint = sk_json_get_int (message, "checkpoint", 0),
  };

  if (save != NULL && strlen (save) < sizeof summary.save)
    g_strlcpy (summary.save, save, sizeof summary.save);
  return summary;
}

static SkSeatState
read_seat_state (JsonObject *message)
{
  static const char *const names[] = {
    [SK_SEAT_PRESENT] = "back",
    [SK_SEAT_AWAY] = "away",
    [SK_SEAT_AGAIN] = "again",
    [SK_SEAT_LEFT] = "left",
  };

  for (SkSeatState state = 0; state < G_N_ELEMENTS (names); state++)
    if (has_string (message, "state", names[state]))
      return state;
  return SK_SEAT_PRESENT;
}

SkSeatEvent
sk_event_read_seat (JsonObject *message, int n_seats)
{
  return (SkSeatEvent){
    .seat = sk_view_get_seat (message, "seat", n_seats),
    .state = read_seat_state (message),
    .seconds = read_seconds (message),
  };
}

SkClockEvent
sk_event_read_clock (JsonObject *message, int n_seats)
{
  SkClockEvent event = { .seconds = MAX (read_seconds (message), 0) };

  for (guint i = 0; i < sk_json_get_length (message, "seats"); i++)
    {
      int seat = sk_json_get_int_at (message, "seats", i, SK_NO_SEAT);

      if (seat >= 0 && seat < n_seats)
        event.is_due[seat] = TRUE;
    }
  return event;
}

SkDuelEvent
sk_event_read_duel (JsonObject *message)
{
  SkDuelEvent event = {
    .scores = { sk_json_get_int (message, "score", 0),
                sk_json_get_int (message, "rival_score", 0) },
    .seconds = read_seconds (message),
    .is_rival_done = sk_json_get_boolean (message, "rival_done", FALSE),
  };

  sk_event_copy_name (event.rival, sk_json_get_string (message, "rival"));
  return event;
}

SkCupEvent
sk_event_read_cup (JsonObject *message)
{
  return (SkCupEvent){
    .player = sk_json_get_int (message, "you", 0),
    .seconds = read_seconds (message),
  };
}
