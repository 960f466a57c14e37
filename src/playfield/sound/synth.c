/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/sound/synth.h"

#include "core/geometry.h"
#include "core/random.h"

#define ROOM_SECONDS 0.25
#define GRAINS_PER_SECOND 170.0

/* What a part remembers from one sample to the next. */
typedef struct
{
  SkRandom random;
  double phase;
  double grain;
  double low;
  double band;
} Oscillator;

static int
to_samples (double seconds)
{
  return (int) (seconds * SK_SAMPLE_RATE);
}

/* A state-variable filter, which stays stable while its pitch moves. The scale keeps filtered
 * noise about as loud at any pitch. */
static void
filter_noise (Oscillator *self, double pitch, double level, double damping)
{
  double tuning = 2 * sin (G_PI * pitch / SK_SAMPLE_RATE);
  double noise = level * sk_random_between (&self->random, -1, 1) / sqrt (tuning);

  self->low += tuning * self->band;
  self->band += tuning * (noise - self->low - damping * self->band);
}

static double
brass (double phase, double brightness)
{
  return sin (phase + brightness * sin (phase));
}

/* The next sample. @left falls from 1 to 0 as the part dies away, and takes the overtones along. */
static double
oscillate (Oscillator *self, SkTimbre timbre, double pitch, double left)
{
  double phase = self->phase += SK_TURN * pitch / SK_SAMPLE_RATE;
  double early = left * left * left;

  switch (timbre)
    {
    case SK_TIMBRE_SINE:
      return sin (phase);
    case SK_TIMBRE_CHIME:
      return sin (phase) + early * (0.3 * sin (2 * phase) + 0.2 * early * sin (4 * phase));
    case SK_TIMBRE_BRASS:
      return 0.65 * brass (phase, 0.5 + 1.3 * left) + 0.35 * brass (1.005 * phase, 1.1 * left);
    case SK_TIMBRE_METAL:
      return sin (phase + 1.6 * left * sin (1.41 * phase)) + 0.3 * early * sin (2.76 * phase);
    case SK_TIMBRE_RUMBLE:
      filter_noise (self, pitch, 1, 1.2);
      return self->low;
    case SK_TIMBRE_HISS:
      filter_noise (self, pitch, 1, 0.6);
      return self->band;
    case SK_TIMBRE_GRAVEL:
      self->grain *= 0.992;
      if (sk_random_chance (&self->random, GRAINS_PER_SECOND / SK_SAMPLE_RATE))
        self->grain = sk_random_between (&self->random, 0.4, 2);
      filter_noise (self, pitch, self->grain, 0.5);
      return self->band;
    }
  g_assert_not_reached ();
}

static void
add_part (float *samples, const SkPart *part, guint64 seed)
{
  Oscillator oscillator = { .random = sk_random_new (seed) };
  int n_samples = to_samples (part->length);
  int n_attack = to_samples (part->attack);

  samples += to_samples (part->start);
  for (int i = 0; i < n_samples; i++)
    {
      double remaining = 1 - (double) i / n_samples;
      double pitch = sk_mix (part->end_pitch, part->pitch, remaining * remaining * remaining);
      double left = MIN (1, (double) (n_samples - i) / (n_samples - n_attack));
      /* A corner in the envelope would be heard as a click. */
      double envelope = sk_smooth_step (0, 1, (double) i / n_attack) * left * left * left;

      samples[i] += part->gain * envelope * oscillate (&oscillator, part->timbre, pitch, left);
    }
}

/* Echoes of echoes, each duller than the last, at delays that share no factor. */
static void
add_room (float *samples, int n_samples, double amount)
{
  static const int delays[] = { 1103, 1511, 1949, 2381 };
  g_autofree float *dry = g_memdup2 (samples, n_samples * sizeof *samples);

  for (guint wall = 0; wall < G_N_ELEMENTS (delays); wall++)
    {
      g_autofree float *echo = g_new0 (float, n_samples);
      double dull = 0;

      for (int i = delays[wall]; i < n_samples; i++)
        {
          dull = sk_mix (dull, dry[i - delays[wall]] + 0.55 * echo[i - delays[wall]], 0.35);
          echo[i] = dull;
          samples[i] += amount * dull / 2;
        }
    }
}

/* Takes out what is too low to hear, which would only use up the loudspeaker's travel, and fades
 * the last echoes. Returns the peak. */
static double
polish (float *samples, int n_samples)
{
  double drift = 0;
  double peak = 0;

  for (int i = 0; i < n_samples; i++)
    {
      drift = sk_mix (drift, samples[i], SK_TURN * 45 / SK_SAMPLE_RATE);
      samples[i] =
          (samples[i] - drift) * sk_smooth_step (0, 1, (n_samples - 1 - i) / (0.2 * n_samples));
      peak = MAX (peak, fabsf (samples[i]));
    }
  return peak;
}

static int
count_samples (const SkRecipe *recipe)
{
  int n_samples = 1;

  for (const SkPart *part = recipe->parts; part < recipe->parts + SK_MOST_PARTS; part++)
    n_samples = MAX (n_samples, to_samples (part->start) + to_samples (part->length));
  return n_samples + (recipe->room > 0 ? to_samples (ROOM_SECONDS) : 0);
}

SkClip *
sk_synthesise (const SkRecipe *recipe)
{
  int n_samples = count_samples (recipe);
  g_autofree float *samples = g_new0 (float, n_samples);
  SkClip *clip = g_malloc (sizeof *clip + n_samples * sizeof *clip->samples);
  double scale;

  for (int i = 0; i < SK_MOST_PARTS; i++)
    add_part (samples, &recipe->parts[i], i);
  if (recipe->room > 0)
    add_room (samples, n_samples, recipe->room);
  scale = G_MAXINT16 * recipe->peak / polish (samples, n_samples);

  clip->n_samples = n_samples;
  for (int i = 0; i < n_samples; i++)
    clip->samples[i] = (gint16) (samples[i] * scale);
  return clip;
}
