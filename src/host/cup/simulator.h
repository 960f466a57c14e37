/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "host/mailbox.h"

/* Plays the matches that have no person in them, by the real rules and as fast as they go. It has
 * one thread, so that a cup full of computers cannot crowd out the matches of people. */
typedef struct SkSimulator SkSimulator;

/* One such match. Its members may be read once it is done. */
typedef struct
{
  gboolean is_done;
  SkGameState state;
  /* In a duel: an int for the score after each second, and last the final one. */
  GArray *scores;
} SkSimulation;

/* A simulator that reports to the thread of @mailbox, or a refusal if there is no room for one. */
SkSimulator *sk_simulator_new (SkMailbox *mailbox, GError **error);

/* Joins the thread and frees @self. Every simulation must have been freed. */
void sk_simulator_free (SkSimulator *self);

/* Queues the match of @setup, which ends after @most_ticks if it runs on a clock, and calls @done
 * when it is. One that @is_urgent goes first. */
SkSimulation *sk_simulator_run (SkSimulator *self, const SkSetup *setup, int most_ticks,
                                gboolean is_urgent, GSourceOnceFunc done, gpointer user_data);

/* Frees @self, and stops it if it is not done. */
void sk_simulation_free (SkSimulation *self);
