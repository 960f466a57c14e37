/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/cup/visit.h"

/* What the window says about a cup. All results are translated, plain text. */

/* The game that the player, or else the round, is at; NULL unless the cup is being played. */
const SkGame *sk_cup_words_get_game (SkCupVisit *visit);

/* The format and how far it has got, such as "League · Round 2 of 5". */
char *sk_cup_words_describe_stage (SkCupVisit *visit);

/* The headline: who is invited, what is played, or who has won. */
char *sk_cup_words_get_title (SkCupVisit *visit);

/* Where the player stands, and what comes next for them. */
char *sk_cup_words_advise (SkCupVisit *visit);

/* How a cup of that shape goes, in a sentence or two. */
char *sk_cup_words_explain (SkCupFormat format, int n_entrants, int n_games);
