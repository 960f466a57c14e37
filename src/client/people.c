/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/people.h"

#include "core/object.h"

struct _SkPeople
{
  GObject parent_instance;

  SkPerson people[SK_MAX_SEATS];
  int count;
};

enum
{
  SIGNAL_ADDED,
  SIGNAL_REMOVED,
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkPeople, sk_people, G_TYPE_OBJECT)

/* What becomes of the first person's link is for the session to deal with. */
static void
on_state_changed (SkPeople *self, SkClient *client)
{
  int index = sk_people_find_client (self, client);

  if (index > 0 && sk_client_get_state (client) == SK_CLIENT_CLOSED)
    sk_people_remove (self, index);
}

static void
sk_people_dispose (GObject *object)
{
  sk_people_keep (SK_PEOPLE (object), 0);
  G_OBJECT_CLASS (sk_people_parent_class)->dispose (object);
}

static void
sk_people_class_init (SkPeopleClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_people_dispose;
  signals[SIGNAL_ADDED] = sk_signal_new ("added", SK_TYPE_PEOPLE, 1, SK_TYPE_CLIENT);
  signals[SIGNAL_REMOVED] = sk_signal_new ("removed", SK_TYPE_PEOPLE, 1, SK_TYPE_CLIENT);
  signals[SIGNAL_CHANGED] = sk_signal_new ("changed", SK_TYPE_PEOPLE, 0);
}

static void
sk_people_init (SkPeople *self)
{
}

void
sk_people_add (SkPeople *self, SkClient *client, SkDevice device)
{
  if (self->count == SK_MAX_SEATS)
    return;

  self->people[self->count++] = (SkPerson){ .client = g_object_ref (client), .device = device };
  sk_signal_follow (client, "state-changed", on_state_changed, self);
  g_signal_emit (self, signals[SIGNAL_ADDED], 0, client);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
sk_people_remove (SkPeople *self, int index)
{
  g_autoptr (SkClient) client = self->people[index].client;

  self->count--;
  memmove (&self->people[index], &self->people[index + 1],
           (self->count - index) * sizeof (SkPerson));
  g_signal_handlers_disconnect_by_data (client, self);
  g_signal_emit (self, signals[SIGNAL_REMOVED], 0, client);
  sk_client_quit (client);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
sk_people_keep (SkPeople *self, int n_kept)
{
  for (int i = self->count - 1; i >= n_kept; i = MIN (i, self->count) - 1)
    if (n_kept == 0 || !self->people[i].is_in_cup)
      sk_people_remove (self, i);
}

int
sk_people_count (SkPeople *self)
{
  return self->count;
}

const SkPerson *
sk_people_get (SkPeople *self, int index)
{
  return &self->people[index];
}

SkClient *
sk_people_get_first (SkPeople *self)
{
  return self->count > 0 ? self->people[0].client : NULL;
}

void
sk_people_set_device (SkPeople *self, int index, SkDevice device)
{
  self->people[index].device = device;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
sk_people_set_in_cup (SkPeople *self, int index, gboolean is_in_cup)
{
  self->people[index].is_in_cup = is_in_cup;
}

int
sk_people_find_client (SkPeople *self, SkClient *client)
{
  for (int i = 0; i < self->count; i++)
    if (self->people[i].client == client)
      return i;
  return -1;
}

int
sk_people_find_name (SkPeople *self, const char *name)
{
  for (int i = 0; i < self->count; i++)
    if (g_strcmp0 (sk_client_get_name (self->people[i].client), name) == 0)
      return i;
  return -1;
}

int
sk_people_find_device (SkPeople *self, SkDevice device)
{
  for (int i = 0; i < self->count; i++)
    if (sk_device_equal (self->people[i].device, device))
      return i;
  return -1;
}

void
sk_people_send (SkPeople *self, int index, JsonObject *message)
{
  if (index >= 0 && index < self->count)
    sk_client_send (self->people[index].client, message);
  json_object_unref (message);
}
