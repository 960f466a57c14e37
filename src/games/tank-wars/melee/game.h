/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* The modes of Tank Wars for two to eight, in the order of SkMeleeMode. Their state is an SkMelee.
 * A tank is picked with sk_tank_wars_new_pick(), with no handicap, at any time. */
extern const SkGame sk_tank_melee_game;

/* The translated name of an arena. */
const char *sk_tank_melee_get_layout_title (SkLayout layout);
