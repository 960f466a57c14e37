/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/map.h"
#include "playfield/canvas/sheet.h"

/* All that stands still: the ground, the marks that the fight leaves on it, and the walls. */

/* Where the arena lies in the widget, in its pixels. */
typedef struct
{
  int width;
  int height;
  int hud_height;
  SkVector origin;
  double cell_size;
} SkTankLayout;

/* The largest arena that fits a widget of this size and @scale, under a scoreboard. */
SkTankLayout sk_tank_layout_new (int width, int height, double scale, int hud_height);

/* Makes @drawing draw in cells, moved by as much of @shake as the ground allows. */
void sk_tank_layout_apply (const SkTankLayout *self, SkDrawing *drawing, SkVector shake);

/* The place in the arena of a @point of the widget. */
SkVector sk_tank_layout_locate (const SkTankLayout *self, SkVector point);

/* Covers the widget with the picture of @map and its @marks. @layout has been applied. */
void sk_tank_draw_terrain (SkDrawing *drawing, const SkTankLayout *layout, const SkTankMap *map,
                           SkSheet *marks);

/* Has the ground of @map baked for being drawn like that later. */
void sk_tank_prepare_terrain (SkDrawing *drawing, const SkTankLayout *layout, const SkTankMap *map);

/* Leaves the mark of a blast, at an @opacity up to 1. */
void sk_tank_leave_scorch (SkSheet *marks, SkVector position, double radius, double opacity);
