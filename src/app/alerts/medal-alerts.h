/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"
#include "client/session-manager.h"

/* Tells of new medals after a game from a start form, which shows its own result. Connect it after
 * the match's alerts, which take away any toast at a game's end. */
void sk_medal_alerts_connect (SkAlerts *alerts, SkSessionManager *sessions);
