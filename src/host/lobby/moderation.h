/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* What the person who hosts has decided about guests: who is silenced or banned, the password, and
 * whether the party is closed. It has the lobby emit "access-changed". */
SkModeration *sk_moderation_new (SkLobby *lobby);

void sk_moderation_free (SkModeration *self);

/* Whether @player is the person who hosts: the first at a window of this process. */
gboolean sk_moderation_is_host (const SkPlayer *player);

gboolean sk_moderation_is_silenced (SkModeration *self, const SkPlayer *player);

/* Refuses someone at @peer who is banned, or who finds the party closed and is not welcome back.
 * @id is the one that their token had, or 0. */
gboolean sk_moderation_check_admission (SkModeration *self, const SkPeerAddress *peer, int id,
                                        gboolean is_welcome_back, GError **error);

/* Removes @player, and keeps out their token and whoever else comes from their address. With
 * @takes_address, those who are here from that address are banned too. */
void sk_moderation_ban (SkModeration *self, SkPlayer *player, gboolean takes_address);

void sk_moderation_lift_bans (SkModeration *self);

/* These answer "moderate" and "access". */
gboolean sk_moderation_handle_command (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                       GError **error);
gboolean sk_moderation_handle_access (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                      GError **error);
