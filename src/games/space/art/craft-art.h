/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/sector.h"
#include "playfield/paint/paint.h"

/* Ships, enemies and pickups, each drawn round the origin of @cr in the units of space. */

#define SK_ENEMY_COLOR 0xff4747

/* The colour of the ship and the lasers of @seat. */
SkColor sk_starship_color (int seat);

/* The colour of a pickup of @kind. */
SkColor sk_pickup_color (SkPickupKind kind);

/* The translated name of a pickup of @kind. */
const char *sk_pickup_get_title (SkPickupKind kind);

/* Draws the ship of @seat, which has a shape of its own, with its flames and shield. */
void sk_starship_draw (const SkStarship *self, cairo_t *cr, int seat, double time);

/* Draws an enemy, with the charge that warns of its shot. */
void sk_enemy_draw (const SkEnemy *self, cairo_t *cr, double time);

/* Draws a pickup of @kind. */
void sk_pickup_draw (SkPickupKind kind, cairo_t *cr, double time);
