/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/monitor/hosting.h"
#include "app/party/party.h"

/* The lobby's part about the network. Before a visit it lists the hosts on this network, with Host
 * and Join; during one, the host's open tables and running matches. */
#define SK_TYPE_NETWORK_PANEL (sk_network_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkNetworkPanel, sk_network_panel, SK, NETWORK_PANEL, AdwBin)

/* @found_hosts is an SkBrowser, or an empty list if discovery is off. */
GtkWidget *sk_network_panel_new (SkParty *party, SkHosting *hosting, GListModel *found_hosts);
