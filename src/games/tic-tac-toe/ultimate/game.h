/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Tic-Tac-Toe on nine boards. Its state begins with an SkUltimate. */
extern const SkGame sk_ultimate_game;
