/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* What a pilot had best do next. The first quest is taught with these, step by step. */

typedef enum
{
  SK_ADVICE_NONE,
  SK_ADVICE_LIFT_OFF,
  SK_ADVICE_PULL_UP,
  SK_ADVICE_LEAN_LEFT,
  SK_ADVICE_LEAN_RIGHT,
  SK_ADVICE_COAST,
  SK_ADVICE_DROP,
  SK_ADVICE_SETTLE,
  /* As above, where the brake alone is too weak. */
  SK_ADVICE_SETTLE_HEAVY,
  SK_ADVICE_CLIMB,
  SK_ADVICE_CRUISE,
  SK_ADVICE_CRUISING,
  SK_ADVICE_DOCK,
  SK_ADVICE_WINCH,
  SK_ADVICE_FIGHT,
  SK_ADVICE_LOW_FUEL,
  SK_ADVICE_BLOCKADE,
  SK_ADVICE_ENTER_CAVE,
  SK_ADVICE_FOLLOW_TUNNEL,
  SK_ADVICE_SHOOT_GUN,
  SK_ADVICE_LEAVE_CAVE,
  SK_ADVICE_FIND_DRUM,
  SK_N_ADVICES,
} SkAdvice;

/* The advice for this moment of @voyage. */
SkAdvice sk_coach_advise (const SkVoyage *voyage);
