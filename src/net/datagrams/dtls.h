/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* In bytes, as UDP carries it. */
#define SK_LONGEST_DATAGRAM 1200

/* One end of a DTLS 1.2 session, with no socket and no timer. Both ends are made from one secret,
 * which travels inside the TLS connection and so ties the two together. */
typedef struct SkDtls SkDtls;

typedef enum
{
  SK_DTLS_HOST,
  SK_DTLS_CLIENT,
} SkDtlsEnd;

/* A secret for one session. It is empty if the system gives no random numbers. */
GBytes *sk_dtls_make_secret (void);

/* An end that is ready for datagrams. NULL if @secret is not one, or the system's policy forbids
 * such a session. */
SkDtls *sk_dtls_new (SkDtlsEnd end, GBytes *secret);

/* Frees @self, and says nothing to the other end. */
void sk_dtls_free (SkDtls *self);

/* The datagram that carries @data, or NULL if it would be too long. */
GBytes *sk_dtls_encrypt (SkDtls *self, const guint8 *data, gsize size);

/* Puts what a @datagram from anyone carries into @data, and returns its size. It is 0, and nothing
 * has changed, unless the other end made that datagram and it has not come before. */
gsize sk_dtls_decrypt (SkDtls *self, const guint8 *datagram, gsize size,
                       guint8 data[SK_LONGEST_DATAGRAM]);

/* How many datagrams the other end had made, up to the last one that was decrypted. It wraps. */
guint32 sk_dtls_get_sequence_number (const SkDtls *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkDtls, sk_dtls_free)
