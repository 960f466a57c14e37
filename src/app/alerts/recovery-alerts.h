/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/navigator.h"

/* The banners that lead back to a party or take it elsewhere: a link that is down, a host that is
 * gone, the offers to rejoin and to follow, and both sides of a hand-over. Their actions are the
 * window's group "recovery". Of those, "recovery.hand-over" takes a guest's id, and whether the
 * window is to close afterwards. */
#define SK_TYPE_RECOVERY_ALERTS (sk_recovery_alerts_get_type ())
G_DECLARE_FINAL_TYPE (SkRecoveryAlerts, sk_recovery_alerts, SK, RECOVERY_ALERTS, GObject)

SkRecoveryAlerts *sk_recovery_alerts_new (GtkWindow *window, SkNavigator *navigator);
