/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/art/viewport.h"

/* Draws what the pirates keep in the cave of the job, if there is one: guns, drums of fuel, the
 * strongbox, and the alarm that it sets off. */
void sk_voyage_draw_cave_fittings (const SkVoyage *voyage, SkDrawing *drawing,
                                   const SkViewport *viewport, double time);
