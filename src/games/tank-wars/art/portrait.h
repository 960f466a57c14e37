/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/tank-art.h"

/* Fills @drawing with the card of a tank that can be picked. */
void sk_tank_draw_portrait (SkDrawing *drawing, SkTankKind kind, const SkTankLook *look,
                            gboolean has_cursor, gboolean is_picked);
