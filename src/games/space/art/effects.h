/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/space/art/craft-art.h"
#include "playfield/canvas/effects.h"

/* What is seen and heard of the events in a sector. The effects belong to one camera, and are
 * in its coordinates, which do not wrap. */

/* How often in a second a burning engine leaves an ember, and is heard. */
#define SK_EMBER_RATE 40
#define SK_RUMBLE_RATE 10

/* Each lets particles loose @at a place. An explosion with a @force of 1 is an enemy's. */
void sk_space_effects_shatter_rock (SkEffects *effects, SkVector at, SkRockSize size);
void sk_space_effects_blow_up (SkEffects *effects, SkVector at, SkColor color, double force);
void sk_space_effects_shimmer (SkEffects *effects, SkVector at, SkColor color);

/* Starts the effects of @event, if @camera can see them. */
void sk_space_effects_show (SkEffects *effects, const SkSpaceCamera *camera,
                            const SkGameEvent *event);

/* Lets the points of @event float up, if it has any and @camera can see them. */
void sk_space_effects_show_points (SkEffects *effects, const SkSpaceCamera *camera,
                                   const SkGameEvent *event);

/* Plays the sound of @event, as it is heard from @camera. */
void sk_space_effects_play (const SkSpaceCamera *camera, const SkGameEvent *event);

/* Leaves one ember behind the engine of @ship. */
void sk_space_effects_trail (SkEffects *effects, const SkSpaceCamera *camera,
                             const SkStarship *ship);

/* Draws @effects as @camera sees them. */
void sk_space_effects_draw (const SkEffects *effects, SkDrawing *drawing,
                            const SkSpaceCamera *camera);
