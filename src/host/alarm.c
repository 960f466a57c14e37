/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/alarm.h"

struct SkAlarms
{
  GSource source;
  /* Not a GSequence, all of which share one counter without a lock. */
  GTree *by_deadline;
  guint64 last_number;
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

  g_source_set_ready_time (&self->source, earliest != NULL ? earliest->deadline : -1);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  SkAlarms *self = (SkAlarms *) source;
  gint64 now = g_source_get_time (source);

  for (SkAlarm *alarm = get_earliest (self); alarm != NULL && alarm->deadline <= now;
       alarm = get_earliest (self))
    {
      sk_alarm_cancel (alarm);
      alarm->callback (alarm->user_data);
    }
  return G_SOURCE_CONTINUE;
}

SkAlarms *
sk_alarms_new (void)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  SkAlarms *self = (SkAlarms *) g_source_new (&functions, sizeof (SkAlarms));

  self->by_deadline = g_tree_new (compare_alarms);
  g_source_set_static_name (&self->source, "alarms");
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
sk_alarms_free (SkAlarms *self)
{
  g_assert (get_earliest (self) == NULL);

  g_tree_unref (self->by_deadline);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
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
