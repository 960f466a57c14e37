/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* In bytes, without the line break. */
#define SK_LONGEST_LINE 16384

/* What a host puts up with. A member that is 0 gets the default that docs/protocol.md states. */
typedef struct
{
  /* All in milliseconds. */
  int hello_time;
  int ping_time;
  int silence_time;
  int away_time;
  int again_time;
  int guess_time;
  int ready_time;
  int duel_time;
  /* The silence after which a real-time match stops waiting for a window on another machine. */
  int lapse_time;
  /* With three or more people: the silence before a computer stands in, and a turn on a host that
   * has no clock. */
  int stand_in_time;
  int crowd_turn_time;
  /* A round in which only computers move. */
  int round_time;

  int most_connections;
  int most_per_address;
  int most_matches;
  int most_queued_bytes;
} SkLimits;

/* A rate limit: how much has been used up of a burst that fills again with time. Starts as 0. */
typedef struct
{
  gint64 full_at;
} SkRateLimiter;

/* @limits with the defaults filled in. */
SkLimits sk_limits_complete (SkLimits limits);

/* Takes @cost from a store of @burst that regains @per_second, if that much is left. */
gboolean sk_rate_limiter_take (SkRateLimiter *self, int cost, int per_second, int burst);

/* Lets the process open as many descriptors as the system allows it. */
void sk_descriptors_raise_limit (void);

/* Whether a newcomer who was given @descriptor leaves enough for the others' matches. */
gboolean sk_descriptors_fit_newcomer (int descriptor);

/* Whether a main context can be made. GLib ends the process if it finds no descriptor for one. */
gboolean sk_descriptors_fit_context (void);
