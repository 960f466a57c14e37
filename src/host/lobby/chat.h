/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Relays chat, and keeps the recent lines for players whose link was down. */
SkChat *sk_chat_new (SkLobby *lobby);

/* Frees @self. */
void sk_chat_free (SkChat *self);

/* Relays the "chat" @message from @player, or refuses it. */
gboolean sk_chat_say (SkChat *self, SkPlayer *player, JsonObject *message, GError **error);

/* Turns chat on or off, and tells everyone. */
void sk_chat_set_allowed (SkChat *self, gboolean allowed);

/* Whether chat is on. */
gboolean sk_chat_is_allowed (SkChat *self);
