/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

/* Keeps a big screen's session at the party, with nobody to ask. That is the party which this
 * program hosts or is at, or else the one at an address; and it follows a hand-over. Whenever the
 * screen is at none, it tries again, for as long as it takes. It emits "changed" () when the host,
 * its address or the problem is another. */
#define SK_TYPE_SCREEN_LINK (sk_screen_link_get_type ())
G_DECLARE_FINAL_TYPE (SkScreenLink, sk_screen_link, SK, SCREEN_LINK, GObject)

/* @address and @password may be NULL. */
SkScreenLink *sk_screen_link_new (SkSessionManager *sessions, const char *address,
                                  const char *password);

/* Makes a second last @milliseconds, so that a test need not wait. */
void sk_screen_link_set_second (SkScreenLink *self, guint milliseconds);

SkSessionManager *sk_screen_link_get_sessions (SkScreenLink *self);
SkSession *sk_screen_link_get_session (SkScreenLink *self);

/* One more client at the screen's host, or NULL while its link is not up. */
SkClient *sk_screen_link_add_client (SkScreenLink *self);

/* Why the screen is at no party, translated; or NULL if nothing has gone wrong. */
const GError *sk_screen_link_get_problem (SkScreenLink *self);

/* Whether that takes a person: to give a password, or to trust a certificate. */
gboolean sk_screen_link_needs_person (SkScreenLink *self);

/* What a guest would type to come to the party, or NULL if nobody can. */
char *sk_screen_link_dup_address (SkScreenLink *self);
