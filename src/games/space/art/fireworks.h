/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/space/art/craft-art.h"
#include "playfield/paint/effects.h"

/* What is seen and heard of the incidents in a sector. The effects belong to one camera, and are
 * in its coordinates, which do not wrap. */

/* A burning engine leaves an ember every so many seconds, and is heard every so many embers. */
#define SK_EMBER_INTERVAL 0.025
#define SK_EMBERS_PER_RUMBLE 4

/* Starts the effects of @incident, if @camera can see them. */
void sk_fireworks_show (SkEffects *effects, const SkSpaceCamera *camera,
                        const SkIncident *incident);

/* Lets the points of @incident float up, if it has any and @camera can see them. */
void sk_fireworks_show_points (SkEffects *effects, const SkSpaceCamera *camera,
                               const SkIncident *incident);

/* Plays the sound of @incident, as it is heard from @camera. */
void sk_fireworks_play (const SkSpaceCamera *camera, const SkIncident *incident);

/* Leaves one ember behind the engine of @ship. */
void sk_fireworks_trail (SkEffects *effects, const SkSpaceCamera *camera, const SkStarship *ship);

/* Draws @effects as @camera sees them. */
void sk_fireworks_draw (const SkEffects *effects, cairo_t *cr, const SkSpaceCamera *camera);
