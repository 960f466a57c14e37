/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/paint/players.h"

/* A seat's emblem on a disc of its colour, or of its team's. It is as large as the CSS properties
 * min-width and min-height of the node "badge", or its size request, and at least 24 pixels.
 *
 * Properties: "seat", and "team", which may be SK_NO_TEAM. */
#define SK_TYPE_BADGE (sk_badge_get_type ())
G_DECLARE_FINAL_TYPE (SkBadge, sk_badge, SK, BADGE, GtkWidget)

/* A badge for @seat in @team. */
GtkWidget *sk_badge_new (int seat, int team);
