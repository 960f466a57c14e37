/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adds the tests of the timeline and the prediction, which run on a clock of their own. */
void timing_add_tests (void);
