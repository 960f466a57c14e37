/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/sector-art.h"
#include "games/space/art/sky.h"
#include "games/voyage/art/viewport.h"
#include "playfield/canvas/effects.h"
#include "playfield/paint/layer.h"

/* The whole picture of a voyage: space with the instruments over it, or the map. Its owner moves
 * the viewport and the effects. */
typedef struct
{
  SkViewportMotion motion;
  /* In space, and not owned. */
  SkEffects *effects;
  /* In pixels, so that they stay upright. */
  SkEffects *texts;

  SkSectorArt *art;
  SkSpaceSky sky;
  SkLayer map;
} SkVoyagePicture;

/* A picture that shows @effects, which must outlive it. */
SkVoyagePicture sk_voyage_picture_new (SkEffects *effects);

/* Frees what @self holds. */
void sk_voyage_picture_clear (SkVoyagePicture *self);

/* Forgets the last voyage. */
void sk_voyage_picture_reset (SkVoyagePicture *self);

/* Draws @blended through @viewport, after @time seconds of idle motion. */
void sk_voyage_picture_draw (SkVoyagePicture *self, cairo_t *cr, const SkVoyage *blended,
                             const SkViewport *viewport, double time);
