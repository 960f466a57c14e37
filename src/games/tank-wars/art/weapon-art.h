/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"
#include "games/tank-wars/battle.h"
#include "playfield/canvas/drawing.h"

/* How long the lance's beam is seen, in seconds. */
#define SK_LANCE_GLOW_SECONDS 0.55

/* Draws a shell of this @radius and @color, with a tail over the last of the way it has @flown. */
void sk_tank_draw_tracer (SkDrawing *drawing, SkVector position, double angle, double radius,
                          SkColor color, double flown);

/* Draws a duel's @shell as it was @ticks_ago. */
void sk_tank_draw_shell (SkDrawing *drawing, const SkShell *shell, double ticks_ago);

/* Draws the warning that the lance of @tank gives while it charges, if it does. */
void sk_tank_draw_charge (SkDrawing *drawing, const SkTank *tank, const SkArena *arena);

/* Draws the beam of the SK_BATTLE_LANCE @event, @age seconds after it. */
void sk_tank_draw_lance (SkDrawing *drawing, const SkGameEvent *event, double age);

/* Draws the shield round a tank at @position, at a @strength from 0 to 1. */
void sk_tank_draw_shield (SkDrawing *drawing, SkVector position, double strength);

/* Draws the shield of @tank, if it has one, and its health and recharge beside it. */
void sk_tank_draw_gauges (SkDrawing *drawing, const SkTank *tank, int seat);
