/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/event-log.h"
#include "games/anti-aircraft/defence/gun.h"
#include "games/anti-aircraft/defence/traffic.h"

/* The state of a defence of the village, and its steps. */

#define SK_DEFENCE_N_WAVES SK_AIR_N_SKIES

#define SK_DEFENCE_N_HOUSES 7
#define SK_DEFENCE_HOUSE_WIDTH 104
#define SK_DEFENCE_HOUSE_HEALTH 3

/* The village has fallen when so many of its houses are ruins. */
#define SK_DEFENCE_FATAL_RUINS 4

/* What each gun scores after a wave, for each house that stands. */
#define SK_DEFENCE_HOUSE_POINTS 10

#define SK_DEFENCE_MOST_PLANES 40
#define SK_DEFENCE_MOST_BULLETS 48
#define SK_DEFENCE_MOST_DROPS 40
#define SK_DEFENCE_MOST_BLASTS 24

typedef enum
{
  /* A plane of the kind in @detail was hit and flies on, or was destroyed. */
  SK_DEFENCE_EVENT_DAMAGED,
  SK_DEFENCE_EVENT_DOWNED,
  /* A drop of the kind in @detail was shot, or a saboteur was caught. */
  SK_DEFENCE_EVENT_STOPPED,
  /* A chain of blasts has @detail links. */
  SK_DEFENCE_EVENT_CHAINED,
  /* A bomb or a saboteur's charge went off on the ground. */
  SK_DEFENCE_EVENT_DETONATED,
  /* The house in @detail lost or gained health. */
  SK_DEFENCE_EVENT_HOUSE_HIT,
  SK_DEFENCE_EVENT_HOUSE_MENDED,
  SK_DEFENCE_EVENT_KNOCKED_OUT,
  SK_DEFENCE_N_EVENTS,
} SkDefenceEvent;

/* A plain value. A plane or a bullet keeps its place while it flies, since a thread points to it.
 */
typedef struct
{
  gboolean is_over;
  /* From 1. */
  int wave;
  /* The ticks left of the rest before this wave; 0 once it has begun. */
  int rest;
  /* The health of each; 0 is a ruin. */
  int houses[SK_DEFENCE_N_HOUSES];
  int n_guns;
  SkDefenceGun guns[SK_MAX_SEATS];
  SkDefencePlane planes[SK_DEFENCE_MOST_PLANES];
  SkDefenceBullet bullets[SK_DEFENCE_MOST_BULLETS];
  int n_drops;
  SkDefenceDrop drops[SK_DEFENCE_MOST_DROPS];
  int n_blasts;
  SkDefenceBlast blasts[SK_DEFENCE_MOST_BLASTS];
  SkEventLog events;
  int tick;

  /* The rest is the host's alone, and in no view. */
  int wave_ticks;
  int ticks_to_launch;
  int n_flights;
  SkRandom random;
} SkDefence;

/* Sets @self to the state before the first tick. */
void sk_defence_init (SkDefence *self, int n_guns, guint64 seed);

/* Gives a latecomer one more gun, which comes down as after a knock-out. */
void sk_defence_add_gun (SkDefence *self);

/* The first part of a tick: guns move and fire, and planes may enter. */
void sk_defence_begin_tick (SkDefence *self, const SkInput *inputs);

/* The second part in this thread. A match has each plane and bullet moved by its own instead. */
void sk_defence_move_all (SkDefence *self);

/* The third part: loads fall, hits are settled, and the wave or the match may end. */
void sk_defence_end_tick (SkDefence *self);

/* Notes an event of this tick. */
void sk_defence_add_event (SkDefence *self, SkDefenceEvent kind, int seat, int detail, int points,
                           SkVector position);

/* Adds @drop, unless there are too many. */
void sk_defence_add_drop (SkDefence *self, SkDefenceDrop drop);

/* Where the middle of @house is. */
int sk_defence_locate_house (int house);

/* How many houses are not ruins. */
int sk_defence_count_houses (const SkDefence *self);

/* How many more may fall to ruin before the village does. It has fallen if this is negative. */
int sk_defence_count_spare_houses (const SkDefence *self);

/* The waves that the village has outlasted. */
int sk_defence_count_waves_held (const SkDefence *self);

/* The points of all guns. */
int sk_defence_get_score (const SkDefence *self);
