/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/connection.h"

#define SK_NAVAL_SCHEME "kbattleship"

/* A link to a game that KDE Naval Battle hosts, which to its client is a link to a Skirmish host
 * with one other player. It dials on the client's hello, and sits the client down opposite that
 * player. It closes with a translated SK_LINK_ERROR, and belongs to the main thread. */
#define SK_TYPE_NAVAL_CONNECTION (sk_naval_connection_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalConnection, sk_naval_connection, SK, NAVAL_CONNECTION, SkConnection)

/* A link to @address. */
SkConnection *sk_naval_connection_new (GNetworkAddress *address);

/* Whether @text, as people type or paste it, begins with "kbattleship:". */
gboolean sk_naval_is_address (const char *text);

/* Reads such a @text, or fails with a translated message that names the fault. */
GNetworkAddress *sk_naval_address_parse (const char *text, GError **error);

/* The shortest text that sk_naval_address_parse() reads back as @host and @port. */
char *sk_naval_address_format (const char *host, guint16 port);
