/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adds the tests of what flies in an arena. */
void add_arena_tests (void);
