/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/fuzz/targets.h"

#include "net/datagrams/dtls.h"
#include "net/datagrams/view-assembler.h"

/* What it reads is what it would write. */
static void
read_plain (SkViewAssembler *assembler, const guint8 *data, gsize size)
{
  g_autoptr (GByteArray) again = NULL;
  SkDatagram datagram;

  if (!sk_datagram_decode (&datagram, data, size))
    return;
  again = sk_datagram_encode (&datagram);
  g_assert_cmpmem (again->data, again->len, data, size);
  if (datagram.kind == SK_DATAGRAM_PIECE && sk_view_assembler_add (assembler, &datagram.piece))
    g_assert_cmpuint (assembler->length, ==,
                      CLAMP (assembler->length,
                             (gsize) (assembler->n_pieces - 1) * SK_PIECE_SIZE + 1,
                             (gsize) assembler->n_pieces * SK_PIECE_SIZE));
}

/* A forgery is not taken, and does not spoil the true datagram that follows it. */
static void
read_encrypted (SkDtls *receiver, SkDtls *sender, const guint8 *data, gsize size)
{
  g_autoptr (GBytes) genuine = sk_dtls_encrypt (sender, (const guint8 *) "true", 4);
  guint8 plain[SK_LONGEST_DATAGRAM];

  g_assert_cmpuint (sk_dtls_decrypt (receiver, data, size, plain), ==, 0);
  size = sk_dtls_decrypt (receiver, g_bytes_get_data (genuine, NULL), g_bytes_get_size (genuine),
                          plain);
  g_assert_cmpmem (plain, size, "true", 4);
}

void
sk_fuzz_datagram (const guint8 *data, gsize size)
{
  g_autofree SkViewAssembler *assembler = g_new0 (SkViewAssembler, 1);
  g_autoptr (GBytes) secret = sk_dtls_make_secret ();
  g_autoptr (SkDtls) server = sk_dtls_new (SK_DTLS_HOST, secret);
  g_autoptr (SkDtls) client = sk_dtls_new (SK_DTLS_CLIENT, secret);

  while (size > 2)
    {
      gsize length = MIN ((gsize) (data[0] | data[1] << 8), size - 2);
      /* A copy, so that reading past its end is noticed. */
      g_autofree guint8 *datagram = g_memdup2 (data + 2, length);

      read_plain (assembler, datagram, length);
      read_encrypted (server, client, datagram, length);
      read_encrypted (client, server, datagram, length);
      data += 2 + length;
      size -= 2 + length;
    }
}
