/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Asteroids, for one to four ships together. Its state is an SkClassic. */
extern const SkGame sk_asteroids_game;
