/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"
#include "protocol/pairing.h"

/* Brings players together, at open tables and by challenge. A player waits for one thing at most:
 * each function that takes a plan replaces that, unless it refuses, in which case nothing changes.
 * The plans have nobody seated, and the players are not playing. */
SkPairing *sk_pairing_new (SkLobby *lobby);

/* Frees @self, once every player has left. */
void sk_pairing_free (SkPairing *self);

/* The plan for what a "queue" @request asks for. */
SkMatchPlan sk_pairing_plan_match (SkPairing *self, const SkQueueRequest *request);

/* Seats @player at the oldest table for the game and mode of @plan, and if @is_particular for its
 * options too; or opens one. */
gboolean sk_pairing_queue (SkPairing *self, SkPlayer *player, const SkMatchPlan *plan,
                           gboolean is_particular, GError **error);

/* Challenges @opponent, or accepts their challenge to the same game and mode. */
gboolean sk_pairing_challenge (SkPairing *self, SkPlayer *player, SkPlayer *opponent,
                               const SkMatchPlan *plan, GError **error);

/* Turns down the challenge to @player from @challenger, who may be NULL, if there is one. */
gboolean sk_pairing_decline (SkPairing *self, SkPlayer *player, SkPlayer *challenger,
                             GError **error);

/* Turns down every challenge to @player, who has begun to play. */
void sk_pairing_decline_all (SkPairing *self, const SkPlayer *player);

/* Whether @player may call for others' attention once more, by a challenge or an invitation. */
gboolean sk_pairing_allows_call (SkPairing *self, SkPlayer *player);

/* Makes @player wait for @game, and for nothing that they waited for before. */
void sk_pairing_begin_wait (SkPairing *self, SkPlayer *player, const SkGame *game);

/* Makes @player wait for nothing, and sit at no table. */
void sk_pairing_cancel (SkPairing *self, SkPlayer *player);
