/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Carry out a "table" and a "start" @message from @player, or refuse it and change nothing. */
gboolean sk_table_handle_request (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                  GError **error);
gboolean sk_table_handle_start (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                GError **error);
