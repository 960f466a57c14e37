/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/event-log.h"
#include "core/packing.h"
#include "games/space/rock.h"
#include "games/space/starship.h"

/* What the views of all modes of Asteroids are made of, in a space of some @size. */

/* A place, in two 65,536ths of @size. */
void sk_pack_place (GByteArray *bytes, double size, SkVector position);
SkVector sk_unpack_place (SkUnpacker *bytes, double size);

/* A velocity, in two multiples of @step. */
void sk_pack_velocity (GByteArray *bytes, SkVector velocity, double step);
SkVector sk_unpack_velocity (SkUnpacker *bytes, double step);

/* Where @body would have been @tick ticks ago, and its velocity. If that is at the start of the
 * match, the bytes stay the same while it keeps its course. */
void sk_pack_course (GByteArray *bytes, double size, int tick, const SkBody *body, double step);
SkBody sk_unpack_course (SkUnpacker *bytes, double size, int tick, double step);

/* A rock and its course since the start of the match. */
void sk_pack_rock (GByteArray *bytes, double size, int tick, const SkRock *rock);
void sk_unpack_rock (SkUnpacker *bytes, double size, int tick, SkRock *rock);

/* How a ship moves. It is finer than the rest, because a window predicts from it. */
void sk_pack_flight (GByteArray *bytes, double size, const SkStarship *ship);
void sk_unpack_flight (SkUnpacker *bytes, double size, SkStarship *ship);

/* Which events follow: those from @first to the end of the log, of which there are at @most. */
void sk_pack_event_range (GByteArray *bytes, const SkEventLog *events, int first);
void sk_unpack_event_range (SkUnpacker *bytes, SkEventLog *events, int most);
