/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/event-log.h"
#include "core/geometry.h"
#include "core/packing.h"
#include "core/random.h"
#include "core/refusal.h"
#include "core/text.h"

static JsonObject *
parse (const char *text)
{
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  return json_node_dup_object (node);
}

/* Stored seeds depend on this sequence: it is SplitMix64's, from a state of 0. */
static void
test_random_sequence (void)
{
  SkRandom random = sk_random_new (0);

  g_assert_cmphex (sk_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (sk_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

static void
test_random_is_even (void)
{
  SkRandom random = sk_random_new (1);
  int counts[6] = { 0 };

  for (int i = 0; i < 60000; i++)
    counts[sk_random_below (&random, G_N_ELEMENTS (counts))]++;
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpint (ABS (counts[i] - 10000), <, 400);
}

static void
test_sweep (void)
{
  double fraction = -1;

  g_assert_true (sk_sweep_circle (sk_vector (-10, 0), sk_vector (20, 0), 2, &fraction));
  g_assert_cmpfloat_with_epsilon (fraction, 0.4, 1e-9);
  g_assert_true (sk_sweep_circle (sk_vector (1, 0), sk_vector (0, 0), 2, &fraction));
  g_assert_cmpfloat (fraction, ==, 0);

  g_assert_false (sk_sweep_circle (sk_vector (-10, 3), sk_vector (20, 0), 2, NULL));
  g_assert_false (sk_sweep_circle (sk_vector (-10, 0), sk_vector (7, 0), 2, NULL));
  g_assert_false (sk_sweep_circle (sk_vector (3, 0), sk_vector (5, 0), 2, NULL));
  g_assert_cmpfloat_with_epsilon (sk_angle_between (0.1, SK_TURN - 0.1), -0.2, 1e-9);
}

static void
test_json_falls_back (void)
{
  g_autoptr (JsonObject) object = parse ("{\"whole\":3.0,\"half\":3.5,\"huge\":4294967299,"
                                         "\"text\":\"3\",\"nothing\":null,\"list\":[1,\"b\"]}");

  g_assert_cmpint (sk_json_get_int (object, "whole", -1), ==, 3);
  g_assert_cmpint (sk_json_get_int (object, "half", -1), ==, -1);
  g_assert_cmpint (sk_json_get_int (object, "huge", -1), ==, G_MAXINT);
  g_assert_cmpint (sk_json_get_int (object, "text", -1), ==, -1);
  g_assert_cmpint (sk_json_get_int (object, "nothing", -1), ==, -1);
  g_assert_cmpint (sk_json_get_int (NULL, "whole", -1), ==, -1);
  g_assert_null (sk_json_get_string (object, "list"));
  g_assert_null (sk_json_get_string_at (object, "list", 0));
  g_assert_cmpstr (sk_json_get_string_at (object, "list", 1), ==, "b");
  g_assert_null (sk_json_get_string_at (object, "list", 2));
  g_assert_cmpuint (sk_json_get_length (object, "text"), ==, 0);
}

static void
test_packing (void)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (JsonObject) object = json_object_new ();
  g_auto (SkUnpacker) unpacker = { 0 };

  sk_pack_uint8 (bytes, 300);
  sk_pack_int16 (bytes, -2);
  sk_pack_int32 (bytes, -70000);
  sk_pack_float (bytes, 1.5);
  sk_pack_float (bytes, INFINITY);
  sk_pack_uint8 (bytes, 7);
  sk_pack_into (bytes, object, "state");

  unpacker = sk_unpacker_new (object, "state");
  g_assert_cmpint (sk_unpack_uint8 (&unpacker), ==, 255);
  g_assert_cmpint (sk_unpack_int16 (&unpacker), ==, -2);
  g_assert_cmpint (sk_unpack_int32 (&unpacker), ==, -70000);
  g_assert_cmpfloat (sk_unpack_float (&unpacker), ==, 1.5);
  g_assert_false (unpacker.failed);
  g_assert_cmpfloat (sk_unpack_float (&unpacker), ==, 0);
  g_assert_true (unpacker.failed);
  g_assert_cmpint (sk_unpack_uint8 (&unpacker), ==, 0);
}

static void
test_refusal_names (void)
{
  for (SkRefusal code = 0; code < SK_N_REFUSALS; code++)
    g_assert_cmpint (sk_refusal_from_string (sk_refusal_to_string (code)), ==, code);
  g_assert_cmpstr (sk_refusal_to_string (SK_REFUSAL_NOT_YOUR_TURN), ==, "not-your-turn");
}

static void
test_text (void)
{
  static const char *const cases[][2] = {
    { "Jo <3 & <b>co", "Jo <3 & <b>co" },
    { "  %s%n\t李雷 ", "%s%n 李雷" },
    { "a\r\n\033[2Jb", "a [2Jb" },
    { "a\xe2\x80\xa8"
      "b",
      "a b" },
    { "Zoe\xcc\x88", "Zoë" },
    { "a\xff", "a\xef\xbf\xbd" },
    { "ééééééééééééé ééé", "ééééééééééééé" },
    { NULL, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *clean = sk_text_clean (cases[i][0], 14);

      g_assert_cmpstr (clean, ==, cases[i][1]);
    }
}

static void
test_text_keeps_its_direction (void)
{
  g_autoptr (GString) text = g_string_new ("ab");
  g_autofree char *clean = sk_text_clean (g_string_insert_unichar (text, 1, 0x202e)->str, 8);

  g_assert_cmpstr (clean, ==, "ab");
}

#define ISOLATED(text) "\xe2\x81\xa8" text "\xe2\x81\xa9"

static void
test_isolation (void)
{
  g_autofree char *plain = sk_text_format ("%s has joined.", "Ada");
  g_autofree char *arabic = sk_text_format ("%s · %d of 2, 100%%s", "محمد", 1);
  g_autofree char *swapped = sk_text_format ("%2$s, %1$s", "Ada", "דן");
  g_autoptr (GString) list = g_string_new (NULL);

  g_assert_cmpstr (plain, ==, "Ada has joined.");
  g_assert_cmpstr (arabic, ==, "\u200e" ISOLATED ("محمد") " · 1 of 2, 100%s");
  g_assert_cmpstr (swapped, ==, "\u200e" ISOLATED ("דן") ", " ISOLATED ("Ada"));

  sk_text_append (list, ", ", "דן");
  sk_text_append (list, ", ", "");
  sk_text_append (list, ", ", "Ada");
  g_assert_cmpstr (list->str, ==, "\u200e" ISOLATED ("דן") ", Ada");
}

static void
test_event_log (void)
{
  SkEventLog log = { 0 };
  SkEventLog earlier = { 0 };

  g_assert_cmpint (sk_event_log_find_since (&log, 0, 10), ==, 0);
  for (int i = 0; i < 1000; i++)
    sk_event_log_add (&log, (SkGameEvent){ .tick = i / 2, .detail = i });

  g_assert_cmpint (log.end, ==, 1000);
  g_assert_cmpint (sk_event_log_get (&log, log.first)->detail, ==, 1000 - SK_EVENT_LOG_SIZE);
  g_assert_cmpint (sk_event_log_find_since (&log, 497, 10), ==, 994);
  g_assert_cmpint (sk_event_log_find_since (&log, 400, 10), ==, 990);
  g_assert_cmpint (sk_event_log_find_since (&log, 500, 10), ==, log.end);

  g_assert_cmpint (sk_event_log_find_new (&log, &earlier), ==, log.first);
  earlier.end = 998;
  g_assert_cmpint (sk_event_log_find_new (&log, &earlier), ==, 998);
  earlier.end = 2000;
  g_assert_cmpint (sk_event_log_find_new (&log, &earlier), ==, log.end);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/core/random/sequence", test_random_sequence);
  g_test_add_func ("/core/random/even", test_random_is_even);
  g_test_add_func ("/core/geometry/sweep", test_sweep);
  g_test_add_func ("/core/json/falls-back", test_json_falls_back);
  g_test_add_func ("/core/event-log", test_event_log);
  g_test_add_func ("/core/packing", test_packing);
  g_test_add_func ("/core/refusal-names", test_refusal_names);
  g_test_add_func ("/core/text/clean", test_text);
  g_test_add_func ("/core/text/direction", test_text_keeps_its_direction);
  g_test_add_func ("/core/text/isolation", test_isolation);
  return g_test_run ();
}
