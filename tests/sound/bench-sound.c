/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How soon a sound reaches the device, and what sound costs. The device is SDL's disk driver,
 * which writes into a pipe at the pace of a sound card. */

#include "playfield/sound/sound.h"

#include <glib-unix.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#define N_TRIALS 41

static _Atomic gint64 heard_at;

static gpointer
listen_to_pipe (gpointer data)
{
  float samples[1024];
  ssize_t size;

  while ((size = read (GPOINTER_TO_INT (data), samples, sizeof samples)) > 0)
    for (gsize i = 0; i < size / sizeof *samples && heard_at == 0; i++)
      if (samples[i] != 0)
        heard_at = g_get_monotonic_time ();
  return NULL;
}

static double
time_one_sound (void)
{
  gint64 start = g_get_monotonic_time ();

  heard_at = 0;
  sk_sound_play (SK_SOUND_PLACE, 0);
  g_usleep (g_random_int_range (250000, 270000));
  return heard_at != 0 ? (heard_at - start) / 1000.0 : G_MAXINT;
}

/* The share of one core, in per cent, over two seconds with this many sounds. */
static double
measure_load (int n_sounds)
{
  clock_t start = clock ();

  for (int i = 0; i < MAX (n_sounds, 1); i++)
    {
      if (n_sounds > 0)
        sk_sound_play (i % SK_N_SOUNDS, 0);
      g_usleep (2 * G_USEC_PER_SEC / MAX (n_sounds, 1));
    }
  return 50.0 * (clock () - start) / CLOCKS_PER_SEC;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (void)
{
  double times[N_TRIALS];
  g_autofree char *path = NULL;
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, NULL))
    return EXIT_FAILURE;
  path = g_strdup_printf ("/proc/self/fd/%d", ends[1]);
  g_setenv ("SDL_DISKAUDIOFILE", path, TRUE);
  g_setenv ("SDL_AUDIODRIVER", "disk", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_thread_unref (g_thread_new ("listener", listen_to_pipe, GINT_TO_POINTER (ends[0])));

  g_print ("first sound, with nothing prepared: %.1f ms\n", time_one_sound ());
  for (int i = 0; i < N_TRIALS; i++)
    times[i] = time_one_sound ();
  qsort (times, N_TRIALS, sizeof *times, compare_times);
  g_print ("later sounds: median %.1f ms, slowest %.1f ms\n", times[N_TRIALS / 2],
           times[N_TRIALS - 1]);
  g_print ("30 sounds a second: %.2f%% of a core\n", measure_load (60));
  g_usleep (5 * G_USEC_PER_SEC);
  g_print ("silence: %.2f%% of a core\n", measure_load (0));
  g_print ("first sound after silence: %.1f ms\n", time_one_sound ());
  sk_sound_shut_down ();
  return EXIT_SUCCESS;
}
