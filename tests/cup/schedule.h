/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup.h"

/* A cup of people and the usual games, with no host. */
SkCup *start_cup (SkCupFormat format, int n_entrants, int n_games);

/* Settles a waiting @fixture of two for the side @winner, or with SK_NOBODY as a draw. */
void play (SkCup *cup, SkFixture *fixture, int winner);

/* Settles the round of a league or knock-out, and advances. */
void play_round_by_chance (SkCup *cup, SkRandom *random);

/* With SK_NOBODY as @other, how many byes @entrant had. */
int count_meetings (const SkCup *cup, int entrant, int other);

/* Add the tests of who meets whom and how they stand, and of a cup that changes on its way. */
void sk_add_schedule_tests (void);
void sk_add_change_tests (void);
