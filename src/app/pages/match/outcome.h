/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/store.h"

/* The headline for @result, such as "Victory!" or "Ada Wins". */
char *sk_outcome_get_title (const SkResult *result);

/* Where the first player here came, such as "Place 3 of 8"; NULL if the title says that. */
char *sk_outcome_describe_place (const SkResult *result);

/* Why the match of @result ended early, or else that it was helped; NULL if neither. */
char *sk_outcome_explain (const SkResult *result);
