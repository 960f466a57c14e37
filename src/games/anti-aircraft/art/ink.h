/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"
#include "playfield/canvas/drawing.h"

/* The style that all of this game's actors are painted in: flat colours within a dark line. */

#define SK_AIR_INK 0x1d1b33
#define SK_AIR_CREAM 0xfff1d8
#define SK_AIR_GLASS 0xbfeaff
#define SK_AIR_STEEL 0xa9b4c6
#define SK_AIR_PALE_STEEL 0xd5dce8
#define SK_AIR_SKIN 0xffcfa3
#define SK_AIR_LEATHER 0x7a4a2b

/* How many pictures make up the cycle of something that spins, flutters or opens. */
#define SK_AIR_N_PHASES 12

/* Adds a polygon to the path of @cr, given its corners as { x, y }. */
#define SK_AIR_POLYGON(cr, ...)                                                                    \
  sk_path_polygon (cr, (const SkVector[]){ __VA_ARGS__ },                                          \
                   sizeof ((const SkVector[]){ __VA_ARGS__ }) / sizeof (SkVector))

/* Fills the path of @cr with @color, and draws the line that keeps it clear of any sky. */
void sk_air_fill_inked (cairo_t *cr, SkColor color);

/* The shaded side of something of @color. */
SkColor sk_air_darken (SkColor color);

/* Paints a pilot's head. */
void sk_air_paint_pilot (cairo_t *cr, SkVector head);

/* Rounds @angle to one of SK_AIR_N_PHASES, each of which gets a bitmap. */
double sk_air_choose_phase (double angle);
