/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/links/socket-link.h"

/* The host's end of the datagrams beside one TLS link. It sees all that passes over that, and has a
 * socket and a DTLS session only while there are real-time views to send. */
typedef struct SkDatagramLink SkDatagramLink;

/* Datagrams for @link, which owns the result and runs over the socket @stream. Buttons are emitted
 * as its "line", and "open" and "close" are sent through it. */
SkDatagramLink *sk_datagram_link_new (SkLink *link, SkSockets *sockets, GSocket *stream);

/* Closes the socket, and frees @self. */
void sk_datagram_link_free (SkDatagramLink *self);

/* Sends @line as datagrams, if it is a view that may go that way. Returns what to send over TCP for
 * it, or NULL. */
GBytes *sk_datagram_link_send (SkDatagramLink *self, GBytes *line, SkDelivery delivery);

/* As sk_link_filter(). */
gboolean sk_datagram_link_filter (SkDatagramLink *self, JsonObject *message);
