/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/fields.h"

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

int
sk_event_read_seconds (JsonObject *message)
{
  int seconds = sk_json_get_int (message, "seconds", -1);

  return CLAMP (seconds, -1, MOST_SECONDS);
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
