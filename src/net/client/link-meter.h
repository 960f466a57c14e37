/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/connection.h"

#define SK_LINK_METER_SAMPLES 10

/* Judges a link by its last ten seconds. The latest round trip alone says little: on a link that
 * loses every tenth packet, most are as quick as ever. It starts as zeroes. */
typedef struct
{
  /* The newest first. Each is the total so far. */
  SkPacketCounts counts[SK_LINK_METER_SAMPLES + 1];
  /* The newest first, in microseconds. */
  gint64 round_trips[SK_LINK_METER_SAMPLES];
} SkLinkMeter;

/* Each takes one sample, about once a second. */
void sk_link_meter_add_counts (SkLinkMeter *self, SkPacketCounts counts);
void sk_link_meter_add_round_trip (SkLinkMeter *self, gint64 microseconds);

/* Whether enough has been lost or slow for a player to notice. One mishap is not enough. */
gboolean sk_link_meter_is_poor (const SkLinkMeter *self);
