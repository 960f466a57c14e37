/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "naval-battle/avahi.h"
#include "net/client/client.h"

#include <gtk/gtk.h>

/* What the lobby and a match show of KDE Naval Battle. */

/* @found_hosts, followed by the SkNavalGames on the network if discovery is on. */
GListModel *sk_naval_list_with_games (GListModel *found_hosts);

/* The lobby's row for one of those. */
GtkWidget *sk_naval_game_row_new (SkNavalGame *game);

/* The lobby's row for a @client that is its guest. */
GtkWidget *sk_naval_connection_row_new (SkClient *client);

/* What a match of @setup lacks if it is against that program; otherwise NULL. */
const char *sk_naval_get_match_warning (const SkSetup *setup);
