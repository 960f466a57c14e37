/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Battleship, Tic-Tac-Toe, and two games with next to no rules. In both, a move with "x":1 wins,
 * one with "x":0 passes, and views show the "seed".
 *
 *   duel    turn-based, for two, with a computer that always passes. Its modes are "plain" and
 *           "fancy", which has the option "colour".
 *   drift   real-time, for one to four. Views count each seat's presses of fire in "shots", and
 *           in the mode "heavy" they are 20 kB long.
 *
 * Each has new modes too, for up to eight.
 *
 *   melee, sides   of drift: teams are optional in the first, which has the option "colour", and
 *           there are two in the second. Latecomers may join. The one view for all shows each
 *           seat's "buttons", and numbers its "copy". The computer holds special down.
 *   volley  of duel, for three or more, who all move at once in each of five rounds. Nobody wins,
 *           and "x":2 sits out the rest.
 */
extern const SkGame *const sk_toy_games[];
