/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/cover.h"

#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/art/terrain.h"
#include "games/tank-wars/art/weapon-art.h"

/* The cover shows at least this much of the width of a staged fight, about this point. */
#define COVER_WIDTH 13.0
#define COVER_HEIGHT 7.0
#define COVER_CENTER_X 16
#define COVER_CENTER_Y 9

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

  *map = (SkTankMap){ SK_LANDSCAPE_DESERT, SK_ARENA_WIDTH, .height = SK_ARENA_HEIGHT };
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    for (int y = 0; y < pieces[i].area.height; y++)
      memset (&map->cells[pieces[i].area.y + y][pieces[i].area.x], pieces[i].cell,
              pieces[i].area.width);
}

static void
leave_tracks (SkSheet *marks, SkTankFigure tank, SkColor color)
{
  for (int i = 0; i < 24; i++)
    {
      tank.position = sk_vector_add (tank.position, sk_vector_polar (tank.heading, -0.24));
      tank.heading -= 0.02;
      sk_tank_leave_print (marks, &tank, color);
    }
}

static void
draw_fireball (SkDrawing *drawing, SkVector center)
{
  static const SkColor colors[] = { 0x4a3a30, 0xd8400c, 0xff9a22, 0xffe070, 0xfffdf0 };
  SkRandom random = sk_random_new (3);

  sk_draw_glow (drawing, center, 3, 0xffb040, 0.7);
  for (guint layer = 0; layer < G_N_ELEMENTS (colors); layer++)
    for (int i = 0; i < 9; i++)
      {
        double size = 1 - layer * 0.19;
        SkVector offset = sk_vector_polar (i * 0.7, size * sk_random_between (&random, 0.3, 0.8));

        sk_draw_disc (drawing, sk_vector_add (center, offset), size * 0.45, colors[layer], 0.7);
      }

  for (int i = 0; i < 16; i++)
    {
      SkVector ray = sk_vector_polar (i * 2.4, sk_random_between (&random, 1, 1.8));

      sk_draw_line (drawing, sk_vector_add (center, ray),
                    sk_vector_add (center, sk_vector_scale (ray, 1.22)), 0.05, 0xfff2b8, 1);
    }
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
  int width = sk_drawing_get_width (drawing);
  int height = sk_drawing_get_height (drawing);
  double size = MAX (MIN (width / COVER_WIDTH, height / COVER_HEIGHT), 1);
  /* In a tall area, the fight is in the upper part. */
  SkTankLayout layout = {
    .width = width,
    .height = height,
    .origin = { width / 2.0 - COVER_CENTER_X * size,
                MIN (height / 2.0, size * COVER_HEIGHT * 0.6) - COVER_CENTER_Y * size },
    .cell_size = size,
  };
  g_autoptr (SkSheet) marks = sk_sheet_new ();
  SkTankFigure figures[G_N_ELEMENTS (tanks)];
  SkTankMap map;

  stage_map (&map);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      figures[seat] = sk_tank_figure_new (
          &tanks[seat], &(SkTankLook){ .seat = seat, .color = sk_tank_theme_get_team (seat) });
      leave_tracks (marks, figures[seat], sk_tank_theme_get (map.landscape)->dirt);
    }

  sk_tank_layout_apply (&layout, drawing, sk_vector (0, 0));
  sk_tank_draw_terrain (drawing, &layout, &map, marks);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    sk_tank_draw (drawing, &figures[seat]);
  draw_fireball (drawing, sk_vector (16.3, 6.6));
  for (guint i = 0; i < G_N_ELEMENTS (shells); i++)
    sk_tank_draw_shell (drawing, &shells[i], 0);
}

void
sk_tank_paint_duel_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1), draw_duel, NULL);
}
