/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/cover.h"

#include "games/tank-wars/art/staging.h"
#include "games/tank-wars/art/weapon-art.h"

static void
stage_map (SkTankMap *map)
{
  static const struct
  {
    SkCell cell;
    GdkRectangle area;
  } pieces[] = {
    { SK_CELL_BRICK, { 15, 0, 2, 7 } },          { SK_CELL_CRACKED_BRICK, { 16, 5, 1, 2 } },
    { SK_CELL_BROKEN_BRICK, { 15, 6, 1, 1 } },   { SK_CELL_RUBBLE, { 15, 7, 2, 3 } },
    { SK_CELL_BRICK, { 15, 10, 2, 8 } },         { SK_CELL_BROKEN_BRICK, { 16, 10, 1, 1 } },
    { SK_CELL_CRACKED_BRICK, { 15, 10, 1, 1 } }, { SK_CELL_STEEL, { 8, 5, 4, 2 } },
    { SK_CELL_DRUM, { 12, 6, 1, 1 } },           { SK_CELL_STEEL, { 20, 11, 4, 2 } },
    { SK_CELL_DRUM, { 19, 11, 1, 1 } },
  };

  *map = (SkTankMap){ .landscape = SK_LANDSCAPE_DESERT };
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    for (int y = 0; y < pieces[i].area.height; y++)
      memset (&map->cells[pieces[i].area.y + y][pieces[i].area.x], pieces[i].cell,
              pieces[i].area.width);
}

static void
draw_duel (SkDrawing *drawing, gpointer user_data)
{
  static const SkTank tanks[] = {
    { SK_TANK_HEAVY, .health = 1, .position = { 11.5, 9.4 }, .heading = -0.5, .turret = 0.24,
      .reload = 59 },
    { SK_TANK_SCOUT, .health = 1, .position = { 20.7, 7.7 }, .heading = 2.6, .turret = 0.35 },
  };
  static const SkShell shells[] = {
    { SK_SHELL_HEAVY, 0, 9, { 17.6, 7.8 }, -0.26 },
    { SK_SHELL_ROCKET, 1, 9, { 18.2, 9.4 }, 2.9 },
    { SK_SHELL_ROCKET, 1, 10, { 16.6, 9 }, 3.05 },
    { SK_SHELL_ROCKET, 1, 11, { 18.5, 6.5 }, 3.3 },
  };
  SkTankFigure figures[SK_BATTLE_SEATS];
  SkTankMap map;

  stage_map (&map);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      SkTankLook look = sk_tank_look_new (seat);

      figures[seat] = sk_tank_figure_new (&tanks[seat], &look);
    }

  sk_tank_stage_ground (drawing, &map, sk_vector (16, 9), 13, figures, SK_BATTLE_SEATS);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    sk_tank_draw (drawing, &figures[seat]);
  sk_tank_stage_fireball (drawing, sk_vector (16.3, 6.6));
  for (guint i = 0; i < G_N_ELEMENTS (shells); i++)
    sk_tank_draw_shell (drawing, &shells[i], 0);
}

void
sk_tank_paint_duel_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1), draw_duel, NULL);
}
