/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/suites.h"

int
count_events (const SkSector *sector, SkSpaceEventKind kind)
{
  int count = 0;

  for (int i = sector->events.first; i < sector->events.end; i++)
    count += sk_event_log_get (&sector->events, i)->kind == (int) kind;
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
