/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/packing.h"
#include "games/asteroids/arena/arena.h"

/* An arena as a part of a view. */

/* A view repeats the latest events, so that none is lost with a view or two. */
#define SK_ARENA_VIEW_EVENTS 20

/* Appends @self to @bytes. */
void sk_space_arena_pack (const SkSpaceArena *self, GByteArray *bytes);

/* Fills @self, which is all zeroes. Unless @bytes then has failed, every count, kind and seat is in
 * range. */
void sk_space_arena_unpack (SkSpaceArena *self, SkUnpacker *bytes);
