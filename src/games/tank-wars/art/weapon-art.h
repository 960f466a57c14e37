/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"
#include "games/tank-wars/battle.h"

/* How long the lance's beam is seen, in seconds. */
#define SK_LANCE_GLOW_SECONDS 0.55

/* Paints @shell as it was @ticks_ago. */
void sk_tank_draw_shell (cairo_t *cr, const SkShell *shell, double ticks_ago);

/* Paints the warning that the lance of @tank gives while it charges, if it does. */
void sk_tank_draw_charge (cairo_t *cr, const SkTank *tank, const SkArena *arena);

/* Paints the beam of the SK_BATTLE_LANCE @event, @age seconds after it. */
void sk_tank_draw_lance (cairo_t *cr, const SkGameEvent *event, double age);

/* Paints the shield of @tank, if it has one, and its health and recharge beside it. */
void sk_tank_draw_gauges (cairo_t *cr, const SkTank *tank, int seat);
