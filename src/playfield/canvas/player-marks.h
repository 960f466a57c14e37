/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "playfield/canvas/drawing.h"
#include "playfield/paint/players.h"

/* The marks by which players find themselves and each other, the same in every game. Each radius
 * and size is baked once, so animate with sk_draw_stretch() or sk_draw_fade(). */

/* How long sk_draw_own_marker() shows, in seconds. */
#define SK_OWN_MARKER_SECONDS 2.5

/* The bare emblem of @seat. */
void sk_draw_emblem (SkDrawing *self, int seat, SkColor color, SkVector center, double radius);

/* What sk_paint_badge() paints. */
void sk_draw_badge (SkDrawing *self, int seat, SkColor color, SkVector center, double radius);

/* The emblem and the name of @seat on a small plate, with the middle of its lower edge at @at. One
 * that is played here has the player's colour and points down; any other is dark. @size is the
 * height of the font before the user's text scale. About 12 pixels suits a crowded screen. */
void sk_draw_name_tag (SkDrawing *self, const SkSeating *seating, int seat, SkVector at,
                       double size);

/* "This is you": rings that close in on a craft of @radius, @seconds after play began or it came
 * back. While @seconds is negative, as in the countdown, they do not fade. Draws nothing for a seat
 * that is not played here, nor after SK_OWN_MARKER_SECONDS. */
void sk_draw_own_marker (SkDrawing *self, const SkSeating *seating, int seat, SkVector center,
                         double radius, double seconds);
