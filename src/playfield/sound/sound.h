/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The sound effects. All are synthesised. */
typedef enum
{
  SK_SOUND_CLICK,
  SK_SOUND_REFUSED,
  SK_SOUND_CHAT,
  SK_SOUND_CHALLENGE,
  SK_SOUND_COUNTDOWN,
  SK_SOUND_GO,
  SK_SOUND_VICTORY,
  SK_SOUND_DEFEAT,
  SK_SOUND_LEVEL_UP,
  SK_SOUND_REWARD,
  SK_SOUND_ALARM,
  SK_SOUND_PLACE,
  SK_SOUND_MARK_X,
  SK_SOUND_MARK_O,
  SK_SOUND_CANNON,
  SK_SOUND_HEAVY_CANNON,
  SK_SOUND_LASER,
  SK_SOUND_ENEMY_LASER,
  SK_SOUND_SPLASH,
  SK_SOUND_SINKING,
  SK_SOUND_SMALL_EXPLOSION,
  SK_SOUND_LARGE_EXPLOSION,
  SK_SOUND_CRUMBLE,
  SK_SOUND_CLANG,
  SK_SOUND_RICOCHET,
  /* A rumble of a fifth of a second: play it every tenth of a second while an engine runs. */
  SK_SOUND_ENGINE,
  SK_SOUND_WHOOSH,
  SK_SOUND_SHIELD,
  SK_SOUND_RECHARGED,
  SK_N_SOUNDS,
} SkSound;

/* Plays @sound, from the left at a @pan of -1 to the right at 1. For the main thread; it never
 * blocks, and does nothing when muted or without an audio device. */
void sk_sound_play (SkSound sound, double pan);

/* Like sk_sound_play(), at a @loudness from 0 to 1, for something far away. */
void sk_sound_play_softly (SkSound sound, double pan, double loudness);

/* Starts opening the audio device in the background, so that the first sound is on time. */
void sk_sound_prepare (void);

/* Closes the audio device. */
void sk_sound_shut_down (void);
