/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/input.h"
#include "playfield/paint/paint.h"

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
} SkPads;

/* The controls for @buttons of one @player out of @n_players, in an area of this size. */
SkPads sk_pads_lay_out (SkButtons buttons, int player, int n_players, double width, double height);

/* The buttons that a touch holds, if it began at @start and is now at @point. A thumb is not
 * watched as it plays, so each control reaches far beyond its picture. */
SkButtons sk_pads_read (const SkPads *self, SkVector start, SkVector point);

/* Draws the controls, with those in @held lit. */
void sk_pads_draw (const SkPads *self, cairo_t *cr, SkButtons held);
