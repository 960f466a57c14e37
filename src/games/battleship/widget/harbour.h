/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/widget/map.h"

/* Where a player arranges a fleet: the buttons, and what keys and pointer do on the player's map.
 *
 * Signals:
 *   "ready" ()  the player is content with the fleet
 */
#define SK_TYPE_HARBOUR (sk_harbour_get_type ())
G_DECLARE_FINAL_TYPE (SkHarbour, sk_harbour, SK, HARBOUR, GtkBox)

/* Lets @self work on @map, which must live as long as it does. */
void sk_harbour_attach (SkHarbour *self, SkMap *map);

/* Shows @self, and the ships of @fleet in a random layout on the map. */
void sk_harbour_open (SkHarbour *self, const SkFleet *fleet);

/* Hides @self, and leaves the map alone from now on. */
void sk_harbour_close (SkHarbour *self);

/* Whether a fleet is being arranged. */
gboolean sk_harbour_is_open (SkHarbour *self);

/* The fleet as it lies now. */
const SkFleet *sk_harbour_get_fleet (SkHarbour *self);
