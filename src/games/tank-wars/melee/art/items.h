/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"
#include "games/tank-wars/melee/state.h"
#include "playfield/canvas/drawing.h"

/* Pickups, mines and flags. Each @time is in seconds, and stays 0 where nothing is to move. */

/* The colour and the translated name of a @pickup. */
SkColor sk_melee_pickup_get_color (SkPickup pickup);
const char *sk_melee_pickup_get_title (SkPickup pickup);

/* Draws the token of a @pickup, which reaches @radius from @center. */
void sk_melee_pickup_draw_token (SkDrawing *drawing, SkPickup pickup, SkVector center,
                                 double radius);

/* Draws a @pickup that hovers over @spot. */
void sk_melee_pickup_draw (SkDrawing *drawing, SkPickup pickup, SkVector spot, double time);

/* Draws @mine, with a light of its owner's @color. */
void sk_mine_draw (SkDrawing *drawing, const SkMine *mine, SkColor color);

/* Draws the flag of @team with the foot of its pole at @foot. */
void sk_flag_draw (SkDrawing *drawing, int team, SkVector foot, double time);

/* The picture of @cause for the feed of kills. */
SkSprite sk_cause_get_icon (SkCause cause);
