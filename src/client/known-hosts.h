/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* What the settings remember of hosts that were joined before. */

/* Whether @certificate is the one remembered for its host's identity, or that host is new. */
gboolean sk_known_hosts_match (GTlsCertificate *certificate);

/* Remembers @certificate for its host's identity. */
void sk_known_hosts_trust (GTlsCertificate *certificate);

/* Puts @address first among the recent ones. */
void sk_known_hosts_add_recent (const char *address);

/* The addresses joined lately, the newest first. */
GStrv sk_known_hosts_list_recent (void);
