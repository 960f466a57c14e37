/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"

/* A thread for each plane and each bullet in the air. They sleep until sk_air_crew_step() wakes
 * them, so a pause stops them. All functions are for the thread that runs the match. */
typedef struct SkAirCrew SkAirCrew;

/* What the threads do when woken. */
typedef struct
{
  void (*move_plane) (SkAirPlane *plane);
  void (*move_bullet) (SkAirBullet *bullet);
} SkAirDuties;

/* A crew for @air, which must outlive it. It has no threads yet. */
SkAirCrew *sk_air_crew_new (SkAir *air, SkAirDuties duties);

/* Joins every thread, and frees @self. */
void sk_air_crew_free (SkAirCrew *self);

/* Makes one tick. Threads start for what has appeared, each moves its own plane or bullet, hits
 * are settled, and the threads of what no longer flies are joined. */
void sk_air_crew_step (SkAirCrew *self, const SkInput *inputs);

/* Joins every thread, for a match that ends early. */
void sk_air_crew_dismiss (SkAirCrew *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkAirCrew, sk_air_crew_free)
