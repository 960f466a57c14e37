/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"
#include "app/navigation/page.h"
#include "client/party-archive.h"

/* A party's standings, awards and results. Its actions are "standings.export-picture" and
 * "standings.export-csv". */
#define SK_TYPE_STANDINGS_PAGE (sk_standings_page_get_type ())
G_DECLARE_FINAL_TYPE (SkStandingsPage, sk_standings_page, SK, STANDINGS_PAGE, SkPage)

/* For the party that @session is at, which it follows. */
SkPage *sk_standings_page_new (SkSession *session, SkAlerts *alerts);

/* For the past party in @entry. */
SkPage *sk_standings_page_new_for_past (const SkArchiveEntry *entry, SkAlerts *alerts);

gboolean sk_standings_page_is_past (SkStandingsPage *self);
