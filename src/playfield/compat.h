/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Everything that differs between the oldest and the newest GTK that we support. */

/* Has a screen reader speak @text. @widget is the one that has, or stands for, the focus. */
void sk_compat_announce (GtkWidget *widget, const char *text);

/* A button that shows a colour and opens the colour dialog. Its "rgba" property is the colour. */
GtkWidget *sk_compat_color_button_new (const char *title);

/* Adds the style sheet in the resource @path to the default display. */
void sk_compat_add_style_sheet (const char *path);
