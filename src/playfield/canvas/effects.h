/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* Sparks, smoke, floating scores and screen shake. They belong to the window, and have no effect
 * on the rules. Lengths are in whatever units the caller draws in; times are in seconds. */
typedef struct SkEffects SkEffects;

typedef enum
{
  /* A bright streak along its velocity. */
  SK_PARTICLE_SPARK,
  /* A disc that swells and fades: smoke, fire, dust. */
  SK_PARTICLE_PUFF,
  /* A disc that shrinks: spray, embers. */
  SK_PARTICLE_DROP,
  /* A tumbling fragment. */
  SK_PARTICLE_SHARD,
  /* A ring that spreads to @size. */
  SK_PARTICLE_RING,
  /* A glow that dies away. */
  SK_PARTICLE_FLASH,
} SkParticleShape;

/* A recipe for some particles. Speed, size and life vary a little from one to the next. */
typedef struct
{
  SkParticleShape shape;
  int count;
  /* Each particle turns from the first colour to the second. */
  SkColor color;
  SkColor end_color;
  double size;
  double life;
  double speed;
  /* The direction and the width of the cone they leave in. A spread of 0 means all round. */
  double angle;
  double spread;
  /* Added to each one's velocity at the start. */
  SkVector drift;
  /* Acceleration along y. */
  double gravity;
  /* How quickly they slow down: about the share of their speed lost in a second. */
  double drag;
} SkBurst;

/* No effects yet. */
SkEffects *sk_effects_new (void);

/* Frees @self. */
void sk_effects_free (SkEffects *self);

/* Removes every effect. */
void sk_effects_reset (SkEffects *self);

/* Lets @burst loose at @position. The number of particles is bounded; more are left out. */
void sk_effects_burst (SkEffects *self, SkVector position, const SkBurst *burst);

/* Lets loose each of the @bursts, up to one with a count of 0. Their lengths are multiplied by
 * @scale, and their direction is turned by @angle. */
void sk_effects_play (SkEffects *self, SkVector position, const SkBurst *bursts, double scale,
                      double angle);

/* Lets @text, @size high, float up from @position. */
void sk_effects_float_text (SkEffects *self, SkVector position, const char *text, double size,
                            SkColor color);

/* Shakes the picture by up to @strength, unless the user wants less motion. */
void sk_effects_shake (SkEffects *self, double strength);

/* Lets @seconds pass. Returns whether anything is left to animate. */
gboolean sk_effects_advance (SkEffects *self, double seconds);

/* Whether something that happens @rate times a second, such as a puff of exhaust, is due in the
 * time that last passed. */
gboolean sk_effects_is_due (const SkEffects *self, double rate);

/* How far to move the picture in this frame. */
SkVector sk_effects_get_shake (const SkEffects *self);

/* Draws the particles and texts. */
void sk_effects_draw (const SkEffects *self, SkDrawing *drawing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkEffects, sk_effects_free)
