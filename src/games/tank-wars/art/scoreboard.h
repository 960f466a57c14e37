/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/terrain.h"
#include "games/tank-wars/battle.h"
#include "playfield/paint/layer.h"

/* The strip above the arena: names, health, ultras, score and clock. Starts as all zeroes. */
typedef struct
{
  /* Each player's panel and the clock's, and what their lettering last said. */
  SkLayer panels[SK_BATTLE_SEATS + 1];
  char *captions[SK_BATTLE_SEATS + 1];
  /* The share of health that each bar trails behind the truth with. */
  double trails[SK_BATTLE_SEATS];
} SkTankScoreboard;

/* Frees what @self holds. */
void sk_tank_scoreboard_clear (SkTankScoreboard *self);

/* Lets the health bars catch up with @battle for @seconds. */
void sk_tank_scoreboard_advance (SkTankScoreboard *self, const SkBattle *battle, double seconds);

/* Paints the strip for @battle between the players with these @names. @cr is in pixels. */
void sk_tank_scoreboard_draw (SkTankScoreboard *self, cairo_t *cr, const SkTankLayout *layout,
                              const SkBattle *battle, char *const *names);

/* The time left in a deathmatch, or the time played where there is no limit, as "1:05". */
char *sk_battle_format_clock (const SkBattle *battle);
