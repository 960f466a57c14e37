/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Battleship for three to eight, who all fire at once. Its state begins with an SkArmada. */
extern const SkGame sk_armada_game;
