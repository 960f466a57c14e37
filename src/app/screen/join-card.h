/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/screen-link.h"

#include <gtk/gtk.h>

/* How to come to the party that a big screen is at. */
#define SK_TYPE_JOIN_CARD (sk_join_card_get_type ())
G_DECLARE_FINAL_TYPE (SkJoinCard, sk_join_card, SK, JOIN_CARD, GtkBox)

/* One that @is_brief fits beside a game. */
GtkWidget *sk_join_card_new (SkScreenLink *link, gboolean is_brief);
