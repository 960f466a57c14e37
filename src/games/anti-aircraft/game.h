/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* The rules of Anti-Aircraft. */
extern const SkGame sk_anti_aircraft_game;
