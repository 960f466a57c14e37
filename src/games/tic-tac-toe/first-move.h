/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Who starts. In this order, these are the choices of the one option that both modes have. */
typedef enum
{
  SK_FIRST_MOVE_X,
  SK_FIRST_MOVE_O,
  SK_FIRST_MOVE_RANDOM,
  SK_N_FIRST_MOVES,
} SkFirstMove;

extern const SkOption sk_first_move_option;

/* The choice called @id; the default for any other, and for NULL. */
SkFirstMove sk_first_move_from_string (const char *id);

/* The seat that starts a match of @setup. */
int sk_first_move_get_seat (const SkSetup *setup);
