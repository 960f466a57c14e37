/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/subscribers.h"

#include "core/message.h"

struct SkSubscribers
{
  GHashTable *players;
};

SkSubscribers *
sk_subscribers_new (void)
{
  SkSubscribers *self = g_new (SkSubscribers, 1);

  self->players = g_hash_table_new (NULL, NULL);
  return self;
}

static void
disconnect (gpointer player, gpointer value, gpointer self)
{
  g_signal_handlers_disconnect_by_data (player, self);
}

void
sk_subscribers_free (SkSubscribers *self)
{
  g_hash_table_foreach (self->players, disconnect, self);
  g_hash_table_unref (self->players);
  g_free (self);
}

static void
on_resumed (SkPlayer *player, SkSubscribers *self)
{
  g_signal_handlers_disconnect_by_data (player, self);
  g_hash_table_remove (self->players, player);
}

static void
on_left (SkPlayer *player, SkDeparture departure, SkSubscribers *self)
{
  on_resumed (player, self);
}

void
sk_subscribers_add (SkSubscribers *self, SkPlayer *player)
{
  if (!g_hash_table_add (self->players, player))
    return;
  g_signal_connect (player, "resumed", G_CALLBACK (on_resumed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_left), self);
}

guint
sk_subscribers_count (SkSubscribers *self)
{
  return g_hash_table_size (self->players);
}

static void
send_line (gpointer player, gpointer value, gpointer line)
{
  sk_player_send_line (player, line, SK_DELIVERY_CERTAIN);
}

void
sk_subscribers_send (SkSubscribers *self, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  json_object_unref (message);
  g_hash_table_foreach (self->players, send_line, line);
}
