/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/widget/ui.h"

#include "games/tank-wars/art/ground-art.h"
#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/art/wall-art.h"
#include "games/tank-wars/art/weapon-art.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/widget/field.h"

#include <glib/gi18n.h>

/* The cover shows at least this much of the width of a staged fight, about this point. */
#define COVER_WIDTH 13.0
#define COVER_HEIGHT 7.0
#define COVER_CENTER_X 16
#define COVER_CENTER_Y 9

static void
stage_arena (SkArena *arena)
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

  *arena = (SkArena){ .kind = SK_ARENA_OUTPOST };
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    for (int y = 0; y < pieces[i].area.height; y++)
      memset (&arena->cells[pieces[i].area.y + y][pieces[i].area.x], pieces[i].cell,
              pieces[i].area.width);
}

static void
draw_with_tracks (cairo_t *cr, const SkTank *tank, int seat)
{
  cairo_save (cr);
  cairo_translate (cr, tank->position.x, tank->position.y);
  cairo_rotate (cr, tank->heading);
  for (int i = 0; i < 24; i++)
    {
      cairo_translate (cr, -0.24, 0);
      cairo_rotate (cr, -0.02);
      sk_tank_draw_tread_marks (cr, tank->kind, sk_tank_theme_get (SK_ARENA_OUTPOST)->dirt);
    }
  cairo_restore (cr);
  sk_tank_draw (cr, tank, &(SkTankLook){ .seat = seat });
}

static void
draw_fireball (cairo_t *cr, SkVector center)
{
  static const SkColor colors[] = { 0x4a3a30, 0xd8400c, 0xff9a22, 0xffe070, 0xfffdf0 };
  SkRandom random = sk_random_new (3);

  sk_paint_glow (cr, center, 3, 0xffb040, 0.7);
  for (guint layer = 0; layer < G_N_ELEMENTS (colors); layer++)
    for (int i = 0; i < 9; i++)
      {
        double size = 1 - layer * 0.19;
        SkVector offset = sk_vector_polar (i * 0.7, size * sk_random_between (&random, 0.3, 0.8));

        sk_path_circle (cr, sk_vector_add (center, offset), size * 0.45);
        sk_paint_fill (cr, colors[layer], 0.7);
      }

  for (int i = 0; i < 16; i++)
    {
      SkVector ray = sk_vector_polar (i * 2.4, sk_random_between (&random, 1, 1.8));

      cairo_move_to (cr, center.x + ray.x, center.y + ray.y);
      cairo_rel_line_to (cr, ray.x * 0.22, ray.y * 0.22);
    }
  sk_paint_stroke (cr, 0xfff2b8, 1, 0.05);
}

static void
draw_cover (cairo_t *cr, double width, double height)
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
  double scale = MAX (MIN (width / COVER_WIDTH, height / COVER_HEIGHT), 1);
  SkArena arena;

  stage_arena (&arena);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  /* In a tall area, the fight is in the upper part. */
  cairo_translate (cr, width / 2, MIN (height / 2, scale * COVER_HEIGHT * 0.6));
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -COVER_CENTER_X, -COVER_CENTER_Y);
  sk_tank_draw_ground (cr, &arena);
  sk_tank_draw_walls (cr, &arena);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    draw_with_tracks (cr, &tanks[seat], seat);
  draw_fireball (cr, sk_vector (16.3, 6.6));
  for (guint i = 0; i < G_N_ELEMENTS (shells); i++)
    sk_tank_draw_shell (cr, &shells[i], 0);
  cairo_restore (cr);
}

static const SkControl controls[] = {
  { SK_BUTTON_DIRECTIONS, N_ ("Drive") },
  { SK_BUTTON_FIRE, N_ ("Fire") },
  { SK_BUTTON_SPECIAL, N_ ("Ultra") },
};

const SkGameUi sk_tank_wars_ui = {
  .game = &sk_tank_wars_game,
  .get_playfield_type = sk_tank_field_get_type,
  .draw_cover = draw_cover,
  .help = N_ (
      "Your tank drives the way you press, diagonals too. Its turret follows the enemy whenever "
      "that is ahead and in sight: face it, fire, and get out of the way.\n\n"
      "The scout is quick and reloads fast. Its ultra is a swarm of six homing rockets. The heavy "
      "has more armour and a harder punch. Its ultra is a lance that charges for a moment, then "
      "cuts through all the brick in its way. An ultra recharges in ten seconds.\n\n"
      "Brick crumbles, and steel does not. Shells fly over water and molten metal, which tanks "
      "cannot cross. Red drums explode.\n\n"
      "In a competitive match, the first to destroy the other wins; if both die at once, the round "
      "is played again. In a deathmatch, each kill is a point, and a tank comes back with a shield "
      "that lasts two seconds or until it fires. A tie goes to sudden death."),
  .controls = controls,
  .n_controls = G_N_ELEMENTS (controls),
};
