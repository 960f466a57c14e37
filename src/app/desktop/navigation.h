/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What a gamepad does to widgets that know only the keyboard. GTK cannot make up key events, so
 * these do what the keys would. Each acts on the focus of @window. */

/* The board or playing area that has the focus, or NULL. */
GtkWidget *sk_navigation_get_board (GtkWindow *window);

/* Gives that board a key. Returns whether there is one, and it had a use for the key. */
gboolean sk_navigation_type (GtkWindow *window, guint keyval);

/* If the focus is nowhere, or on a page as a whole, gives it to the first control. Returns whether
 * it did. */
gboolean sk_navigation_settle (GtkWindow *window);

/* Moves a board's cursor or a slider; else the focus, to the nearest control in @direction; else
 * scrolls. */
void sk_navigation_move (GtkWindow *window, GtkDirectionType direction);

/* Moves the focus as Tab does, or Shift+Tab. That also leads out of a board. */
void sk_navigation_tab (GtkWindow *window, GtkDirectionType direction);

/* Does what Enter does. */
void sk_navigation_activate (GtkWindow *window);

/* Closes the menu that has the focus. Returns whether there was one. */
gboolean sk_navigation_close_menu (GtkWindow *window);
