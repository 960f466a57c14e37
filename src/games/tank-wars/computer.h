/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/battle.h"
#include "games/tank-wars/route.h"

/* What a computer player remembers from one look at the battle to the next. */
typedef struct
{
  SkComputer computer;
  SkRoute route;
  /* The ticks at which it next plans its route, checks that it is getting somewhere, may fire,
   * and ends a detour. */
  int plan_at;
  int check_at;
  int fire_at;
  int detour_until;
  int detour_course;
  SkVector checked_position;
  /* Which of equal ways it takes, and which way it circles the enemy. */
  int leaning;
  gboolean clockwise;
  gboolean has_ultra;
  /* Whether it is watching for shells, and until when. */
  gboolean is_alert;
  int alertness_until;
  /* Where the enemy has stood, on which course, and since when. */
  SkVector enemy_position;
  int enemy_course;
  int enemy_moved_at;
} SkTankComputer;

/* The buttons that @self holds until its next look at @battle. */
SkButtons sk_tank_computer_decide (SkTankComputer *self, const SkBattle *battle);
