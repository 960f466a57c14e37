/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <adwaita.h>

/* The lobby's part about the network. Away from a party it lists the hosts on this network, with
 * Host and Join; at one, the host's open tables and running matches. */
#define SK_TYPE_NETWORK_PANEL (sk_network_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkNetworkPanel, sk_network_panel, SK, NETWORK_PANEL, AdwBin)

GtkWidget *sk_network_panel_new (SkSessionManager *sessions);
