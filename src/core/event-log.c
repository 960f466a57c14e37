/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/event-log.h"

SkGameEvent *
sk_event_log_add (SkEventLog *self, SkGameEvent event)
{
  SkGameEvent *added = sk_event_log_edit (self, self->end++);

  self->first = MAX (self->first, self->end - SK_EVENT_LOG_SIZE);
  *added = event;
  return added;
}

const SkGameEvent *
sk_event_log_get (const SkEventLog *self, int number)
{
  return &self->ring[(guint) number % SK_EVENT_LOG_SIZE];
}

SkGameEvent *
sk_event_log_edit (SkEventLog *self, int number)
{
  return &self->ring[(guint) number % SK_EVENT_LOG_SIZE];
}

int
sk_event_log_find_since (const SkEventLog *self, int tick, int most)
{
  int number = MAX (self->first, self->end - most);

  while (number < self->end && sk_event_log_get (self, number)->tick < tick)
    number++;
  return number;
}

int
sk_event_log_find_new (const SkEventLog *self, const SkEventLog *earlier)
{
  return CLAMP (earlier->end, self->first, self->end);
}
