/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* The guns on the walls of the cave that the job leads to. */

#define SK_GUN_RADIUS 22.0
#define SK_GUN_RANGE 430.0

/* The nearest gun that stands and has the ship in its sight and range, or NULL. */
const SkGunPost *sk_guns_find_threat (const SkVoyage *self);

/* Gun @index takes a hit, which may be its last. */
void sk_guns_hurt (SkVoyage *self, int index);

/* One tick of aiming, charging and firing. */
void sk_guns_step (SkVoyage *self);
