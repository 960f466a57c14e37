/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/asteroids/arena/arena.h"
#include "games/asteroids/arena/art/camera.h"
#include "playfield/canvas/effects.h"

/* What is seen and heard of the events in an arena. */
typedef struct
{
  /* In space, and not owned. */
  SkEffects *particles;
  /* In pixels, so that they stay upright. */
  SkEffects *texts;
  /* Each fades from 1 to 0: a fighter or the mothership that was hit, a bumper that was struck. */
  double hits[SK_MAX_SEATS];
  double mothership_hit;
  double bumps[SK_MOST_FIXTURES];
  /* The seconds since each fighter arrived. */
  double ages[SK_MAX_SEATS];
} SkArenaEffects;

/* The colour of what @seat does, which may be SK_NO_SEAT. */
SkColor sk_arena_get_color (const SkSeating *seating, int seat);

/* Starts the effects and the sound of @event. */
void sk_arena_effects_show (SkArenaEffects *self, const SkGameEvent *event,
                            const SkArenaCamera *camera, const SkSeating *seating);

/* Lets @text float up from above @position. */
void sk_arena_effects_float_text (SkArenaEffects *self, const SkArenaCamera *camera,
                                  SkVector position, const char *text, double size, SkColor color);

/* Lets @seconds pass, but not for the particles. */
void sk_arena_effects_advance (SkArenaEffects *self, double seconds);

/* Leaves embers and smoke behind what flies in @arena, and has the engines here rumble. */
void sk_arena_effects_trail (SkArenaEffects *self, const SkSpaceArena *arena,
                             const SkSeating *seating);
