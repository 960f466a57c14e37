/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Asteroids in the mode "storm", for one to eight ships together. Its state is an SkStorm. */
extern const SkGame sk_storm_game;
