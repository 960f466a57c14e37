/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* The computer's memory. It flies from views alone, with the buttons that a person has. */
typedef struct
{
  SkComputer computer;
  /* Thoughts until it next takes stock, and what it then settled on. */
  int patience;
  double aim_error;
  gboolean is_alert;
  gboolean hesitates;
  SkButtons buttons;
} SkAsteroidsComputer;

/* The move for @view, or NULL if the same buttons stay down. */
JsonObject *sk_asteroids_computer_think (SkComputer *computer, JsonObject *view);
