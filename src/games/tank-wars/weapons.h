/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"

/* Shells, rockets, the lance and fuel drums. */

#define SK_SHELL_RADIUS 0.15
#define SK_SWARM_ROCKETS 6
#define SK_LANCE_RADIUS 0.5
#define SK_LANCE_DAMAGE 40
#define SK_DRUM_REACH 2.2
#define SK_DRUM_DAMAGE 30

typedef struct
{
  double speed;
  int damage;
  /* It takes this many stages off all brick within this distance of a hit on brick. */
  int stages;
  double splash;
} SkShellModel;

/* The figures of this @kind of shell. */
const SkShellModel *sk_shell_get_model (SkShellKind kind);

/* How far the lance of @tank would reach now. */
double sk_lance_get_length (const SkTank *tank, const SkArena *arena);

/* Sets off each seat's @actions and moves every shell. Sets, for each seat, whether that has
 * @destroyed its tank. */
void sk_weapons_step (SkBattle *battle, const SkTankActions *actions, gboolean *destroyed);
