/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/defence.h"

/* A computer at a gun. Its levels differ in how well it aims, how soon it is ready for the next
 * shot, and how early it sees a bomb coming. */
typedef struct
{
  SkComputer parent;

  /* Where it last aimed, so that it stays with a target. */
  SkVector focus;
  /* By how much it will misjudge its next shot, in units. */
  double error;
  int thoughts_to_ready;
  /* Where it means to begin the wave @post_wave. */
  double post;
  int post_wave;
} SkDefenceComputer;

/* The buttons that answer @defence, which was read from a view. */
SkButtons sk_defence_computer_steer (SkDefenceComputer *self, const SkDefence *defence);
