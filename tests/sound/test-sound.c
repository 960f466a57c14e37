/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/geometry.h"
#include "core/settings.h"
#include "playfield/sound/hush.h"
#include "playfield/sound/mixer.h"

#include <glib/gstdio.h>
#include <signal.h>

#define N_BANDS 16
#define N_SLICES 12
#define SLICE 2400
#define BLOCK 512

/* How loud a clip is in each half octave from 60 Hz, in each of its first twentieths of a second.
 * As a vector it has length 1. */
typedef struct
{
  double levels[N_SLICES * N_BANDS];
} Spectrum;

static const SkClip *
get_clip (SkSound sound)
{
  static SkClip *clips[SK_N_SOUNDS];

  if (clips[sound] == NULL)
    clips[sound] = sk_synthesise (sk_sound_get_recipe (sound));
  return clips[sound];
}

static double
get_sample (const SkClip *clip, int index)
{
  return index < clip->n_samples ? clip->samples[index] / 32767.0 : 0;
}

static double
find_peak (const SkClip *clip, int first, int count)
{
  double peak = 0;

  for (int i = first; i < first + count; i++)
    peak = MAX (peak, fabs (get_sample (clip, i)));
  return peak;
}

static void
test_levels (void)
{
  for (SkSound sound = 0; sound < SK_N_SOUNDS; sound++)
    {
      const SkClip *clip = get_clip (sound);
      double peak = find_peak (clip, 0, clip->n_samples);
      double sum = 0;

      for (int i = 0; i < clip->n_samples; i++)
        sum += get_sample (clip, i);
      g_assert_cmpfloat (peak, >, 0.15);
      g_assert_cmpfloat (peak, <, 0.9);
      g_assert_cmpfloat (fabs (sum) / clip->n_samples, <, 0.001);

      /* No click at either end, and yet it is there within 15 ms. */
      g_assert_cmpfloat (find_peak (clip, 0, 3), <, 0.005);
      g_assert_cmpfloat (find_peak (clip, clip->n_samples - 48, 48), <, 0.001);
      g_assert_cmpfloat (find_peak (clip, 0, 15 * SK_SAMPLE_RATE / 1000), >, 0.005);
    }
}

/* The energy of each slice behind a band-pass filter. */
static double
measure_band (const SkClip *clip, int band, Spectrum *spectrum)
{
  double tuning = 2 * sin (G_PI * 60 * pow (G_SQRT2, band) / SK_SAMPLE_RATE);
  double low = 0;
  double passed = 0;
  double total = 0;

  for (int i = 0; i < MIN (clip->n_samples, N_SLICES * SLICE); i++)
    {
      low += tuning * passed;
      passed += tuning * (get_sample (clip, i) - low - 0.2 * passed);
      spectrum->levels[i / SLICE * N_BANDS + band] += passed * passed;
      total += passed * passed;
    }
  return total;
}

static Spectrum
measure_spectrum (const SkClip *clip)
{
  Spectrum spectrum = { 0 };
  double energies[N_BANDS];
  double total = 0;

  for (int band = 0; band < N_BANDS; band++)
    total += energies[band] = measure_band (clip, band, &spectrum);
  for (guint i = 0; i < G_N_ELEMENTS (spectrum.levels); i++)
    spectrum.levels[i] = sqrt (spectrum.levels[i] / total);

  /* Neither shrill, nor so deep that a laptop would be silent. */
  g_assert_cmpfloat ((energies[N_BANDS - 2] + energies[N_BANDS - 1]) / total, <, 0.1);
  g_assert_cmpfloat ((energies[0] + energies[1] + energies[2]) / total, <, 0.8);
  return spectrum;
}

static void
test_distinct (void)
{
  static Spectrum spectra[SK_N_SOUNDS];

  for (SkSound sound = 0; sound < SK_N_SOUNDS; sound++)
    {
      spectra[sound] = measure_spectrum (get_clip (sound));
      for (SkSound other = 0; other < sound; other++)
        {
          double likeness = 0;

          for (int i = 0; i < N_SLICES * N_BANDS; i++)
            likeness += spectra[sound].levels[i] * spectra[other].levels[i];
          if (likeness > 0.93)
            g_test_fail_printf ("Sounds %d and %d are alike: %.2f", other, sound, likeness);
        }
    }
}

/* The peaks of the left and the right channel. */
static SkVector
find_peaks (const float *frames, gsize n_frames)
{
  SkVector peaks = { 0 };

  for (gsize i = 0; i < n_frames; i++)
    peaks =
        sk_vector (MAX (peaks.x, fabsf (frames[2 * i])), MAX (peaks.y, fabsf (frames[2 * i + 1])));
  return peaks;
}

static SkVector
play_out (SkMixer *mixer)
{
  static float frames[2 * 3 * SK_SAMPLE_RATE];

  sk_mixer_render (mixer, mixer->volume, frames, G_N_ELEMENTS (frames) / 2);
  g_assert_false (sk_mixer_is_playing (mixer));
  return find_peaks (frames, G_N_ELEMENTS (frames) / 2);
}

static void
test_mixes_and_pans (void)
{
  SkMixer mixer = { .volume = 1 };
  SkVector middle;
  SkVector left;
  SkVector both;

  sk_mixer_start (&mixer, get_clip (SK_SOUND_CLANG), 0, 1, 1);
  middle = play_out (&mixer);
  g_assert_cmpfloat_with_epsilon (middle.x, middle.y, 1e-6);

  sk_mixer_start (&mixer, get_clip (SK_SOUND_CLANG), -1, 1, 1);
  left = play_out (&mixer);
  g_assert_cmpfloat (left.x, >, 5 * left.y);
  g_assert_cmpfloat_with_epsilon (sk_vector_length (left), sk_vector_length (middle), 1e-3);

  sk_mixer_start (&mixer, get_clip (SK_SOUND_CLANG), -1, 1, 1);
  sk_mixer_start (&mixer, get_clip (SK_SOUND_GO), 1, 1, 1);
  both = play_out (&mixer);
  g_assert_cmpfloat (MIN (both.x, both.y), >, 0.8 * left.x);

  for (int i = 0; i < 10; i++)
    sk_mixer_start (&mixer, get_clip (SK_SOUND_CLANG), 0, 0.5, 1);
  g_assert_cmpfloat_with_epsilon (play_out (&mixer).x, middle.x / 2, 1e-3);
}

static void
test_never_clips (void)
{
  SkMixer mixer = { .volume = 1 };
  float frames[2 * BLOCK];
  double peak = 0;

  for (int i = 0; i < 4 * SK_MOST_VOICES; i++)
    {
      sk_mixer_start (&mixer, get_clip (i % SK_N_SOUNDS), -1, 1, 1.1);
      sk_mixer_start (&mixer, get_clip (SK_SOUND_LARGE_EXPLOSION), -1, 1, 0.9);
      sk_mixer_render (&mixer, 1, frames, BLOCK);
      peak = MAX (peak, find_peaks (frames, BLOCK).x);
    }
  g_assert_cmpfloat (peak, >, 0.9);
  g_assert_cmpfloat (peak, <, 0.96);
}

static char *
use_disk_driver (void)
{
  char *path = g_build_filename (g_get_user_cache_dir (), "sound.raw", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_setenv ("SDL_AUDIODRIVER", "disk", TRUE);
  g_setenv ("SDL_DISKAUDIOFILE", path, TRUE);
  g_settings_reset (sk_settings_get (), "muted");
  return path;
}

/* Waits until the file holds a sound and then silence. */
static SkVector
await_recording (const char *path)
{
  for (;; g_usleep (5000))
    {
      g_autofree float *frames = NULL;
      gsize size = 0;
      gsize n_frames;

      g_file_get_contents (path, (char **) &frames, &size, NULL);
      n_frames = size / (2 * sizeof *frames);
      if (n_frames > BLOCK && find_peaks (frames + 2 * (n_frames - BLOCK), BLOCK).y == 0
          && find_peaks (frames, n_frames).y > 0)
        return find_peaks (frames, n_frames);
    }
}

static SkVector
record_countdown (double volume, double pan)
{
  g_autofree char *path = use_disk_driver ();
  SkVector peaks;

  g_settings_set_double (sk_settings_get (), "volume", volume);
  sk_sound_play (SK_SOUND_COUNTDOWN, pan);
  peaks = await_recording (path);
  sk_sound_shut_down ();
  g_assert_no_errno (g_unlink (path));
  return peaks;
}

static void
test_reaches_the_device (void)
{
  SkVector loud = record_countdown (1, 1);
  SkVector soft = record_countdown (0.5, 40);

  g_assert_cmpfloat (loud.y, >, 0.3);
  g_assert_cmpfloat (loud.y, >, 5 * loud.x);
  g_assert_cmpfloat_with_epsilon (soft.y, loud.y / 4, 0.005);
}

static void
test_muted (void)
{
  g_autofree char *path = use_disk_driver ();

  g_settings_set_boolean (sk_settings_get (), "muted", TRUE);
  sk_sound_prepare ();
  sk_sound_play (SK_SOUND_LARGE_EXPLOSION, 0);
  sk_sound_shut_down ();
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  g_settings_set_double (sk_settings_get (), "volume", 1);
  sk_sound_play (SK_SOUND_LARGE_EXPLOSION, 0);
  g_settings_set_boolean (sk_settings_get (), "muted", FALSE);
  sk_sound_play (SK_SOUND_CLICK, NAN);
  g_assert_cmpfloat (await_recording (path).y, <, 0.25);
  sk_sound_shut_down ();
}

static void
explode (gpointer has_exploded)
{
  sk_sound_play (SK_SOUND_LARGE_EXPLOSION, 0);
  *(gboolean *) has_exploded = TRUE;
}

static void
test_hushed (void)
{
  g_autofree char *path = use_disk_driver ();
  gboolean has_exploded = FALSE;

  sk_hush_set (TRUE);
  sk_sound_play (SK_SOUND_LARGE_EXPLOSION, 0);
  sk_hush_add_timeout (0, explode, &has_exploded);
  sk_hush_set (FALSE);
  while (!has_exploded)
    g_main_context_iteration (NULL, TRUE);
  sk_sound_shut_down ();
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_false (sk_hush_get ());
}

static gboolean
is_open (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open ("/proc/self/fd", 0, NULL);
  g_autofree char *name = g_path_get_basename (path);
  const char *entry;

  while ((entry = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *link = g_build_filename ("/proc/self/fd", entry, NULL);
      g_autofree char *target = g_file_read_link (link, NULL);

      if (target != NULL && g_str_has_suffix (target, name))
        return TRUE;
    }
  return FALSE;
}

static void
test_rests_when_silent (void)
{
  g_autofree char *path = use_disk_driver ();
  struct sigaction action;

  signal (SIGINT, SIG_DFL);
  signal (SIGTERM, SIG_DFL);
  sk_sound_play (SK_SOUND_CLICK, 0);
  await_recording (path);
  g_assert_no_errno (sigaction (SIGINT, NULL, &action));
  g_assert_true (action.sa_handler == SIG_DFL);
  g_assert_no_errno (sigaction (SIGTERM, NULL, &action));
  g_assert_true (action.sa_handler == SIG_DFL);

  while (is_open (path))
    g_usleep (20000);
  g_assert_no_errno (g_unlink (path));
  sk_sound_play (SK_SOUND_CLICK, 0);
  g_assert_cmpfloat (await_recording (path).y, >, 0.01);
  sk_sound_shut_down ();
}

static void
test_quiet_without_device (void)
{
  if (g_test_subprocess ())
    {
      g_setenv ("SDL_AUDIODRIVER", "alsa", TRUE);
      g_setenv ("AUDIODEV", "no-such-card", TRUE);
      for (SkSound sound = 0; sound < SK_N_SOUNDS; sound++)
        sk_sound_play (sound, 0);
      sk_sound_shut_down ();
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sound/levels", test_levels);
  g_test_add_func ("/sound/distinct", test_distinct);
  g_test_add_func ("/sound/mixes-and-pans", test_mixes_and_pans);
  g_test_add_func ("/sound/never-clips", test_never_clips);
  g_test_add_func ("/sound/reaches-the-device", test_reaches_the_device);
  g_test_add_func ("/sound/muted", test_muted);
  g_test_add_func ("/sound/hushed", test_hushed);
  g_test_add_func ("/sound/rests-when-silent", test_rests_when_silent);
  g_test_add_func ("/sound/quiet-without-device", test_quiet_without_device);
  return g_test_run ();
}
