/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Tells of something that waits for the player, in a notification and in the title of @window,
 * unless that is in front. Users' text belongs in @title: some desktops read @body as markup. */
void sk_notifier_call (GtkWindow *window, const char *title, const char *body);

/* Takes the last notification back. */
void sk_notifier_withdraw (GtkWindow *window);
