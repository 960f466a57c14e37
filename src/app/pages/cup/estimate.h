/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Roughly how many minutes the rounds from @first up to but not including @end take, when they
 * have the @n_games of @games in turn. */
int sk_cup_estimate_minutes (const SkSetup *games, int n_games, int first, int end);
