/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"
#include "protocol/phones.h"

/* Lets phones into a host: it serves them the page, and hands their WebSockets to the host. It
 * belongs to the thread that made it. Dropping it closes the port; the host then keeps the phones'
 * places as it does after any lost link, unless they were sent away first.
 *
 * Signals:
 *   "changed" ()   the invitation has another key or address
 */
#define SK_TYPE_WEB_SERVER (sk_web_server_get_type ())
G_DECLARE_FINAL_TYPE (SkWebServer, sk_web_server, SK, WEB_SERVER, GObject)

/* Listens on @port, or a free one for 0, of the address that @host is @bound to. @games are the
 * host's. @error is translated. */
SkWebServer *sk_web_server_new (SkHost *host, const SkGame *const *games, GInetSocketAddress *bound,
                                guint16 port, GError **error);

const SkPhoneInvitation *sk_web_server_get_invitation (SkWebServer *self);

/* Draws a new key and code. Phones that are in stay in. */
void sk_web_server_renew (SkWebServer *self);

/* Closes the port, and logs off every phone. */
void sk_web_server_send_away (SkWebServer *self);
