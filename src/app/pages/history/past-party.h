/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"
#include "app/navigation/page.h"
#include "store/archive-entry.h"

/* What the party or cup in @entry is called. */
char *sk_past_party_get_title (const SkArchiveEntry *entry);

/* The history's row for the party or cup in @entry, which fires "win.past-party". @time says when
 * it was. */
GtkWidget *sk_past_party_row_new (const SkArchiveEntry *entry, const char *time);

/* The page that shows all of it. */
SkPage *sk_past_party_page_new (const SkArchiveEntry *entry, SkAlerts *alerts);
