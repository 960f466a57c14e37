/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/cup-model.h"

/* What the window says about a cup. All results are translated, plain text. */

/* What a round of @setup goes by: the game, or a mode that is as good as a game of its own. */
const char *sk_cup_wording_name_game (const SkSetup *setup);

/* What that name leaves out, such as "Deathmatch · 2 Minutes". It may be empty. */
char *sk_cup_wording_describe_game (const SkSetup *setup);

/* "About 20 minutes", for the rounds from @first up to but not including @end. */
char *sk_cup_wording_estimate (const SkSetup *games, int n_games, int first, int end);

/* What the player, or else the round, is at; NULL unless the cup is being played. */
const SkSetup *sk_cup_wording_get_setup (SkCupModel *model);

/* The format and how far it has got, such as "League · Round 2 of 5". */
char *sk_cup_wording_describe_stage (SkCupModel *model);

/* The headline: who is invited, what is played, or who has won. */
char *sk_cup_wording_get_title (SkCupModel *model);

/* For a cup that is over: who has won, and the place of @own, which is empty for SK_NOBODY. */
char *sk_cup_wording_name_champion (const SkCup *cup);
char *sk_cup_wording_describe_place (const SkCup *cup, int own);

/* Where the player stands, and what comes next for them. */
char *sk_cup_wording_advise (SkCupModel *model);

/* How a cup of that shape goes, in a sentence or two. */
char *sk_cup_wording_explain (SkCupFormat format, int n_entrants, int n_rounds);

/* Why @n_entrants should play an all-play cup, or NULL if that is not for so many. */
char *sk_cup_wording_suggest_all_play (int n_entrants);
