/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* What the modes that are played in waves tell their players. */

/* Says across @field that @wave comes next, and that the last was worth @bonus. */
void sk_asteroids_announce_wave (SkActionField *field, int wave, int bonus);

/* The line under the result of a game that lasted @ticks. */
char *sk_asteroids_describe_end (int ticks, int wave);

/* What stands beside a score in the list: the time alive. */
char *sk_asteroids_describe_score (int tiebreak, int seconds);
