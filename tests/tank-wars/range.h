/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/weapons.h"

/* A firing range for the tests of the rules. */

/* A running battle on bare ground: a deathmatch of @seconds, or competitive for 0. Seat 0 is at
 * (10, 9) and faces right; seat 1 is at (20, 9) and faces left. */
SkBattle range_new (SkTankKind first, SkTankKind second, int seconds);

/* Fills a rectangle of cells. */
void range_build (SkBattle *battle, SkCell cell, int x, int y, int width, int height);

/* Plays @n_ticks, or until the end, with these buttons held by the two seats. */
void range_run (SkBattle *battle, SkButtons first, SkButtons second, int n_ticks);

/* Has seat 0 tap @button, and waits until all that it set off has landed. */
void range_shoot (SkBattle *battle, SkButtons button);

/* A referee whose match is past its countdown. */
SkReferee *range_start_match (const SkSetup *setup, SkTankKind first, SkTankKind second);

/* Each adds the tests of one file. */
void add_driving_tests (void);
void add_weapon_tests (void);
void add_computer_tests (void);
