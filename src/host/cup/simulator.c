/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/simulator.h"

#include "core/referee.h"
#include "protocol/match.h"

#include <glib/gi18n.h>

/* Far more than any game takes: two computers that only ever pass have drawn. */
#define MOST_MOVES 2000

struct SkSimulator
{
  SkMailbox *mailbox;
  /* Of Job; the simulator itself is the sign to stop. */
  GAsyncQueue *jobs;
  GThread *thread;
};

typedef struct
{
  SkSimulation simulation;
  SkSetup setup;
  int most_ticks;
  GSourceOnceFunc done;
  gpointer user_data;
  /* Atomic. */
  gboolean is_cancelled;
} Job;

static void
job_clear (gpointer data)
{
  g_array_unref (((Job *) data)->simulation.scores);
}

static void
job_unref (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static void
note_score (Job *job, SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, SK_NO_SEAT);
  int score = sk_event_read_view (view, job->setup.n_seats).score;

  g_array_append_val (job->simulation.scores, score);
}

static void
play (Job *job)
{
  g_autoptr (SkReferee) referee = sk_referee_new (&job->setup);
  gboolean keeps_scores = job->setup.game->keeps_scores && !job->setup.mode->is_new;
  int n_moves = 0;

  /* Otherwise two of one level would play a duel move for move alike. */
  sk_referee_reseed_computers (referee, sk_random_fresh_seed ());
  sk_referee_limit_time (referee, job->most_ticks);
  while (n_moves < MOST_MOVES && sk_referee_play_computer (referee))
    n_moves++;
  for (int tick = -SK_COUNTDOWN_TICKS;
       sk_referee_is_ticking (referee) && !g_atomic_int_get (&job->is_cancelled); tick++)
    {
      if (keeps_scores && tick >= 0 && tick % SK_TICKS_PER_SECOND == 0)
        note_score (job, referee);
      sk_referee_tick (referee);
    }
  if (keeps_scores)
    note_score (job, referee);
  job->simulation.state = *sk_referee_get_state (referee);
}

static void
report (gpointer owner, gpointer data)
{
  Job *job = data;

  job->simulation.is_done = TRUE;
  if (!g_atomic_int_get (&job->is_cancelled))
    job->done (job->user_data);
}

static gpointer
run (gpointer data)
{
  SkSimulator *self = data;

  for (gpointer next = g_async_queue_pop (self->jobs); next != self;
       next = g_async_queue_pop (self->jobs))
    {
      Job *job = next;

      if (!g_atomic_int_get (&job->is_cancelled))
        play (job);
      sk_mailbox_post (self->mailbox, report, job, job_unref);
    }
  return NULL;
}

SkSimulator *
sk_simulator_new (SkMailbox *mailbox, GError **error)
{
  SkSimulator *self = g_new (SkSimulator, 1);
  g_autoptr (GError) cause = NULL;

  self->mailbox = sk_mailbox_ref (mailbox);
  self->jobs = g_async_queue_new ();
  self->thread = g_thread_try_new ("cup", run, self, &cause);
  if (self->thread != NULL)
    return self;
  sk_simulator_free (self);
  sk_refuse (error, SK_REFUSAL_FULL, N_ ("The host has no room for another match."));
  return NULL;
}

void
sk_simulator_free (SkSimulator *self)
{
  g_async_queue_push (self->jobs, self);
  if (self->thread != NULL)
    g_thread_join (self->thread);
  g_async_queue_unref (self->jobs);
  sk_mailbox_unref (self->mailbox);
  g_free (self);
}

SkSimulation *
sk_simulator_run (SkSimulator *self, const SkSetup *setup, int most_ticks, gboolean is_urgent,
                  GSourceOnceFunc done, gpointer user_data)
{
  Job *job = g_atomic_rc_box_new (Job);

  *job = (Job){ .simulation.scores = g_array_new (FALSE, FALSE, sizeof (int)),
                .setup = *setup,
                .most_ticks = most_ticks,
                .done = done,
                .user_data = user_data };
  if (is_urgent)
    g_async_queue_push_front (self->jobs, g_atomic_rc_box_acquire (job));
  else
    g_async_queue_push (self->jobs, g_atomic_rc_box_acquire (job));
  return &job->simulation;
}

void
sk_simulation_free (SkSimulation *self)
{
  Job *job = (Job *) self;

  g_atomic_int_set (&job->is_cancelled, TRUE);
  job_unref (job);
}
