/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Lets the party outlive this host. It keeps the windows that ask supplied with a copy of the
 * party's public state, and passes on the steps of a hand-over between whoever hosts and one of
 * those guests. */
SkSuccession *sk_succession_new (SkLobby *lobby);

/* Frees @self. */
void sk_succession_free (SkSuccession *self);

/* Has the copies brought up to date soon. */
void sk_succession_mark_changed (SkSuccession *self);

/* Answer the requests "copy" and "hand-over". */
gboolean sk_succession_handle_copy (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                    GError **error);
gboolean sk_succession_handle_hand_over (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                         GError **error);
