/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"

/* Fails unless just so many threads of this process are called @name. */
void threads_assert_count (const char *name, int expected);

/* Adds the tests of the planes' and bullets' threads. */
void threads_add_tests (void);

/* Fails unless all that a player can see is the same in @a and @b. */
void threads_assert_same (const SkAir *a, const SkAir *b);
