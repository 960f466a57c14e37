/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A token is the secret by which a host knows a player. Two things follow from it, and neither
 * leads back to it:
 *
 *   token -> pass -> digest
 *
 * The digest may be told to anyone. The pass proves, to a host that carries the party on and has
 * only digests, who the player is; it is worth nothing at the host that gave the token. */

/* 32 hexadecimal digits from the kernel's generator. */
char *sk_token_new (void);

/* Whether @text, which may be NULL, has the form of a token, a pass or a digest. */
gboolean sk_token_is_valid (const char *text);

char *sk_token_dup_pass (const char *token);
char *sk_pass_dup_digest (const char *pass);

/* The token that takes the place of @token at the host with the digest of a @certificate. */
char *sk_token_dup_for_host (const char *token, const char *certificate);
