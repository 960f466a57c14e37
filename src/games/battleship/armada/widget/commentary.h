/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/battleship/armada/armada.h"

/* An armada in words, for the status lines and for screen readers. All of it is translated. The
 * @viewer is the one player at this window, or SK_NO_SEAT if there are none or several. */

/* What a shot at @cell could strike, such as "B4, open to 7 fleets, next to a hit on Bo". */
char *sk_armada_describe_cell (const SkArmada *armada, const SkSeating *seating, int viewer,
                               int cell);

/* How @seat stands. */
char *sk_armada_describe_fleet (const SkArmada *armada, const SkSeating *seating, int seat);

/* The round and who is still to move in it, or who has won. */
char *sk_armada_describe_state (const SkArmada *armada, const SkSeating *seating, int viewer);

/* What the salvo that led from @before to @after did. */
char *sk_armada_describe_salvo (const SkArmada *before, const SkArmada *after,
                                const SkSeating *seating, int viewer);
