/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/party/party.h"
#include "app/widgets/banners.h"
#include "naval-battle/avahi.h"

/* What the lobby and a match show of KDE Naval Battle. */

/* @found_hosts, followed by the SkNavalGames on the network if discovery is on. */
GListModel *sk_naval_list_with_games (GListModel *found_hosts);

/* The lobby's row for one of those. */
GtkWidget *sk_naval_game_row_new (SkNavalGame *game);

/* Whether @client is a guest of KDE Naval Battle. */
gboolean sk_naval_is_host_of (SkClient *client);

/* The lobby's row for such a visit. */
GtkWidget *sk_naval_connection_row_new (SkClient *client);

/* Says on @banners, in each of @party's matches against it, what such a match lacks. */
void sk_naval_warn_in_matches (SkParty *party, SkBanners *banners);
