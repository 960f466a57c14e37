/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/sound/synth.h"

#define SK_MOST_VOICES 32

/* One clip as it plays. Without a clip, the voice is free. */
typedef struct
{
  const SkClip *clip;
  double position;
  double speed;
  double left_gain;
  double right_gain;
} SkVoice;

/* Adds clips up to stereo that never clips. A plain value that starts as all zeroes. */
typedef struct
{
  SkVoice voices[SK_MOST_VOICES];
  double volume;
  /* The level that the limiter holds down, or less than its ceiling while it does nothing. */
  double level;
} SkMixer;

/* Starts @clip, which must outlive its playing. A @speed of 1 keeps its pitch. When all voices are
 * taken, the one that is nearest to its end makes way. */
void sk_mixer_start (SkMixer *self, const SkClip *clip, double pan, double loudness, double speed);

/* Fills @frames with @n_frames pairs of left and right. A change of @volume is faded in. */
void sk_mixer_render (SkMixer *self, double volume, float *frames, int n_frames);

/* Whether any clip has yet to end. */
gboolean sk_mixer_is_playing (const SkMixer *self);
