/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* In bytes, as UDP carries it. */
#define SK_LONGEST_DATAGRAM 1200

/* One end of a DTLS 1.2 session with a pre-shared key. It has no socket and no timer: the key and
 * the handshake travel inside the TLS connection, which ties the two together and loses nothing. */
typedef struct SkDtls SkDtls;

/* The host's end, and the fresh @key for the client. */
SkDtls *sk_dtls_new_server (GBytes **key);

/* The client's end. */
SkDtls *sk_dtls_new_client (GBytes *key);

/* Frees @self, and says nothing to the other end. */
void sk_dtls_free (SkDtls *self);

/* Takes the other end's @records, or NULL for the client to begin. Returns the records to answer
 * with; NULL if there are none, as when the handshake is over or has failed. */
GBytes *sk_dtls_shake_hands (SkDtls *self, GBytes *records);

/* Whether the handshake has succeeded. */
gboolean sk_dtls_is_ready (const SkDtls *self);

/* The datagram that carries @data; NULL if @self is not ready, or if it would be too long. */
GBytes *sk_dtls_encrypt (SkDtls *self, const guint8 *data, gsize size);

/* Puts what a @datagram from anyone carries into @data, and returns its size. It is 0, and nothing
 * has changed, unless the other end made that datagram and it has not come before. */
gsize sk_dtls_decrypt (SkDtls *self, const guint8 *datagram, gsize size,
                       guint8 data[SK_LONGEST_DATAGRAM]);

/* How many datagrams the other end had made, up to the last one that was decrypted. It wraps. */
guint32 sk_dtls_get_sequence_number (const SkDtls *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkDtls, sk_dtls_free)
