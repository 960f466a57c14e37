/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"

/* The format of a view, which docs/games/anti-aircraft.md describes. */

/* Adds all that a player may know of @self to @view. */
void sk_air_write_view (const SkAir *self, JsonObject *view);

/* Fills @self from @view, with every value in its range. FALSE if it is no view of this game. */
gboolean sk_air_read_view (SkAir *self, JsonObject *view);
