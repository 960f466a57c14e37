/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "net/client/dial.h"

typedef enum
{
  SK_CLIENT_CONNECTING,
  SK_CLIENT_ONLINE,
  /* The link is down, and the host keeps the seat for a while. */
  SK_CLIENT_RECONNECTING,
  SK_CLIENT_CLOSED,
} SkClientState;

/* Why the link is down, as far as can be told. */
typedef enum
{
  SK_OUTAGE_SILENT,
  /* The host's machine answers, but its program has gone. */
  SK_OUTAGE_STOPPED,
  SK_OUTAGE_NO_NETWORK,
  /* The host has handed the party over, and the client is on its way to the new one. */
  SK_OUTAGE_MOVING,
} SkOutage;

/* How long a host keeps the seat of a player whose link is down. */
#define SK_SECONDS_TO_RESUME 60

/* One player at a host. It says hello, keeps the link alive, and comes back by itself
 * when the link drops: for as long as it takes, unless the host is of the first release, which
 * forgets its players. It follows a party that is handed over. Disposing it logs off.
 *
 * Signals:
 *   "state-changed" ()                also when the outage is of another kind
 *   "message" (JsonObject *message)   with the message's type as the detail
 *   "trust" (GTlsCertificate *certificate) -> gboolean
 *       Asked once, before anything is sent. FALSE closes with SK_LINK_ERROR_UNTRUSTED; with no
 *       handler, any certificate is taken. A reconnection must show the same one.
 */
#define SK_TYPE_CLIENT (sk_client_get_type ())
G_DECLARE_FINAL_TYPE (SkClient, sk_client, SK, CLIENT, GObject)

/* A client that says hello as @name over a @connection that is already open. It says that it can
 * play every mode of @games, which must outlive it; with NULL, only those of the first release. */
SkClient *sk_client_new (SkConnection *connection, const char *name, const SkGame *const *games);

/* The same for the player whose @token it is, if that is not NULL and the host knows it. */
SkClient *sk_client_new_with_token (SkConnection *connection, const char *name,
                                    const SkGame *const *games, const char *token);

/* A client that dials one host's @addresses. @password is as it was typed, and may be NULL. */
SkClient *sk_client_new_dialing (const char *const *addresses, const char *name,
                                 const char *password, const SkGame *const *games);

/* A client for one more person at the window of @first. If that was dialled, it must have been
 * online, and @connection is NULL: this one dials the same host, and trusts only its certificate.
 * @token and @pass may be NULL. */
SkClient *sk_client_new_beside (SkClient *first, SkConnection *connection, const char *name,
                                const char *token, const char *pass);

/* Has a client that dials say hello with @token and @pass, which may be NULL. Call it when "trust"
 * has shown which host it is. */
void sk_client_set_token (SkClient *self, const char *token, const char *pass);

/* While the link is down, also dials @addresses, where the host is said to be. */
void sk_client_suggest_addresses (SkClient *self, const char *const *addresses);

/* A client that is a big screen, over an open @connection. */
SkClient *sk_client_new_screen (SkConnection *connection, const char *name,
                                const SkGame *const *games);

/* Makes @self, which is still dialling, a big screen. */
void sk_client_become_screen (SkClient *self, const char *name);

/* Makes a second last @milliseconds, so that a test need not wait for real time-outs. */
void sk_client_set_second (SkClient *self, guint milliseconds);

/* Sends @message, now or as soon as the client is online. It reaches the host once, even if the
 * link drops under it. */
void sk_client_send (SkClient *self, JsonObject *message);

/* Logs off, or stops connecting. */
void sk_client_quit (SkClient *self);

/* Where it stands. */
SkClientState sk_client_get_state (SkClient *self);

/* While it is reconnecting, or once it is closed. */
SkOutage sk_client_get_outage (SkClient *self);

/* The id of the host's party; NULL until it has answered, and for the first release. */
const char *sk_client_get_party (SkClient *self);

/* What it dials, or NULL. */
const char *const *sk_client_get_addresses (SkClient *self);

/* The password that it was given, or NULL. */
const char *sk_client_get_password (SkClient *self);

/* Why it is closed, translated; NULL until then, and after sk_client_quit(). The domain is
 * SK_REFUSAL if the host refused the hello. */
const GError *sk_client_get_error (SkClient *self);

/* The player's name, which the host may have altered. */
const char *sk_client_get_name (SkClient *self);

/* The secret by which the host knows the player, or NULL. */
const char *sk_client_get_token (SkClient *self);

/* The player's id in the listing and at a table, or 0 until the host has answered. */
int sk_client_get_id (SkClient *self);

/* Whether the host knows "table" and "join", which the first release does not. */
gboolean sk_client_has_tables (SkClient *self);

/* Whether the host can run @mode of @game. */
gboolean sk_client_has_mode (SkClient *self, const SkGame *game, const SkMode *mode);

/* Whether the host knows the house rules of @mode. An older one would pass them over. */
gboolean sk_client_has_house_rules (SkClient *self, const SkGame *game, const SkMode *mode);

/* What the host calls itself. Empty until it has answered. */
const char *sk_client_get_host_name (SkClient *self);

/* The first of the addresses that it dials, or NULL. */
const char *sk_client_get_address (SkClient *self);

/* The host's certificate, or NULL over a connection that was not dialled. */
GTlsCertificate *sk_client_get_certificate (SkClient *self);

/* The latest round trip in microseconds, or 0 if there is no network in between. */
gint64 sk_client_get_round_trip (SkClient *self);

/* Whether the link has lately lost packets or been slow, whatever the latest round trip says. */
gboolean sk_client_has_poor_link (SkClient *self);

/* The sentence of an "error" message, in the player's language and fit to show. */
char *sk_client_explain_refusal (JsonObject *refusal);
