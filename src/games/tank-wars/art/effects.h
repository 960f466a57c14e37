/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/tank-art.h"
#include "playfield/canvas/effects.h"
#include "playfield/sound/sound.h"

/* The window's answers to what happens in any mode: particles, marks, shakes and sounds. A copy
 * shows in the same place, so one may be made to play something at another loudness. */
typedef struct
{
  /* The action field's. */
  SkEffects *particles;
  SkSheet *marks;
  GArray *fireballs;
  const SkTankTheme *theme;
  /* Of explosions, of all sounds, and of dust, smoke and soot. At first each is 1. */
  double size;
  double loudness;
  double dirt;
} SkTankEffects;

/* Where a tank was last shown, and where it last left a print. */
typedef struct
{
  SkVector position;
  SkVector print;
  double print_heading;
} SkTankTrail;

/* Effects that use @particles. Set the theme before any is shown. */
SkTankEffects sk_tank_effects_new (SkEffects *particles);

/* Frees what @self holds. */
void sk_tank_effects_clear (SkTankEffects *self);

/* Removes the marks and the fireballs. */
void sk_tank_effects_reset (SkTankEffects *self);

/* Lets @seconds pass for the fireballs. The action field does that for the particles. */
void sk_tank_effects_advance (SkTankEffects *self, double seconds);

/* Draws both. */
void sk_tank_effects_draw (const SkTankEffects *self, SkDrawing *drawing);

/* Plays @sound from the side of the arena that @position is on. */
void sk_tank_effects_play (const SkTankEffects *self, SkSound sound, SkVector position,
                           double loudness);

/* The smoke and sound of a shot by @tank. */
void sk_tank_effects_show_shot (const SkTankEffects *self, const SkTankFigure *tank);

/* A shell that flew along @angle has burst on steel, on brick, on a tank of this @color, or on a
 * shield. */
void sk_tank_effects_show_steel_hit (const SkTankEffects *self, SkVector position, double angle);
void sk_tank_effects_show_brick_hit (const SkTankEffects *self, SkVector position);
void sk_tank_effects_show_wound (const SkTankEffects *self, SkVector position, double angle,
                                 SkColor color);
void sk_tank_effects_show_shield_hit (const SkTankEffects *self, SkVector position);

/* A shell of this @color has bounced off steel, and flies on along @angle. */
void sk_tank_effects_show_ricochet (const SkTankEffects *self, SkVector position, double angle,
                                    SkColor color);

/* A shell has burnt out. */
void sk_tank_effects_show_dud (const SkTankEffects *self, SkVector position);

/* The brick around @center has become rubble. */
void sk_tank_effects_show_collapse (const SkTankEffects *self, SkVector center);

/* A tank or a drum of this @color blows up. */
void sk_tank_effects_show_explosion (const SkTankEffects *self, SkVector position, SkColor color);

/* A tank enters the arena. */
void sk_tank_effects_show_entry (const SkTankEffects *self, SkVector position);

/* A ring spreads round a tank. */
void sk_tank_effects_show_halo (const SkTankEffects *self, SkVector position, SkColor color);

/* A lance of @length is fired from @position. */
void sk_tank_effects_show_lance (const SkTankEffects *self, SkVector position, double angle,
                                 double length);

/* Each of the rest is called in every frame. */

/* Leaves the prints of @tank since @trail, and brings that up to date. Returns how far its treads
 * have run. */
double sk_tank_effects_follow (const SkTankEffects *self, const SkTankFigure *tank,
                               SkTankTrail *trail);

/* The dust and engine of @tank, which moves. */
void sk_tank_effects_show_driving (const SkTankEffects *self, const SkTankFigure *tank,
                                   double loudness);

/* The smoke of @tank, which is badly damaged, and its flames if it is a wreck. */
void sk_tank_effects_show_damage (const SkTankEffects *self, const SkTankFigure *tank);

/* The smoke behind a rocket. */
void sk_tank_effects_show_exhaust (const SkTankEffects *self, SkVector position, double angle);
