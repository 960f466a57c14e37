/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"
#include "playfield/action/action-field.h"

/* Announces and sounds, in @field, what has changed from @before to @voyage. */
void sk_voyage_report_changes (SkActionField *field, const SkVoyage *before,
                               const SkVoyage *voyage);

/* The end of the story, and what it took. */
char *sk_voyage_tell_ending (const SkVoyage *voyage);
