/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "playfield/paint/paint.h"

/* How players are told apart. A seat has an emblem, and a colour unless its team's replaces that.
 * The colours stay distinct in each kind of colour blindness. They are bright, so on a light ground
 * a shape needs an edge, and text needs sk_color_for_text(). All of this is for any thread. */

/* The edge around a player's colour. */
#define SK_PLAYER_EDGE_COLOR 0x14171f

/* The colour of @seat in a match without teams. */
SkColor sk_seat_get_color (int seat);

/* The colour of @team. */
SkColor sk_team_get_color (int team);

/* The translated name of @team, such as "Blue Team". */
const char *sk_team_get_name (int team);

/* The colour of @team, or that of @seat if @team is SK_NO_TEAM. */
SkColor sk_seat_get_color_in_team (int seat, int team);

/* The colour of @seat in a match of @setup. This is the one that a game wants. */
SkColor sk_player_get_color (const SkSetup *setup, int seat);

/* The contrast of @a and @b as WCAG defines it, from 1 to 21. */
double sk_color_get_contrast (SkColor a, SkColor b);

/* White or the edge's colour, whichever is easier to read on @ground. */
SkColor sk_color_get_ink (SkColor ground);

/* @color, made just so much darker or lighter that it can be read as text on @ground. */
SkColor sk_color_for_text (SkColor color, SkColor ground);

/* Adds the emblem of @seat to the path of @cr. It lies within @radius of @center. */
void sk_path_emblem (cairo_t *cr, int seat, SkVector center, double radius);

/* Paints a disc of @color with an edge and the emblem of @seat, which shows on any ground. */
void sk_paint_badge (cairo_t *cr, int seat, SkColor color, SkVector center, double radius);
