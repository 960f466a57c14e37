/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* Shells, mines and fuel drums, and the harm that they do. */

#define SK_MELEE_SHELL_TICKS (5 * SK_TICKS_PER_SECOND)
/* A shell spares its owner for this long, or one fired while scraping a wall would kill unseen. */
#define SK_MELEE_OWN_SHELL_TICKS 18
#define SK_MELEE_BLAST_RADIUS 2.2

/* A mine is harmless at first, and bursts by itself in the end. */
#define SK_MINE_ARMING_TICKS 45
#define SK_MINE_TICKS (25 * SK_TICKS_PER_SECOND)
/* An enemy whose middle comes this near sets it off. */
#define SK_MINE_REACH 1.3
#define SK_MINE_RADIUS 0.35

/* One blow to a tank. */
typedef struct
{
  /* A seat, or SK_NO_SEAT. */
  int attacker;
  SkCause cause;
  int damage;
  SkVector position;
  double angle;
} SkBlow;

/* Launches one shot of @seat: a shell, or three if it has spread shots. */
void sk_melee_fire (SkMelee *melee, int seat);

/* Lays one of the mines of @seat where it stands. */
void sk_melee_lay_mine (SkMelee *melee, int seat);

/* Has the mortar of @seat throw a bomb at @place. It is kept among the mines. */
void sk_melee_lob_bomb (SkMelee *melee, int seat, SkVector place);

/* Deals @blow to the tank of @seat, and keeps the figures if that kills it. */
void sk_melee_strike (SkMelee *melee, int seat, const SkBlow *blow);

/* Moves every shell by one tick. */
void sk_melee_move_shells (SkMelee *melee);

/* Ages every mine by one tick, and bursts those that are set off. */
void sk_melee_watch_mines (SkMelee *melee);
