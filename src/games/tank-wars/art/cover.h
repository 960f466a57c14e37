/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

/* Paints a staged duel over all of an area. */
void sk_tank_paint_duel_cover (cairo_t *cr, double width, double height);
