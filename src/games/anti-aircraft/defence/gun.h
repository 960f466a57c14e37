/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/traffic.h"

/* A gun on the rail. Its barrel leans the way that it drives, so that left and right are enough to
 * aim. It moves in whole numbers, so a window can predict it exactly. */

/* The height of the barrel's hinge, and the barrel's length. */
#define SK_DEFENCE_PIVOT (SK_DEFENCE_GROUND - 36)
#define SK_DEFENCE_BARREL 44

/* A gun's place is in sixteenths of a unit, and its tilt in thousandths of a radian. */
#define SK_DEFENCE_SUBUNITS 16
#define SK_DEFENCE_MOST_TILT 960
#define SK_DEFENCE_TOP_SPEED 12

#define SK_DEFENCE_MAGAZINE 5
#define SK_DEFENCE_RELOAD_TICKS 36
#define SK_DEFENCE_FULL_CHARGE (SK_DEFENCE_MAGAZINE * SK_DEFENCE_RELOAD_TICKS)

#define SK_DEFENCE_OUT_TICKS 150
#define SK_DEFENCE_SHIELD_TICKS 120
#define SK_DEFENCE_TRIPLE_TICKS 480

/* Each this many hits of a streak add one to the multiplier. */
#define SK_DEFENCE_STREAK_STEP 5
#define SK_DEFENCE_MOST_MULTIPLIER 4

typedef struct
{
  int place;
  /* Clockwise from upright. */
  int tilt;
  /* It builds up while a direction is held, so that a tap is a fine adjustment. */
  int speed;
  /* A bullet for each SK_DEFENCE_RELOAD_TICKS of this. */
  int charge;
  /* The ticks left of being knocked out, of being safe after that, and of a triple shot. */
  int out;
  int shield;
  int triple;
  int streak;
  int score;

  /* The rest is the host's alone. */
  int cooldown;
  int misses;
  int shots;
  int hits;
  int kills;
  int best_streak;
  int best_chain;
} SkDefenceGun;

/* A loaded gun at @x. */
SkDefenceGun sk_defence_gun_new (int x);

/* Where the middle of @self is, in units. */
double sk_defence_gun_get_x (const SkDefenceGun *self);

/* @tilt in radians. */
double sk_defence_tilt_to_angle (int tilt);

/* Moves @self by a tick in which @held are down, and counts down its timers. */
void sk_defence_gun_move (SkDefenceGun *self, SkButtons held);

/* Uses up a bullet, if @self is ready to fire one. */
gboolean sk_defence_gun_fire (SkDefenceGun *self);

/* How far to the right of the line of fire @point is, along the level. */
double sk_defence_gun_get_offset (const SkDefenceGun *self, SkVector point);

/* The buttons that swing the line of fire to @point, and stop within @slack of it. */
SkButtons sk_defence_gun_aim (const SkDefenceGun *self, SkVector point, double slack);

/* What the points of @self are multiplied by. */
int sk_defence_gun_get_multiplier (const SkDefenceGun *self);

/* Counts a kill that is worth @points before the multiplier. Returns what it scored. */
int sk_defence_gun_add_kill (SkDefenceGun *self, int points);

/* Counts a bullet that has ended. A hit adds to the streak, and a few misses in a row end it. */
void sk_defence_gun_add_bullet (SkDefenceGun *self, gboolean has_hit);

/* Puts @self out of action for a while, unless it is out or shielded. Returns whether it did. */
gboolean sk_defence_gun_knock_out (SkDefenceGun *self);
