/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/rock.h"
#include "playfield/paint/paint.h"

/* Rocks as relief maps, which are turned and lit afresh for each frame. So the sun stays where it
 * is while a rock spins, and cairo is left with nothing but an upright copy. */

#define SK_ROCK_LOOKS 6

/* The maps made so far. */
typedef struct SkRockArt SkRockArt;

/* No maps yet. */
SkRockArt *sk_rock_art_new (void);

/* Frees @self. */
void sk_rock_art_free (SkRockArt *self);

/* Draws @rock, spun as it is at @time, round the pixel @at, with @scale pixels a unit. A @growth
 * below 1 shrinks it. */
void sk_rock_art_draw (SkRockArt *self, cairo_t *cr, const SkRock *rock, SkVector at, double scale,
                       double growth, double time, int scale_factor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkRockArt, sk_rock_art_free)
