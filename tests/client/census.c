/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/census.h"

#include "support/waiting.h"

G_LOCK_DEFINE_STATIC (living);
/* The name of each object's type. */
static GSList *living;

static GObjectClass *
get_base_class (void)
{
  return g_type_class_peek (G_TYPE_OBJECT);
}

static void
on_finalized (gpointer type_name)
{
  G_LOCK (living);
  living = g_slist_remove (living, type_name);
  G_UNLOCK (living);
}

static void
on_constructed (GObject *object)
{
  gpointer type_name = (gpointer) G_OBJECT_TYPE_NAME (object);

  get_base_class ()->constructed (object);
  g_object_set_data_full (object, "census", type_name, on_finalized);
  G_LOCK (living);
  living = g_slist_prepend (living, type_name);
  G_UNLOCK (living);
}

void
census_watch (GType type)
{
  GObjectClass *klass = g_type_class_ref (type);

  g_assert_true (klass->constructed == get_base_class ()->constructed);
  klass->constructed = on_constructed;
}

static const char *
find_survivor (void)
{
  const char *type_name;

  G_LOCK (living);
  type_name = living != NULL ? living->data : NULL;
  G_UNLOCK (living);
  return type_name;
}

void
census_await_none (void)
{
  gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;
  const char *type_name;

  while ((type_name = find_survivor ()) != NULL)
    sk_iterate_before (deadline, type_name);
}
