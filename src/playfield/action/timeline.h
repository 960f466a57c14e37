/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/decoded-view.h"

#define SK_TIMELINE_SAMPLES 48

/* When a view came, on a clock that counts ticks, less the tick it is of. */
typedef struct
{
  double lateness;
  /* The ticks since the view before. */
  int gap;
} SkArrival;

/* Turns views that come unevenly into a tick that advances evenly, and as little behind the
 * newest as their jitter allows. Times are monotonic microseconds. Others only read the members. */
typedef struct
{
  /* The shown tick lies between these. @before is NULL at first, and after a break. */
  SkDecodedView *before;
  SkDecodedView *after;
  double tick;

  GQueue waiting;
  gboolean is_local;
  double speed;
  SkArrival arrivals[SK_TIMELINE_SAMPLES];
  int n_arrivals;
  /* How far the shown tick is behind the clock, and how far it ought to be. */
  double delay;
  double wanted_delay;
  /* The usual lateness of a view, the least, and how much it varies. */
  double lateness;
  double least_lateness;
  double jitter;
  gint64 last_time;
} SkTimeline;

/* A timeline without views. */
SkTimeline sk_timeline_new (gboolean is_local);

/* Frees the views. */
void sk_timeline_clear (SkTimeline *self);

/* Says that ticks pass at @speed times the usual rate. */
void sk_timeline_set_speed (SkTimeline *self, double speed);

/* Takes @view, from g_malloc(), which came at @now. Returns whether it follows from the last; if
 * not, all earlier views are gone. */
gboolean sk_timeline_push (SkTimeline *self, SkDecodedView *view, gint64 now);

/* Moves the shown tick to where it belongs at @now. */
void sk_timeline_set_time (SkTimeline *self, gint64 now);

/* Moves the shown tick to the newest view. */
void sk_timeline_catch_up (SkTimeline *self);

/* Moves @before and @after on by one view, if the shown tick calls for it. Returns whether it
 * did: after each of the three functions above, call it until it does not. */
gboolean sk_timeline_enter_next (SkTimeline *self);

/* How far the shown tick is from @before to @after, from 0 to 1. */
double sk_timeline_get_blend (const SkTimeline *self);

/* The view that came last, or NULL. */
const SkDecodedView *sk_timeline_get_newest (const SkTimeline *self);

/* The tick of a view that would come at @now with the usual lateness. */
double sk_timeline_get_arriving_tick (const SkTimeline *self, gint64 now);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkTimeline, sk_timeline_clear)
