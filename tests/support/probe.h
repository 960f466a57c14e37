/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/stage.h"

/* What tests do to the playfield of a board game on a stage. */

/* The first widget of @type in @widget; with a @label, the first that is shown and contains it. */
GtkWidget *find_widget (GtkWidget *widget, GType type, const char *label);

/* Whether a label that is shown contains @text. */
gboolean says (Stage *stage, const char *text);

/* Clicks the button that says @label, and delivers what that sends. */
void click_button (Stage *stage, const char *label);

/* Presses and releases a key on @widget, which must handle it. */
void press_key (gpointer widget, guint keyval, guint keycode);

/* Turns the desktop's animations on or off. */
void set_animations (gboolean enabled);
