/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/art/scenery.h"
#include "games/anti-aircraft/defence/defence.h"

/* How the sky of the rules fills the room between the scoreboard and the rail. As in SkAirLayout,
 * places are stretched to fit, and things keep their shape in units that are @scale pixels long. */
typedef struct
{
  SkAirLayout backdrop;
  double scale;
  /* Art units to one unit of the rules, along each axis. */
  SkVector stretch;
  /* The area, and the top of the rail, in art units. */
  double width;
  double height;
  double ground;
} SkDefenceLayout;

/* The layout for an area of this many pixels, of which the scoreboard takes the first @top. */
SkDefenceLayout sk_defence_layout_new (double width, double height, double top);

/* Where a @position of the rules is, in art units. */
SkVector sk_defence_layout_place (const SkDefenceLayout *self, SkVector position);

/* The position of the rules that lies at @pixel, if that is in the sky. */
SkVector sk_defence_layout_locate (const SkDefenceLayout *self, SkVector pixel);

/* The point on the rail at @x of the rules. */
SkVector sk_defence_layout_place_on_rail (const SkDefenceLayout *self, double x);

/* How far a barrel that leans by @angle in the rules does in the picture. */
double sk_defence_layout_lean (const SkDefenceLayout *self, double angle);
