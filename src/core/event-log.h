/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/geometry.h"

/* What has happened lately in a real-time game. A view is a whole state, which cannot tell of a
 * hit or an explosion, so it also repeats the latest events: then a window that misses a view or
 * two still shows each of them, once. */

/* More than one tick can bring about. */
#define SK_EVENT_LOG_SIZE 256

typedef struct
{
  /* A value of the game's own enum, which also says what @detail means. */
  int kind;
  int tick;
  /* Who did it or suffered it, or SK_NO_SEAT. */
  int seat;
  int detail;
  int points;
  SkVector position;
  double angle;
} SkGameEvent;

/* Events are numbered in order, and the log holds those from @first up to, but not including,
 * @end. Whoever reads a view may set both. A plain value that starts as all zeroes. */
typedef struct
{
  int first;
  int end;
  SkGameEvent ring[SK_EVENT_LOG_SIZE];
} SkEventLog;

/* Adds @event, and returns the log's copy. A full log forgets its oldest. */
SkGameEvent *sk_event_log_add (SkEventLog *self, SkGameEvent event);

/* The event with this @number, to read or to change. */
const SkGameEvent *sk_event_log_get (const SkEventLog *self, int number);
SkGameEvent *sk_event_log_edit (SkEventLog *self, int number);

/* The number at which the events from @tick on begin, or the last @most of them if there are more.
 * It is @end if there are none. */
int sk_event_log_find_since (const SkEventLog *self, int tick, int most);

/* The number at which the events begin that the @earlier log of the same match did not have. */
int sk_event_log_find_new (const SkEventLog *self, const SkEventLog *earlier);
