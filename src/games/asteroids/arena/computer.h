/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"

/* The computer's memory. It flies from views alone, with the buttons that a person has. */
typedef struct
{
  SkComputer computer;
  /* Thoughts until it next takes stock, and what it then settled on. */
  int patience;
  double aim_error;
  gboolean is_alert;
  gboolean parries;
  gboolean fires;
  gboolean hesitates;
} SkArenaComputer;

/* The buttons to hold in @arena. It goes for @prize, a seat or SK_NO_SEAT, before others. */
SkButtons sk_arena_computer_steer (SkArenaComputer *self, const SkSpaceArena *arena, int prize);
