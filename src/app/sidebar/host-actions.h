/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"

#include <gtk/gtk.h>

/* Gives @widget the "host." actions, by which the person who hosts @party is in charge of it. They
 * are not exported, and the host refuses them from anyone else. */
void sk_host_actions_install (GtkWidget *widget, SkSession *party);

/* The menu of those for the whole party, as it stands now. */
GMenuModel *sk_host_actions_create_party_menu (SkSession *party);

/* Adds the sections for one @player to @menu. */
void sk_host_actions_add_player_items (GMenu *menu, SkSession *party, const SkListEntry *player);
