/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/mailbox.h"

typedef struct
{
  SkMailboxFunc handle;
  gpointer message;
  GDestroyNotify destroy;
} Item;

struct SkMailbox
{
  GMutex mutex;
  GQueue items;
  /* NULL once it takes no more messages. */
  GSource *source;
  gpointer owner;
};

static Item *
take (SkMailbox *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  Item *item = g_queue_pop_head (&self->items);

  if (self->items.length == 0 && self->source != NULL)
    g_source_set_ready_time (self->source, -1);
  return item;
}

static void
discard (Item *item)
{
  if (item->destroy != NULL)
    item->destroy (item->message);
  g_free (item);
}

static gboolean
deliver_one (SkMailbox *self)
{
  Item *item = take (self);

  if (item == NULL)
    return FALSE;
  item->handle (self->owner, item->message);
  discard (item);
  return TRUE;
}

static gboolean
deliver (gpointer user_data)
{
  /* A busy sender must not keep the thread from its other sources. */
  const int most_in_a_row = 64;
  SkMailbox *self = sk_mailbox_ref (user_data);

  for (int i = 0; i < most_in_a_row && deliver_one (self); i++)
    continue;
  sk_mailbox_unref (self);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return callback (user_data);
}

SkMailbox *
sk_mailbox_new (GMainContext *context, gpointer owner)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  SkMailbox *self = g_atomic_rc_box_new0 (SkMailbox);

  g_mutex_init (&self->mutex);
  self->owner = owner;
  self->source = g_source_new (&functions, sizeof (GSource));
  g_source_set_static_name (self->source, "mailbox");
  g_source_set_callback (self->source, deliver, self, NULL);
  g_source_attach (self->source, context);
  return self;
}

SkMailbox *
sk_mailbox_ref (SkMailbox *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
finalize (gpointer data)
{
  SkMailbox *self = data;

  g_assert (self->source == NULL);
  g_mutex_clear (&self->mutex);
}

void
sk_mailbox_unref (SkMailbox *self)
{
  g_atomic_rc_box_release_full (self, finalize);
}

gboolean
sk_mailbox_post (SkMailbox *self, SkMailboxFunc handle, gpointer message, GDestroyNotify destroy)
{
  Item *item = g_new (Item, 1);
  gboolean is_open;

  *item = (Item){ handle, message, destroy };
  g_mutex_lock (&self->mutex);
  is_open = self->source != NULL;
  if (is_open)
    {
      g_queue_push_tail (&self->items, item);
      if (self->items.length == 1)
        g_source_set_ready_time (self->source, 0);
    }
  g_mutex_unlock (&self->mutex);

  if (!is_open)
    discard (item);
  return is_open;
}

static void
stop_delivering (SkMailbox *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->source != NULL)
    g_source_destroy (self->source);
  g_clear_pointer (&self->source, g_source_unref);
}

void
sk_mailbox_close (SkMailbox *self)
{
  stop_delivering (self);
  for (Item *item = take (self); item != NULL; item = take (self))
    discard (item);
}
