/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/alarm.h"
#include "host/entrance.h"

#include <libsoup/soup.h>

/* One connection from a browser. It serves one request and ends, unless that request makes it a
 * WebSocket, whose messages it then passes to the host and back. */
typedef struct SkVisit SkVisit;

/* Takes a visit that is over, which must then be freed. */
typedef void (*SkVisitEndFunc) (gpointer user_data, SkVisit *visit);

/* A visit on @socket, whose other end is at @address. */
SkVisit *sk_visit_new (GSocket *socket, GInetSocketAddress *address, SkAlarms *alarms,
                       SkVisitEndFunc on_end, gpointer user_data);
void sk_visit_free (SkVisit *self);

/* Hands the connection to @server, which may answer its request within this call. */
void sk_visit_begin (SkVisit *self, SoupServer *server);

/* The very object that @self was made with, which libsoup gives as a request's remote address. */
GInetSocketAddress *sk_visit_get_address (SkVisit *self);

/* Whether its request has been answered, so that it only waits to be freed. */
gboolean sk_visit_is_done (SkVisit *self);

/* Connects @websocket, which the request has become, to the host behind @entrance. */
void sk_visit_upgrade (SkVisit *self, SoupWebsocketConnection *websocket, SkEntrance *entrance);

/* Tells a phone goodbye for @reason, and ends the visit in a moment. */
void sk_visit_stop (SkVisit *self, SkByeReason reason);
