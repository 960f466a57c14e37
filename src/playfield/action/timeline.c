/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/timeline.h"

#include <stdlib.h>

/* A longer gap between two views is a seek or a lost link, and nothing is drawn across it. */
#define LONGEST_GAP SK_TICKS_PER_SECOND

/* A view that is early or late by more than this shows that the host's clock has jumped. */
#define CLOCK_JUMP 12

/* The delay changes by playing a little faster or slower, by at most this share. */
#define MOST_SLEW 0.08

SkTimeline
sk_timeline_new (gboolean is_local)
{
  return (SkTimeline){ .is_local = is_local, .speed = 1 };
}

void
sk_timeline_clear (SkTimeline *self)
{
  g_clear_pointer (&self->before, g_free);
  g_clear_pointer (&self->after, g_free);
  g_queue_clear_full (&self->waiting, g_free);
  self->n_arrivals = 0;
}

void
sk_timeline_set_speed (SkTimeline *self, double speed)
{
  self->speed = speed;
  self->n_arrivals = 0;
}

const SkDecodedView *
sk_timeline_get_newest (const SkTimeline *self)
{
  return self->waiting.tail != NULL ? self->waiting.tail->data : self->after;
}

static double
to_ticks (const SkTimeline *self, gint64 time)
{
  return (double) time / G_USEC_PER_SEC * SK_TICKS_PER_SECOND * self->speed;
}

static int
compare_doubles (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

/* To move on from one view the picture needs the next, so it waits for that gap too. The latest
 * few are given up on: one hiccup should not delay everything after it. */
static void
estimate_delay (SkTimeline *self)
{
  int count = MIN (self->n_arrivals, SK_TIMELINE_SAMPLES);
  int outliers = self->is_local ? count / 8 : count / 24;
  double latenesses[SK_TIMELINE_SAMPLES];
  double delays[SK_TIMELINE_SAMPLES];

  for (int i = 0; i < count; i++)
    {
      latenesses[i] = self->arrivals[i].lateness;
      delays[i] = self->arrivals[i].lateness + self->arrivals[i].gap;
    }
  qsort (latenesses, count, sizeof (double), compare_doubles);
  qsort (delays, count, sizeof (double), compare_doubles);

  self->wanted_delay = delays[count - 1 - outliers];
  self->lateness = latenesses[count / 2];
  self->least_lateness = latenesses[0];
  self->jitter = latenesses[count - 1 - outliers] - latenesses[outliers];
}

static void
note_arrival (SkTimeline *self, int tick, int gap, gint64 now)
{
  SkArrival arrival = { .lateness = to_ticks (self, now) - tick, .gap = gap };

  if (fabs (arrival.lateness - self->lateness) > CLOCK_JUMP * MAX (self->speed, 1))
    self->n_arrivals = 0;

  self->arrivals[self->n_arrivals++ % SK_TIMELINE_SAMPLES] = arrival;
  estimate_delay (self);
  if (self->n_arrivals == 1)
    self->delay = self->wanted_delay;
}

gboolean
sk_timeline_push (SkTimeline *self, SkDecodedView *view, gint64 now)
{
  const SkDecodedView *newest = sk_timeline_get_newest (self);
  int gap = newest != NULL ? view->tick - newest->tick : -1;
  gboolean follows = gap >= 0 && gap <= LONGEST_GAP * MAX (self->speed, 1);
  gboolean was_running = follows && sk_decoded_view_is_running (newest);

  if (!follows)
    sk_timeline_clear (self);
  g_queue_push_tail (&self->waiting, view);

  if (!follows || !sk_decoded_view_is_running (view) || self->waiting.length > LONGEST_GAP)
    sk_timeline_catch_up (self);
  else if (gap > 0)
    {
      note_arrival (self, view->tick, gap, now);
      self->tick = MAX (self->tick, view->tick - 2 * gap - (self->is_local ? 1 : CLOCK_JUMP));
    }

  /* The host's clock stood still, so what was learnt of it no longer holds. */
  if (!was_running)
    self->n_arrivals = 0;
  return follows;
}

void
sk_timeline_set_time (SkTimeline *self, gint64 now)
{
  const SkDecodedView *newest = sk_timeline_get_newest (self);
  double slew = MOST_SLEW * to_ticks (self, MAX (now - self->last_time, 0));

  self->last_time = now;
  if (newest == NULL)
    return;

  if (self->n_arrivals == 0)
    {
      sk_timeline_catch_up (self);
      return;
    }

  self->delay += CLAMP (self->wanted_delay - self->delay, -slew, slew);
  self->tick = CLAMP (to_ticks (self, now) - self->delay, self->tick, newest->tick);
}

void
sk_timeline_catch_up (SkTimeline *self)
{
  const SkDecodedView *newest = sk_timeline_get_newest (self);

  if (newest != NULL)
    self->tick = newest->tick;
}

gboolean
sk_timeline_enter_next (SkTimeline *self)
{
  const SkDecodedView *next = g_queue_peek_head (&self->waiting);

  if (next == NULL)
    return FALSE;
  if (self->after != NULL && self->tick <= self->after->tick && self->tick < next->tick)
    return FALSE;

  g_free (self->before);
  self->before = self->after;
  self->after = g_queue_pop_head (&self->waiting);
  return TRUE;
}

double
sk_timeline_get_blend (const SkTimeline *self)
{
  if (self->before == NULL || self->before->tick == self->after->tick)
    return 1;

  return (self->tick - self->before->tick) / (self->after->tick - self->before->tick);
}

double
sk_timeline_get_arriving_tick (const SkTimeline *self, gint64 now)
{
  return self->n_arrivals > 0 ? to_ticks (self, now) - self->lateness
                              : sk_timeline_get_newest (self)->tick;
}
