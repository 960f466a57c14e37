/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/widget/ui.h"

#include "games/asteroids/game.h"
#include "games/asteroids/widget/field.h"
#include "games/asteroids/widget/wording.h"
#include "games/space/art/sector-art.h"
#include "games/space/art/sky.h"

#include <glib/gi18n.h>

/* The cover is a sector of its own, wide enough for any shape of window. */
#define COVER_SPACE 1500.0
#define COVER_AIM (-0.2)

static SkVector
on_cover (double x, double y)
{
  return sk_vector (COVER_SPACE / 2 + x, COVER_SPACE / 2 + y);
}

/* The fight is in the upper half, which the start page leaves free. */
static void
stage_fight (SkSector *sector)
{
  static const struct
  {
    SkRockSize size;
    SkVector at;
  } rocks[] = {
    { SK_ROCK_LARGE, { 205, -112 } }, { SK_ROCK_LARGE, { -270, 125 } },
    { SK_ROCK_MEDIUM, { 268, 128 } }, { SK_ROCK_SMALL, { 112, -152 } },
    { SK_ROCK_SMALL, { -168, 60 } },  { SK_ROCK_MEDIUM, { 30, 105 } },
    { SK_ROCK_SMALL, { 300, -20 } },  { SK_ROCK_MEDIUM, { -60, -270 } },
    { SK_ROCK_LARGE, { 120, 300 } },  { SK_ROCK_MEDIUM, { -420, -90 } },
  };
  SkStarship *ship = &sector->ships[0];
  SkEnemy *enemy = sk_sector_add_enemy (sector, SK_ENEMY_HUNTER, on_cover (205, 35));

  enemy->angle = -2.8;
  enemy->charge_ticks = SK_ENEMY_CHARGE_TICKS * 3 / 4;
  sk_sector_add_enemy (sector, SK_ENEMY_SAUCER, on_cover (-265, -135));
  for (guint i = 0; i < G_N_ELEMENTS (rocks); i++)
    sk_sector_add_rock (sector, rocks[i].size, on_cover (rocks[i].at.x, rocks[i].at.y),
                        sk_vector (0, 0));

  *ship = sk_starship_new (on_cover (-70, -66));
  ship->angle = COVER_AIM;
  ship->buttons = SK_BUTTON_UP;
  for (int i = 0; i < 3; i++)
    {
      SkBody *laser = &sector->shots[i].body;

      sk_sector_fire_laser (sector, 0, COVER_AIM);
      laser->position = sk_body_position_after (laser, COVER_SPACE, 0.06 + 0.07 * i);
    }
}

static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  int width = sk_drawing_get_width (drawing);
  int height = sk_drawing_get_height (drawing);
  SkSpaceCamera camera = {
    .center = on_cover (0, 0),
    .space_size = COVER_SPACE,
    .scale = fmax (sqrt ((double) width * height) / 470, MAX (width, height) / 1200.0),
    .width = width,
    .height = height,
  };
  SkSector sector = { .size = COVER_SPACE, .n_ships = 1 };

  stage_fight (&sector);
  sk_space_sky_draw_clouds ((SkSpaceSky){ 0, TRUE }, drawing, &camera);
  sk_space_sky_draw_stars (drawing, &camera, 0);
  sk_sector_draw_rocks (&sector, drawing, &camera, 1, 0);
  sk_sector_draw_craft (&sector, drawing, &camera, 0);
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1),
                    draw_cover_picture, NULL);
}

static const SkControl controls[] = {
  { SK_BUTTON_UP, N_ ("Thrust") },
  { SK_BUTTON_LEFT | SK_BUTTON_RIGHT, N_ ("Turn") },
  { SK_BUTTON_DOWN, N_ ("Brake") },
  { SK_BUTTON_FIRE, N_ ("Fire") },
};

const SkGameUi sk_asteroids_ui = {
  .game = &sk_asteroids_game,
  .get_playfield_type = sk_asteroids_field_get_type,
  .draw_cover = draw_cover,
  .help =
      N_ ("Shoot every rock to clear a wave. Large rocks break into smaller, faster ones. Space "
          "wraps round: the radar shows all of it, and arrows point to the last rocks.\n\n"
          "Touching a rock, an enemy or a shot costs a life. Enemies glow just before they "
          "fire. Rocks stop their shots, so take cover, or lure them into one.\n\n"
          "Hits in quick succession multiply your points by up to five. Fly into a hexagon for "
          "a triple laser, rapid fire, a shield or a nova. With a shield up, you can ram.\n\n"
          "Friends share the lives and the score, and cannot hurt each other."),
  .controls = controls,
  .n_controls = G_N_ELEMENTS (controls),
  .describe_score = sk_asteroids_describe_score,
};
