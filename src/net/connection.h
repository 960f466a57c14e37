/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/json.h"
#include "protocol/protocol.h"

#include <gio/gio.h>

/* A client's end of a link to a host: over a stream, or in memory. It belongs to the thread that
 * made it, emits in that thread's default main context, and never emits from inside a call.
 * A line from the host that is not a JSON object within the limits closes it with an error.
 *
 * Signals:
 *   "message" (JsonObject *message)
 *   "closed" (GError *error)   once, last, and not after sk_connection_close(); @error is NULL
 *                              if the host simply ended the link
 */
#define SK_TYPE_CONNECTION (sk_connection_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkConnection, sk_connection, SK, CONNECTION, GObject)

/* The packets with data that have crossed a link so far, in both directions. */
typedef struct
{
  guint32 n_packets;
  /* Those that were lost, or that arrived while an earlier one was missing. */
  guint32 n_delayed;
} SkPacketCounts;

struct _SkConnectionClass
{
  GObjectClass parent_class;

  void (*send) (SkConnection *self, JsonObject *message);
  void (*close) (SkConnection *self);
  /* NULL if there is no network in between. */
  SkPacketCounts (*count_packets) (SkConnection *self);
  /* May be NULL. */
  gint64 (*get_round_trip) (SkConnection *self);
};

/* Queues @message. It never blocks, and does nothing once the link is closed. */
void sk_connection_send (SkConnection *self, JsonObject *message);

/* Ends the link, once what is queued has gone out, even if the last reference is dropped first. */
void sk_connection_close (SkConnection *self);

/* What the system has counted; all 0 if there is no network in between. */
SkPacketCounts sk_connection_count_packets (SkConnection *self);

/* The latest round trip of a datagram in microseconds, or 0 unless play goes that way. */
gint64 sk_connection_get_round_trip (SkConnection *self);
