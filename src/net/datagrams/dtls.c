/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/datagrams/dtls.h"

#include <errno.h>
#include <gnutls/dtls.h>
#include <string.h>

#define PRIORITIES "NONE:+VERS-DTLS1.2:+PSK:+AES-128-GCM:+AEAD:+COMP-NULL:+SIGN-ALL"
#define IDENTITY "skirmish"
#define KEY_SIZE 32

/* A record's header begins with its type, and ends with the low 32 bits of its sequence number
 * and the length of the rest. */
#define HEADER_SIZE 13
#define SEQUENCE_OFFSET 7
#define APPLICATION_DATA 23

/* In milliseconds. A longer time between retransmissions than this turns them off. */
#define LONGEST_HANDSHAKE (60 * 60 * 1000)

typedef enum
{
  STATE_HANDSHAKE,
  STATE_READY,
  STATE_FAILED,
} State;

struct SkDtls
{
  State state;
  gnutls_session_t session;
  gnutls_psk_server_credentials_t server;
  gnutls_psk_client_credentials_t client;
  gnutls_datum_t key;
  /* As on the wire. */
  guint32 sequence_number;

  /* Within one call: what GnuTLS has yet to read, and what it has written. */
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

  if (self->output != NULL)
    g_byte_array_append (self->output, data, size);
  return (ssize_t) size;
}

static GBytes *
take_output (SkDtls *self)
{
  g_autoptr (GBytes) output = g_byte_array_free_to_bytes (g_steal_pointer (&self->output));

  return g_bytes_get_size (output) > 0 ? g_steal_pointer (&output) : NULL;
}

/* A system's policy may forbid what is asked for here. Play then stays on TCP. */
static void
start_session (SkDtls *self, unsigned int role, void *credentials)
{
  unsigned int flags = role | GNUTLS_DATAGRAM | GNUTLS_NONBLOCK | GNUTLS_NO_TICKETS;

  if (gnutls_init (&self->session, flags) < 0)
    {
      self->session = NULL;
      return;
    }
  gnutls_transport_set_ptr (self->session, self);
  gnutls_transport_set_push_function (self->session, push);
  gnutls_transport_set_pull_function (self->session, pull);
  gnutls_transport_set_pull_timeout_function (self->session, has_input);
  gnutls_dtls_set_mtu (self->session, SK_LONGEST_DATAGRAM);
  gnutls_dtls_set_timeouts (self->session, 2 * LONGEST_HANDSHAKE, LONGEST_HANDSHAKE);
  if (gnutls_priority_set_direct (self->session, PRIORITIES, NULL) == 0
      && gnutls_credentials_set (self->session, GNUTLS_CRD_PSK, credentials) == 0)
    self->state = STATE_HANDSHAKE;
}

static int
look_up_key (gnutls_session_t session, const char *identity, gnutls_datum_t *key)
{
  const SkDtls *self = gnutls_transport_get_ptr (session);

  *key = (gnutls_datum_t){ gnutls_malloc (self->key.size), self->key.size };
  if (key->data == NULL)
    return -1;
  memcpy (key->data, self->key.data, key->size);
  return 0;
}

SkDtls *
sk_dtls_new_server (GBytes **key)
{
  SkDtls *self = g_new0 (SkDtls, 1);

  self->state = STATE_FAILED;
  if (gnutls_key_generate (&self->key, KEY_SIZE) == 0
      && gnutls_psk_allocate_server_credentials (&self->server) == 0)
    {
      gnutls_psk_set_server_credentials_function (self->server, look_up_key);
      start_session (self, GNUTLS_SERVER, self->server);
    }
  *key = g_bytes_new (self->key.data, self->key.data != NULL ? self->key.size : 0);
  return self;
}

SkDtls *
sk_dtls_new_client (GBytes *key)
{
  SkDtls *self = g_new0 (SkDtls, 1);
  const gnutls_datum_t datum = { (guint8 *) g_bytes_get_data (key, NULL), KEY_SIZE };

  self->state = STATE_FAILED;
  if (g_bytes_get_size (key) == KEY_SIZE
      && gnutls_psk_allocate_client_credentials (&self->client) == 0
      && gnutls_psk_set_client_credentials (self->client, IDENTITY, &datum, GNUTLS_PSK_KEY_RAW)
             == 0)
    start_session (self, GNUTLS_CLIENT, self->client);
  return self;
}

void
sk_dtls_free (SkDtls *self)
{
  g_clear_pointer (&self->session, gnutls_deinit);
  g_clear_pointer (&self->server, gnutls_psk_free_server_credentials);
  g_clear_pointer (&self->client, gnutls_psk_free_client_credentials);
  gnutls_free (self->key.data);
  g_free (self);
}

GBytes *
sk_dtls_shake_hands (SkDtls *self, GBytes *records)
{
  gsize size_before;
  int result;

  if (self->state != STATE_HANDSHAKE)
    return NULL;

  self->input = records != NULL ? g_bytes_get_data (records, &self->input_size) : NULL;
  self->output = g_byte_array_new ();
  do
    {
      size_before = self->input_size;
      result = gnutls_handshake (self->session);
    }
  while (result == GNUTLS_E_AGAIN && self->input_size < size_before);
  self->input_size = 0;

  if (result != GNUTLS_E_AGAIN)
    self->state = result == 0 ? STATE_READY : STATE_FAILED;
  return take_output (self);
}

gboolean
sk_dtls_is_ready (const SkDtls *self)
{
  return self->state == STATE_READY;
}

GBytes *
sk_dtls_encrypt (SkDtls *self, const guint8 *data, gsize size)
{
  if (!sk_dtls_is_ready (self))
    return NULL;

  self->output = g_byte_array_new ();
  gnutls_record_send (self->session, data, size);
  return take_output (self);
}

gsize
sk_dtls_decrypt (SkDtls *self, const guint8 *datagram, gsize size, guint8 data[SK_LONGEST_DATAGRAM])
{
  ssize_t length;

  if (!sk_dtls_is_ready (self) || size == 0 || measure_record (datagram, size) != size
      || datagram[0] != APPLICATION_DATA)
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
