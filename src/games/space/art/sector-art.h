/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/space/art/craft-art.h"

/* All that flies in a sector, as a camera sees it. */

/* Draws the rocks. A @growth below 1 shrinks them, as they arrive. */
void sk_sector_draw_rocks (const SkSector *self, SkDrawing *drawing, const SkSpaceCamera *camera,
                           double growth, double time);

/* Draws the pickups, shots, enemies and ships. */
void sk_sector_draw_craft (const SkSector *self, SkDrawing *drawing, const SkSpaceCamera *camera,
                           double time);
