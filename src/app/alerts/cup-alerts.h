/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/navigator.h"

/* Tells a player who is on another page how the party's cup goes: that it is open, that their
 * match is up, and who has won. */
#define SK_TYPE_CUP_ALERTS (sk_cup_alerts_get_type ())
G_DECLARE_FINAL_TYPE (SkCupAlerts, sk_cup_alerts, SK, CUP_ALERTS, GObject)

SkCupAlerts *sk_cup_alerts_new (SkNavigator *navigator);
