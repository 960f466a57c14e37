/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives the class of the cup's page the "cup." actions that ask something of the host. */
void sk_cup_commands_install (GtkWidgetClass *widget_class);
