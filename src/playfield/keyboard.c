/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/keyboard.h"

/* An American keyboard. X11 and Wayland both number a key as Linux does, plus 8. */
static const struct
{
  guint first_code;
  const char *characters;
} rows[] = {
  { 10, "1234567890-=" },
  { 24, "qwertyuiop[]" },
  { 38, "asdfghjkl;'" },
  { 52, "zxcvbnm,./" },
};

static gunichar
find_character_at (guint code)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (code >= rows[i].first_code && code - rows[i].first_code < strlen (rows[i].characters))
      return rows[i].characters[code - rows[i].first_code];
  return 0;
}

static gboolean
is_among (gunichar character, const char *characters)
{
  return character != 0 && g_utf8_strchr (characters, -1, character) != NULL;
}

char
sk_keyboard_match (guint keyval, guint code, const char *characters)
{
  gunichar typed = gdk_keyval_to_unicode (gdk_keyval_to_lower (keyval));
  gunichar placed = find_character_at (code);

  if (is_among (typed, characters))
    return (char) typed;
  return is_among (placed, characters) ? (char) placed : '\0';
}
