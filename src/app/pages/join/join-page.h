/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/client/client.h"

#include <adwaita.h>

/* Asks for a host's address, connects, and says what went wrong. Leaving the page cancels. It
 * emits "joined" (SkClient *client) from inside the host's welcome, so that no message is missed.
 */
#define SK_TYPE_JOIN_PAGE (sk_join_page_get_type ())
G_DECLARE_FINAL_TYPE (SkJoinPage, sk_join_page, SK, JOIN_PAGE, AdwBin)

/* A page that looks names up among @found_hosts, a list of SkFoundHost, before it asks the system.
 */
SkJoinPage *sk_join_page_new (GListModel *found_hosts);

/* Starts connecting to @address, as if it had been typed. */
void sk_join_page_connect (SkJoinPage *self, const char *address);

/* Stops connecting. */
void sk_join_page_cancel (SkJoinPage *self);
