/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/computer/look.h"

/* @wanted if holding it for half a second is safe from the shells that have been seen, from mines
 * and from the closing edge. Otherwise the safest course, and among equals the nearest to it,
 * looking first @clockwise or the other way. Any of them may be SK_TANK_NO_COURSE. */
int sk_evasion_choose_course (const SkLook *look, int wanted, gboolean clockwise);
