/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/connection.h"

G_DEFINE_ABSTRACT_TYPE (SkConnection, sk_connection, G_TYPE_OBJECT)

static void
sk_connection_class_init (SkConnectionClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  g_signal_new ("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                JSON_TYPE_OBJECT);
  g_signal_new ("closed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
}

static void
sk_connection_init (SkConnection *self)
{
}

void
sk_connection_send (SkConnection *self, JsonObject *message)
{
  SK_CONNECTION_GET_CLASS (self)->send (self, message);
}

void
sk_connection_close (SkConnection *self)
{
  SK_CONNECTION_GET_CLASS (self)->close (self);
}

SkPacketCounts
sk_connection_count_packets (SkConnection *self)
{
  const SkConnectionClass *klass = SK_CONNECTION_GET_CLASS (self);

  return klass->count_packets != NULL ? klass->count_packets (self) : (SkPacketCounts){ 0 };
}

gint64
sk_connection_get_round_trip (SkConnection *self)
{
  const SkConnectionClass *klass = SK_CONNECTION_GET_CLASS (self);

  return klass->get_round_trip != NULL ? klass->get_round_trip (self) : 0;
}
