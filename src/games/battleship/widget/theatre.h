/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/widget/harbour.h"

/* Shows both sides: for each a name, a map and a roster of ships. The maps are side by side when
 * there is room; otherwise the active one is large and the other a thumbnail. */
#define SK_TYPE_THEATRE (sk_theatre_get_type ())
G_DECLARE_FINAL_TYPE (SkTheatre, sk_theatre, SK, THEATRE, GtkWidget)

typedef enum
{
  SK_SIDE_OWN,
  SK_SIDE_TARGET,
  SK_N_SIDES,
} SkSide;

/* The map of @side, which @self owns. */
SkMap *sk_theatre_get_map (SkTheatre *self, SkSide side);

/* The harbour, which @self owns. It works on the player's own map. */
SkHarbour *sk_theatre_get_harbour (SkTheatre *self);

/* Empties both sides, and closes the harbour. */
void sk_theatre_reset (SkTheatre *self);

/* Shows @waters on @side, as those of the player @name. An open harbour keeps its map. */
void sk_theatre_show (SkTheatre *self, SkSide side, const char *name, const SkWaters *waters);

/* Makes @side the large one, where only one can be. So does giving its map the focus. */
void sk_theatre_set_active (SkTheatre *self, SkSide side);
