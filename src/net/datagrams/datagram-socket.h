/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/datagrams/datagram.h"
#include "net/datagrams/dtls.h"

#include <gio/gio.h>

/* A UDP socket between the same two addresses as a TCP connection. None of these calls blocks. */

/* The host's port, whatever its TCP port is: the one that a firewall has open for discovery. */
#define SK_DATAGRAM_PORT 26480

/* Whether the ends of @stream have different addresses. Within one machine nothing is lost, and a
 * tunnel that ends there would carry no datagrams. */
gboolean sk_datagram_socket_is_useful (GSocket *stream);

/* A socket from @own_port, or any if that is 0, to @peer_port; NULL if it cannot be had. */
GSocket *sk_datagram_socket_new (GSocket *stream, guint16 own_port, guint16 peer_port);

/* The port that @socket sends from, or 0. */
guint16 sk_datagram_socket_get_port (GSocket *socket);

/* Encrypts and sends @datagram, which like any other may be lost. */
void sk_datagram_socket_send (GSocket *socket, SkDtls *dtls, const SkDatagram *datagram);

/* Reads one @datagram, which may then point into @buffer. Its kind is SK_DATAGRAM_INVALID if it is
 * to be ignored. Returns FALSE if none was waiting. */
gboolean sk_datagram_socket_receive (GSocket *socket, SkDtls *dtls, SkDatagram *datagram,
                                     guint8 buffer[SK_LONGEST_DATAGRAM]);
