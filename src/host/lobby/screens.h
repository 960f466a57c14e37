/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* The big screens at a host. It tells everyone how many there are, and passes on to them the replay
 * that one player at a time shows. */
SkScreens *sk_screens_new (SkLobby *lobby);

/* Frees @self. */
void sk_screens_free (SkScreens *self);

/* Sets the address that the host listens on, from which a screen at this machine finds out what to
 * tell guests. */
void sk_screens_set_bound (SkScreens *self, GInetSocketAddress *bound);

/* How many of the lobby's players are people. */
guint sk_screens_count_people (SkScreens *self);

/* Refuses @message if @player is a screen, and it is a request that only a player may make. */
gboolean sk_screens_check_request (const SkPlayer *player, JsonObject *message, GError **error);

/* Passes on the "show" @message from @player, or refuses it. */
gboolean sk_screens_handle_show (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                 GError **error);
