/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"
#include "client/session.h"

/* For as long as @alerts lasts, tells of what happens around the matches of @session: a start or a
 * turn while the window is behind, a refusal, a rival who is away, and the turn clock. */
void sk_match_alerts_connect (SkAlerts *alerts, SkSession *session);
