/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"
#include "protocol/standings.h"

/* Each asks where to save @standings as they are now, and tells through @alerts how that went. */

void sk_standings_export_picture (const SkStandings *standings, const char *headline,
                                  const char *caption, SkAlerts *alerts);
void sk_standings_export_csv (const SkStandings *standings, SkAlerts *alerts);
