/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"

/* A thread for each plane and each bullet in the air. They sleep until sk_entity_threads_move()
 * wakes them, so a pause stops them. Each touches only its own plane or bullet, so the order in
 * which they run makes no difference. All functions are for the thread that runs the match. */
typedef struct SkEntityThreads SkEntityThreads;

/* Moves one plane or one bullet by a tick. */
typedef void (*SkEntityMoveFunc) (gpointer entity);

/* An array of structs that begin with an SkAirStatus. Make it with SK_ENTITIES(). */
typedef struct
{
  gpointer first;
  gsize size;
  int count;
  SkEntityMoveFunc move;
} SkEntities;

#define SK_ENTITIES(array, move)                                                                   \
  ((SkEntities){ (array), sizeof (array)[0], G_N_ELEMENTS (array), (SkEntityMoveFunc) (move) })

/* For arrays that outlive it. No thread runs yet. */
SkEntityThreads *sk_entity_threads_new (SkEntities planes, SkEntities bullets);

/* Joins every thread, and frees @self. */
void sk_entity_threads_free (SkEntityThreads *self);

/* Starts threads for what has appeared, and waits until each has moved its plane or bullet. */
void sk_entity_threads_move (SkEntityThreads *self);

/* Joins the threads of what no longer flies. */
void sk_entity_threads_join_finished (SkEntityThreads *self);

/* Joins every thread, for a match that has ended. */
void sk_entity_threads_join (SkEntityThreads *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkEntityThreads, sk_entity_threads_free)
