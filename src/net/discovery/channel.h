/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/discovery/interfaces.h"
#include "net/discovery/packet.h"

/* How long a host or an asker is remembered after its last packet: a little over three beats. */
#define SK_CHANNEL_MEMORY (10 * G_TIME_SPAN_SECOND)

/* What the announcer and the browser have in common: UDP sockets, the machine's networks, and a
 * beat that is quick after a change of network and slow otherwise. It runs in the default main
 * context of the thread that made it. */
typedef struct _SkChannel SkChannel;

typedef struct
{
  /* Whether to send from the discovery port. Of several programs that share that port, only one
   * gets a packet addressed to the machine, so whoever wants answers sends from another. */
  gboolean sends_from_shared_port;
  /* Time to send. @networks_changed is also set for the first beat. */
  void (*beat) (GObject *owner, gboolean networks_changed);
  /* A well-formed packet from a @sender on one of the machine's networks. */
  void (*receive) (GObject *owner, const SkPacket *packet, GInetSocketAddress *sender);
} SkChannelRole;

/* Opens what sockets it can. The first beat comes from the main loop. @owner owns the result. */
SkChannel *sk_channel_new (const SkChannelRole *role, GObject *owner);

/* Closes the sockets. */
void sk_channel_free (SkChannel *self);

/* The machine's SkNetworks, valid until the main loop runs again. */
GPtrArray *sk_channel_get_networks (SkChannel *self);

/* Brings the next beat forward, to no more than a moment from now. */
void sk_channel_hurry (SkChannel *self);

/* Sends @packet to @peer, out of @network and from its address. Like any datagram it may be lost.
 */
void sk_channel_send (SkChannel *self, GBytes *packet, const SkNetwork *network,
                      GInetSocketAddress *peer);

/* Sends @packet to everyone on @network, if that can be done. */
void sk_channel_broadcast (SkChannel *self, GBytes *packet, const SkNetwork *network);

/* The first network that reaches @peer, or NULL. */
const SkNetwork *sk_channel_find_network (SkChannel *self, GInetSocketAddress *peer);
