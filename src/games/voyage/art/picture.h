/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/art/viewport.h"
#include "playfield/canvas/effects.h"

/* The whole picture of a voyage: space with the instruments over it, or the map. Its owner moves
 * the viewport and the effects. */
typedef struct
{
  SkViewportMotion motion;
  /* In space. */
  SkEffects *effects;
  /* In pixels, so that they stay upright. */
  SkEffects *texts;
} SkVoyagePicture;

/* Draws @blended through @viewport, after @time seconds of idle motion. */
void sk_voyage_picture_draw (const SkVoyagePicture *self, SkDrawing *drawing,
                             const SkVoyage *blended, const SkViewport *viewport, double time);
