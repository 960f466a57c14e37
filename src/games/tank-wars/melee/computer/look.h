/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* The levels have the same tanks and the same plans, and differ as people do. */
typedef struct
{
  /* How old a shell must be before it is seen. */
  int reaction_ticks;
  /* The longest it dithers with a loaded gun. */
  int dither_ticks;
  /* The share of the time that it watches for shells, thinks of where its own will bounce, looks
   * for bank shots, goes out of its way for pickups, and stops to take stock. */
  double alertness;
  double care;
  double cunning;
  double greed;
  double idleness;
  /* The most that its aim is off, in radians, and how much of a target's motion it allows for. */
  double aim_error;
  double lead;
  gboolean overlooks_mines;
} SkSkill;

/* One look of a computer player at the melee. */
typedef struct
{
  const SkMelee *melee;
  const SkSkill *skill;
  int seat;
  const SkFighter *fighter;
  const SkTank *own;
} SkLook;

/* How far the tank of @seat is from the one that looks. */
static inline double
sk_look_get_distance (const SkLook *self, int seat)
{
  return sk_vector_distance (self->own->position, self->melee->fighters[seat].tank.position);
}

/* Whether @seat is an enemy that is in play. */
static inline gboolean
sk_look_is_enemy (const SkLook *self, int seat)
{
  return sk_melee_is_alive (self->melee, seat)
         && sk_melee_are_enemies (self->melee, self->seat, seat);
}
