/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/store.h"

/* Progress in a mode whose first option is "mission" and whose score is stars. It is read off the
 * stored results, so it needs no file of its own. */

#define SK_MISSION_MOST_STARS 3

/* How many missions @mode has; 0 for any other mode. */
int sk_mode_count_missions (const SkMode *mode);

/* The number of the mission that was played, from 1; or 0. */
int sk_result_get_mission (const SkResult *result);

/* Fills @stars with the most that were ever earned here in each mission of the mode of @setup, and
 * returns their sum. */
int sk_missions_find_stars (SkStore *store, const SkSetup *setup, int *stars);

/* Whether the mission at @index may be picked: the first, one with @stars, or the one after such.
 */
gboolean sk_mission_is_open (const int *stars, int index);

/* Moves @setup on to its next mission, if @result has cleared one that is not the last. */
gboolean sk_mission_advance (SkSetup *setup, const SkResult *result);
