/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

/* The way to a host from what the player types. It dials, checks the host's certificate against
 * the one remembered, and on success becomes the party's connection. Disposing it cancels.
 *
 * Properties:
 *   "connecting"
 *
 * Signals:
 *   "failed" (GError *error)   translated; in the domain SK_REFUSAL if the host refused the hello
 */
#define SK_TYPE_JOIN_ATTEMPT (sk_join_attempt_get_type ())
G_DECLARE_FINAL_TYPE (SkJoinAttempt, sk_join_attempt, SK, JOIN_ATTEMPT, GObject)

SkJoinAttempt *sk_join_attempt_new (SkSessionManager *sessions);

/* The same for another @session than the party's, such as a big screen's. */
SkJoinAttempt *sk_join_attempt_new_for (SkSessionManager *sessions, SkSession *session);

/* Starts connecting to @address, which may be KDE Naval Battle's. @password may be empty. */
void sk_join_attempt_connect (SkJoinAttempt *self, const char *address, const char *password);

/* Stops connecting. */
void sk_join_attempt_cancel (SkJoinAttempt *self);

/* The same, and forgets the host that was met, because the player now means another. */
void sk_join_attempt_reset (SkJoinAttempt *self);

/* The certificate of a host that has asked for a password, or is not the one remembered; or NULL.
 * Once there is one, no other is accepted, so a password goes to that host alone. */
GTlsCertificate *sk_join_attempt_get_certificate (SkJoinAttempt *self);

/* Remembers that certificate in the place of the old one. */
void sk_join_attempt_trust (SkJoinAttempt *self);

/* The port that was last dialled. */
guint16 sk_join_attempt_get_port (SkJoinAttempt *self);
