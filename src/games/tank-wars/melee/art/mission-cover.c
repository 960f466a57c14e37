/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/mission-cover.h"

#include "games/tank-wars/art/staging.h"
#include "games/tank-wars/melee/art/picture.h"
#include "games/tank-wars/melee/art/scenery.h"
#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/missions/game.h"
#include "games/tank-wars/melee/missions/mission.h"

/* The cover is the gate of The Fort. */
#define COVER_MISSION 10

typedef struct
{
  SkMelee melee;
  SkVector center;
  double width;
} Scene;

static Scene *
create_scene (int index)
{
  SkSetup setup = sk_setup_new (&sk_tank_missions_game);
  Scene *scene = g_new (Scene, 1);

  sk_melee_init_seats (&scene->melee, &setup, SK_MELEE_MISSION);
  sk_mission_begin (&scene->melee, index);
  scene->melee.fighters[0].tank.shield = 0;
  scene->center = sk_vector (SK_ARENA_WIDTH / 2.0, SK_ARENA_HEIGHT / 2.0);
  scene->width = SK_ARENA_WIDTH + 1;
  return scene;
}

static void
draw_scene (SkDrawing *drawing, gpointer user_data)
{
  static const SkSeating nobody;
  static const double ages[SK_MELEE_MOST_TANKS];
  const Scene *scene = user_data;
  SkTankLook looks[SK_MELEE_MOST_TANKS];
  SkTankMap map;

  for (int number = 0; number < sk_melee_count_tanks (&scene->melee); number++)
    looks[number] = sk_melee_get_look (&scene->melee, number);
  sk_tank_map_init_for_melee (&map, &scene->melee);
  sk_tank_stage_ground (drawing, &map, scene->center, scene->width, NULL, 0);
  sk_melee_draw_fight (drawing, &(SkMeleePicture){ &scene->melee, &nobody, looks, .ages = ages });
}

static void
paint_scene (cairo_t *cr, Scene *scene, double width, double height)
{
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1), draw_scene,
                    scene);
}

void
sk_missions_paint_cover (cairo_t *cr, double width, double height)
{
  g_autofree Scene *scene = create_scene (COVER_MISSION);
  SkMelee *melee = &scene->melee;
  SkTank *player = &melee->fighters[0].tank;

  scene->center = sk_vector (21, 9);
  scene->width = 14;
  player->position = sk_vector (16.2, 10.6);
  player->heading = -0.4;
  for (int number = 1; number < sk_melee_count_tanks (melee); number++)
    {
      SkTank *tank = &melee->fighters[number].tank;

      tank->turret =
          sk_vector_angle (sk_vector_subtract (player->position, tank->position)) - tank->heading;
      tank->charge = 10;
    }
  paint_scene (cr, scene, width, height);
}

void
sk_mission_paint (cairo_t *cr, int index, double width, double height)
{
  g_autofree Scene *scene = create_scene (index);

  paint_scene (cr, scene, width, height);
}
