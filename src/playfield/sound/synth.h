/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/sound/sound.h"

#define SK_SAMPLE_RATE 48000
#define SK_MOST_PARTS 9

typedef enum
{
  /* A pure tone: thumps, drops and glides. */
  SK_TIMBRE_SINE,
  /* A struck bar, whose overtones die first. */
  SK_TIMBRE_CHIME,
  /* Two bright tones, slightly out of tune with each other. */
  SK_TIMBRE_BRASS,
  /* Overtones that belong to no note. */
  SK_TIMBRE_METAL,
  /* The noise below the pitch. */
  SK_TIMBRE_RUMBLE,
  /* The noise around the pitch. */
  SK_TIMBRE_HISS,
  /* Scattered grains around the pitch. */
  SK_TIMBRE_GRAVEL,
} SkTimbre;

/* One layer of an effect. It swells for @attack, and has died away after @length. Its pitch glides
 * from the first to the second, quickly at first. Times are in seconds, and pitches in hertz. */
typedef struct
{
  SkTimbre timbre;
  double start;
  double attack;
  double length;
  double pitch;
  double end_pitch;
  double gain;
} SkPart;

/* How to make one effect. */
typedef struct
{
  /* The level of the loudest sample, from 0 to 1. */
  double peak;
  /* How much of it comes back as reverberation. */
  double room;
  /* The share by which the pitch may differ each time, so that repeats do not tire the ear. */
  double variation;
  /* Those that are not used have no length. */
  SkPart parts[SK_MOST_PARTS];
} SkRecipe;

/* An effect as mono samples, which begin and end in silence. */
typedef struct
{
  int n_samples;
  gint16 samples[];
} SkClip;

/* The recipe for @sound. */
const SkRecipe *sk_sound_get_recipe (SkSound sound);

/* The sound of @recipe, which is the same each time. Free it with g_free(). */
SkClip *sk_synthesise (const SkRecipe *recipe);
