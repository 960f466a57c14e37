/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tic-tac-toe/ultimate/position.h"

/* Adds the boards of @state, which is an SkUltimate, to @view. */
void sk_ultimate_write_view (const SkGameState *state, int seat, JsonObject *view);

/* Reads @view. Returns FALSE, and changes nothing, if it has no board. */
gboolean sk_ultimate_read_view (SkUltimate *self, JsonObject *view);

/* The move that marks @square. */
JsonObject *sk_ultimate_new_move (int square);
