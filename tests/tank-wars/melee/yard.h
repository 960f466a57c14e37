/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/game.h"
#include "games/tank-wars/melee/melee.h"

/* A bare yard for the tests of the melee's rules. */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkMelee, g_free)

/* The set-up of @mode with @n_seats of one @level. In teams, even seats play against odd ones. */
SkSetup yard_set_up (SkMeleeMode mode, int n_seats, SkLevel level);

/* A running melee of unshielded scouts on bare ground without pickups. Seat 0 is at (10, 9) and
 * faces right, seat 1 is at (20, 9) and faces left, and the others are along the bottom. */
SkMelee *yard_new (SkMeleeMode mode, int n_seats);

/* Stands @seat at (@x, @y), facing along @course. */
void yard_place (SkMelee *melee, int seat, double x, double y, int course);

/* Makes the tank of @seat a whole one of this @kind. */
void yard_refit (SkMelee *melee, int seat, SkTankKind kind);

/* Fills a rectangle of cells, as if the map had them. */
void yard_build (SkMelee *melee, SkCell cell, int x, int y, int width, int height);

/* Plays @n_ticks, or until the end, while @seat holds @buttons, which it presses in the first. */
void yard_run (SkMelee *melee, int seat, SkButtons buttons, int n_ticks);

/* Plays @n_ticks in which nobody does anything. */
void yard_wait (SkMelee *melee, int n_ticks);

/* Has @seat fire once, and waits until its gun is loaded and no shell is in the air. */
void yard_shoot (SkMelee *melee, int seat);

/* Has @attacker destroy @seat, and plays one tick. */
void yard_kill (SkMelee *melee, int attacker, int seat);

/* How many events of this @kind the log holds. */
int yard_count (const SkMelee *melee, SkMeleeEventKind kind);

/* The latest event of this @kind, which there must be. */
const SkGameEvent *yard_find (const SkMelee *melee, SkMeleeEventKind kind);

/* A referee whose match is past its countdown. People have scouts. */
SkReferee *yard_start_match (const SkSetup *setup);

static inline SkMelee *
yard_get_melee (SkReferee *referee)
{
  return (SkMelee *) sk_referee_get_state (referee);
}

/* Each adds the tests of one file. */
void add_map_tests (void);
void add_fighting_tests (void);
void add_mode_tests (void);
void add_view_tests (void);
void add_computer_tests (void);
