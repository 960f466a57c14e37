/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What players do at a party and at their own window, on the client's models alone. */

#include "client/census.h"
#include "client/match-recorder.h"
#include "client/person.h"

static void
watch_models (void)
{
  const GType types[] = {
    SK_TYPE_CHALLENGE, SK_TYPE_CHAT_LINE,       SK_TYPE_CHAT_MODEL,     SK_TYPE_CLIENT,
    SK_TYPE_CUP_MODEL, SK_TYPE_EMBEDDED_SERVER, SK_TYPE_HOST,           SK_TYPE_MATCH_CLIENT,
    SK_TYPE_ROSTER,    SK_TYPE_ROSTER_ITEM,     SK_TYPE_MATCH_RECORDER, SK_TYPE_SESSION,
  };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    census_watch (types[i]);
}

int
main (int argc, char **argv)
{
  int status;

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_handover_tests ();
  add_joining_tests ();
  add_challenge_tests ();
  add_match_tests ();
  add_party_tests ();
  add_resuming_tests ();
  add_continuing_tests ();
  add_recovery_tests ();
  add_cup_tests ();
  add_screen_tests ();
  add_table_tests ();

  watch_models ();
  status = g_test_run ();
  census_await_none ();
  return status;
}
