/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* The rules of the voyage. Their state is an SkVoyage. */
extern const SkGame sk_voyage_game;
