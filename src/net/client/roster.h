/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/json.h"

#include <gio/gio.h>

/* One player, table or match: its entry in the host's listing. It never changes; a newer entry
 * takes its place in the list. */
#define SK_TYPE_ROSTER_ITEM (sk_roster_item_get_type ())
G_DECLARE_FINAL_TYPE (SkRosterItem, sk_roster_item, SK, ROSTER_ITEM, GObject)

/* The entry as the host sent it, and so not to be trusted. */
JsonObject *sk_roster_item_get_entry (SkRosterItem *self);

typedef enum
{
  SK_ROSTER_PLAYERS,
  SK_ROSTER_TABLES,
  SK_ROSTER_MATCHES,
  SK_N_ROSTER_LISTS,
} SkRosterList;

/* Who is at a host and what goes on there, kept up to date from "listing" messages. It emits
 * "changed" () after each. */
#define SK_TYPE_ROSTER (sk_roster_get_type ())
G_DECLARE_FINAL_TYPE (SkRoster, sk_roster, SK, ROSTER, GObject)

/* An empty roster. */
SkRoster *sk_roster_new (void);

/* Applies a "listing" message. Each list is bounded, whatever the host sends. */
void sk_roster_update (SkRoster *self, JsonObject *listing);

/* Empties every list. */
void sk_roster_clear (SkRoster *self);

/* A list of SkRosterItem, the oldest first. */
GListModel *sk_roster_get_list (SkRoster *self, SkRosterList list);

/* The entry in @list that has @id, or NULL. */
JsonObject *sk_roster_find (SkRoster *self, SkRosterList list, gint64 id);
