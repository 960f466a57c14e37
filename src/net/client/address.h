/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* @text without what typing or pasting adds to an address unseen: stray spaces, direction marks and
 * other invisible characters, and the full-width forms of an input method for Chinese or Japanese.
 */
char *sk_address_clean (const char *text);

/* Reads an address as people type or paste it: a name or an IP address, with or without a port,
 * brackets, "skirmish://" or stray spaces. Fails with a translated message that names the fault. */
GNetworkAddress *sk_address_parse (const char *text, GError **error);

/* The same, where a port that is left out is @default_port. */
GNetworkAddress *sk_address_parse_with_port (const char *text, guint16 default_port,
                                             GError **error);

/* The shortest text that sk_address_parse() reads back as @host and @port. */
char *sk_address_format (const char *host, guint16 port);

/* What to dial for @port at the IP address @host. A link-local address that another machine has
 * seen comes without an interface, so there is one for each interface here. */
GStrv sk_address_list_for (const char *host, guint16 port);
