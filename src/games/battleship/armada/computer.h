/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/armada/armada.h"

/* The think() of the game. */
JsonObject *sk_armada_think (SkComputer *computer, JsonObject *view);
