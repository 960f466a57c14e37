/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/art/picture.h"

/* Draws, in cells, what goes over the fight and its effects: whose each tank is, and how it fares.
 */
void sk_melee_draw_labels (SkDrawing *drawing, const SkMeleePicture *picture);
