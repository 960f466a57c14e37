/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "protocol/events.h"
#include "store/store.h"

/* From what a host says of a match to what it means for this window. */

/* Fills the empty @seating with the setup of @match, and with what to call each seat. */
void sk_seating_read (SkSeating *seating, const SkMatchEvent *match);

/* Brings @seating up to date with a latecomer, or with a computer that plays on for someone who has
 * left. Returns whether @event is one of those. */
gboolean sk_seating_hand_over (SkSeating *seating, const SkSeatEvent *event);

/* Fills the empty @seating for a replay of @match. A board is shown as its player saw it. A
 * real-time game has no secrets, and is shown as to a spectator, without controls. */
void sk_seating_read_replay (SkSeating *seating, const SkMatchEvent *match);
