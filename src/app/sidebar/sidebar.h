/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <adwaita.h>

/* Who is here, and the chat. Before the first visit to a host it asks for the player's name and
 * says how to get there. Escape in it fires "win.leave-chat". */
#define SK_TYPE_SIDEBAR (sk_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (SkSidebar, sk_sidebar, SK, SIDEBAR, AdwBin)

/* A sidebar that follows the party of @sessions. */
SkSidebar *sk_sidebar_new (SkSessionManager *sessions);

/* Whether the player is in the middle of a message, and should keep the keyboard. */
gboolean sk_sidebar_is_composing (SkSidebar *self);
