/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/store.h"

#include <adwaita.h>

/* The first page: a card for every game and @cup_card, above @network_panel. */
GtkWidget *sk_lobby_page_new (SkStore *store, GtkWidget *cup_card, GtkWidget *network_panel);
