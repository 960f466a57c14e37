/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/gun.h"
#include "playfield/canvas/drawing.h"

/* The players' guns and their bullets, drawn in art units. */

typedef struct
{
  int seat;
  SkColor color;
  /* The middle of its foot, and how far its barrel leans. */
  SkVector foot;
  double lean;
  /* 1 at a shot, and falling to 0. */
  double recoil;
} SkDefenceGunPose;

/* @gun at @pose: in action, as a wreck, or coming back down. @time is in seconds. */
void sk_defence_draw_gun (SkDrawing *drawing, const SkDefenceGun *gun, const SkDefenceGunPose *pose,
                          double time);

/* A dotted line along the line of fire. */
void sk_defence_draw_sights (SkDrawing *drawing, const SkDefenceGunPose *pose);

/* The bullets that @gun has ready, on a plate below the rail. */
void sk_defence_draw_magazine (SkDrawing *drawing, const SkDefenceGun *gun,
                               const SkDefenceGunPose *pose);

/* A bullet of a gun of @color, with a trail back to @tail. */
void sk_defence_draw_bullet (SkDrawing *drawing, SkVector center, SkVector tail, SkColor color);

/* The point at @distance along the barrel of @pose. */
SkVector sk_defence_gun_pose_along (const SkDefenceGunPose *pose, double distance);
