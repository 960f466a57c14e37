/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* Opens a window over @parent that says how to play @ui, with the keys for @n_players. */
void sk_help_show_game (GtkWindow *parent, const SkGameUi *ui, int n_players);

/* Opens one that says how to begin, for a page that is about no game. */
void sk_help_show_app (GtkWindow *parent);

/* Opens one that says why a host may not be found. */
void sk_help_show_network (GtkWindow *parent);

/* Opens the About dialog. */
void sk_help_show_about (GtkWindow *parent);
