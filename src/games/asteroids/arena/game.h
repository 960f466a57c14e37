/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/layout.h"

/* Asteroids in the mode "dogfight", for two to eight ships. Its state is an SkDogfight. */
extern const SkGame sk_dogfight_game;

/* The translated name of an arena. */
const char *sk_dogfight_get_arena_title (SkLayoutKind kind);
