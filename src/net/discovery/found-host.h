/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/discovery/discovery.h"
#include "net/discovery/interfaces.h"
#include "net/discovery/packet.h"

/* The browser's side of SkFoundHost. */

/* The host that @packet describes, not yet heard from anywhere. */
SkFoundHost *sk_found_host_new (const SkPacket *packet);

/* Whether @packet is about @self: the same identity on the same port. */
gboolean sk_found_host_matches (SkFoundHost *self, const SkPacket *packet);

/* Takes in what @packet says, and that it came just now from @sender, over @network. */
void sk_found_host_hear (SkFoundHost *self, const SkPacket *packet, GInetSocketAddress *sender,
                         const SkNetwork *network);

/* Whether @self has been heard from the machine at @sender. */
gboolean sk_found_host_was_heard_from (SkFoundHost *self, GInetSocketAddress *sender);

/* Forgets the addresses last heard before the monotonic time @oldest. If that is all of them, it
 * keeps them for those who still hold @self, and returns FALSE. */
gboolean sk_found_host_expire (SkFoundHost *self, gint64 oldest);
