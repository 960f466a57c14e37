/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/standings-csv.h"

#include "core/text.h"

#include <glib/gi18n.h>

/* Without it, Excel takes the file for the system's old encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Spreadsheets for East Asia take the wide signs too. */
#define FORMULA_SIGNS "=+-@＝＋－＠"

static gboolean
looks_like_formula (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (character != '"' && !g_unichar_isspace (character)
          && !sk_unichar_is_invisible (character))
        return g_utf8_strchr (FORMULA_SIGNS, -1, character) != NULL;
    }
  return FALSE;
}

/* Such as "007", "1e3" or "3/4", which would not come out as they went in. */
static gboolean
looks_like_number (const char *text)
{
  return strpbrk (text, G_CSET_DIGITS) != NULL
         && text[strspn (text, G_CSET_DIGITS " .,:/-%$()eE")] == '\0';
}

static void
append_text (GString *csv, const char *text)
{
  g_string_append (csv, looks_like_formula (text) || looks_like_number (text) ? "\"'" : "\"");
  for (const char *next = text; *next != '\0'; next++)
    {
      g_string_append_c (csv, *next);
      if (*next == '"')
        g_string_append_c (csv, '"');
      /* Where the comma is the decimal sign, a semicolon begins a cell, in spite of the quotes. */
      else if (*next == ';' && looks_like_formula (next + 1))
        g_string_append_c (csv, '\'');
    }
  g_string_append_c (csv, '"');
}

GBytes *
sk_standings_to_csv (const SkStandings *standings)
{
  const char *const headings[] = { _ ("Place"), _ ("Name"), _ ("Played"), _ ("Won"), _ ("Points") };
  GString *csv = g_string_new (BYTE_ORDER_MARK);

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    {
      append_text (csv, headings[i]);
      g_string_append (csv, i + 1 < G_N_ELEMENTS (headings) ? "," : "\r\n");
    }
  for (guint i = 0; i < standings->players->len; i++)
    {
      const SkStanding *line = &g_array_index (standings->players, SkStanding, i);

      g_string_append_printf (csv, "%d,", line->place);
      append_text (csv, line->name);
      g_string_append_printf (csv, ",%d,%d,%d\r\n", line->played, line->won, line->points);
    }
  return g_string_free_to_bytes (csv);
}
