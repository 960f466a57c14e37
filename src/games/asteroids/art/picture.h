/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/classic.h"
#include "games/space/art/camera.h"
#include "playfield/canvas/effects.h"

/* The whole picture of the classic mode, from the sky to the gauges. */

/* What one pane shows. */
typedef struct
{
  SkSpaceCamera camera;
  /* Below 1, space is seen from farther away. */
  double zoom;
  const SkSector *blended;
  const SkClassicTally *tally;
  const SkEffects *effects;
  /* By seat. */
  char *const *names;
  /* Whose gauges are shown. */
  int seat;
  /* Seconds of idle motion. */
  double time;
} SkClassicPane;

/* Draws @pane, with its top left corner at the origin. */
void sk_classic_pane_draw (const SkClassicPane *pane, SkDrawing *drawing);

/* The closest zoom, up to 1, at which @usual shows two whole rocks of @sector. */
double sk_classic_choose_opening_zoom (const SkSpaceCamera *usual, const SkSector *sector);
