/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/defence.h"

/* Adds to @view all that anyone may see of @self. docs/games/defence.md has the format. */
void sk_defence_write_view (const SkDefence *self, JsonObject *view);

/* Sets @self to what @view shows. FALSE if that is not a sound view. */
gboolean sk_defence_read_view (SkDefence *self, JsonObject *view);
