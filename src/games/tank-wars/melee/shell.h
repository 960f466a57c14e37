/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"

/* The flight of a shell, for the rules and for a computer player that looks ahead. */

#define SK_MELEE_SHELL_RADIUS 0.15

/* A shell's position and velocity are whole numbers of these steps to a cell, so that a view can
 * hold them exactly. */
#define SK_MELEE_STEPS 1024.0

/* @vector to the nearest step. */
static inline SkVector
sk_melee_round (SkVector vector)
{
  return sk_vector (floor (vector.x * SK_MELEE_STEPS + 0.5) / SK_MELEE_STEPS,
                    floor (vector.y * SK_MELEE_STEPS + 0.5) / SK_MELEE_STEPS);
}

/* The speed of the shells of this @kind of tank. */
double sk_melee_get_shell_speed (const SkMelee *melee, SkTankKind kind);

/* The shell that @seat would fire along @angle. */
SkMeleeShell sk_melee_shell_new (const SkMelee *melee, int seat, double angle);

/* Where @self meets a wall within @ticks. The trace's distance is in ticks too. */
SkTrace sk_melee_shell_trace (const SkMeleeShell *self, const SkMelee *melee, double ticks);

/* Moves @self to the end of @trace. If it bounces there, turns it and returns TRUE. */
gboolean sk_melee_shell_follow (SkMeleeShell *self, const SkMelee *melee, const SkTrace *trace);

/* Whether @self would strike the tank of @seat. It passes through any other. */
static inline gboolean
sk_melee_shell_can_hit (const SkMeleeShell *self, const SkMelee *melee, int seat)
{
  if (!sk_melee_is_alive (melee, seat))
    return FALSE;
  if (seat == self->seat)
    return melee->mode == SK_MELEE_LAST_TANK && self->bounces > 0;
  return sk_melee_are_enemies (melee, self->seat, seat);
}
