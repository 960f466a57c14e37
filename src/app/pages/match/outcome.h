/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "store/store.h"

/* What the last @view of a match means for this window. The names are borrowed from
 * @seating. */
SkResult sk_outcome_read (const SkSeating *seating, JsonObject *view);

/* The variant that the scores of a match with this @seating are ranked under. */
const char *sk_outcome_get_variant (const SkSeating *seating);

/* The headline for @result, such as "Victory!" or "Ada Wins". */
char *sk_outcome_get_title (const SkResult *result);

/* Why the match of @result ended early, or NULL if it did not. */
char *sk_outcome_explain (const SkResult *result);
