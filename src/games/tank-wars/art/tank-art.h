/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"
#include "games/tank-wars/tank.h"
#include "playfield/canvas/sheet.h"

/* How a tank looks, beyond what the rules know of it. */
typedef struct
{
  int seat;
  SkColor color;
  /* 1 in a duel. */
  double size;
  /* How far its treads have run. */
  double run;
  /* From 1, just after it is hit, down to 0. */
  double flash;
} SkTankLook;

/* A tank of any mode, as the art needs it. */
typedef struct
{
  SkTankKind kind;
  SkTankLook look;
  SkVector position;
  double heading;
  double aim;
  gboolean is_wreck;
  /* The ticks since it fired, or -1 if that was long ago. */
  int since_shot;
  /* How much of its ultra is loaded, from 0 to 1. */
  double ultra;
} SkTankFigure;

/* How the tank of @seat looks in a duel. */
SkTankLook sk_tank_look_new (int seat);

/* The figure of a duel's @tank. */
SkTankFigure sk_tank_figure_new (const SkTank *tank, const SkTankLook *look);

/* Draws @tank where it stands, with its shadow, recoil and muzzle flash; or its wreck. */
void sk_tank_draw (SkDrawing *drawing, const SkTankFigure *tank);

/* Where the barrel of @tank ends. */
SkVector sk_tank_get_muzzle (const SkTankFigure *tank);

/* Leaves one link's print of both treads of @tank. */
void sk_tank_leave_print (SkSheet *marks, const SkTankFigure *tank, SkColor color);

/* Leaves the flat scrap that stays when the wreck of @tank has gone. */
void sk_tank_leave_scrap (SkSheet *marks, const SkTankFigure *tank);
