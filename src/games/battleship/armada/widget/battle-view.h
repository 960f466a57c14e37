/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/battleship/armada/armada.h"
#include "playfield/grid-view.h"

/* The chart with every fleet around it. The grid and its cursor are the chart's.
 *
 * Signals:
 *   "shown" ()  another salvo has come down, or the last has been in view for long enough
 */
#define SK_TYPE_BATTLE_VIEW (sk_battle_view_get_type ())
G_DECLARE_FINAL_TYPE (SkBattleView, sk_battle_view, SK, BATTLE_VIEW, SkGridView)

/* Where the players at this window aim. */
typedef struct
{
  /* By seat; SK_NO_CELL for one that has no sight. */
  int cells[SK_MAX_SEATS];
  /* The one whom the grid's cursor serves, or SK_NO_SEAT. */
  int leading_seat;
} SkSights;

/* Empties @self for a match of @seating, which must last until the next. The chart is for @viewer,
 * who is SK_NO_SEAT if nobody's ships may be shown. */
void sk_battle_view_begin (SkBattleView *self, const SkSeating *seating, int viewer);

/* Shows @armada, once the salvos before it have come down. */
void sk_battle_view_push (SkBattleView *self, const SkArmada *armada);

/* Shows @sights. */
void sk_battle_view_set_sights (SkBattleView *self, const SkSights *sights);

/* Answers the pick of @seat. */
void sk_battle_view_load (SkBattleView *self, int seat);

/* The battle as far as it has been shown. It has no seats before the first view. */
const SkArmada *sk_battle_view_get_shown (SkBattleView *self);

/* Whether all that was pushed has been in view for long enough. */
gboolean sk_battle_view_is_settled (SkBattleView *self);
