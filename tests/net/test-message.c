/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/message.h"
#include "core/refusal.h"

static void
test_takes_json (void)
{
  static const char *const lines[] = {
    "{}",
    " \t{ \"a\" : [ ] , \"b\" : { } } \r",
    "{\"a\":[true,false,null,0,-0,-12,1.5,1e3,1E-3,-1.25e+2]}",
    "{\"a\":\"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u00e9\\uD83D\\ude00 李\"}",
    "{\"a\":\"[[[[[[[[[[[[[[[[[[[[\"}",
    "{\"a\":[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]}",
    "{\"a\":1,\"a\":2}",
    "{\"a\":123456789012345678901234567890}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (JsonObject) message = sk_message_parse (lines[i], strlen (lines[i]), NULL);

      g_test_message ("%s", lines[i]);
      g_assert_nonnull (message);
    }
}

static void
test_refuses_the_rest (void)
{
  static const char *const lines[] = {
    "",
    "[]",
    "1",
    "null",
    "{",
    "{}{}",
    "{} x",
    "var a={}",
    "{'a':1}",
    "{a:1}",
    "{\"a\"}",
    "{\"a\":1,}",
    "{\"a\":[1,]}",
    "{\"a\":01}",
    "{\"a\":5e311}",
    "{\"a\":1e}",
    "{\"a\":1.}",
    "{\"a\":-}",
    "{\"a\":0x10}",
    "{\"a\":NaN}",
    "{\"a\":tru}",
    "{/*c*/}",
    "{\"a\":\"\t\"}",
    "{\"a\":\"\\x\"}",
    "{\"a\":\"\\",
    "{\"a\":\"\\u12\"}",
    "{\"a\":\"\\u0000\"}",
    "{\"a\":\"\\ud83d\"}",
    "{\"a\":\"\\ude00\"}",
    "{\"a\":\"\\ud83d\\u0041\"}",
    "{\"a\":\"\xc3\"}",
    "{\"a\":\"\xed\xa0\x80\"}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("Case %" G_GSIZE_FORMAT, i);
      g_assert_null (sk_message_parse (lines[i], strlen (lines[i]), &error));
      g_assert_error (error, SK_REFUSAL, SK_REFUSAL_BAD_MESSAGE);
    }
  g_assert_null (sk_message_parse ("{}\0", 3, NULL));
  g_assert_null (sk_message_parse ("{}", 1, NULL));
}

/* What counts is a number's value, and not how long it is. */
static void
test_long_numbers (void)
{
  static const struct
  {
    const char *start;
    gsize n_zeros;
    gboolean fits;
  } cases[] = {
    { "0.", 400, TRUE }, { "1", 308, TRUE },   { "-1", 308, TRUE },
    { "2", 308, FALSE }, { "-2", 308, FALSE }, { "1", 400, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *zeros = g_strnfill (cases[i].n_zeros, '0');
      g_autofree char *line = g_strconcat ("{\"a\":", cases[i].start, zeros, "}", NULL);
      g_autoptr (JsonObject) message = sk_message_parse (line, strlen (line), NULL);

      g_assert_cmpint (message != NULL, ==, cases[i].fits);
    }
}

static void
test_nesting (void)
{
  g_autofree char *brackets = g_strnfill (200000, '[');
  g_autofree char *line = g_strconcat ("{\"a\":", brackets, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (sk_message_parse (line, strlen (line), &error));
  g_assert_error (error, SK_REFUSAL, SK_REFUSAL_TOO_LONG);
}

static void
test_round_trip (void)
{
  const char *text = "a\n\"b\"\\\x1b\x1f\x7f 李 😀";
  g_autoptr (JsonObject) message = sk_json_new_message (text);
  g_autoptr (GBytes) bytes = sk_message_to_bytes (message);
  gsize size;
  const char *line = g_bytes_get_data (bytes, &size);
  g_autoptr (JsonObject) copy = sk_message_parse (line, size, NULL);

  g_assert_true (memchr (line, '\n', size) == line + size - 1);
  g_assert_cmpstr (sk_json_get_string (copy, "type"), ==, text);
}

static void
test_copy (void)
{
  const char *line = "{\"a\":[1,2.5,null,true,\"b\",[],{\"c\":{}}]}";
  g_autoptr (JsonObject) message = sk_message_parse (line, strlen (line), NULL);
  g_autoptr (JsonObject) copy = sk_message_copy (message);
  g_autofree char *text = sk_json_to_string (copy);

  g_assert_cmpstr (text, ==, line);
  g_assert_true (sk_json_get_string_at (copy, "a", 4) != sk_json_get_string_at (message, "a", 4));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/message/takes-json", test_takes_json);
  g_test_add_func ("/message/refuses-the-rest", test_refuses_the_rest);
  g_test_add_func ("/message/long-numbers", test_long_numbers);
  g_test_add_func ("/message/nesting", test_nesting);
  g_test_add_func ("/message/round-trip", test_round_trip);
  g_test_add_func ("/message/copy", test_copy);
  return g_test_run ();
}
