/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/standings.h"

#include <glib-object.h>

/* The standings of a party, running or past. It emits "changed" () after each update. */
#define SK_TYPE_STANDINGS_MODEL (sk_standings_model_get_type ())
G_DECLARE_FINAL_TYPE (SkStandingsModel, sk_standings_model, SK, STANDINGS_MODEL, GObject)

SkStandingsModel *sk_standings_model_new (void);

/* Applies a "standings" @message; or with NULL, empties @self. @own is the id of the player at this
 * window, or 0. */
void sk_standings_model_update (SkStandingsModel *self, JsonObject *message, int own);

/* All of it, with the awards and the results. */
const SkStandings *sk_standings_model_get (SkStandingsModel *self);

int sk_standings_model_get_own_id (SkStandingsModel *self);

/* The line of the player at this window, or NULL. */
const SkStanding *sk_standings_model_find_own (SkStandingsModel *self);
