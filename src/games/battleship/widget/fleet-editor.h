/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/widget/map.h"

/* Where a player arranges a fleet: the buttons, and what keys and pointer do on the player's map.
 *
 * Signals:
 *   "ready" ()  the player is content with the fleet
 */
#define SK_TYPE_FLEET_EDITOR (sk_fleet_editor_get_type ())
G_DECLARE_FINAL_TYPE (SkFleetEditor, sk_fleet_editor, SK, FLEET_EDITOR, GtkBox)

/* Lets @self work on @map, which must live as long as it does. */
void sk_fleet_editor_attach (SkFleetEditor *self, SkMap *map);

/* Shows @self, and the ships of @fleet in a random layout on the map. */
void sk_fleet_editor_open (SkFleetEditor *self, const SkFleet *fleet);

/* Hides @self, and leaves the map alone from now on. */
void sk_fleet_editor_close (SkFleetEditor *self);

/* Whether a fleet is being arranged. */
gboolean sk_fleet_editor_is_open (SkFleetEditor *self);

/* The fleet as it lies now. */
const SkFleet *sk_fleet_editor_get_fleet (SkFleetEditor *self);
