/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A main context looks at every source each time it wakes, so thousands of time-outs would slow
 * every message. All the alarms of a thread share this one source instead.
 *
 * Time in which the thread did not run, because the process was stopped or the machine slept, is
 * added to every deadline, so that it counts against nobody. */
typedef struct SkAlarms SkAlarms;

/* Lives inside whatever it wakes, and must be cancelled before that is freed. */
typedef struct
{
  SkAlarms *alarms;
  GSourceOnceFunc callback;
  gpointer user_data;
  /* In monotonic time. */
  gint64 deadline;
  /* Keeps alarms with one deadline in the order they were set. 0 while it is not set. */
  guint64 number;
} SkAlarm;

/* Alarms that fire in the thread's default main context. */
SkAlarms *sk_alarms_new (void);

/* Frees @self, in which no alarm may be set. */
void sk_alarms_free (SkAlarms *self);

/* Has @callback called each time that the machine has woken from sleep. */
void sk_alarms_watch_sleep (SkAlarms *self, GSourceOnceFunc callback, gpointer user_data);

/* The monotonic time, less what has been added to the deadlines. */
gint64 sk_alarms_get_time_awake (SkAlarms *self);

/* An alarm that is not set, and will call @callback. */
SkAlarm sk_alarm_new (SkAlarms *alarms, GSourceOnceFunc callback, gpointer user_data);

/* Makes @self fire once at the monotonic time @deadline, and not when it was set to before. */
void sk_alarm_set_at (SkAlarm *self, gint64 deadline);

/* Like sk_alarm_set_at(), @milliseconds from now. */
void sk_alarm_set (SkAlarm *self, int milliseconds);

/* Stops @self from firing, if it is set. */
void sk_alarm_cancel (SkAlarm *self);

/* Whether @self has yet to fire. */
gboolean sk_alarm_is_set (const SkAlarm *self);

/* The time until the deadline, rounded up to seconds. */
int sk_alarm_get_seconds_left (const SkAlarm *self);
