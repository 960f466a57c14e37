/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"

#include <adwaita.h>

/* How a match ended, with Play Again, Lobby and Quit: a card to lay over the game, with a
 * ranking if it has one, or a bar to put under a board that should stay in view. */
#define SK_TYPE_RESULT_PANEL (sk_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkResultPanel, sk_result_panel, SK, RESULT_PANEL, AdwBin)

/* A panel for the result of the match in @session, which follows who wants to play again. @detail
 * may be NULL. */
GtkWidget *sk_result_panel_new (SkSession *session, SkStore *store, const char *detail);

/* Whether the result of a match of @setup is a card. */
gboolean sk_result_panel_is_card (const SkSetup *setup);
