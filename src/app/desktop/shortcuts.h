/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives the window's actions their keys. */
void sk_shortcuts_install (GtkApplication *application);

/* Whether the window needs this key, when it is pressed by itself, even during a game. */
gboolean sk_shortcuts_is_reserved (guint keyval);

/* Opens a window over @parent that lists those keys, the games' keys and a gamepad's buttons. */
void sk_shortcuts_show (GtkWindow *parent);
