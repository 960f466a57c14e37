/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"
#include "client/session-manager.h"

/* For as long as @alerts lasts, tells of challenges, and of trouble with hosting or with the
 * store. */
void sk_party_alerts_connect (SkAlerts *alerts, SkSessionManager *sessions);
