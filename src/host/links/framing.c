/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/framing.h"

#include "host/quota.h"

#include <string.h>

#define TLS_HANDSHAKE_RECORD 0x16
#define TLS_HEADER_SIZE 5

static gsize
count_unfinished (const SkFraming *self)
{
  return self->unfinished != NULL ? self->unfinished->len : 0;
}

static void
keep (SkFraming *self, const char *bytes, gsize length)
{
  if (self->unfinished == NULL)
    self->unfinished = g_byte_array_new ();
  g_byte_array_append (self->unfinished, (const guint8 *) bytes, length);
}

gboolean
sk_framing_feed (SkFraming *self, const char *bytes, gsize length, SkLineFunc take,
                 gpointer user_data)
{
  for (gsize start = 0; start < length;)
    {
      const char *piece = bytes + start;
      const char *line_break = memchr (piece, '\n', length - start);
      gsize size = line_break != NULL ? (gsize) (line_break - piece) : length - start;

      if (count_unfinished (self) + size > SK_LONGEST_LINE)
        return FALSE;
      if (line_break == NULL)
        keep (self, piece, size);
      else if (self->unfinished == NULL)
        take (user_data, piece, size);
      else
        {
          keep (self, piece, size);
          take (user_data, (const char *) self->unfinished->data, self->unfinished->len);
          sk_framing_clear (self);
        }
      start += size + 1;
    }
  return TRUE;
}

void
sk_framing_clear (SkFraming *self)
{
  g_clear_pointer (&self->unfinished, g_byte_array_unref);
}

SkOpening
sk_framing_classify (const guint8 *bytes, gsize length)
{
  if (length > 0 && bytes[0] != TLS_HANDSHAKE_RECORD)
    return SK_OPENING_PLAIN;
  if (length < TLS_HEADER_SIZE || length - TLS_HEADER_SIZE < (gsize) (bytes[3] << 8 | bytes[4]))
    return SK_OPENING_INCOMPLETE;
  return SK_OPENING_TLS;
}
