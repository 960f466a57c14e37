/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/terrain.h"
#include "games/tank-wars/battle.h"

/* The strip above a duel: names, health, ultras, score and clock. Starts as all zeroes. */
typedef struct
{
  /* The share of health that each bar trails behind the truth with. */
  double trails[SK_BATTLE_SEATS];
} SkTankScoreboard;

/* The layout of a duel, with room for the strip, in a widget of this size and @scale. */
SkTankLayout sk_tank_scoreboard_lay_out (int width, int height, double scale);

/* Lets the health bars catch up with @battle for @seconds. */
void sk_tank_scoreboard_advance (SkTankScoreboard *self, const SkBattle *battle, double seconds);

/* Draws the strip for @battle between the players with these @names, in the widget's pixels. */
void sk_tank_scoreboard_draw (const SkTankScoreboard *self, SkDrawing *drawing,
                              const SkTankLayout *layout, const SkBattle *battle,
                              char *const *names);

/* The time left in a deathmatch, or the time played where there is no limit, as "1:05". */
char *sk_battle_format_clock (const SkBattle *battle);
