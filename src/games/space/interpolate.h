/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/sector.h"

/* A sector between two views, for the picture alone. */

/* Fills @self with what is in @after, at its place @blend of the way from @before. */
void sk_sector_blend (SkSector *self, const SkSector *before, const SkSector *after, double blend);

/* Moves the ship of @seat to where it is predicted, and its newest lasers along with it, so that
 * they still leave from its nose. */
void sk_sector_place_ship (SkSector *self, int seat, SkVector position, double angle);
