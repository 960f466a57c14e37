/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/username.h"

#include "core/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Names that happen to keep the rule. */
static const char *const suggestions[] = {
  "Abel", "Adept", "Aegis", "Amos", "Chimp", "Chintz", "Chips", "Cory", "Deft",
  "Dino", "Dory",  "Flux",  "Foxy", "Ghost", "Gino",   "Glory", "Glow", "Knot",
};

char *
sk_username_tidy (const char *text)
{
  char *name = sk_text_clean (text, 4 * SK_USERNAME_LONGEST);

  name[0] = g_ascii_toupper (name[0]);
  return name;
}

/* The first letter that does not come after the one before it, or NULL. */
static const char *
find_disorder (const char *name)
{
  for (const char *letter = name; letter[0] != '\0' && letter[1] != '\0'; letter++)
    if (g_ascii_toupper (letter[1]) <= g_ascii_toupper (letter[0]))
      return letter + 1;
  return NULL;
}

SkUsernameFault
sk_username_check (const char *text)
{
  g_autofree char *name = sk_username_tidy (text);
  size_t length = strlen (name);

  if (length == 0)
    return SK_USERNAME_EMPTY;
  if (strspn (name, G_CSET_A_2_Z G_CSET_a_2_z) != length)
    return SK_USERNAME_NOT_LETTERS;
  if (length > SK_USERNAME_LONGEST)
    return SK_USERNAME_TOO_LONG;
  if (find_disorder (name) != NULL)
    return SK_USERNAME_OUT_OF_ORDER;
  return length < SK_USERNAME_SHORTEST ? SK_USERNAME_TOO_SHORT : SK_USERNAME_VALID;
}

static char *
advise_on_order (const char *text)
{
  g_autofree char *name = sk_username_tidy (text);
  const char *letter = find_disorder (name);
  char earlier = g_ascii_toupper (letter[-1]);
  char later = g_ascii_toupper (letter[0]);

  if (earlier == later)
    return g_strdup_printf (_ ("Use each letter only once: remove one %c."), later);
  return g_strdup_printf (_ ("Keep the letters in alphabetical order: %c cannot follow %c."), later,
                          earlier);
}

char *
sk_username_advise (const char *text)
{
  switch (sk_username_check (text))
    {
    case SK_USERNAME_EMPTY:
      return g_strdup (_ ("Type a username, or press Suggest."));
    case SK_USERNAME_NOT_LETTERS:
      return g_strdup (_ ("Use only the letters A to Z, with no digits, spaces or accents."));
    case SK_USERNAME_TOO_LONG:
      return g_strdup (_ ("Shorten the username to at most 8 letters."));
    case SK_USERNAME_OUT_OF_ORDER:
      return advise_on_order (text);
    case SK_USERNAME_TOO_SHORT:
      return g_strdup (_ ("Lengthen the username to at least 4 letters."));
    case SK_USERNAME_VALID:
      break;
    }
  return NULL;
}

const char *
sk_username_suggest (SkRandom *random, const char *current)
{
  const char *name;

  do
    name = suggestions[sk_random_below (random, G_N_ELEMENTS (suggestions))];
  while (g_strcmp0 (name, current) == 0);
  return name;
}
