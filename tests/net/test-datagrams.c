/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/message.h"
#include "net/datagrams/dtls.h"
#include "net/datagrams/view-assembler.h"
#include "protocol/match.h"
#include "protocol/pairing.h"
#include "protocol/sign-on.h"

typedef struct
{
  SkDtls *host;
  SkDtls *client;
} Pair;

static void
set_up (Pair *pair, gconstpointer data)
{
  g_autoptr (GBytes) secret = sk_dtls_make_secret ();

  pair->host = sk_dtls_new (SK_DTLS_HOST, secret);
  pair->client = sk_dtls_new (SK_DTLS_CLIENT, secret);
}

static void
tear_down (Pair *pair, gconstpointer data)
{
  sk_dtls_free (pair->host);
  sk_dtls_free (pair->client);
}

static gboolean
takes (SkDtls *receiver, const guint8 *datagram, gsize size)
{
  guint8 plain[SK_LONGEST_DATAGRAM];

  return sk_dtls_decrypt (receiver, datagram, size, plain) > 0;
}

static gboolean
takes_bytes (SkDtls *receiver, GBytes *datagram)
{
  return takes (receiver, g_bytes_get_data (datagram, NULL), g_bytes_get_size (datagram));
}

static GBytes *
encrypt_text (SkDtls *sender, const char *text)
{
  return sk_dtls_encrypt (sender, (const guint8 *) text, strlen (text));
}

static void
test_every_damage_is_refused (Pair *pair, gconstpointer data)
{
  g_autoptr (GBytes) genuine = encrypt_text (pair->client, "fire at will");
  gsize size = g_bytes_get_size (genuine);
  guint8 copy[2 * SK_LONGEST_DATAGRAM] = { 0 };

  memcpy (copy, g_bytes_get_data (genuine, NULL), size);
  g_assert_null (memmem (copy, size, "fire", 4));
  for (gsize bit = 0; bit < 8 * size; bit++)
    {
      copy[bit / 8] ^= 1 << bit % 8;
      g_assert_false (takes (pair->host, copy, size));
      copy[bit / 8] ^= 1 << bit % 8;
    }
  for (gsize length = 0; length <= sizeof copy; length++)
    g_assert_false (length != size && takes (pair->host, copy, length));
  g_assert_true (takes (pair->host, copy, size));
}

static void
test_each_counts_once (Pair *pair, gconstpointer data)
{
  g_autoptr (GBytes) first = encrypt_text (pair->host, "first");
  g_autoptr (GBytes) second = encrypt_text (pair->host, "second");

  g_assert_false (takes_bytes (pair->host, first));
  g_assert_true (takes_bytes (pair->client, second));
  g_assert_cmpuint (sk_dtls_get_sequence_number (pair->client), ==, 2);
  g_assert_true (takes_bytes (pair->client, first));
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GBytes) next = encrypt_text (pair->host, "next");

      g_assert_false (takes_bytes (pair->client, first));
      g_assert_true (takes_bytes (pair->client, next));
      g_assert_false (takes_bytes (pair->client, next));
    }
}

static void
test_another_session (Pair *pair, gconstpointer data)
{
  g_autoptr (GBytes) datagram = encrypt_text (pair->client, "fire");
  Pair other;

  set_up (&other, NULL);
  g_assert_false (takes_bytes (other.host, datagram));
  tear_down (&other, NULL);
  g_assert_null (sk_dtls_new (SK_DTLS_CLIENT, datagram));
}

/* Every version of GnuTLS must come to the keys of RFC 4279. The datagram was made without it. */
static void
test_known_datagram (void)
{
  gsize size;
  g_autofree guint8 *datagram =
      g_base64_decode ("F/79AAEAAAAAAAEAHAABAAAAAAAB9Rxlwwguwf5YUm4T9WG3oDElNrs=", &size);
  guint8 numbers[96];
  guint8 plain[SK_LONGEST_DATAGRAM];
  g_autoptr (GBytes) secret = NULL;
  g_autoptr (SkDtls) host = NULL;

  for (gsize i = 0; i < sizeof numbers; i++)
    numbers[i] = i;
  secret = g_bytes_new (numbers, sizeof numbers);
  host = sk_dtls_new (SK_DTLS_HOST, secret);
  size = sk_dtls_decrypt (host, datagram, size, plain);
  g_assert_cmpmem (plain, size, "fire", 4);
}

static gsize
measure (SkDtls *sender, const SkDatagram *datagram)
{
  g_autoptr (GByteArray) plain = sk_datagram_encode (datagram);
  g_autoptr (GBytes) record = sk_dtls_encrypt (sender, plain->data, plain->len);

  return g_bytes_get_size (record);
}

static void
test_sizes (Pair *pair, gconstpointer data)
{
  static const guint8 line[SK_LONGEST_DATAGRAM];
  const int ipv6_and_udp = 48;
  const SkDatagram piece = { SK_DATAGRAM_PIECE, .piece = { .data = line, .size = SK_PIECE_SIZE } };
  const SkDatagram full_report = { SK_DATAGRAM_REPORT, .report.n_inputs = SK_MOST_INPUTS };

  g_assert_cmpuint (measure (pair->host, &piece) + ipv6_and_udp, <=, SK_LONGEST_DATAGRAM);
  g_assert_cmpuint (measure (pair->client, &full_report) + ipv6_and_udp, <=, SK_LONGEST_DATAGRAM);
  g_assert_cmpuint (measure (pair->host, &(SkDatagram){ .kind = SK_DATAGRAM_RECEIPT }), <,
                    measure (pair->client, &(SkDatagram){ .kind = SK_DATAGRAM_REPORT }));
  g_assert_null (sk_dtls_encrypt (pair->host, line, sizeof line));
}

static gboolean
decodes (const SkDatagram *datagram, int extra_bytes)
{
  g_autoptr (GByteArray) bytes = sk_datagram_encode (datagram);
  SkDatagram decoded;

  g_byte_array_set_size (bytes, bytes->len + extra_bytes);
  return sk_datagram_decode (&decoded, bytes->data, bytes->len);
}

static gboolean
decodes_piece (int index, int n_pieces, gsize size)
{
  static const guint8 line[SK_LONGEST_DATAGRAM];

  return decodes (
      &(SkDatagram){ SK_DATAGRAM_PIECE, .piece = { 1, 0, index, n_pieces, line, size } }, 0);
}

static void
test_malformed (void)
{
  SkDatagram report = { SK_DATAGRAM_REPORT, .report = { .last_input = 2, .n_inputs = 2 } };

  g_assert_true (decodes (&report, 0));
  g_assert_false (decodes (&report, 1));
  g_assert_false (decodes (&report, -1));
  report.report.last_input = 1;
  g_assert_false (decodes (&report, 0));

  g_assert_true (decodes_piece (SK_MOST_PIECES - 1, SK_MOST_PIECES, SK_PIECE_SIZE));
  g_assert_false (decodes_piece (SK_MOST_PIECES - 1, SK_MOST_PIECES, SK_PIECE_SIZE + 1));
  g_assert_false (decodes_piece (SK_MOST_PIECES, SK_MOST_PIECES + 1, 1));
  g_assert_false (decodes_piece (2, 2, 1));
  g_assert_false (decodes_piece (0, 2, SK_PIECE_SIZE - 1));
  g_assert_false (decodes_piece (0, 1, 0));
}

static gboolean
add_piece (SkViewAssembler *assembler, int view, int index)
{
  gsize size = index == 0 ? SK_PIECE_SIZE : 1;
  g_autofree char *data = g_strnfill (size, (char) ('0' + view));

  return sk_view_assembler_add (assembler,
                                &(SkDatagramPiece){ view, 0, index, 2, (guint8 *) data, size });
}

static void
test_newest_view_wins (void)
{
  SkViewAssembler assembler = { 0 };
  g_autofree char *expected = g_strnfill (SK_PIECE_SIZE + 1, '2');

  g_assert_false (add_piece (&assembler, 1, 0));
  g_assert_false (add_piece (&assembler, 2, 1));
  g_assert_false (add_piece (&assembler, 2, 1));
  g_assert_false (add_piece (&assembler, 1, 0));
  g_assert_true (add_piece (&assembler, 2, 0));
  g_assert_cmpmem (assembler.line, assembler.length, expected, strlen (expected));
  g_assert_false (add_piece (&assembler, 2, 0));
}

/* Frees @message. */
static gboolean
is_barrier (JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  json_object_unref (message);
  return sk_event_is_barrier (g_bytes_get_data (line, NULL), g_bytes_get_size (line));
}

static void
test_barriers (void)
{
  g_assert_true (is_barrier (sk_event_seat (&(SkSeatEvent){ 0 })));
  g_assert_true (is_barrier (sk_event_left ()));
  g_assert_false (is_barrier (sk_event_ping ()));
  g_assert_false (is_barrier (sk_json_new_message ("matches")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/dtls/damage", Pair, NULL, set_up, test_every_damage_is_refused, tear_down);
  g_test_add ("/dtls/replay", Pair, NULL, set_up, test_each_counts_once, tear_down);
  g_test_add ("/dtls/another-session", Pair, NULL, set_up, test_another_session, tear_down);
  g_test_add ("/dtls/sizes", Pair, NULL, set_up, test_sizes, tear_down);
  g_test_add_func ("/dtls/known-datagram", test_known_datagram);
  g_test_add_func ("/datagram/malformed", test_malformed);
  g_test_add_func ("/datagram/newest-view-wins", test_newest_view_wins);
  g_test_add_func ("/datagram/barriers", test_barriers);
  return g_test_run ();
}
