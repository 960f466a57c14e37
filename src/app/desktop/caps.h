/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A picture of the key on which @label is printed. */
GtkWidget *sk_key_cap_new (const char *label);

/* The same for a gamepad's button. */
GtkWidget *sk_gamepad_cap_new (const char *label);
