/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/text.h"

/* Left open, these would reverse whatever is shown after the text. */
static gboolean
overrides_direction (gunichar character)
{
  return (character >= 0x202a && character <= 0x202e)
         || (character >= 0x2066 && character <= 0x2069);
}

static gboolean
is_blank (gunichar character)
{
  return g_unichar_isspace (character) || g_unichar_iscntrl (character);
}

char *
sk_text_clean (const char *text, glong longest)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);
  GString *clean = g_string_new (NULL);
  glong length = 0;

  for (const char *next = composed; *next != '\0' && length < longest;
       next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);
      gboolean follows_blank = clean->len == 0 || clean->str[clean->len - 1] == ' ';

      if (overrides_direction (character) || (is_blank (character) && follows_blank))
        continue;
      g_string_append_unichar (clean, is_blank (character) ? ' ' : character);
      length++;
    }
  return g_strchomp (g_string_free (clean, FALSE));
}

char *
sk_text_format_time (int seconds)
{
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}
