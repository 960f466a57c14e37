/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Brings players together, at open tables and by challenge. A player waits for one thing at most:
 * each function that takes a plan replaces that, unless it refuses, in which case nothing changes.
 * The plans have nobody seated, and the players are not playing. */
SkPairing *sk_pairing_new (SkLobby *lobby);

/* Frees @self, once every player has left. */
void sk_pairing_free (SkPairing *self);

/* Seats @player at the oldest table for the game and mode of @plan, and if @is_particular for its
 * options too; or opens one. */
gboolean sk_pairing_queue (SkPairing *self, SkPlayer *player, const SkMatchPlan *plan,
                           gboolean is_particular, GError **error);

/* Seats @player at the table with @id. */
gboolean sk_pairing_join (SkPairing *self, SkPlayer *player, int id, GError **error);

/* Starts the table that @player opened, with those who are there. */
gboolean sk_pairing_start (SkPairing *self, SkPlayer *player, GError **error);

/* Challenges @opponent, or accepts their challenge to the same game and mode. */
gboolean sk_pairing_challenge (SkPairing *self, SkPlayer *player, SkPlayer *opponent,
                               const SkMatchPlan *plan, GError **error);

/* Turns down the challenge to @player from @challenger, who may be NULL, if there is one. */
gboolean sk_pairing_decline (SkPairing *self, SkPlayer *player, SkPlayer *challenger,
                             GError **error);

/* Makes @player wait for nothing. */
void sk_pairing_cancel (SkPairing *self, SkPlayer *player);
