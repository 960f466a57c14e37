/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "protocol/events.h"
#include "store/store.h"

/* From what a host says of a match to what it means for this window. */

/* Fills the empty @seating with the setup of @match, and with what to call each seat. */
void sk_seating_read (SkSeating *seating, const SkMatchEvent *match);
