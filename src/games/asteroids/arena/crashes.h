/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

/* Bounces the fighters and rocks that touch something, and hurts those that hit it hard. A part of
 * sk_space_arena_step(). */
void sk_space_arena_settle_crashes (SkSpaceArena *self);
