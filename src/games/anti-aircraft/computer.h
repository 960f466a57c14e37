/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* A computer at the gun. Its levels differ in how well it judges the lead, and how soon it is
 * ready for the next shot. */
typedef struct
{
  SkComputer parent;

  /* By how much it will misjudge its next shot, in units of the sky. */
  double error;
  int thoughts_to_ready;
} SkAirComputer;

/* The buttons that answer @view. */
JsonObject *sk_air_computer_think (SkComputer *computer, JsonObject *view);
