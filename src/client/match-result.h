/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "protocol/events.h"
#include "store/store.h"

/* From what a host says of a match to what it means for this window. */

/* Fills the empty @seating with the setup of @match, and with what to call each seat. */
void sk_seating_read (SkSeating *seating, const SkMatchEvent *match);

/* The variant that the scores of a match with this @seating are ranked under. */
const char *sk_seating_get_variant (const SkSeating *seating);

/* The result of a match that stood at @view when @winner won it, or nobody did. @reason says why
 * it ended early, or is NULL. The names are borrowed from @seating. */
SkResult sk_match_result_new (const SkSeating *seating, const SkViewSummary *view, int winner,
                              const char *reason);
