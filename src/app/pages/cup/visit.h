/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/party/party.h"
#include "protocol/cup.h"
#include "store/store.h"

/* What the history calls a cup. Such a result has the format as its mode, the player's place as
 * its score, the number of entrants as its tiebreak, and the champion in the second seat. */
#define SK_CUP_RESULT "cup"

/* This window's view of the cup at one host. It stores the player's place when a cup ends.
 *
 * Signals:
 *   "changed" ()
 *   "staged" (SkCupStage before as int)   after "changed", for a new stage or a new cup
 *   "duel" (JsonObject *message)
 */
#define SK_TYPE_CUP_VISIT (sk_cup_visit_get_type ())
G_DECLARE_FINAL_TYPE (SkCupVisit, sk_cup_visit, SK, CUP_VISIT, GObject)

/* Follows the cup at whichever host @party is. */
SkCupVisit *sk_cup_visit_new_with (SkParty *party, SkStore *store);

/* Follows the cups of a host inside this process, which is made when one is opened. */
SkCupVisit *sk_cup_visit_new_private (SkStore *store);

/* The cup, whose stage is SK_CUP_NONE if there is none. */
const SkCup *sk_cup_visit_get_cup (SkCupVisit *self);

/* The client that speaks for the player, or NULL. */
SkClient *sk_cup_visit_get_client (SkCupVisit *self);

/* The player's entrant, or SK_NOBODY. */
int sk_cup_visit_get_own (SkCupVisit *self);

/* The player's fixture in the round that is being played, or NULL. */
const SkFixture *sk_cup_visit_get_own_fixture (SkCupVisit *self);

/* Whether a cup is gathering or being played. */
gboolean sk_cup_visit_is_running (SkCupVisit *self);

/* Whether the player opened the cup, or has taken it over from whoever did. */
gboolean sk_cup_visit_is_organiser (SkCupVisit *self);

/* Whether the player may start the cup and call it off. */
gboolean sk_cup_visit_is_in_charge (SkCupVisit *self);

/* The seconds that are left to get ready, or -1 if there is no hurry. */
int sk_cup_visit_get_seconds_left (SkCupVisit *self);

/* A "cup" message that asks for @deed. */
JsonObject *sk_cup_request_new (const char *deed);

/* Sends @request, if there is a host. */
void sk_cup_visit_send (SkCupVisit *self, JsonObject *request);

/* Sends a request that has nothing but its @deed. */
void sk_cup_visit_ask (SkCupVisit *self, const char *deed);
