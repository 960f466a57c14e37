/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/sector.h"
#include "playfield/canvas/drawing.h"

/* Ships, enemies, shots and pickups, each drawn round the origin in the units of space. */

#define SK_ENEMY_COLOR 0xff4747
#define SK_SHIELD_COLOR 0x8fe6ff

/* What tells one ship from another. */
typedef struct
{
  /* Each seat has a shape of its own. */
  int seat;
  SkColor color;
} SkLivery;

/* What tells one kind of pickup from another. */
typedef struct
{
  /* Marked with N_(). */
  const char *title;
  SkColor color;
  /* Adds lines within 9 units of the origin to the path of @cr. */
  void (*add_emblem) (cairo_t *cr);
} SkPickupLook;

extern const SkPickupLook sk_pickup_looks[SK_N_PICKUP_KINDS];

/* The colour of the ship and the lasers of @seat. */
SkColor sk_starship_color (int seat);

/* The ship of @seat in that colour. */
SkLivery sk_starship_livery (int seat);

/* Draws a ship with its flames and shield. */
void sk_starship_draw (const SkStarship *self, SkDrawing *drawing, SkLivery livery, double time);

/* Draws the bubble of a shield, at a @strength from 0 to 1. */
void sk_shield_draw (SkDrawing *drawing, SkColor color, double strength, double time);

/* Draws an engine's flame that leaves @nozzle against the x axis; along it if @length is negative.
 */
void sk_flame_draw (SkDrawing *drawing, SkVector nozzle, double length, double width,
                    SkColor color);

/* Draws the glow at a @muzzle that is about to fire, at a @charge from 0 to 1. */
void sk_charge_draw (SkDrawing *drawing, SkVector muzzle, double charge);

/* Draws an enemy, with the charge that warns of its shot. */
void sk_enemy_draw (const SkEnemy *self, SkDrawing *drawing, double time);

/* Draws a laser that points along @angle, and has come @distance from its ship's middle. */
void sk_laser_draw (SkDrawing *drawing, SkColor color, double angle, double distance);

/* Draws an enemy's shot. */
void sk_enemy_shot_draw (SkDrawing *drawing);

/* Draws a pickup. */
void sk_pickup_draw (const SkPickupLook *look, SkDrawing *drawing, double time);
