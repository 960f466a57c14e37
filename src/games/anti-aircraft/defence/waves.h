/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/defence.h"

/* The attackers' side: what comes when, and where it lets go of its load. */

/* Lets a tick of the wave pass, in which planes or a crate may enter. */
void sk_defence_advance_wave (SkDefence *self);

/* Has each plane that has come to its target let go of a bomb or a paratrooper. */
void sk_defence_release_loads (SkDefence *self);

/* Whether all of the wave has come, and none of it is left. */
gboolean sk_defence_is_wave_spent (const SkDefence *self);
