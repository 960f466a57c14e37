/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/space/art/craft-art.h"

/* What helps a player to find things outside the picture. */

/* Draws the radar in the top right corner of the pane. It shows a square @span units wide round
 * the camera, with a mark of another shape for each kind of thing. */
void sk_radar_draw (SkDrawing *drawing, const SkSpaceCamera *camera, const SkSector *sector,
                    double span);

/* How opaque that radar is drawn: it fades, so as not to hide what passes under it. */
double sk_radar_get_opacity (const SkSpaceCamera *camera, const SkSector *sector);

/* Confines @drawing to that radar, in the units of space and with the camera at its origin. */
void sk_radar_enter (SkDrawing *drawing, const SkSpaceCamera *camera, double span);

/* Draws arrows at the edge of the pane: to the enemies that it does not show, and to the last few
 * rocks, or to the nearest if none is in sight. */
void sk_radar_draw_pointers (SkDrawing *drawing, const SkSpaceCamera *camera,
                             const SkSector *sector);
