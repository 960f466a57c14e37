/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"
#include "net/discovery/discovery.h"

/* Looks among the hosts on the network for the party that this window has lost. If its own host
 * turns up at another address, the client dials that too. If another host says that it carries
 * the party on, that is only offered, because anyone can say so.
 *
 * It emits "changed" () when the offer may have. */
#define SK_TYPE_PARTY_FINDER (sk_party_finder_get_type ())
G_DECLARE_FINAL_TYPE (SkPartyFinder, sk_party_finder, SK, PARTY_FINDER, GObject)

/* @sessions owns it. */
SkPartyFinder *sk_party_finder_new (SkSessionManager *sessions);

/* The host that carries on the party which this window has lost, or hosts; or NULL. */
SkFoundHost *sk_party_finder_dup_successor (SkPartyFinder *self);

/* The host that stopped while this window was its guest, once it is heard again; or NULL. */
SkFoundHost *sk_party_finder_dup_returned_host (SkPartyFinder *self);
