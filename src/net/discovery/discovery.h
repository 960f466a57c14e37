/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Finds hosts on the LAN over UDP, with no daemon. Both objects belong to the thread that made
 * them. */
#define SK_DISCOVERY_PORT 26480

/* A host on the LAN. Its read-only, notifying properties are "name" (safe to show), "players",
 * "locked" and "protocol"; the two numbers are guint. */
#define SK_TYPE_FOUND_HOST (sk_found_host_get_type ())
G_DECLARE_FINAL_TYPE (SkFoundHost, sk_found_host, SK, FOUND_HOST, GObject)

/* With its port, what tells this host from all others, whichever address it is heard from. */
const char *sk_found_host_get_identity (SkFoundHost *self);

/* The name that the host gave itself. */
const char *sk_found_host_get_name (SkFoundHost *self);

/* The name of the host's machine, without ".local". */
const char *sk_found_host_get_machine (SkFoundHost *self);

/* How often the @party has moved, if @self says that it carries it on; otherwise 0. */
int sk_found_host_count_moves (SkFoundHost *self, const char *party);

/* Every "ADDRESS:PORT" that it was heard from, the likeliest first. Never empty. */
GStrv sk_found_host_dup_addresses (SkFoundHost *self);

/* Announces one host, answers those who ask, and says goodbye when it is disposed. Its writable
 * properties are "players" (guint) and "locked" (gboolean). */
#define SK_TYPE_ANNOUNCER (sk_announcer_get_type ())
G_DECLARE_FINAL_TYPE (SkAnnouncer, sk_announcer, SK, ANNOUNCER, GObject)

/* Starts announcing a host that listens on @port of @address, or of every address if that is
 * NULL. It cannot fail: with no network it waits for one. */
SkAnnouncer *sk_announcer_new (const char *identity, const char *name, GInetAddress *address,
                               guint16 port);

/* Says which @party the host has, if that has moved. Call it before the main loop runs again. */
void sk_announcer_set_party (SkAnnouncer *self, const char *party, int n_moves);

/* A GListModel of SkFoundHost that keeps itself up to date. Its read-only, notifying property
 * "has-network" is FALSE while no interface but loopback is up. */
#define SK_TYPE_BROWSER (sk_browser_get_type ())
G_DECLARE_FINAL_TYPE (SkBrowser, sk_browser, SK, BROWSER, GObject)

/* Starts listening and asking. */
SkBrowser *sk_browser_new (void);
