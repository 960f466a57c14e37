/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/quota.h"

#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

/* For whatever else the process does, and for telling newcomers that there is no room. */
#define SPARE_DESCRIPTORS 16

static int
or_default (int value, int fallback)
{
  return value > 0 ? value : fallback;
}

SkLimits
sk_limits_complete (SkLimits limits)
{
  return (SkLimits){
    .hello_time = or_default (limits.hello_time, 10000),
    .ping_time = or_default (limits.ping_time, 3000),
    .silence_time = or_default (limits.silence_time, 9000),
    .away_time = or_default (limits.away_time, 60000),
    .again_time = or_default (limits.again_time, 30000),
    .guess_time = or_default (limits.guess_time, 1000),
    .ready_time = or_default (limits.ready_time, 90000),
    .duel_time = or_default (limits.duel_time, 90000),
    .lapse_time = or_default (limits.lapse_time, 900),
    .stand_in_time = or_default (limits.stand_in_time, 1500),
    .crowd_turn_time = or_default (limits.crowd_turn_time, 20000),
    .round_time = or_default (limits.round_time, 600),
    .most_connections = or_default (limits.most_connections, 4096),
    .most_per_address = or_default (limits.most_per_address, 256),
    .most_matches = or_default (limits.most_matches, 2048),
    .most_queued_bytes = or_default (limits.most_queued_bytes, 1 << 20),
  };
}

gboolean
sk_rate_limiter_take (SkRateLimiter *self, int cost, int per_second, int burst)
{
  gint64 now = g_get_monotonic_time ();
  gint64 full_at = MAX (self->full_at, now) + cost * G_TIME_SPAN_SECOND / per_second;

  if (full_at - now > burst * G_TIME_SPAN_SECOND / per_second)
    return FALSE;
  self->full_at = full_at;
  return TRUE;
}

void
sk_descriptors_raise_limit (void)
{
  /* Some systems allow a billion, which slows whatever closes them all before starting a program.
   */
  const rlim_t plenty = 16384;
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= plenty)
    return;
  limit.rlim_cur = MIN (limit.rlim_max, plenty);
  setrlimit (RLIMIT_NOFILE, &limit);
}

static gint64
count_usable_descriptors (void)
{
  return sysconf (_SC_OPEN_MAX) - SPARE_DESCRIPTORS;
}

/* A new descriptor is the lowest free one, so its number says how many are in use at least. Two
 * players take one each, and their match a third. */
gboolean
sk_descriptors_fit_newcomer (int descriptor)
{
  return descriptor < count_usable_descriptors () * 2 / 3;
}

gboolean
sk_descriptors_fit_context (void)
{
  int probe = eventfd (0, EFD_CLOEXEC);

  if (probe < 0)
    return FALSE;
  close (probe);
  return probe < count_usable_descriptors ();
}
