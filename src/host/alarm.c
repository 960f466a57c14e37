/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/alarm.h"

#include <time.h>

/* While an alarm is set the thread wakes this often, so a much longer gap means that it could not.
 */
#define LONGEST_NAP (500 * G_TIME_SPAN_MILLISECOND)
#define SHORTEST_SLEEP (1500 * G_TIME_SPAN_MILLISECOND)

struct SkAlarms
{
  GSource source;
  /* Not a GSequence, all of which share one counter without a lock. */
  GTree *by_deadline;
  guint64 last_number;
  gint64 last_run;
  GTimeSpan time_stopped;
  GTimeSpan time_suspended;
  /* Its callback may be NULL. */
  SkAlarm waking;
};

static int
compare_alarms (gconstpointer a, gconstpointer b)
{
  const SkAlarm *first = a;
  const SkAlarm *second = b;

  if (first->deadline != second->deadline)
    return first->deadline < second->deadline ? -1 : 1;
  return (first->number > second->number) - (first->number < second->number);
}

static SkAlarm *
get_earliest (SkAlarms *self)
{
  GTreeNode *first = g_tree_node_first (self->by_deadline);

  return first != NULL ? g_tree_node_key (first) : NULL;
}

static void
schedule (SkAlarms *self)
{
  const SkAlarm *earliest = get_earliest (self);

  g_source_set_ready_time (&self->source,
                           earliest != NULL ? MIN (earliest->deadline, self->last_run + LONGEST_NAP)
                                            : -1);
}

static gboolean
postpone (gpointer alarm, gpointer value, gpointer gap)
{
  ((SkAlarm *) alarm)->deadline += *(const GTimeSpan *) gap;
  return FALSE;
}

static GTimeSpan
measure_time_suspended (void)
{
  struct timespec since_boot = { 0 };

  clock_gettime (CLOCK_BOOTTIME, &since_boot);
  return since_boot.tv_sec * G_TIME_SPAN_SECOND + since_boot.tv_nsec / 1000
         - g_get_monotonic_time ();
}

/* Monotonic time runs on while a process is stopped, but stands still while the machine sleeps. */
static void
notice_sleep (SkAlarms *self)
{
  gint64 now = g_source_get_time (&self->source);
  GTimeSpan gap = now - self->last_run;
  GTimeSpan time_suspended = measure_time_suspended ();

  self->last_run = now;
  if (gap > SHORTEST_SLEEP && get_earliest (self) != NULL)
    {
      g_tree_foreach (self->by_deadline, postpone, &gap);
      self->time_stopped += gap;
    }
  if (time_suspended <= self->time_suspended + SHORTEST_SLEEP)
    return;
  self->time_suspended = time_suspended;
  if (self->waking.callback != NULL)
    sk_alarm_set_at (&self->waking, now);
}

/* Runs before any source is dispatched, so that none sees a deadline that is out of date. */
static gboolean
check (GSource *source)
{
  notice_sleep ((SkAlarms *) source);
  return FALSE;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  SkAlarms *self = (SkAlarms *) source;
  gint64 now = g_source_get_time (source);

  notice_sleep (self);
  for (SkAlarm *alarm = get_earliest (self); alarm != NULL && alarm->deadline <= now;
       alarm = get_earliest (self))
    {
      sk_alarm_cancel (alarm);
      alarm->callback (alarm->user_data);
    }
  schedule (self);
  return G_SOURCE_CONTINUE;
}

SkAlarms *
sk_alarms_new (void)
{
  static GSourceFuncs functions = { .check = check, .dispatch = dispatch };
  SkAlarms *self = (SkAlarms *) g_source_new (&functions, sizeof (SkAlarms));

  self->by_deadline = g_tree_new (compare_alarms);
  self->last_run = g_get_monotonic_time ();
  self->time_suspended = measure_time_suspended ();
  g_source_set_static_name (&self->source, "alarms");
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
sk_alarms_free (SkAlarms *self)
{
  sk_alarm_cancel (&self->waking);
  g_assert (get_earliest (self) == NULL);

  g_tree_unref (self->by_deadline);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
sk_alarms_watch_sleep (SkAlarms *self, GSourceOnceFunc callback, gpointer user_data)
{
  self->waking = sk_alarm_new (self, callback, user_data);
}

gint64
sk_alarms_get_time_awake (SkAlarms *self)
{
  return g_get_monotonic_time () - self->time_stopped;
}

SkAlarm
sk_alarm_new (SkAlarms *alarms, GSourceOnceFunc callback, gpointer user_data)
{
  return (SkAlarm){ .alarms = alarms, .callback = callback, .user_data = user_data };
}

void
sk_alarm_set_at (SkAlarm *self, gint64 deadline)
{
  if (sk_alarm_is_set (self))
    g_tree_remove (self->alarms->by_deadline, self);
  self->deadline = deadline;
  self->number = ++self->alarms->last_number;
  g_tree_insert (self->alarms->by_deadline, self, NULL);
  schedule (self->alarms);
}

void
sk_alarm_set (SkAlarm *self, int milliseconds)
{
  sk_alarm_set_at (self, g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND);
}

void
sk_alarm_cancel (SkAlarm *self)
{
  if (!sk_alarm_is_set (self))
    return;
  g_tree_remove (self->alarms->by_deadline, self);
  self->number = 0;
  schedule (self->alarms);
}

gboolean
sk_alarm_is_set (const SkAlarm *self)
{
  return self->number != 0;
}

int
sk_alarm_get_seconds_left (const SkAlarm *self)
{
  gint64 left = MAX (self->deadline - g_get_monotonic_time (), 0);

  return (int) ((left + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);
}
