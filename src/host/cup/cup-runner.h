/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/cup/cup-news.h"

/* Runs a lobby's cup, of which there is one at a time: it starts the matches whose players are
 * ready, keeps the clock and the cups that are over, and is the part "cups" of what the lobby
 * saves. */
SkCupRunner *sk_cup_runner_new (SkLobby *lobby);

/* Frees @self. */
void sk_cup_runner_free (SkCupRunner *self);

/* The cup. After changing it, call sk_cup_runner_review(). */
SkCup *sk_cup_runner_get_cup (SkCupRunner *self);

/* Acts on how the cup stands, as soon as the present work is done. */
void sk_cup_runner_review (SkCupRunner *self);

SkCupNews *sk_cup_runner_get_news (SkCupRunner *self);

/* The finished cup with @id, or NULL if that is not kept. */
const SkCup *sk_cup_runner_find_finished (SkCupRunner *self, int id);

/* Makes @cup, which is gathering, the lobby's in the place of one that is not running. */
void sk_cup_runner_open (SkCupRunner *self, const SkCup *cup);

/* Starts the cup, which has enough entrants, or refuses if the host has no room. */
gboolean sk_cup_runner_start (SkCupRunner *self, GError **error);

/* Takes @player out of the cup and their match in it, if they are in. */
void sk_cup_runner_withdraw (SkCupRunner *self, SkPlayer *player);

/* Adds to the time that is left to get ready. Returns FALSE if no clock is running. */
gboolean sk_cup_runner_extend (SkCupRunner *self);

/* Gives those who must get ready their whole time again. */
void sk_cup_runner_reset_clock (SkCupRunner *self);

/* Ends the cup, which is being played, as it stands. */
void sk_cup_runner_finish (SkCupRunner *self);

/* Calls the cup off. */
void sk_cup_runner_cancel (SkCupRunner *self);

/* Answers a "cup" message from @player, or refuses it and changes nothing. */
gboolean sk_cup_handle_request (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                GError **error);
