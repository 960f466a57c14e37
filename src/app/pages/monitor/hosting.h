/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/naval/naval-hosting.h"
#include "host/host.h"
#include "net/client/roster.h"

/* The server inside the app, whether it runs or not, and what it has logged.
 *
 * Signals:
 *   "changed" ()   it has started or stopped
 *   "rules-changed" ()
 *   "failed" (GError *error)
 */
#define SK_TYPE_HOSTING (sk_hosting_get_type ())
G_DECLARE_FINAL_TYPE (SkHosting, sk_hosting, SK, HOSTING, GObject)

/* A server that will listen on @address, or on all if that is NULL. */
SkHosting *sk_hosting_new (const char *address, gboolean no_discovery);

/* Starts the server on @port, unless it runs. @options is copied, except for discovery. */
void sk_hosting_start (SkHosting *self, guint16 port, const SkHostOptions *options);

/* Tries the last start again, on any free port. */
void sk_hosting_start_on_free_port (SkHosting *self);

/* Stops the server. The application stays alive until everyone has been told. */
void sk_hosting_stop (SkHosting *self);

/* What the host has decided since the server started. */
typedef struct
{
  gboolean is_chat_off;
  gboolean has_turn_clock;
  gboolean reserves_cups;
  gboolean has_bans;
} SkHouseRules;

/* The rules in force. */
SkHouseRules sk_hosting_get_rules (SkHosting *self);

/* Changes the rules. Clearing @has_bans lifts every ban. */
void sk_hosting_set_rules (SkHosting *self, SkHouseRules rules);

/* Bans the player that has @id in the roster. */
void sk_hosting_ban (SkHosting *self, int id);

/* The server, or NULL unless it listens. */
SkHost *sk_hosting_get_host (SkHosting *self);

/* The address to pass on to guests, or NULL while this machine is on no network. */
char *sk_hosting_dup_address (SkHosting *self);

/* Whether it lets KDE Naval Battle in. */
SkNavalHosting *sk_hosting_get_naval (SkHosting *self);

/* Its players, tables and matches. */
SkRoster *sk_hosting_get_roster (SkHosting *self);

/* Its latest events, as a list of SkLogLine. */
GListModel *sk_hosting_get_log (SkHosting *self);
