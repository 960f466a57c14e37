/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/text.h"

#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"
/* As bytes, because compilers warn of an isolate that a literal leaves open. */
#define BEGIN_ISOLATE "\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9"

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

/* Unicode keeps these blocks for the scripts that are written from right to left. */
static gboolean
runs_leftwards (gunichar character)
{
  return (character >= 0x0590 && character <= 0x08ff) || character == 0x200f
         || (character >= 0xfb1d && character <= 0xfdff)
         || (character >= 0xfe70 && character <= 0xfefe)
         || (character >= 0x10800 && character <= 0x10fff)
         || (character >= 0x1e800 && character <= 0x1efff);
}

static gboolean
has_leftward_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    if (runs_leftwards (g_utf8_get_char (next)))
      return TRUE;
  return FALSE;
}

/* Pango takes a paragraph's direction from its first letter, even one within an isolate. So the
 * result begins with a mark of the direction that @format itself has. */
static char *
isolate_strings (const char *format)
{
  g_autoptr (GRegex) conversion = g_regex_new ("%%(*SKIP)(*FAIL)|%(\\d+\\$)?s", 0, 0, NULL);
  g_autofree char *isolated =
      g_regex_replace (conversion, format, -1, 0, BEGIN_ISOLATE "\\0" END_ISOLATE, 0, NULL);

  return g_strconcat (has_leftward_text (format) ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK,
                      isolated, NULL);
}

char *
sk_text_format (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *isolating = NULL;
  va_list arguments;
  char *isolated;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!has_leftward_text (text))
    return g_steal_pointer (&text);

  isolating = isolate_strings (format);
  va_start (arguments, format);
  /* It has the conversions of @format. NOLINTNEXTLINE(clang-diagnostic-format-nonliteral) */
  isolated = g_strdup_vprintf (isolating, arguments);
  va_end (arguments);
  return isolated;
}

void
sk_text_append (GString *line, const char *separator, const char *part)
{
  g_autofree char *isolated = NULL;

  if (part == NULL || *part == '\0')
    return;

  isolated = sk_text_format ("%s", part);
  g_string_append_printf (line, "%s%s", line->len > 0 ? separator : "", isolated);
}

gboolean
sk_unichar_is_shaping (gunichar character)
{
  return character == 0x200c || character == 0x200d || character == 0x034f
         || (character >= 0x180b && character <= 0x180f) || character == 0x17b4
         || character == 0x17b5 || (character >= 0xfe00 && character <= 0xfe0f)
         || (character >= 0xe0020 && character <= 0xe01ef);
}

gboolean
sk_unichar_is_invisible (gunichar character)
{
  static const gunichar fillers[] = { 0x115f, 0x1160, 0x2065, 0x2800, 0x3164, 0xffa0, 0x1d159 };

  for (gsize i = 0; i < G_N_ELEMENTS (fillers); i++)
    if (character == fillers[i])
      return TRUE;
  return g_unichar_type (character) == G_UNICODE_FORMAT || sk_unichar_is_shaping (character)
         || (character >= 0xfff0 && character <= 0xfff8)
         || (character >= 0xe0000 && character <= 0xe0fff);
}

static gboolean
is_padding (const char *character)
{
  gunichar value = g_utf8_get_char (character);

  return g_unichar_isspace (value) || g_unichar_type (value) == G_UNICODE_FORMAT;
}

char *
sk_text_trim (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  const char *start = valid;
  const char *end = valid + strlen (valid);

  while (start < end && is_padding (start))
    start = g_utf8_next_char (start);
  while (start < end && is_padding (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}
