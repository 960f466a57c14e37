/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/embedded-server.h"

#include <gtk/gtk.h>

/* A row of the monitor for the player of a roster's @item, from which the host can rename, remove
 * or ban them. It has the form that GtkListBox asks for, with the SkEmbeddedServer as @server. */
GtkWidget *sk_guest_row_new (gpointer item, gpointer server);
