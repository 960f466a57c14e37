/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Why a host on @port may be out of sight or out of reach, with the commands that open a firewall,
 * ready to copy. */
GtkWidget *sk_firewall_help_new (guint16 port);
