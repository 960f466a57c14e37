/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <gtk/gtk.h>

/* Shows the player's name in @entry, and makes what is typed there their name. */
void sk_name_entry_bind (GtkEditable *entry, SkSessionManager *sessions);
