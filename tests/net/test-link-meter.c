/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/link-meter.h"

#define QUICK G_TIME_SPAN_MILLISECOND
#define SLOW (250 * G_TIME_SPAN_MILLISECOND)

static void
pass_seconds (SkLinkMeter *meter, int n_seconds, SkPacketCounts each, gint64 round_trip)
{
  for (int i = 0; i < n_seconds; i++)
    {
      SkPacketCounts before = meter->counts[0];

      sk_link_meter_add_counts (meter, (SkPacketCounts){ before.n_packets + each.n_packets,
                                                         before.n_delayed + each.n_delayed });
      sk_link_meter_add_round_trip (meter, round_trip);
    }
}

static void
test_loss_with_quick_round_trips (void)
{
  SkLinkMeter meter = { 0 };

  pass_seconds (&meter, 60, (SkPacketCounts){ 40, 0 }, QUICK);
  g_assert_false (sk_link_meter_is_poor (&meter));
  pass_seconds (&meter, 4, (SkPacketCounts){ 40, 4 }, QUICK);
  g_assert_true (sk_link_meter_is_poor (&meter));
  pass_seconds (&meter, SK_LINK_METER_SAMPLES, (SkPacketCounts){ 40, 0 }, QUICK);
  g_assert_false (sk_link_meter_is_poor (&meter));
}

static void
test_little_loss_is_not_poor (void)
{
  SkLinkMeter busy = { 0 };
  SkLinkMeter quiet = { 0 };

  pass_seconds (&busy, 60, (SkPacketCounts){ 100, 1 }, QUICK);
  g_assert_false (sk_link_meter_is_poor (&busy));
  pass_seconds (&quiet, 1, (SkPacketCounts){ 2, 1 }, SLOW);
  g_assert_false (sk_link_meter_is_poor (&quiet));
}

static void
test_slow_round_trips (void)
{
  SkLinkMeter meter = { 0 };

  for (int i = 0; i < 2; i++)
    {
      pass_seconds (&meter, 1, (SkPacketCounts){ 2, 0 }, SLOW);
      pass_seconds (&meter, 3, (SkPacketCounts){ 2, 0 }, QUICK);
    }
  g_assert_true (sk_link_meter_is_poor (&meter));
  pass_seconds (&meter, 3, (SkPacketCounts){ 2, 0 }, QUICK);
  g_assert_false (sk_link_meter_is_poor (&meter));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link-meter/loss-with-quick-round-trips", test_loss_with_quick_round_trips);
  g_test_add_func ("/link-meter/little-loss-is-not-poor", test_little_loss_is_not_poor);
  g_test_add_func ("/link-meter/slow-round-trips", test_slow_round_trips);
  return g_test_run ();
}
