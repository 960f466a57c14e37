/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/alarm.h"
#include "host/links/peer-address.h"

/* GIO gives every TLS handshake a thread of a small pool until it ends, so a few clients that stop
 * half-way could keep everyone else out. This lets only some run at once, serves first the address
 * that has the fewest running and within that the newest, and when nothing moves, gives up on the
 * one that has taken longest. */
typedef struct SkHandshakes SkHandshakes;

/* Takes the encrypted @stream, or NULL if the handshake failed. */
typedef void (*SkHandshakeFunc) (gpointer user_data, GIOStream *stream);

/* Handshakes that present @certificate. */
SkHandshakes *sk_handshakes_new (SkAlarms *alarms, GTlsCertificate *certificate);

/* Frees @self, once every handshake is done or abandoned. */
void sk_handshakes_free (SkHandshakes *self);

/* Shakes hands on @connection, whose ClientHello has arrived, and later calls @done. */
void sk_handshakes_add (SkHandshakes *self, GSocketConnection *connection, SkPeerAddress *peer,
                        SkHandshakeFunc done, gpointer user_data);

/* Gives up the handshake that was added with @user_data. Its function is not called. */
void sk_handshakes_abandon (SkHandshakes *self, gpointer user_data);

/* Whether a thread of GIO's is still at work on one, abandoned or not. */
gboolean sk_handshakes_are_running (SkHandshakes *self);
