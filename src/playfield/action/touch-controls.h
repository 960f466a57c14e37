/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/input.h"
#include "playfield/canvas/drawing.h"

/* One player's on-screen controls, along the bottom of an area: directions for one thumb, fire
 * and special for the other. */
typedef struct
{
  SkButtons buttons;
  /* The strip of the area that belongs to this player. */
  double left;
  double width;
  double radius;
  SkVector stick;
  SkVector fire;
  SkVector special;
} SkTouchControls;

/* The controls for @buttons of one @player out of @n_players, in an area of this size. */
SkTouchControls sk_touch_controls_lay_out (SkButtons buttons, int player, int n_players,
                                           double width, double height);

/* The buttons that a touch holds, if it began at @start and is now at @point. A thumb is not
 * watched as it plays, so each control reaches far beyond its picture. */
SkButtons sk_touch_controls_read (const SkTouchControls *self, SkVector start, SkVector point);

/* Draws the controls, with those in @held lit. */
void sk_touch_controls_draw (const SkTouchControls *self, SkDrawing *drawing, SkButtons held);
