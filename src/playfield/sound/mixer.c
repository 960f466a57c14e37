/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/sound/mixer.h"

#include "core/geometry.h"

#include <string.h>

#define CEILING 0.95
/* What is left of the limiter's hold after one frame: it lets go over about a fifth of a second. */
#define RELEASE 0.9999
/* A sound in one ear alone is unpleasant in headphones. */
#define WIDEST_PAN 0.8

static double
count_remaining (const SkVoice *voice)
{
  return voice->clip != NULL ? voice->clip->n_samples - voice->position : 0;
}

static SkVoice *
find_voice (SkMixer *self, const SkClip *clip)
{
  SkVoice *found = self->voices;

  for (SkVoice *voice = self->voices; voice < self->voices + SK_MOST_VOICES; voice++)
    {
      /* Ten rocks that break at once should not be ten times as loud as one. */
      if (voice->clip == clip && voice->position == 0)
        return voice;
      if (count_remaining (voice) < count_remaining (found))
        found = voice;
    }
  *found = (SkVoice){ .clip = clip };
  return found;
}

void
sk_mixer_start (SkMixer *self, const SkClip *clip, double pan, double loudness, double speed)
{
  SkVoice *voice = find_voice (self, clip);
  double angle = (1 + WIDEST_PAN * pan) * G_PI_4;

  voice->speed = speed;
  voice->left_gain = MAX (voice->left_gain, loudness * cos (angle));
  voice->right_gain = MAX (voice->right_gain, loudness * sin (angle));
}

static void
add_voice (SkVoice *voice, float *frames, int n_frames)
{
  for (int i = 0; i < n_frames && count_remaining (voice) > 1; i++)
    {
      int index = (int) voice->position;
      const gint16 *pair = &voice->clip->samples[index];
      double sample = sk_mix (pair[0], pair[1], voice->position - index) / G_MAXINT16;

      frames[2 * i] += sample * voice->left_gain;
      frames[2 * i + 1] += sample * voice->right_gain;
      voice->position += voice->speed;
    }
  if (count_remaining (voice) <= 1)
    voice->clip = NULL;
}

static void
limit (SkMixer *self, double volume, float *frame)
{
  double peak = volume * MAX (fabsf (frame[0]), fabsf (frame[1]));

  self->level = MAX (peak, self->level * RELEASE);
  if (self->level > CEILING)
    volume *= CEILING / self->level;
  frame[0] *= volume;
  frame[1] *= volume;
}

void
sk_mixer_render (SkMixer *self, double volume, float *frames, int n_frames)
{
  memset (frames, 0, 2 * n_frames * sizeof *frames);
  if (sk_mixer_is_playing (self))
    {
      for (int i = 0; i < SK_MOST_VOICES; i++)
        add_voice (&self->voices[i], frames, n_frames);
      for (int i = 0; i < n_frames; i++)
        limit (self, sk_mix (self->volume, volume, (i + 1.0) / n_frames), &frames[2 * i]);
    }
  self->volume = volume;
}

gboolean
sk_mixer_is_playing (const SkMixer *self)
{
  for (int i = 0; i < SK_MOST_VOICES; i++)
    if (self->voices[i].clip != NULL)
      return TRUE;
  return FALSE;
}
