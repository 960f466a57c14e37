/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/computer/goal.h"
#include "games/tank-wars/route.h"

/* What a computer player remembers from one look at a melee to the next. */
typedef struct
{
  SkComputer computer;
  SkWhims whims;

  /* Its way, what that leads to, and the tick at which it was planned. */
  SkRoute route;
  SkVector route_goal;
  int planned_at;
  /* Where it was when it last checked that it is getting somewhere, and the detour if it is not. */
  SkVector checked_position;
  int check_at;
  int detour_course;
  int detour_until;

  /* Its mood, until this tick: whether it watches for shells, stands still, takes care with its own
   * shells and looks for bank shots; which of equal ways it takes, and which way it circles. */
  int mood_until;
  gboolean is_alert;
  gboolean is_idle;
  gboolean is_careful;
  gboolean is_cunning;
  int leaning;
  gboolean clockwise;

  /* A course that it has settled on, until when it dodges by that, and until when it circles. */
  int held_course;
  int dodge_until;
  int held_until;

  /* Whether it had an enemy in sight at its last look. */
  gboolean had_target;
  /* How far its gun is from where it believes, and the tick from which it is ready to fire. */
  double aim_error;
  int fire_at;
  /* A bank shot that it has found, and until when it tries to line that up. */
  double bank_angle;
  int bank_until;
} SkMeleeComputer;

/* The buttons that @self holds until its next look at @melee. */
SkButtons sk_melee_computer_decide (SkMeleeComputer *self, const SkMelee *melee);
