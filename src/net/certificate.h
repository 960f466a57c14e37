/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A host's certificate is self-signed, and its subject holds the host's identity, so that a client
 * can compare it with the one it remembers before sending anything. */

/* The certificate and key in the file @path, which is made on first use so that only its owner can
 * read it. Safe when several processes ask at once. It blocks. If the file cannot be made, the
 * result is a new one that is in memory only, and @warning is set to say why. That and @error are
 * translated. */
GTlsCertificate *sk_certificate_load (const char *path, char **warning, GError **error);

/* The identity that @certificate claims: 32 hexadecimal digits, or NULL if it claims none. */
char *sk_certificate_dup_identity (GTlsCertificate *certificate);

/* The SHA-256 of @certificate in hexadecimal, for a client to remember. */
char *sk_certificate_dup_digest (GTlsCertificate *certificate);

/* The start of that digest for people to compare, such as "3F2A 91C0 77BE 04D1 5A6C". */
char *sk_certificate_dup_fingerprint (GTlsCertificate *certificate);
