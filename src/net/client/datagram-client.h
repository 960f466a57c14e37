/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/connection.h"

/* A client's end of the datagrams beside one TLS connection. It sees all that passes over that, and
 * has a socket only while the host keeps a channel open. It runs in the default main context of the
 * thread that made it. */
typedef struct SkDatagramClient SkDatagramClient;

/* Datagrams for @connection, which owns the result and runs over the socket @stream. Views are
 * emitted as its "message", and the answer to "open" is sent through it. */
SkDatagramClient *sk_datagram_client_new (SkConnection *connection, GSocket *stream);

/* Closes the socket. It may be called from a handler of "message". */
void sk_datagram_client_stop (SkDatagramClient *self);

/* Stops and frees @self. */
void sk_datagram_client_free (SkDatagramClient *self);

/* Sends @message as a datagram too, if it is buttons. Returns what to send over TCP for it. */
JsonObject *sk_datagram_client_send (SkDatagramClient *self, JsonObject *message);

/* Takes a @line that came over TCP, and its @message. Returns TRUE if that is not to be emitted.
 * It first emits the views that have come before it. */
gboolean sk_datagram_client_filter (SkDatagramClient *self, const char *line, gsize length,
                                    JsonObject *message);

/* The latest round trip in microseconds, or 0 unless play goes by datagram. */
gint64 sk_datagram_client_get_round_trip (const SkDatagramClient *self);

/* The datagrams that the host has sent so far, and those of them that were lost or late. */
SkPacketCounts sk_datagram_client_count_packets (const SkDatagramClient *self);
