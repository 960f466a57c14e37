/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Battleship's rules and computer players. */
extern const SkGame sk_battleship_game;
