/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Passes one TCP connection on to a port on loopback, with each way taking 40 to 60 ms: a round
 * trip of 100 ms, give or take 20. */
typedef struct Relay Relay;

/* Starts listening on loopback, in a thread. */
Relay *relay_new (guint16 host_port);

/* Waits for the connection to end, and frees @self. */
void relay_free (Relay *self);

/* Where a client connects. */
guint16 relay_get_port (Relay *self);

/* The bytes that have gone through, both ways. */
int relay_count_bytes (Relay *self);
