/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two threads change one counter, under a GMutex if the argument is "locked". */

#include <glib.h>

static GMutex mutex;
static int counter;

static gpointer
count (gpointer locked)
{
  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (GMutexLocker) locker = locked != NULL ? g_mutex_locker_new (&mutex) : NULL;

      counter++;
    }
  return NULL;
}

int
main (int argc, char **argv)
{
  gpointer locked = GINT_TO_POINTER (argc > 1 && g_str_equal (argv[1], "locked"));
  GThread *thread = g_thread_new ("count", count, locked);

  count (locked);
  g_thread_join (thread);
  g_print ("%d\n", counter);
  return 0;
}
