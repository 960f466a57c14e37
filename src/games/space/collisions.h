/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/sector.h"

/* What happens when the things in a sector meet. Both are parts of sk_sector_step(). */

/* Lets every shot strike the first thing on its path through the coming tick, and marks it spent.
 */
void sk_sector_land_shots (SkSector *self);

/* Bounces rocks, and blows up the ships and enemies that touch something. */
void sk_sector_settle_crashes (SkSector *self);

/* Replaces the rock at @index with what a blow from @seat along @angle leaves of it. */
void sk_sector_break_rock (SkSector *self, int index, double angle, int seat);
