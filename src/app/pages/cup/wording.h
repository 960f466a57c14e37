/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/cup-model.h"

/* What the window says about a cup. All results are translated, plain text. */

/* The game that the player, or else the round, is at; NULL unless the cup is being played. */
const SkGame *sk_cup_wording_get_game (SkCupModel *model);

/* The format and how far it has got, such as "League · Round 2 of 5". */
char *sk_cup_wording_describe_stage (SkCupModel *model);

/* The headline: who is invited, what is played, or who has won. */
char *sk_cup_wording_get_title (SkCupModel *model);

/* Where the player stands, and what comes next for them. */
char *sk_cup_wording_advise (SkCupModel *model);

/* How a cup of that shape goes, in a sentence or two. */
char *sk_cup_wording_explain (SkCupFormat format, int n_entrants, int n_games);
