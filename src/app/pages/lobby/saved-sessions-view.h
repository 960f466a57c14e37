/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <gtk/gtk.h>

/* The lobby's offers to resume a party, or to continue a board game or a cup. It is hidden while
 * there are none. */
GtkWidget *sk_saved_sessions_view_new (SkSessionManager *sessions);
