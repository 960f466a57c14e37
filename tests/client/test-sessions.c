/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What players do at a party and at their own window, on the client's models alone. */

#include "person.h"

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_joining_tests ();
  add_challenge_tests ();
  add_match_tests ();
  add_resuming_tests ();
  add_cup_tests ();
  return g_test_run ();
}
