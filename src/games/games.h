/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* The rules of every game, in the lobby's order, ending in NULL. */
extern const SkGame *const sk_games[];
