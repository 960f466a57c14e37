/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trio.h"

typedef struct
{
  void (*test) (Trio *trio);
  SkLimits limits;
} TrioTest;

static void
run (gconstpointer data)
{
  const TrioTest *self = data;
  g_autoptr (RelayedHost) den = relayed_host_new ((SkHostOptions){ .limits = self->limits });
  g_autoptr (Person) ada = person_new_at ("Ada", den->address);
  g_autoptr (Person) bo = person_new_at ("Bo", den->relay_address);
  g_autoptr (Person) cy = person_new_at ("Cy", den->address);

  sk_wait_until (person_find_player (ada, "Cy") != NULL && person_find_player (bo, "Cy") != NULL);
  self->test (&(Trio){ den, ada, bo, cy });
}

void
add_trio_test (const char *path, void (*test) (Trio *trio), const SkLimits *limits)
{
  TrioTest *self = g_new0 (TrioTest, 1);

  self->test = test;
  if (limits != NULL)
    self->limits = *limits;
  g_test_add_data_func_full (path, self, run, g_free);
}
