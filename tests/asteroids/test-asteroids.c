/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/suites.h"

int
count_incidents (const SkSector *sector, SkIncidentKind kind)
{
  int count = 0;

  for (int i = 0; i < MIN (sector->n_incidents, SK_INCIDENT_MEMORY); i++)
    count += sector->incidents[i].kind == kind;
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
