/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"

/* DNS-SD through the Avahi daemon, over the system bus. Neither object starts the daemon or fails
 * without it: each works for as long as there is one. Both belong to the main thread. */

#define SK_NAVAL_SERVICE "_kbattleship._tcp"
#define SK_SKIRMISH_SERVICE "_skirmish._tcp"

/* In the TXT record of all that Skirmish announces. */
#define SK_OWN_RECORD "skirmish=1"

#define SK_AVAHI_NAME "org.freedesktop.Avahi"
/* For an interface, or an IP version. */
#define SK_AVAHI_ANY (-1)

/* Keeps GIO from ending the program, and everyone's games, if @bus goes away. It may be NULL. */
static inline void
sk_avahi_ignore_bus_closing (GDBusConnection *bus)
{
  if (bus != NULL)
    g_dbus_connection_set_exit_on_close (bus, FALSE);
}

/* Announces one service until it is disposed. */
#define SK_TYPE_ANNOUNCEMENT (sk_announcement_get_type ())
G_DECLARE_FINAL_TYPE (SkAnnouncement, sk_announcement, SK, ANNOUNCEMENT, GObject)

/* Announces that the host with @options has a service of the static @type at @bound. NULL if
 * discovery is off, or if that is a loopback address. */
SkAnnouncement *sk_announcement_new (const char *type, const SkHostOptions *options,
                                     GInetSocketAddress *bound);

/* The name that a host with @options goes by. */
char *sk_announcement_dup_name (const SkHostOptions *options);

/* A game that KDE Naval Battle hosts. */
#define SK_TYPE_NAVAL_GAME (sk_naval_game_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalGame, sk_naval_game, SK, NAVAL_GAME, GObject)

/* Its player's nickname, fit to show, and its "kbattleship://" address. */
const char *sk_naval_game_get_name (SkNavalGame *self);
const char *sk_naval_game_get_address (SkNavalGame *self);

/* Looks for such games. It leaves out Skirmish hosts, which are better joined as what they are. */
#define SK_TYPE_NAVAL_FINDER (sk_naval_finder_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalFinder, sk_naval_finder, SK, NAVAL_FINDER, GObject)

/* Starts looking. */
SkNavalFinder *sk_naval_finder_new (void);

/* The SkNavalGames that are on offer, kept up to date. */
GListModel *sk_naval_finder_get_games (SkNavalFinder *self);
