/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Relays chat, and keeps the pinned message, and the recent lines for newcomers and for players
 * whose link was down. */
SkChat *sk_chat_new (SkLobby *lobby);

/* Frees @self. */
void sk_chat_free (SkChat *self);

/* Relays the "chat" @message from @player, or refuses it. */
gboolean sk_chat_say (SkChat *self, SkPlayer *player, JsonObject *message, GError **error);

/* Sends @player the lobby's latest lines. */
void sk_chat_send_history (SkChat *self, SkPlayer *player);

/* Pins the lobby's line with @number; or if that is 0, @text as said by @player. */
gboolean sk_chat_pin (SkChat *self, SkPlayer *player, const char *text, gint64 number,
                      GError **error);
void sk_chat_unpin (SkChat *self);

/* Forgets all that @player has said, and tells everyone to. */
void sk_chat_delete_lines (SkChat *self, SkPlayer *player);

/* Turns chat on or off, and tells everyone. */
void sk_chat_set_allowed (SkChat *self, gboolean allowed);

/* Whether chat is on. */
gboolean sk_chat_is_allowed (SkChat *self);
