/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/standings-model.h"

#include <adwaita.h>

/* The table of a party's standings, which follows its model. All its sizes follow the font's.
 *
 * Properties:
 *   "most-rows"   0 for all; otherwise a last line says how many are left out
 *   "compact"     it shows only places, names and points
 */
#define SK_TYPE_STANDINGS_VIEW (sk_standings_view_get_type ())
G_DECLARE_FINAL_TYPE (SkStandingsView, sk_standings_view, SK, STANDINGS_VIEW, AdwBin)

GtkWidget *sk_standings_view_new (SkStandingsModel *model);
