/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/client/client.h"
#include "protocol/requests.h"
#include "store/store.h"

/* What the history calls a cup. Such a result has the format as its mode, the player's place as
 * its score, the number of entrants as its tiebreak, and the champion in the second seat. */
#define SK_CUP_RESULT "cup"

/* The cup at one host, as this window's first player has a part in it. It stores their place when
 * a cup ends.
 *
 * Signals:
 *   "changed" ()
 *   "stage-changed" (SkCupStage before as int)   after "changed", for a new stage or a new cup
 */
#define SK_TYPE_CUP_MODEL (sk_cup_model_get_type ())
G_DECLARE_FINAL_TYPE (SkCupModel, sk_cup_model, SK, CUP_MODEL, GObject)

/* For a session: a model with no host. */
SkCupModel *sk_cup_model_new (SkStore *store);

/* For a session: follows the cups at the host of @client, or with NULL, at none. The player may
 * run any cup at a host that @is_own. */
void sk_cup_model_set_client (SkCupModel *self, SkClient *client, gboolean is_own);

/* The cup, whose stage is SK_CUP_NONE if there is none. */
const SkCup *sk_cup_model_get_cup (SkCupModel *self);

/* The player's entrant, or SK_NOBODY. */
int sk_cup_model_get_own (SkCupModel *self);

/* The player's fixture in the round that is being played, or NULL. */
const SkFixture *sk_cup_model_get_own_fixture (SkCupModel *self);

/* Whether a cup is gathering or being played. */
gboolean sk_cup_model_is_running (SkCupModel *self);

/* Whether it is being played, and the player has matches to come, or may have. */
gboolean sk_cup_model_is_competing (SkCupModel *self);

/* Whether the player's match waits for them to say that they are ready. */
gboolean sk_cup_model_awaits_player (SkCupModel *self);

/* Whether the player opened the cup, or has taken it over from whoever did. */
gboolean sk_cup_model_is_organiser (SkCupModel *self);

/* Whether the player may start the cup and call it off. */
gboolean sk_cup_model_is_in_charge (SkCupModel *self);

/* The seconds that are left to get ready, or -1 if there is no hurry. */
int sk_cup_model_get_seconds_left (SkCupModel *self);

/* The rest ask the host, and do nothing if there is none. */

void sk_cup_model_open (SkCupModel *self, const SkCupRequest *request);

/* @command is one that needs nothing else: "join", "start", "withdraw" or "cancel". */
void sk_cup_model_ask (SkCupModel *self, const char *command);

/* Adds @count computers, or below 0, removes them. */
void sk_cup_model_add_computers (SkCupModel *self, int count);

void sk_cup_model_set_ready (SkCupModel *self, gboolean is_ready);
