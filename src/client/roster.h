/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/listing.h"

#include <gio/gio.h>

/* One player, table or match. It never changes; a newer one takes its place in the list. */
#define SK_TYPE_ROSTER_ITEM (sk_roster_item_get_type ())
G_DECLARE_FINAL_TYPE (SkRosterItem, sk_roster_item, SK, ROSTER_ITEM, GObject)

/* What the host's listing says of it. */
const SkListEntry *sk_roster_item_get_entry (SkRosterItem *self);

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
GListModel *sk_roster_get_list (SkRoster *self, SkList list);

/* How long that list is. */
guint sk_roster_count (SkRoster *self, SkList list);

/* The entry in @list that has @id, or NULL. */
const SkListEntry *sk_roster_find (SkRoster *self, SkList list, gint64 id);
