/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The stars of a mission, of which the first @count are lit. Each is @size pixels wide. */
GtkWidget *sk_stars_new (int count, int size);

/* Such as "2 Stars". */
char *sk_stars_describe (int count);
