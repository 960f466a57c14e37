/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Each name has one colour, in the chat and on its avatar. */

#define SK_N_NAME_COLORS 7

/* From 0 to SK_N_NAME_COLORS - 1. */
int sk_name_choose_color (const char *name);

/* The colour at @index, as CSS writes it, in the shade for text on a light or a dark ground. */
const char *sk_name_color_get (int index, gboolean is_dark);

/* An avatar with the initials and the colour of @name. */
GtkWidget *sk_name_avatar_new (int size, const char *name);
