/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/roster.h"

/* How much a room would want to see a match. Each kind outranks all those before it. */
typedef enum
{
  SK_INTEREST_NONE,
  SK_INTEREST_CASUAL,
  SK_INTEREST_CUP,
  /* Someone plays it with a phone, and sees it nowhere else. */
  SK_INTEREST_NEEDED,
} SkInterest;

/* @match may be NULL. */
SkInterest sk_interest_get (const SkListEntry *match);

/* Whether @match is more interesting than @other. Either may be NULL. Within a kind, more people
 * count first, then action over a board, and then play over setting up. */
gboolean sk_interest_exceeds (const SkListEntry *match, const SkListEntry *other);

/* The most interesting running match @except the one with that id, the oldest among equals; or
 * NULL. */
const SkListEntry *sk_interest_find_best (SkRoster *roster, gint64 except);
