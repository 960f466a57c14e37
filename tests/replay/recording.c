/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "replay/recording.h"

#include "core/referee.h"

static JsonObject *
describe_match (const SkSetup *setup)
{
  static const char *const names[SK_MAX_SEATS] = { "Ada", "Bo",  "Cy",  "Di",
                                                   "Ed",  "Flo", "Gus", "Hal" };
  JsonObject *match = sk_json_new_message ("match");
  JsonArray *players = sk_json_add_array (match, "players");

  sk_setup_write (setup, match);
  sk_json_set_seat (match, "seat", 0);
  for (int seat = 0; seat < setup->n_seats; seat++)
    json_array_add_string_element (players, names[seat]);
  return match;
}

static void
record_view (SkRecorder *recorder, SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  sk_recorder_add (recorder, view);
}

GBytes *
record_computers (const SkGame *game, int n_seats, int seconds)
{
  SkSetup setup = sk_setup_new (game);
  g_autoptr (JsonObject) match = NULL;
  g_autoptr (SkRecorder) recorder = NULL;
  g_autoptr (SkReferee) referee = NULL;

  setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_NORMAL;
  match = describe_match (&setup);
  recorder = sk_recorder_new (match);
  referee = sk_referee_new (&setup);

  do
    record_view (recorder, referee);
  while (sk_referee_play_computer (referee));

  for (int ticks = SK_COUNTDOWN_TICKS + seconds * SK_TICKS_PER_SECOND;
       ticks > 0 && sk_referee_is_ticking (referee); ticks--)
    {
      sk_referee_tick (referee);
      record_view (recorder, referee);
    }
  return sk_recorder_finish (recorder);
}

SkReplay *
read_replay (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return sk_replay_read (stream, NULL, error);
}
