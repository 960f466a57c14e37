/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/outbox.h"

#include "core/message.h"
#include "protocol/match.h"
#include "protocol/sign-on.h"

#define MOST_UNCONFIRMED 256

JsonObject *
sk_outbox_keep (SkOutbox *self, JsonObject *message)
{
  JsonObject *numbered;

  if (sk_request_has_buttons (message))
    {
      g_clear_pointer (&self->last_buttons, json_object_unref);
      self->last_buttons = json_object_ref (message);
      return message;
    }

  numbered = sk_message_copy (message);
  sk_request_set_serial (numbered, ++self->last_serial);
  g_queue_push_tail (&self->unconfirmed, numbered);
  if (self->unconfirmed.length > MOST_UNCONFIRMED)
    json_object_unref (g_queue_pop_head (&self->unconfirmed));
  return numbered;
}

void
sk_outbox_count_from (SkOutbox *self, gint64 serial)
{
  self->last_serial = CLAMP (serial, 0, G_MAXINT64 / 2);
  for (const GList *item = self->unconfirmed.head; item != NULL; item = item->next)
    sk_request_set_serial (item->data, ++self->last_serial);
}

void
sk_outbox_confirm (SkOutbox *self, gint64 serial)
{
  while (!g_queue_is_empty (&self->unconfirmed)
         && sk_request_read_serial (g_queue_peek_head (&self->unconfirmed)) <= serial)
    json_object_unref (g_queue_pop_head (&self->unconfirmed));
}

void
sk_outbox_send (SkOutbox *self, SkConnection *connection)
{
  for (const GList *item = self->unconfirmed.head; item != NULL; item = item->next)
    sk_connection_send (connection, item->data);
  if (self->last_buttons != NULL)
    sk_connection_send (connection, self->last_buttons);
}

void
sk_outbox_clear (SkOutbox *self)
{
  g_queue_clear_full (&self->unconfirmed, (GDestroyNotify) json_object_unref);
  g_clear_pointer (&self->last_buttons, json_object_unref);
}
