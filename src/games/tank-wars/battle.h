/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/event-log.h"
#include "games/tank-wars/tank.h"

/* The whole state of a match of Tank Wars. Nothing in it is secret, so it is also the view. */

#define SK_BATTLE_SEATS 2
#define SK_BATTLE_MOST_SHELLS 32

#define SK_BATTLE_RESPAWN_TICKS (2 * SK_TICKS_PER_SECOND)
#define SK_BATTLE_SHIELD_TICKS (2 * SK_TICKS_PER_SECOND)
#define SK_BATTLE_INTERVAL_TICKS (3 * SK_TICKS_PER_SECOND)

typedef enum
{
  SK_SHELL_LIGHT,
  SK_SHELL_HEAVY,
  SK_SHELL_ROCKET,
  SK_N_SHELL_KINDS,
} SkShellKind;

typedef struct
{
  SkShellKind kind;
  int seat;
  int age;
  SkVector position;
  double angle;
} SkShell;

typedef enum
{
  SK_BATTLE_HIT_STEEL,
  SK_BATTLE_HIT_BRICK,
  /* For these two the seat is the victim's, and the detail is the damage. */
  SK_BATTLE_HIT_TANK,
  SK_BATTLE_HIT_SHIELD,
  SK_BATTLE_DRUM_BURST,
  /* The detail is its length in quarters of a cell. */
  SK_BATTLE_LANCE,
  SK_BATTLE_DESTROYED,
  SK_BATTLE_ENTERED,
  SK_N_BATTLE_EVENTS,
} SkBattleEventKind;

typedef struct
{
  SkGameState state;
  gboolean is_deathmatch;
  int tick;
  /* The ticks left in a deathmatch. At 0, a match that goes on is in sudden death. */
  int clock;
  /* From 1; it rises when a competitive round is played again. */
  int round;
  /* The ticks until that happens, or 0. */
  int interval;
  SkArena arena;
  SkTank tanks[SK_BATTLE_SEATS];
  SkShell shells[SK_BATTLE_MOST_SHELLS];
  int n_shells;
  /* For a window to show. The rules never read them. */
  SkEventLog events;
} SkBattle;

/* A battle in which no tank is picked yet: a deathmatch of @seconds, or competitive if that is 0.
 */
void sk_battle_init (SkBattle *self, SkArenaKind arena, int seconds);

/* Gives @seat its tank. Play begins when both have one. */
void sk_battle_pick (SkBattle *self, int seat, SkTankKind kind, int handicap);

/* Advances by one tick, given one input a seat. */
void sk_battle_step (SkBattle *self, const SkInput *inputs);

/* Advances only the tank and the shells of @seat by one tick, as the host will if nothing hits it.
 * The enemy stands still, and its shells are dropped. */
void sk_battle_predict (SkBattle *self, int seat, SkInput input);

/* Records @event as happening now. */
void sk_battle_report (SkBattle *self, SkGameEvent event);
