/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/event-log.h"
#include "games/tank-wars/melee/map.h"
#include "games/tank-wars/tank.h"

/* The whole state of a melee: Tank Wars for two to eight, under fast and lethal rules. Nothing in
 * it is secret but what chance will bring, so it is also the decoded view. Lengths are in cells,
 * and times in ticks. */

#define SK_MELEE_MOST_SHELLS 64
#define SK_MELEE_MOST_MINES 16

/* A mission's enemies are tanks that have no seat. They are numbered on from the seats, and such a
 * number may stand wherever a seat does. */
#define SK_MELEE_MOST_ENEMIES 10
#define SK_MELEE_MOST_TANKS 14

typedef enum
{
  SK_MELEE_FREE_FOR_ALL,
  SK_MELEE_TEAM_BATTLE,
  SK_MELEE_FLAG,
  SK_MELEE_LAST_TANK,
  SK_N_MELEE_MODES,
  /* Those are the modes of one SkGame, and this has another. */
  SK_MELEE_MISSION = SK_N_MELEE_MODES,
} SkMeleeMode;

typedef enum
{
  SK_ENEMY_NONE,
  SK_ENEMY_SENTRY,
  SK_ENEMY_RAIDER,
  SK_ENEMY_BULWARK,
  SK_ENEMY_MORTAR,
  SK_ENEMY_GHOST,
  SK_N_MELEE_ENEMIES,
} SkMeleeEnemyKind;

typedef enum
{
  SK_PICKUP_NONE,
  SK_PICKUP_MINES,
  SK_PICKUP_SPREAD,
  SK_PICKUP_SPEED,
  SK_PICKUP_SHIELD,
  SK_N_PICKUPS,
} SkPickup;

/* What did the damage. */
typedef enum
{
  SK_CAUSE_SHELL,
  /* A shell that has bounced. */
  SK_CAUSE_RICOCHET,
  SK_CAUSE_MINE,
  SK_CAUSE_DRUM,
  /* The closing arena. */
  SK_CAUSE_EDGE,
  SK_N_CAUSES,
} SkCause;

/* A seat: its tank, what that carries, and its figures. */
typedef struct
{
  /* Its health is the hits that it can still take. Its shield is the time for which nothing harms
   * it after it enters. Its score is its kills, or in last-tank the rounds that it has won. Its
   * turret stays at 0, and it has no handicap or ultra. */
  SkTank tank;
  /* An enemy does turn its turret, and its charge is the time until it fires. */
  SkMeleeEnemyKind enemy;
  /* SK_NO_TEAM in a mode without teams. */
  int team;
  /* The kind that it has from its next entry on. */
  SkTankKind next_kind;

  /* From pickups: mines to lay, spread shots to fire, the time left at a higher speed, and the
   * hits that its barrier will take for it. */
  int mines;
  int spread;
  int boost;
  int barrier;

  /* Its kills since it last entered. */
  int streak;
  int deaths;
  int captures;
  /* These, and its tank's shots and hits, are 0 in a view. */
  int kills;
  int bank_kills;
  int best_streak;
} SkFighter;

typedef struct
{
  int seat;
  /* The kind of tank that fired it. */
  SkTankKind kind;
  int age;
  int bounces;
  SkVector position;
  SkVector velocity;
} SkMeleeShell;

typedef struct
{
  int seat;
  int age;
  SkVector position;
} SkMine;

typedef struct
{
  /* Who carries it, or SK_NO_SEAT. */
  int carrier;
  /* Above 0 while it lies where it was dropped: the time until it goes home by itself. */
  int timer;
  SkVector position;
} SkFlag;

/* Unless a kind says otherwise, the seat is the one that did it. */
typedef enum
{
  /* The detail is the number of shells. */
  SK_MELEE_SHOT,
  /* The angle is the shell's new one. */
  SK_MELEE_BOUNCE,
  /* A shell has ended: on steel, on brick, or of age. */
  SK_MELEE_HIT_STEEL,
  SK_MELEE_HIT_BRICK,
  SK_MELEE_SHELL_SPENT,
  /* For these three the seat is the victim's: see sk_melee_event_get_attacker() and
   * sk_melee_event_get_cause(). A hit that kills is followed by the kill. */
  SK_MELEE_HIT_TANK,
  SK_MELEE_HIT_SHIELD,
  SK_MELEE_KILL,
  SK_MELEE_ENTERED,
  SK_MELEE_DRUM_BURST,
  /* For these two the detail is an SkPickup. The first has no seat. */
  SK_MELEE_PICKUP_APPEARED,
  SK_MELEE_PICKUP_TAKEN,
  SK_MELEE_MINE_LAID,
  SK_MELEE_MINE_BURST,
  /* For these four the detail is the team that owns the flag. One that goes home by itself has no
   * seat. */
  SK_MELEE_FLAG_TAKEN,
  SK_MELEE_FLAG_DROPPED,
  SK_MELEE_FLAG_RETURNED,
  SK_MELEE_FLAG_CAPTURED,
  /* It has no seat if nobody is left. */
  SK_MELEE_ROUND_WON,
  /* These two have no seat. */
  SK_MELEE_ROUND_BEGUN,
  SK_MELEE_CLOSING,
  SK_N_MELEE_EVENTS,
} SkMeleeEventKind;

typedef struct
{
  SkGameState state;
  SkMeleeMode mode;
  int tick;
  /* The time left in a timed mode. In last-tank, the time until the arena begins to close. */
  int clock;
  int team_scores[SK_MELEE_TEAMS];

  /* In last-tank: the round, from 1; the time until its tanks may move; for how long the arena has
   * been closing; and once it is decided, the time until the next. */
  int round;
  int warmup;
  int closing;
  int interval;
  /* In a mission: the tanks that are left to replace a wreck. */
  int spares;

  SkMeleeMap map;
  /* The map's arena as it is now. */
  SkArena arena;
  int n_seats;
  int n_enemies;
  SkFighter fighters[SK_MELEE_MOST_TANKS];
  SkMeleeShell shells[SK_MELEE_MOST_SHELLS];
  int n_shells;
  SkMine mines[SK_MELEE_MOST_MINES];
  int n_mines;
  /* What lies on each of the map's spots. */
  SkPickup pickups[SK_MELEE_MOST_SPOTS];
  SkFlag flags[SK_MELEE_TEAMS];

  /* These are not in a view: who plays, the rounds in a row that nobody survived, each team's
   * kills, the source of chance, and for how many seconds each cell has been damaged. */
  SkSetup setup;
  int drawn_rounds;
  int team_kills[SK_MELEE_TEAMS];
  SkRandom random;
  guint8 damage_ages[SK_ARENA_HEIGHT][SK_ARENA_WIDTH];

  /* For a window to show. The rules never read them. Their numbers go on from view to view. */
  SkEventLog events;
} SkMelee;

static inline gboolean
sk_melee_has_teams (const SkMelee *self)
{
  return self->mode == SK_MELEE_TEAM_BATTLE || self->mode == SK_MELEE_FLAG;
}

/* The seats and the enemies. */
static inline int
sk_melee_count_tanks (const SkMelee *self)
{
  return self->n_seats + self->n_enemies;
}

/* The share of the shots of @self that have hit, in per cent. */
static inline int
sk_fighter_get_accuracy (const SkFighter *self)
{
  /* A latecomer's seat may hit with a shell that it did not fire. */
  return 100 * MIN (self->tank.n_hits, self->tank.n_shots) / MAX (self->tank.n_shots, 1);
}

/* Whether two seats play against each other. */
static inline gboolean
sk_melee_are_enemies (const SkMelee *self, int seat, int other)
{
  if (self->mode == SK_MELEE_MISSION)
    return (seat < self->n_seats) != (other < self->n_seats);
  return sk_melee_has_teams (self) ? self->fighters[seat].team != self->fighters[other].team
                                   : seat != other;
}

static inline gboolean
sk_melee_is_alive (const SkMelee *self, int seat)
{
  return self->fighters[seat].tank.health > 0;
}

/* Whether @seat carries a flag, which is then the other team's. */
static inline gboolean
sk_melee_is_carrier (const SkMelee *self, int seat)
{
  return self->flags[0].carrier == seat || self->flags[1].carrier == seat;
}

static inline gboolean
sk_flag_is_home (const SkFlag *self)
{
  return self->carrier == SK_NO_SEAT && self->timer == 0;
}

/* Records that something of this @kind happens now. Returns the event, for an angle to be set. */
static inline SkGameEvent *
sk_melee_report (SkMelee *self, SkMeleeEventKind kind, int seat, int detail, SkVector position)
{
  return sk_event_log_add (
      &self->events,
      (SkGameEvent){
          .kind = kind, .tick = self->tick, .seat = seat, .detail = detail, .position = position });
}

/* The detail of a hit or a kill. */
static inline int
sk_melee_blame (int attacker, SkCause cause)
{
  return (attacker + 1) * SK_N_CAUSES + (int) cause;
}

/* Who made a hit or a kill. That may be its victim, and is SK_NO_SEAT for the closing arena. */
static inline int
sk_melee_event_get_attacker (const SkGameEvent *event)
{
  return event->detail / SK_N_CAUSES - 1;
}

static inline SkCause
sk_melee_event_get_cause (const SkGameEvent *event)
{
  return event->detail % SK_N_CAUSES;
}
