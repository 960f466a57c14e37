/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/naval-hosting.h"
#include "client/phone-hosting.h"
#include "client/roster.h"
#include "client/saved-sessions.h"
#include "net/client/client.h"
#include "net/host-addresses.h"
#include "protocol/moderation.h"

/* A host inside the app, whether it runs or not, and what it has logged. Nothing else in the app
 * makes a host.
 *
 * Properties:
 *   "running"    it listens for guests
 *   "allows-chat", "has-turn-clock", "allows-cups"
 *                what whoever hosts may change while it runs; each start resets them
 *   "has-bans"
 *
 * Signals:
 *   "failed" (GError *error)   it could not listen
 *   "warning" (const char *text)   about its journal; NULL takes the last one back
 *   "addresses-changed" ()
 */
#define SK_TYPE_EMBEDDED_SERVER (sk_embedded_server_get_type ())
G_DECLARE_FINAL_TYPE (SkEmbeddedServer, sk_embedded_server, SK, EMBEDDED_SERVER, GObject)

/* A server that will listen on @address, or on all if that is NULL. Its journals go among @saved.
 */
SkEmbeddedServer *sk_embedded_server_new (const char *address, gboolean no_discovery,
                                          SkSavedSessions *saved);

/* Has the next host go on from @saved, on its port and with its settings. */
void sk_embedded_server_set_resumed (SkEmbeddedServer *self, SkSavedSession *saved);

/* What the host has gone on from or is about to, or NULL. */
SkSavedSession *sk_embedded_server_get_resumed (SkEmbeddedServer *self);

/* Starts listening on @port, unless it does. @options is copied, except for discovery. A party
 * that is carried on takes a free port if that one is in use. */
void sk_embedded_server_start (SkEmbeddedServer *self, guint16 port, const SkHostOptions *options);

/* Tries the last start again, on any free port. */
void sk_embedded_server_start_on_free_port (SkEmbeddedServer *self);

/* Starts a host that opens no port, but keeps a journal. */
void sk_embedded_server_start_locally (SkEmbeddedServer *self);

/* A new connection to @self, for a person at this window. A server that was never
 * started serves those too, with no port and no journal of its own. */
SkConnection *sk_embedded_server_connect (SkEmbeddedServer *self);

/* Stops the server, and deletes its journal. The application stays alive until everyone has been
 * told. */
void sk_embedded_server_stop (SkEmbeddedServer *self);

/* The same, but a journal that there is something to go on from is kept. */
void sk_embedded_server_suspend (SkEmbeddedServer *self);

/* Whether the host has a journal that nothing has gone wrong with. */
gboolean sk_embedded_server_is_kept (SkEmbeddedServer *self);

gboolean sk_embedded_server_is_starting (SkEmbeddedServer *self);
gboolean sk_embedded_server_is_running (SkEmbeddedServer *self);

/* Bans the player that has @id in the roster. */
void sk_embedded_server_ban (SkEmbeddedServer *self, int id);

/* Admits every address again. */
void sk_embedded_server_lift_bans (SkEmbeddedServer *self);

/* Tells @self what the player has changed from within the party. */
void sk_embedded_server_note_access (SkEmbeddedServer *self, SkAccessEvent access);

/* The host, or NULL unless it is running. */
SkHost *sk_embedded_server_get_host (SkEmbeddedServer *self);

/* The port that it is running on. */
guint16 sk_embedded_server_get_port (SkEmbeddedServer *self);

/* The addresses to pass on to guests, or NULL unless it is running. */
SkHostAddresses *sk_embedded_server_get_addresses (SkEmbeddedServer *self);

/* Whether it lets KDE Naval Battle in. */
SkNavalHosting *sk_embedded_server_get_naval (SkEmbeddedServer *self);

/* Whether it lets phones in. */
SkPhoneHosting *sk_embedded_server_get_phones (SkEmbeddedServer *self);

/* Its players, tables and matches. */
SkRoster *sk_embedded_server_get_roster (SkEmbeddedServer *self);

/* Its latest events, as a list of SkLogLine. */
GListModel *sk_embedded_server_get_log (SkEmbeddedServer *self);
