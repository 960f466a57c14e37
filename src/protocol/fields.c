/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/fields.h"

#include "core/text.h"

/* No clock that a host shows runs for longer. */
#define MOST_SECONDS 3600

#define HIGHEST_COUNT (G_MAXINT / 2)
/* In the year 9000. */
#define LATEST_TIME G_GINT64_CONSTANT (221845392000)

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

int
sk_event_read_seconds (JsonObject *message)
{
  int seconds = sk_json_get_int (message, "seconds", -1);

  return CLAMP (seconds, -1, MOST_SECONDS);
}

int
sk_event_read_count (JsonObject *message, const char *name)
{
  int count = sk_json_get_int (message, name, 0);

  return CLAMP (count, 0, HIGHEST_COUNT);
}

gint64
sk_event_read_time (JsonObject *message, const char *name)
{
  gint64 time = sk_json_get_int64 (message, name, 0);

  return time > 0 && time <= LATEST_TIME ? time : 0;
}

int
sk_event_read_word (JsonObject *message, const char *name, const char *const *words, int n_words)
{
  const char *word = sk_json_get_string (message, name);

  for (int i = 0; i < n_words; i++)
    if (g_strcmp0 (words[i], word) == 0)
      return i;
  return 0;
}

void
sk_event_set_team (SkSetup *setup, int seat, int team)
{
  if (seat == 0)
    setup->teams[0] = team;
  if (!sk_setup_has_teams (setup))
    setup->teams[seat] = SK_NO_TEAM;
  else
    setup->teams[seat] = sk_setup_check_team (setup, team, NULL) ? team : seat % 2;
}

void
sk_request_write_match_plan (JsonObject *message, const SkQueueRequest *request)
{
  sk_setup_write (&request->setup, message);
  if (request->has_seed)
    json_object_set_int_member (message, "seed", (gint64) request->setup.seed);
  if (request->setup.save[0] != '\0')
    json_object_set_string_member (message, "save", request->setup.save);
  if (request->speed != 0)
    json_object_set_int_member (message, "speed", request->speed);
}
