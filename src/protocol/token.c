/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/token.h"

#include <sys/random.h>

#define DIGITS 32

/* GLib's generator can be predicted from what it has given out. */
char *
sk_token_new (void)
{
  guint64 secret[2];

  if (getentropy (secret, sizeof secret) != 0)
    g_error ("The system gives no random numbers");
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", secret[0],
                          secret[1]);
}

gboolean
sk_token_is_valid (const char *text)
{
  return text != NULL && strspn (text, "0123456789abcdef") == DIGITS && text[DIGITS] == '\0';
}

static char *
derive (const char *secret, const char *purpose)
{
  g_autofree char *whole = g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) secret,
                                                      strlen (secret), purpose, -1);

  return g_strndup (whole, DIGITS);
}

char *
sk_token_dup_pass (const char *token)
{
  return derive (token, "pass");
}

char *
sk_pass_dup_digest (const char *pass)
{
  return derive (pass, "digest");
}

char *
sk_token_dup_for_host (const char *token, const char *certificate)
{
  g_autofree char *purpose = g_strconcat ("token at ", certificate, NULL);

  return derive (token, purpose);
}
