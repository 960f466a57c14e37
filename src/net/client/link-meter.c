/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/link-meter.h"

#define SLOW_ROUND_TRIP (150 * G_TIME_SPAN_MILLISECOND)
#define FEWEST_SLOW_ROUND_TRIPS 2

#define FEWEST_DELAYED_PACKETS 4
#define LEAST_DELAYED_PER_CENT 4

void
sk_link_meter_add_counts (SkLinkMeter *self, SkPacketCounts counts)
{
  memmove (self->counts + 1, self->counts, sizeof self->counts - sizeof *self->counts);
  self->counts[0] = counts;
}

void
sk_link_meter_add_round_trip (SkLinkMeter *self, gint64 microseconds)
{
  memmove (self->round_trips + 1, self->round_trips,
           sizeof self->round_trips - sizeof *self->round_trips);
  self->round_trips[0] = microseconds;
}

static gboolean
loses_packets (const SkLinkMeter *self)
{
  const SkPacketCounts *newest = &self->counts[0];
  const SkPacketCounts *oldest = &self->counts[SK_LINK_METER_SAMPLES];
  guint64 n_packets = (guint32) (newest->n_packets - oldest->n_packets);
  guint64 n_delayed = (guint32) (newest->n_delayed - oldest->n_delayed);

  return n_delayed >= FEWEST_DELAYED_PACKETS
         && 100 * n_delayed >= LEAST_DELAYED_PER_CENT * n_packets;
}

gboolean
sk_link_meter_is_poor (const SkLinkMeter *self)
{
  int n_slow = 0;

  for (int i = 0; i < SK_LINK_METER_SAMPLES; i++)
    n_slow += self->round_trips[i] > SLOW_ROUND_TRIP;
  return n_slow >= FEWEST_SLOW_ROUND_TRIPS || loses_packets (self);
}
