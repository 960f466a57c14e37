/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/sound/synth.h"

/* The tunes share one pentatonic scale, so that any two of them sound well together. */
#define A2 110.0
#define C3 130.8
#define E3 164.8
#define G3 196.0
#define A3 220.0
#define C4 261.6
#define D4 293.7
#define E4 329.6
#define G4 392.0
#define A4 440.0
#define C5 523.3
#define D5 587.3
#define E5 659.3
#define G5 784.0
#define A5 880.0
#define C6 1046.5
#define D6 1174.7
#define E6 1318.5
#define G6 1568.0
#define C7 2093.0

/* Peak, room and variation. Then for each part: timbre, start, attack, length, pitch, end pitch
 * and gain. */
/* clang-format off */
static const SkRecipe recipes[SK_N_SOUNDS] = {
  [SK_SOUND_CLICK] = { 0.25, 0, 0.02, {
    { SK_TIMBRE_CHIME,  0,    0.001, 0.05,  1250, 1100, 1 },
    { SK_TIMBRE_HISS,   0,    0.001, 0.015, 3600, 2800, 0.3 },
  } },
  [SK_SOUND_REFUSED] = { 0.3, 0, 0, {
    { SK_TIMBRE_BRASS,  0,    0.006, 0.13,  G3,   G3,   1 },
    { SK_TIMBRE_BRASS,  0.1,  0.006, 0.22,  E3,   E3,   1 },
  } },
  [SK_SOUND_CHAT] = { 0.26, 0.15, 0, {
    { SK_TIMBRE_SINE,   0,    0.004, 0.09,  620,  A5,   0.8 },
    { SK_TIMBRE_CHIME,  0.07, 0.003, 0.25,  E6,   E6,   0.7 },
  } },
  [SK_SOUND_CHALLENGE] = { 0.4, 0.25, 0, {
    { SK_TIMBRE_BRASS,  0,    0.01,  0.16,  G4,   G4,   0.8 },
    { SK_TIMBRE_BRASS,  0.12, 0.01,  0.16,  G4,   G4,   0.8 },
    { SK_TIMBRE_BRASS,  0.24, 0.012, 0.6,   D5,   D5,   1 },
    { SK_TIMBRE_CHIME,  0.24, 0.003, 0.6,   G5,   G5,   0.4 },
  } },
  [SK_SOUND_COUNTDOWN] = { 0.34, 0.12, 0, {
    { SK_TIMBRE_CHIME,  0,    0.003, 0.28,  C5,   C5,   1 },
    { SK_TIMBRE_SINE,   0,    0.003, 0.1,   C4,   C4,   0.4 },
  } },
  [SK_SOUND_GO] = { 0.44, 0.25, 0, {
    { SK_TIMBRE_CHIME,  0,    0.003, 0.65,  C6,   C6,   1 },
    { SK_TIMBRE_CHIME,  0,    0.003, 0.6,   G5,   G5,   0.6 },
    { SK_TIMBRE_BRASS,  0,    0.008, 0.45,  C5,   C5,   0.6 },
  } },
  [SK_SOUND_VICTORY] = { 0.55, 0.3, 0, {
    { SK_TIMBRE_BRASS,  0,    0.008, 0.25,  G4,   G4,   0.9 },
    { SK_TIMBRE_BRASS,  0.11, 0.008, 0.25,  C5,   C5,   0.9 },
    { SK_TIMBRE_BRASS,  0.22, 0.008, 0.25,  E5,   E5,   0.9 },
    { SK_TIMBRE_BRASS,  0.33, 0.008, 0.35,  G5,   G5,   0.9 },
    { SK_TIMBRE_BRASS,  0.55, 0.012, 1.1,   C5,   C5,   0.6 },
    { SK_TIMBRE_BRASS,  0.55, 0.012, 1.1,   E5,   E5,   0.5 },
    { SK_TIMBRE_BRASS,  0.55, 0.012, 1.1,   G5,   G5,   0.5 },
    { SK_TIMBRE_CHIME,  0.55, 0.003, 1.2,   C6,   C6,   0.7 },
    { SK_TIMBRE_SINE,   0.55, 0.01,  1,     C3,   C3,   0.5 },
  } },
  [SK_SOUND_DEFEAT] = { 0.42, 0.3, 0, {
    { SK_TIMBRE_BRASS,  0,    0.012, 0.45,  E4,   E4,   0.9 },
    { SK_TIMBRE_BRASS,  0.24, 0.015, 0.45,  D4,   D4,   0.85 },
    { SK_TIMBRE_BRASS,  0.48, 0.015, 0.45,  C4,   C4,   0.8 },
    { SK_TIMBRE_BRASS,  0.74, 0.02,  1,     A3,   A3,   0.8 },
    { SK_TIMBRE_SINE,   0.74, 0.02,  1,     E3,   E3,   0.4 },
    { SK_TIMBRE_SINE,   0.74, 0.02,  1,     A2,   A2,   0.4 },
  } },
  [SK_SOUND_LEVEL_UP] = { 0.42, 0.3, 0, {
    { SK_TIMBRE_CHIME,  0,    0.003, 0.3,   D5,   D5,   0.8 },
    { SK_TIMBRE_CHIME,  0.07, 0.003, 0.3,   G5,   G5,   0.8 },
    { SK_TIMBRE_CHIME,  0.14, 0.003, 0.3,   A5,   A5,   0.8 },
    { SK_TIMBRE_CHIME,  0.21, 0.003, 0.4,   D6,   D6,   0.8 },
    { SK_TIMBRE_CHIME,  0.28, 0.003, 0.7,   G6,   G6,   0.8 },
    { SK_TIMBRE_BRASS,  0.28, 0.02,  0.6,   G4,   G4,   0.4 },
  } },
  [SK_SOUND_REWARD] = { 0.32, 0.2, 0, {
    { SK_TIMBRE_CHIME,  0,    0.002, 0.14,  G6,   G6,   0.8 },
    { SK_TIMBRE_CHIME,  0.06, 0.002, 0.4,   C7,   C7,   1 },
    { SK_TIMBRE_SINE,   0.06, 0.004, 0.25,  C6,   C6,   0.3 },
  } },
  [SK_SOUND_ALARM] = { 0.32, 0.1, 0, {
    { SK_TIMBRE_BRASS,  0,    0.01,  0.22,  A5,   A5,   1 },
    { SK_TIMBRE_BRASS,  0.15, 0.01,  0.22,  622,  622,  1 },
    { SK_TIMBRE_BRASS,  0.3,  0.01,  0.22,  A5,   A5,   1 },
    { SK_TIMBRE_BRASS,  0.45, 0.01,  0.26,  622,  622,  1 },
  } },
  [SK_SOUND_PLACE] = { 0.42, 0, 0.04, {
    { SK_TIMBRE_SINE,   0,    0.002, 0.13,  280,  150,  1 },
    { SK_TIMBRE_CHIME,  0,    0.001, 0.06,  520,  480,  0.5 },
    { SK_TIMBRE_HISS,   0,    0.001, 0.03,  1700, 900,  0.35 },
  } },
  [SK_SOUND_MARK_X] = { 0.36, 0.1, 0.02, {
    { SK_TIMBRE_HISS,   0,    0.012, 0.13,  1900, 3400, 0.4 },
    { SK_TIMBRE_CHIME,  0,    0.002, 0.16,  E5,   E5,   0.8 },
    { SK_TIMBRE_HISS,   0.15, 0.012, 0.14,  2300, 4000, 0.4 },
    { SK_TIMBRE_CHIME,  0.15, 0.002, 0.26,  A5,   A5,   0.9 },
  } },
  [SK_SOUND_MARK_O] = { 0.36, 0.1, 0.02, {
    { SK_TIMBRE_HISS,   0,    0.09,  0.34,  900,  2100, 0.25 },
    { SK_TIMBRE_CHIME,  0,    0.003, 0.4,   D4,   D4,   1 },
    { SK_TIMBRE_SINE,   0.02, 0.08,  0.34,  A4,   D5,   0.45 },
  } },
  [SK_SOUND_CANNON] = { 0.55, 0.12, 0.06, {
    { SK_TIMBRE_SINE,   0,    0.001, 0.16,  260,  70,   1 },
    { SK_TIMBRE_RUMBLE, 0,    0.001, 0.24,  3200, 260,  0.9 },
    { SK_TIMBRE_HISS,   0,    0.001, 0.04,  3000, 1500, 0.5 },
  } },
  [SK_SOUND_HEAVY_CANNON] = { 0.75, 0.3, 0.05, {
    { SK_TIMBRE_SINE,   0,    0.002, 0.42,  150,  44,   1 },
    { SK_TIMBRE_RUMBLE, 0,    0.002, 0.2,   2600, 300,  0.8 },
    { SK_TIMBRE_RUMBLE, 0,    0.015, 0.8,   480,  110,  0.8 },
  } },
  [SK_SOUND_LASER] = { 0.28, 0.1, 0.05, {
    { SK_TIMBRE_BRASS,  0,    0.002, 0.17,  1900, 420,  0.7 },
    { SK_TIMBRE_SINE,   0,    0.002, 0.14,  950,  210,  0.7 },
    { SK_TIMBRE_HISS,   0,    0.001, 0.04,  4500, 2500, 0.2 },
  } },
  [SK_SOUND_ENEMY_LASER] = { 0.28, 0.15, 0.05, {
    { SK_TIMBRE_METAL,  0,    0.004, 0.27,  620,  170,  1 },
    { SK_TIMBRE_BRASS,  0,    0.004, 0.2,   310,  120,  0.5 },
  } },
  [SK_SOUND_SPLASH] = { 0.48, 0.15, 0.07, {
    { SK_TIMBRE_SINE,   0,    0.003, 0.11,  170,  460,  0.9 },
    { SK_TIMBRE_HISS,   0.01, 0.04,  0.6,   1300, 3300, 0.6 },
    { SK_TIMBRE_RUMBLE, 0,    0.01,  0.3,   900,  300,  0.5 },
    { SK_TIMBRE_GRAVEL, 0.12, 0.08,  0.6,   2400, 3800, 0.25 },
    { SK_TIMBRE_SINE,   0.2,  0.004, 0.06,  600,  1200, 0.2 },
    { SK_TIMBRE_SINE,   0.33, 0.004, 0.05,  800,  1500, 0.14 },
  } },
  [SK_SOUND_SINKING] = { 0.6, 0.3, 0.02, {
    { SK_TIMBRE_RUMBLE, 0,    0.01,  1.6,   600,  90,   0.9 },
    { SK_TIMBRE_METAL,  0.05, 0.25,  1.4,   150,  62,   0.5 },
    { SK_TIMBRE_HISS,   0.2,  0.3,   1.3,   1500, 500,  0.2 },
    { SK_TIMBRE_SINE,   0.55, 0.006, 0.1,   190,  420,  0.35 },
    { SK_TIMBRE_SINE,   0.75, 0.006, 0.09,  260,  560,  0.3 },
    { SK_TIMBRE_SINE,   0.92, 0.006, 0.1,   170,  380,  0.28 },
    { SK_TIMBRE_SINE,   1.1,  0.006, 0.08,  320,  680,  0.2 },
    { SK_TIMBRE_SINE,   1.3,  0.006, 0.08,  380,  800,  0.12 },
  } },
  [SK_SOUND_SMALL_EXPLOSION] = { 0.6, 0.15, 0.1, {
    { SK_TIMBRE_RUMBLE, 0,    0.002, 0.48,  2000, 220,  1 },
    { SK_TIMBRE_SINE,   0,    0.002, 0.22,  170,  58,   0.6 },
    { SK_TIMBRE_GRAVEL, 0.02, 0.02,  0.42,  2600, 1200, 0.5 },
  } },
  [SK_SOUND_LARGE_EXPLOSION] = { 0.85, 0.3, 0.07, {
    { SK_TIMBRE_RUMBLE, 0,    0.002, 0.4,   3000, 300,  0.8 },
    { SK_TIMBRE_RUMBLE, 0,    0.03,  1.5,   620,  80,   1 },
    { SK_TIMBRE_SINE,   0,    0.003, 0.75,  110,  36,   0.9 },
    { SK_TIMBRE_RUMBLE, 0.13, 0.01,  0.6,   1200, 160,  0.6 },
    { SK_TIMBRE_GRAVEL, 0.1,  0.1,   1.2,   2000, 600,  0.35 },
  } },
  [SK_SOUND_CRUMBLE] = { 0.5, 0.1, 0.14, {
    { SK_TIMBRE_GRAVEL, 0,    0.002, 0.42,  1500, 600,  1 },
    { SK_TIMBRE_GRAVEL, 0.02, 0.01,  0.36,  480,  260,  0.9 },
    { SK_TIMBRE_RUMBLE, 0,    0.002, 0.16,  800,  180,  0.6 },
  } },
  [SK_SOUND_CLANG] = { 0.4, 0.15, 0.06, {
    { SK_TIMBRE_METAL,  0,    0.001, 0.42,  740,  735,  1 },
    { SK_TIMBRE_METAL,  0,    0.001, 0.22,  1710, 1700, 0.45 },
    { SK_TIMBRE_HISS,   0,    0.001, 0.03,  4000, 2500, 0.6 },
  } },
  [SK_SOUND_RICOCHET] = { 0.26, 0.2, 0.14, {
    { SK_TIMBRE_METAL,  0,    0.001, 0.05,  1400, 1380, 0.7 },
    { SK_TIMBRE_SINE,   0.01, 0.01,  0.3,   3600, 1900, 1 },
    { SK_TIMBRE_HISS,   0.01, 0.02,  0.26,  3600, 2000, 0.3 },
  } },
  [SK_SOUND_ENGINE] = { 0.2, 0, 0.08, {
    { SK_TIMBRE_RUMBLE, 0,    0.07,  0.2,   260,  260,  1 },
    { SK_TIMBRE_RUMBLE, 0.04, 0.07,  0.18,  200,  200,  0.8 },
    { SK_TIMBRE_HISS,   0,    0.08,  0.22,  620,  620,  0.15 },
  } },
  [SK_SOUND_WHOOSH] = { 0.32, 0.1, 0.08, {
    { SK_TIMBRE_HISS,   0,    0.12,  0.5,   350,  1900, 1 },
    { SK_TIMBRE_RUMBLE, 0,    0.02,  0.4,   300,  700,  0.4 },
  } },
  [SK_SOUND_SHIELD] = { 0.32, 0.3, 0, {
    { SK_TIMBRE_SINE,   0,    0.03,  0.6,   A3,   A4,   0.8 },
    { SK_TIMBRE_SINE,   0,    0.03,  0.6,   224,  447,  0.6 },
    { SK_TIMBRE_METAL,  0.04, 0.1,   0.55,  E5,   E6,   0.25 },
    { SK_TIMBRE_HISS,   0,    0.12,  0.5,   2500, 5200, 0.12 },
  } },
  [SK_SOUND_RECHARGED] = { 0.26, 0.15, 0, {
    { SK_TIMBRE_SINE,   0,    0.015, 0.16,  G4,   D6,   0.6 },
    { SK_TIMBRE_CHIME,  0.11, 0.002, 0.28,  D6,   D6,   1 },
  } },
};
/* clang-format on */

const SkRecipe *
sk_sound_get_recipe (SkSound sound)
{
  return &recipes[sound];
}
