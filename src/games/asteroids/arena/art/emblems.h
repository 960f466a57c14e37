/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"
#include "games/space/art/craft-art.h"

/* The signs of pickups and of what has destroyed a fighter. */

/* How a pickup of @kind looks, and the gun that it gives. */
const SkPickupLook *sk_supply_get_look (SkSupply kind);

/* The sign of @cause, which reaches 1 from its origin. */
SkSprite sk_space_cause_get_icon (SkSpaceCause cause);
