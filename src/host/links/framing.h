/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Cuts what a client sends into lines. It starts as zeroes, and holds memory only mid-line. */
typedef struct
{
  GByteArray *unfinished;
} SkFraming;

/* Takes one line, without its line break or a NUL. */
typedef void (*SkLineFunc) (gpointer user_data, const char *line, gsize length);

/* What the first bytes on a connection turn out to be. */
typedef enum
{
  SK_OPENING_INCOMPLETE,
  SK_OPENING_PLAIN,
  SK_OPENING_TLS,
} SkOpening;

/* Calls @take for each line that @bytes completes. Returns FALSE, and goes no further, as soon as
 * one is longer than SK_LONGEST_LINE. */
gboolean sk_framing_feed (SkFraming *self, const char *bytes, gsize length, SkLineFunc take,
                          gpointer user_data);

/* Frees what @self holds. */
void sk_framing_clear (SkFraming *self);

/* Tells TLS from plain text. TLS is incomplete until all of its first record is there. */
SkOpening sk_framing_classify (const guint8 *bytes, gsize length);
