/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adds the tests of the scoreboard and the feed of kills. */
void standings_add_tests (void);
