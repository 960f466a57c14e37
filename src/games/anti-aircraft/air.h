/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "core/geometry.h"

/* The state of a game of Anti-Aircraft, and its steps. Lengths are in units of the sky, whatever
 * the window's size, and speeds in units a tick. */

#define SK_AIR_WIDTH 960
#define SK_AIR_HEIGHT 600

#define SK_AIR_MOST_GUNS 2
#define SK_AIR_GUN_WIDTH 60
#define SK_AIR_GUN_HEIGHT 24
#define SK_AIR_GUN_TOP 522
#define SK_AIR_GUN_SPEED 6

#define SK_AIR_N_BULLETS 30
#define SK_AIR_BULLET_RADIUS 5
#define SK_AIR_BULLET_SPEED 11
#define SK_AIR_MUZZLE (SK_AIR_GUN_TOP - 44)

#define SK_AIR_N_PLANES 20
#define SK_AIR_POINTS 10

typedef enum
{
  SK_AIR_BIPLANE,
  /* Rises and falls in waves. */
  SK_AIR_STUNT_PLANE,
  /* Swoops down in the middle of the sky. */
  SK_AIR_DIVER,
  /* Dashes, hovers, and dashes again. */
  SK_AIR_HELICOPTER,
  /* Small and fast. */
  SK_AIR_JET,
  SK_AIR_N_KINDS,
} SkAirKind;

typedef enum
{
  SK_AIR_DAWN,
  SK_AIR_MORNING,
  SK_AIR_AFTERNOON,
  SK_AIR_SUNSET,
  SK_AIR_DUSK,
  SK_AIR_NIGHT,
  SK_AIR_N_SKIES,
} SkAirSky;

/* The life of a plane or a bullet. */
typedef enum
{
  SK_AIR_WAITING,
  SK_AIR_FLYING,
  SK_AIR_HIT,
  SK_AIR_GONE,
  SK_AIR_N_STATUSES,
} SkAirStatus;

typedef struct
{
  SkAirStatus status;
  SkVector position;
  /* These four decide its whole flight. @pace is its mean speed, in hundredths. */
  SkAirKind kind;
  int height;
  int pace;
  int age;
} SkAirPlane;

typedef struct
{
  SkAirStatus status;
  SkVector position;
  int seat;
} SkAirBullet;

typedef struct
{
  gboolean is_manned;
  /* Of its centre. */
  int x;
  int shots;
  int hits;
} SkAirGun;

/* A plain value. Each plane and bullet of a round has its own place, in order of appearance. */
typedef struct
{
  gboolean is_raid;
  gboolean is_over;
  SkAirSky sky;
  /* From 1. */
  int round;
  /* The ticks left of the rest after a round of a raid; 0 during a round. */
  int rest;
  /* Hits since the last bullet that missed. */
  int streak;
  int n_guns;
  SkAirGun guns[SK_AIR_MOST_GUNS];
  int n_launched;
  SkAirPlane planes[SK_AIR_N_PLANES];
  int n_fired;
  SkAirBullet bullets[SK_AIR_N_BULLETS];

  /* The rest is the host's alone, and in no view. */
  int ticks;
  int ticks_to_launch;
  SkRandom random;
} SkAir;

/* The state before the first tick. */
SkAir sk_air_new (gboolean is_raid, int n_guns, guint64 seed);

/* The first part of a tick: guns move and fire, and a plane may enter. */
void sk_air_begin_tick (SkAir *self, const SkInput *inputs);

/* The second part, for one plane or one bullet that flies. Each touches nothing else. */
void sk_air_plane_move (SkAirPlane *self);
void sk_air_bullet_move (SkAirBullet *self);

/* The third part: hits are settled, and the round may end. */
void sk_air_end_tick (SkAir *self);

/* The second and third parts in this thread, for looking ahead. */
void sk_air_coast (SkAir *self);

/* Moves a gun by one tick. */
void sk_air_gun_move (SkAirGun *self, SkButtons held);

/* Where @self is at the @age given, in ticks. */
SkVector sk_air_plane_locate (const SkAirPlane *self, double age);

/* The radius of the circle that a plane of @kind is. */
double sk_air_get_radius (SkAirKind kind);

/* The hits that a raid needs in @round to go on. */
int sk_air_get_quota (int round);

/* How many of this round's planes have met @status. */
int sk_air_count_planes (const SkAir *self, SkAirStatus status);

/* The points of all guns in all rounds. */
int sk_air_get_score (const SkAir *self);

/* The bullets that all guns have fired in all rounds. */
int sk_air_get_shots (const SkAir *self);
