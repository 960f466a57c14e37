/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/art/viewport.h"

/* What the ship tells its pilot, drawn over the picture. */

/* Draws the dotted line along which the ship will drift, to where it meets the ground. */
void sk_voyage_draw_drift (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport);

/* Draws the marker on the goal, or an arrow to it, and the hulls of pirates and guns. */
void sk_voyage_draw_markers (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                             double time);

/* Draws the radar, with the worlds and the goal, from the @rolled sector. */
void sk_voyage_draw_radar (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                           const SkSector *rolled);

/* Draws fuel and hull, and near the ground height, speed and tilt, in the top left corner. */
void sk_voyage_draw_gauges (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport);
