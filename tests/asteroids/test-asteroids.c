/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/suites.h"

int
count_events (const SkSector *sector, SkSpaceEventKind kind)
{
  int count = 0;

  for (int i = 0; i < MIN (sector->n_events, SK_SPACE_EVENT_MEMORY); i++)
    count += sector->events[i].kind == kind;
  return count;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_sector_tests ();
  add_classic_tests ();
  add_view_tests ();
  return g_test_run ();
}
