/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <gtk/gtk.h>

/* Shows Invite Phones over @parent: it asks before it lets them in, and then shows how they join.
 * A window that is at no party starts to host one. */
void sk_invite_dialog_present (GtkWindow *parent, SkSessionManager *sessions);
