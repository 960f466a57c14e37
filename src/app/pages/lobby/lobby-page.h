/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/session-manager.h"

/* The first page: a card for every game and for the cup, and what goes on in the network. */
#define SK_TYPE_LOBBY_PAGE (sk_lobby_page_get_type ())
G_DECLARE_FINAL_TYPE (SkLobbyPage, sk_lobby_page, SK, LOBBY_PAGE, SkPage)

SkPage *sk_lobby_page_new (SkSessionManager *sessions);
