/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/names.h"

#include "core/refusal.h"
#include "core/text.h"
#include "protocol/protocol.h"

#include <glib/gi18n.h>

/* More accents than this on one letter spill over the lines above and below. */
#define MOST_MARKS_IN_A_ROW 4

struct SkNames
{
  GHashTable *by_spelling;
  GHashTable *by_look;
  /* Above every number given so far, for when the small ones are taken. */
  int spare_number;
};

static const char *const reserved[] = { "Computer", "Skirmish", "Server", "System" };

/* Each Latin letter, and the digits and the Latin, Greek and Cyrillic letters drawn like it. */
static const char *const look_alikes[] = {
  "AАΑ", "BВΒ", "CСϹ", "EЕΕ", "HНΗ",  "JЈ", "KКΚ",  "MМΜ", "NΝ", "O0ОΟ", "PРΡ",       "QԚ",
  "SЅ",  "TТΤ", "WԜ",  "XХΧ", "YУΥҮ", "ZΖ", "aаɑα", "cсϲ", "dԁ", "eе",   "gɡ",        "hһ",
  "iіı", "jј",  "oоο", "pрρ", "qԛ",   "sѕ", "vν",   "wԝ",  "xх", "yу",   "lI1|ІӀӏΙǀ",
};

static char *
strip_hidden (const char *text, gboolean keeps_shaping)
{
  g_autoptr (GString) kept = g_string_new (NULL);
  int n_marks = 0;

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      if (!sk_unichar_is_invisible (character) || g_unichar_ismark (character))
        n_marks = g_unichar_ismark (character) ? n_marks + 1 : 0;
      if (n_marks <= MOST_MARKS_IN_A_ROW
          && (!sk_unichar_is_invisible (character)
              || (keeps_shaping && sk_unichar_is_shaping (character))))
        g_string_append_unichar (kept, character);
    }
  return sk_text_clean (kept->str, G_MAXLONG);
}

static char *
get_visible_form (const char *name)
{
  g_autofree char *visible = strip_hidden (name, FALSE);

  return g_utf8_normalize (visible, -1, G_NORMALIZE_NFKD);
}

static char *
get_spelling (const char *name)
{
  g_autofree char *visible = get_visible_form (name);

  return g_utf8_casefold (visible, -1);
}

static gunichar
get_latin_look_alike (gunichar character)
{
  for (gsize i = 0; i < G_N_ELEMENTS (look_alikes); i++)
    if (g_utf8_strchr (look_alikes[i], -1, character) != NULL)
      return (guchar) look_alikes[i][0];
  return character;
}

static char *
get_look (const char *name)
{
  g_autofree char *visible = get_visible_form (name);
  GString *look = g_string_new (NULL);

  for (const char *next = visible; *next != '\0'; next = g_utf8_next_char (next))
    g_string_append_unichar (look, get_latin_look_alike (g_utf8_get_char (next)));
  return g_string_free (look, FALSE);
}

static gboolean
add (SkNames *self, const char *name, SkPlayer *player)
{
  g_autofree char *spelling = get_spelling (name);
  g_autofree char *look = get_look (name);

  if (g_hash_table_contains (self->by_spelling, spelling)
      || g_hash_table_contains (self->by_look, look))
    return FALSE;
  g_hash_table_insert (self->by_spelling, g_steal_pointer (&spelling), player);
  g_hash_table_add (self->by_look, g_steal_pointer (&look));
  return TRUE;
}

SkNames *
sk_names_new (void)
{
  SkNames *self = g_new (SkNames, 1);

  self->by_spelling = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->by_look = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->spare_number = 10;
  for (gsize i = 0; i < G_N_ELEMENTS (reserved); i++)
    add (self, reserved[i], NULL);
  return self;
}

void
sk_names_free (SkNames *self)
{
  g_hash_table_unref (self->by_spelling);
  g_hash_table_unref (self->by_look);
  g_free (self);
}

char *
sk_name_clean (const char *wanted, GError **error)
{
  g_autofree char *tidy = sk_text_clean (wanted, G_MAXLONG);
  g_autofree char *name = strip_hidden (tidy, TRUE);
  g_autofree char *visible = strip_hidden (name, FALSE);

  if (*visible == '\0')
    sk_refuse (error, SK_REFUSAL_BAD_NAME, N_ ("A name needs at least one visible character."));
  else if (g_utf8_strlen (name, -1) > SK_LONGEST_NAME)
    sk_refuse (error, SK_REFUSAL_BAD_NAME, N_ ("A name may have at most 32 characters."));
  else
    return g_steal_pointer (&name);
  return NULL;
}

static char *
add_number (const char *name, int number)
{
  g_autofree char *suffix = g_strdup_printf (" %d", number);
  g_autofree char *stem = sk_text_clean (name, SK_LONGEST_NAME - (glong) strlen (suffix));

  return g_strconcat (stem, suffix, NULL);
}

char *
sk_names_claim (SkNames *self, const char *name, SkPlayer *player)
{
  char *candidate = g_strdup (name);

  for (int number = 2; !add (self, candidate, player); number++)
    {
      g_free (candidate);
      candidate = add_number (name, number < 10 ? number : self->spare_number++);
    }
  return candidate;
}

void
sk_names_release (SkNames *self, const char *name)
{
  g_autofree char *spelling = get_spelling (name);
  g_autofree char *look = get_look (name);

  g_hash_table_remove (self->by_spelling, spelling);
  g_hash_table_remove (self->by_look, look);
}

SkPlayer *
sk_names_find (SkNames *self, const char *name)
{
  g_autofree char *tidy = sk_text_clean (name, G_MAXLONG);
  g_autofree char *spelling = get_spelling (tidy);

  return g_hash_table_lookup (self->by_spelling, spelling);
}
