/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/armada/armada.h"

/* Adds to @view as much of @armada as @seat may know; a spectator is SK_NO_SEAT. */
void sk_armada_view_write (const SkArmada *armada, int seat, JsonObject *view);

/* Reads the @view that came for @seat. Returns FALSE, and changes nothing, if it makes no sense.
 * Whatever it accepts is safe to index and to draw. */
gboolean sk_armada_view_read (SkArmada *armada, int seat, JsonObject *view);
