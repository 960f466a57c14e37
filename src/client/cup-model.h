/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/match-client.h"
#include "protocol/requests.h"
#include "store/store.h"

/* What the history calls a cup. Such a result has the format as its mode, the player's place as
 * its score, the number of entrants as its tiebreak, and the champion in the second seat. */
#define SK_CUP_RESULT "cup"

/* The cup at one host, as the people at this window have a part in it. "The player" is the first of
 * them, whose place it stores when a cup ends.
 *
 * Signals:
 *   "changed" ()
 *   "stage-changed" (SkCupStage before as int)   after "changed", for a new stage or a new cup
 *   "recalled" (const SkCup *cup)                a finished one: as asked for, or just before a new
 *                                                cup takes its place
 */
#define SK_TYPE_CUP_MODEL (sk_cup_model_get_type ())
G_DECLARE_FINAL_TYPE (SkCupModel, sk_cup_model, SK, CUP_MODEL, GObject)

/* For a session: a model with no host. */
SkCupModel *sk_cup_model_new (SkStore *store, SkPeople *people, SkMatchClient *match);

/* For a session: follows the cups at the host of @client, or with NULL, at none. The player may
 * run any cup at a host that @is_own. */
void sk_cup_model_set_client (SkCupModel *self, SkClient *client, gboolean is_own);

/* The cup, whose stage is SK_CUP_NONE if there is none. */
const SkCup *sk_cup_model_get_cup (SkCupModel *self);

/* What the host last said beside the cup. */
const SkCupEvent *sk_cup_model_get_news (SkCupModel *self);

/* Whether the host is later than the first release, whose cups cannot be changed once begun. */
gboolean sk_cup_model_is_flexible (SkCupModel *self);

/* Whether someone who is not in the cup could join it now. */
gboolean sk_cup_model_admits_entrants (SkCupModel *self);

/* The player's entrant in any @cup of this host, or SK_NOBODY. */
int sk_cup_model_find_own (SkCupModel *self, const SkCup *cup);

/* A bit for each entrant of @cup who is at this window. */
guint64 sk_cup_model_find_people (SkCupModel *self, const SkCup *cup);

/* The player's entrant, or SK_NOBODY. */
int sk_cup_model_get_own (SkCupModel *self);

/* The entrant here whose fixture is being played or is next, for a window shows one at a time; and
 * if there is none, the player's. */
int sk_cup_model_get_next_up (SkCupModel *self);

/* That entrant's fixture in the round that is being played, or NULL. */
const SkFixture *sk_cup_model_get_own_fixture (SkCupModel *self);

/* Whether a cup is gathering or being played. */
gboolean sk_cup_model_is_running (SkCupModel *self);

/* Whether it is being played, and someone here has matches to come, or may have. */
gboolean sk_cup_model_is_competing (SkCupModel *self);

/* Whether a match waits for someone here to say that they are ready. */
gboolean sk_cup_model_awaits_player (SkCupModel *self);

/* Whether someone here sits out, has left or has a stand-in, and could play again. */
gboolean sk_cup_model_can_come_back (SkCupModel *self);

/* Whether the player opened the cup, or has taken it over from whoever did. */
gboolean sk_cup_model_is_organiser (SkCupModel *self);

/* Whether the player may start the cup and call it off. */
gboolean sk_cup_model_is_in_charge (SkCupModel *self);

/* The seconds that are left to get ready, or -1 if there is no hurry. */
int sk_cup_model_get_seconds_left (SkCupModel *self);

/* The rest ask the host, and do nothing if there is none. */

void sk_cup_model_open (SkCupModel *self, const SkCupRequest *request);

/* @command is one that needs nothing else, such as "start" or "pause". "join", "sit-out" and
 * "withdraw" are for everyone here who has entered. */
void sk_cup_model_ask (SkCupModel *self, const char *command);

/* @command is "readmit" or "substitute". */
void sk_cup_model_ask_for (SkCupModel *self, const char *command, int entrant);

/* Enters the @person of the session's people, who then stays until the cup ends. */
void sk_cup_model_enter (SkCupModel *self, int person);

void sk_cup_model_change_format (SkCupModel *self, SkCupFormat format);
void sk_cup_model_add_round (SkCupModel *self);

/* Asks for the finished cup with @id. */
void sk_cup_model_recall (SkCupModel *self, int id);

/* Adds @count computers, or below 0, removes them. */
void sk_cup_model_add_computers (SkCupModel *self, int count);

/* For those here who play next. */
void sk_cup_model_set_ready (SkCupModel *self, gboolean is_ready);
