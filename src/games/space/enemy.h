/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/space.h"

/* An enemy ship: how it hunts, dodges and aims. */

/* It glows for this long before it fires, and fires from no farther than this. */
#define SK_ENEMY_CHARGE_TICKS 36
#define SK_ENEMY_RANGE 340.0

typedef struct SkSector SkSector;

typedef enum
{
  /* Circles at a distance, and shoots at where you are. */
  SK_ENEMY_SAUCER,
  /* Makes fast passes, and shoots at where you will be. */
  SK_ENEMY_HUNTER,
  /* Closes in slowly, and shoots a fan of three. */
  SK_ENEMY_GUNSHIP,
  SK_N_ENEMY_KINDS,
} SkEnemyKind;

typedef struct
{
  SkBody body;
  int id;
  SkEnemyKind kind;
  /* Where its gun points. */
  double angle;
  int reload_ticks;
  /* Counts up to SK_ENEMY_CHARGE_TICKS. */
  int charge_ticks;
  /* From 0 to 1: quicker, and a better shot. */
  double skill;
} SkEnemy;

/* The radius of an enemy of @kind. */
double sk_enemy_radius (SkEnemyKind kind);

/* One tick of steering along @heading, round obstacles, at @haste times its usual speed. */
void sk_enemy_travel (SkEnemy *self, const SkSector *sector, double heading, double haste);

/* One tick of steering and aiming at the nearest ship in @sector, into which it fires. */
void sk_enemy_act (SkEnemy *self, SkSector *sector);
