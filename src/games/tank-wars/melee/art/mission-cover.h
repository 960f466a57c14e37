/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

/* Paints the mode's picture, as SkGameUi's draw_cover() does. */
void sk_missions_paint_cover (cairo_t *cr, double width, double height);

/* Paints the whole ground of the mission at @index, with its enemies. */
void sk_mission_paint (cairo_t *cr, int index, double width, double height);
