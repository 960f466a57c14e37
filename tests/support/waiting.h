/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Runs the main loop until @condition holds, and fails after a minute. */
#define sk_wait_until(condition)                                                                   \
  for (gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE; !(condition);)              \
  sk_iterate_before (deadline, G_STRLOC ": " #condition)

static inline gboolean
sk_wake_up (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

/* One turn of that loop. It is short, because another thread may change the condition. */
static inline void
sk_iterate_before (gint64 deadline, const char *what)
{
  guint timer = g_timeout_add (20, sk_wake_up, NULL);

  if (g_get_monotonic_time () > deadline)
    g_error ("Waited in vain: %s", what);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
}

/* Drops the last reference to @object that is not an unfinished operation's, and waits for those.
 */
static inline void
sk_await_finalized (gpointer object)
{
  GWeakRef weak;
  GObject *left;

  g_weak_ref_init (&weak, object);
  g_object_unref (object);
  for (gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;
       (left = g_weak_ref_get (&weak)) != NULL;)
    {
      const char *type = G_OBJECT_TYPE_NAME (left);

      g_object_unref (left);
      sk_iterate_before (deadline, type);
    }
  g_weak_ref_clear (&weak);
}
