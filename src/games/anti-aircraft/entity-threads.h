/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"

/* A thread for each plane and each bullet in the air. They sleep until sk_entity_threads_step()
 * wakes them, so a pause stops them. All functions are for the thread that runs the match. */
typedef struct SkEntityThreads SkEntityThreads;

/* What the threads do when woken. */
typedef struct
{
  void (*move_plane) (SkAirPlane *plane);
  void (*move_bullet) (SkAirBullet *bullet);
} SkEntityMovers;

/* For @air, which must outlive it. No thread runs yet. */
SkEntityThreads *sk_entity_threads_new (SkAir *air, SkEntityMovers movers);

/* Joins every thread, and frees @self. */
void sk_entity_threads_free (SkEntityThreads *self);

/* Makes one tick. Threads start for what has appeared, each moves its own plane or bullet, hits
 * are settled, and the threads of what no longer flies are joined. */
void sk_entity_threads_step (SkEntityThreads *self, const SkInput *inputs);

/* Joins every thread, for a match that ends early. */
void sk_entity_threads_join (SkEntityThreads *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkEntityThreads, sk_entity_threads_free)
