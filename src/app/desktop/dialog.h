/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Shows @content in a small modal window over @parent, which scrolls and closes on Escape. Unlike
 * the toolkit's own, it fits 320 pixels. A game under it stays as it is. */
void sk_dialog_present (GtkWindow *parent, const char *title, GtkWidget *content);

/* Adds a heading, and under it @content on a card, to the vertical @box of such a window. */
void sk_dialog_add_section (GtkWidget *box, const char *heading, GtkWidget *content);
