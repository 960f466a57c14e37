/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/embedded-server.h"

#include <gtk/gtk.h>

/* The lobby's row for a @server that is running: who can join it, and at which address. */
GtkWidget *sk_hosting_row_new (SkEmbeddedServer *server);
