/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/classic.h"
#include "games/space/art/camera.h"
#include "playfield/canvas/effects.h"

/* The whole picture of the classic mode, from the sky to the gauges. It keeps what is slow to draw,
 * and serves any number of panes. */
typedef struct SkClassicPicture SkClassicPicture;

/* What one pane shows. */
typedef struct
{
  SkSpaceCamera camera;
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

/* A picture with nothing kept yet. */
SkClassicPicture *sk_classic_picture_new (void);

/* Frees @self. */
void sk_classic_picture_free (SkClassicPicture *self);

/* Draws @pane, with its top left corner at the origin. */
void sk_classic_picture_draw (SkClassicPicture *self, cairo_t *cr, const SkClassicPane *pane);
