/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/links/backlog.h"
#include "host/links/handshakes.h"
#include "host/links/link.h"
#include "host/links/poller.h"
#include "host/quota.h"

/* What all the sockets of one port share. */
typedef struct
{
  const SkLimits *limits;
  SkAlarms *alarms;
  SkPoller *poller;
  SkHandshakes *handshakes;
  int n_links;
  char write_buffer[SK_WRITE_SIZE];
} SkSockets;

/* A link over TCP. Its first bytes say whether it uses TLS, as it must unless from loopback. */
#define SK_TYPE_SOCKET_LINK (sk_socket_link_get_type ())
G_DECLARE_FINAL_TYPE (SkSocketLink, sk_socket_link, SK, SOCKET_LINK, SkLink)

/* A link over @socket, which has just been accepted. It keeps itself alive until it has ended. */
SkLink *sk_socket_link_new (SkSockets *sockets, GSocket *socket, SkPeerAddress *peer);
