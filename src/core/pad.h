/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* What makes a phone the gamepad of a real-time game. Titles are marked with N_(). */

#define SK_NO_GAUGE (-1)

/* How one seat is doing. */
typedef struct
{
  /* In per cent: 0 while the seat is out of action. SK_NO_GAUGE where nothing can hurt it. */
  int health;
  int score;
  /* In per cent: how much there is of what the special button uses. SK_NO_GAUGE if it has none. */
  int special;
  /* The spare lives that the players share, or SK_NO_GAUGE. */
  int lives;
} SkGauges;

struct SkPad
{
  /* What the stick does in each direction, or NULL for nothing. One that points where to go has
   * only @anywhere. */
  const char *anywhere;
  const char *up;
  const char *down;
  const char *sideways;
  /* NULL if there is no such button. */
  const char *special;
  /* What each seat picks before play, or NULL. The move has the option's id as its member. */
  const SkOption *pick;
  SkGauges (*read_gauges) (const SkGameState *state, int seat);
};

/* @amount of @whole in per cent, rounded up so that only nothing is 0. */
static inline int
sk_gauge_from_share (int amount, int whole)
{
  return CLAMP ((100 * amount + whole - 1) / whole, 0, 100);
}
