/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pad.h"

/* The members of SkGame that are the same for every game whose state begins with an SkMelee. */

gboolean sk_melee_move (SkGameState *state, int seat, JsonObject *move, GError **error);
JsonObject *sk_melee_think (SkComputer *computer, JsonObject *view);
gboolean sk_melee_decode (gpointer decoded, JsonObject *view);
SkButtons sk_melee_steer (SkComputer *computer, gconstpointer decoded);
extern const SkPad sk_melee_pad;
