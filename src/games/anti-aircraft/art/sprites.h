/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"
#include "playfield/canvas/drawing.h"

/* The things that move, drawn in art units. */

#define SK_AIR_BULLET_COLOR 0xfff8d6

/* The main colour of each kind of plane, and of the gun of each seat. */
extern const SkColor sk_air_plane_colors[SK_AIR_N_KINDS];
extern const SkColor sk_air_gun_colors[SK_AIR_MOST_GUNS];

/* A plane around @center, with its nose @tilt below the level. @time, in seconds, turns its
 * propeller. */
void sk_air_draw_plane (SkDrawing *drawing, SkAirKind kind, SkVector center, double tilt,
                        double time);

/* A propeller that faces right, with the root of its spinner at @hub. */
void sk_air_draw_propeller (SkDrawing *drawing, SkVector hub, double time);

/* A gun's tracks, whose wheels turn as @center moves. */
void sk_air_draw_tracks (SkDrawing *drawing, SkVector center);

/* The gun of @seat, with the middle of its top at @top. @recoil is 1 at a shot and falls to 0. */
void sk_air_draw_gun (SkDrawing *drawing, int seat, SkVector top, double recoil);

/* A bullet, and a trail of this length below it. */
void sk_air_draw_bullet (SkDrawing *drawing, SkVector center, double trail);

/* A pilot at @at, @age seconds after bailing out of a plane of @kind. */
void sk_air_draw_parachute (SkDrawing *drawing, SkAirKind kind, SkVector at, double age,
                            double alpha);
