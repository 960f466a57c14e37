/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <adwaita.h>

/* What is happening at the party: the cup, the open tables and the running matches, under the
 * buttons for the party as a whole. It is hidden while the window is at none. */
#define SK_TYPE_PARTY_PANEL (sk_party_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkPartyPanel, sk_party_panel, SK, PARTY_PANEL, AdwBin)

GtkWidget *sk_party_panel_new (SkSessionManager *sessions);

/* Whether the panel has the cup's card: while @party has a cup, or enough people for one. */
gboolean sk_party_panel_has_cup_card (SkSession *party);
