/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/art/viewport.h"

#define SK_GOAL_COLOR 0xffd24d

/* Draws all of @voyage that the classic mode does not have: worlds, pads, caves, stations, the
 * base, and the wreck or pod of a job. */
void sk_voyage_draw_scenery (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                             double time);

/* Draws what goes under the ship: its legs, its load, and the line of a winch, a hose or a tow. */
void sk_voyage_draw_gear (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport);

/* Draws the stars that streak past under the cruise drive. */
void sk_voyage_draw_streaks (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                             double time);
