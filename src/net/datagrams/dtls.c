/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/datagrams/dtls.h"

#include <errno.h>
#include <gnutls/crypto.h>
#include <gnutls/dtls.h>
#include <string.h>

/* Without the session hash, the keys follow from the secret alone, whichever extensions a version
 * of GnuTLS puts in its hello. */
#define PRIORITIES                                                                                 \
  "NONE:+VERS-DTLS1.2:+PSK:+AES-128-GCM:+AEAD:+COMP-NULL:+SIGN-ALL:%NO_SESSION_HASH"
#define IDENTITY "skirmish"

/* A record's header begins with its type, and ends with the low 32 bits of its sequence number
 * and the length of the rest. */
#define HEADER_SIZE 13
#define SEQUENCE_OFFSET 7
#define APPLICATION_DATA 23

/* In milliseconds. A longer time between retransmissions than this turns them off. */
#define LONGEST_HANDSHAKE (60 * 60 * 1000)

typedef struct
{
  guint8 key[32];
  /* Of each SkDtlsEnd's hello. */
  guint8 randoms[2][32];
} Secret;

struct SkDtls
{
  Secret secret;
  gnutls_session_t session;
  gnutls_psk_server_credentials_t server;
  gnutls_psk_client_credentials_t client;
  /* As on the wire. */
  guint32 sequence_number;

  /* What GnuTLS has yet to read, and what it has written. */
  const guint8 *input;
  gsize input_size;
  GByteArray *output;
};

/* The size of the first record, or 0 if it is not all there. */
static gsize
measure_record (const guint8 *data, gsize size)
{
  gsize length;

  if (size < HEADER_SIZE)
    return 0;
  length = HEADER_SIZE + (data[HEADER_SIZE - 2] << 8 | data[HEADER_SIZE - 1]);
  return length <= MIN (size, SK_LONGEST_DATAGRAM) ? length : 0;
}

static int
has_input (gnutls_transport_ptr_t pointer, unsigned int milliseconds)
{
  const SkDtls *self = pointer;

  return measure_record (self->input, self->input_size) > 0;
}

/* Only whole records: GnuTLS would keep a part, and spoil the next datagram by joining the two. */
static ssize_t
pull (gnutls_transport_ptr_t pointer, void *buffer, size_t room)
{
  SkDtls *self = pointer;
  gsize size = measure_record (self->input, self->input_size);

  if (size == 0 || size > room)
    {
      gnutls_transport_set_errno (self->session, EAGAIN);
      return -1;
    }
  memcpy (buffer, self->input, size);
  self->input += size;
  self->input_size -= size;
  return (ssize_t) size;
}

static ssize_t
push (gnutls_transport_ptr_t pointer, const void *data, size_t size)
{
  SkDtls *self = pointer;

  g_byte_array_append (self->output, data, size);
  return (ssize_t) size;
}

static int
look_up_key (gnutls_session_t session, const char *identity, gnutls_datum_t *key)
{
  const SkDtls *self = gnutls_transport_get_ptr (session);

  *key = (gnutls_datum_t){ gnutls_malloc (sizeof self->secret.key), sizeof self->secret.key };
  if (key->data == NULL)
    return -1;
  memcpy (key->data, self->secret.key, key->size);
  return 0;
}

static gboolean
set_key (SkDtls *self, SkDtlsEnd end)
{
  const gnutls_datum_t key = { self->secret.key, sizeof self->secret.key };

  if (end == SK_DTLS_CLIENT)
    return gnutls_psk_allocate_client_credentials (&self->client) == 0
           && gnutls_psk_set_client_credentials (self->client, IDENTITY, &key, GNUTLS_PSK_KEY_RAW)
                  == 0
           && gnutls_credentials_set (self->session, GNUTLS_CRD_PSK, self->client) == 0;

  if (gnutls_psk_allocate_server_credentials (&self->server) < 0)
    return FALSE;
  gnutls_psk_set_server_credentials_function (self->server, look_up_key);
  return gnutls_credentials_set (self->session, GNUTLS_CRD_PSK, self->server) == 0;
}

static SkDtls *
create_end (SkDtlsEnd end, const Secret *secret)
{
  g_autoptr (SkDtls) self = g_new0 (SkDtls, 1);
  const gnutls_datum_t random = { self->secret.randoms[end], sizeof secret->randoms[end] };
  unsigned int role = end == SK_DTLS_HOST ? GNUTLS_SERVER : GNUTLS_CLIENT;
  gnutls_session_t session;

  self->secret = *secret;
  self->output = g_byte_array_new ();
  if (gnutls_init (&session, role | GNUTLS_DATAGRAM | GNUTLS_NONBLOCK | GNUTLS_NO_TICKETS) < 0)
    return NULL;

  self->session = session;
  gnutls_transport_set_ptr (session, self);
  gnutls_transport_set_push_function (session, push);
  gnutls_transport_set_pull_function (session, pull);
  gnutls_transport_set_pull_timeout_function (session, has_input);
  gnutls_dtls_set_mtu (session, SK_LONGEST_DATAGRAM);
  gnutls_dtls_set_timeouts (session, 2 * LONGEST_HANDSHAKE, LONGEST_HANDSHAKE);
  if (gnutls_priority_set_direct (session, PRIORITIES, NULL) < 0 || !set_key (self, end)
      || gnutls_handshake_set_random (session, &random) < 0)
    return NULL;
  return g_steal_pointer (&self);
}

/* Has @self answer what @other has written, and returns the result of gnutls_handshake(). */
static int
take_turn (SkDtls *self, SkDtls *other)
{
  gsize size_before;
  int result;

  self->input = other->output->data;
  self->input_size = other->output->len;
  do
    {
      size_before = self->input_size;
      result = gnutls_handshake (self->session);
    }
  while (result == GNUTLS_E_AGAIN && self->input_size < size_before);
  self->input_size = 0;
  g_byte_array_set_size (other->output, 0);
  return result;
}

/* The two hellos, and then each end's "finished". */
static gboolean
shake_hands (SkDtls *client, SkDtls *host)
{
  return take_turn (client, host) == GNUTLS_E_AGAIN && take_turn (host, client) == GNUTLS_E_AGAIN
         && take_turn (client, host) == GNUTLS_E_AGAIN && take_turn (host, client) == 0
         && take_turn (client, host) == 0;
}

GBytes *
sk_dtls_make_secret (void)
{
  Secret secret;

  return g_bytes_new (&secret,
                      gnutls_rnd (GNUTLS_RND_KEY, &secret, sizeof secret) == 0 ? sizeof secret : 0);
}

/* Each machine runs the whole handshake by itself, comes to the same keys, and keeps its own end.
 * So no handshake from the network is ever parsed: GnuTLS 3.7.9 reads out of bounds on a malformed
 * fragment, which a guest could hide in the encrypted part. */
SkDtls *
sk_dtls_new (SkDtlsEnd end, GBytes *secret)
{
  g_autoptr (SkDtls) host = NULL;
  g_autoptr (SkDtls) client = NULL;

  if (g_bytes_get_size (secret) != sizeof (Secret))
    return NULL;

  host = create_end (SK_DTLS_HOST, g_bytes_get_data (secret, NULL));
  client = create_end (SK_DTLS_CLIENT, g_bytes_get_data (secret, NULL));
  if (host == NULL || client == NULL || !shake_hands (client, host))
    return NULL;
  return end == SK_DTLS_HOST ? g_steal_pointer (&host) : g_steal_pointer (&client);
}

void
sk_dtls_free (SkDtls *self)
{
  g_clear_pointer (&self->session, gnutls_deinit);
  g_clear_pointer (&self->server, gnutls_psk_free_server_credentials);
  g_clear_pointer (&self->client, gnutls_psk_free_client_credentials);
  g_byte_array_unref (self->output);
  g_free (self);
}

GBytes *
sk_dtls_encrypt (SkDtls *self, const guint8 *data, gsize size)
{
  g_byte_array_set_size (self->output, 0);
  if (gnutls_record_send (self->session, data, size) < 0)
    return NULL;
  return g_bytes_new (self->output->data, self->output->len);
}

gsize
sk_dtls_decrypt (SkDtls *self, const guint8 *datagram, gsize size, guint8 data[SK_LONGEST_DATAGRAM])
{
  ssize_t length;

  if (size == 0 || measure_record (datagram, size) != size || datagram[0] != APPLICATION_DATA)
    return 0;

  self->input = datagram;
  self->input_size = size;
  length = gnutls_record_recv (self->session, data, SK_LONGEST_DATAGRAM);
  self->input_size = 0;
  if (length <= 0)
    return 0;

  memcpy (&self->sequence_number, datagram + SEQUENCE_OFFSET, sizeof self->sequence_number);
  return length;
}

guint32
sk_dtls_get_sequence_number (const SkDtls *self)
{
  return GUINT32_FROM_BE (self->sequence_number);
}
