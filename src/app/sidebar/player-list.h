/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"

#include <adwaita.h>

/* Who is at the party, under a heading with the menu of the person who hosts. It asks for the
 * height of all its rows, and scrolls in less. */
#define SK_TYPE_PLAYER_LIST (sk_player_list_get_type ())
G_DECLARE_FINAL_TYPE (SkPlayerList, sk_player_list, SK, PLAYER_LIST, AdwBin)

/* Shows the players of @party from now on. */
void sk_player_list_bind (SkPlayerList *self, SkSession *party);
