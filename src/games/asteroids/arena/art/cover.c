/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/art/cover.h"

#include "games/asteroids/arena/art/picture.h"
#include "games/asteroids/arena/game.h"
#include "games/asteroids/arena/shots.h"

static SkVector
locate (const SkSpaceArena *arena, double x, double y)
{
  return sk_vector_add (arena->layout.middle, sk_vector (x, y));
}

static SkFighter *
add_fighter (SkSpaceArena *arena, double x, double y, double angle, int n_lasers)
{
  int seat = arena->n_fighters++;
  SkFighter *fighter = &arena->fighters[seat];

  *fighter = sk_fighter_new (locate (arena, x, y), angle, seat);
  fighter->ship.shield_ticks = 0;
  fighter->ship.buttons = SK_BUTTON_UP;
  for (int i = 0; i < n_lasers; i++)
    sk_space_arena_add_shot (
        arena, SK_SHOT_LASER, seat,
        (SkBody){ sk_vector_add (locate (arena, x, y), sk_vector_polar (angle, 105 + 85 * i)),
                  sk_vector_polar (angle, 1) });
  return fighter;
}

static void
add_rock (SkSpaceArena *arena, SkRockSize size, double x, double y)
{
  sk_space_arena_add_rock (arena, size, (SkBody){ .position = locate (arena, x, y) });
}

/* The fight is mostly in the upper half, which the start page leaves free. */
static void
stage_dogfight (SkSpaceArena *arena)
{
  arena->layout = sk_space_layout_new (SK_LAYOUT_SUN, 0);
  arena->layout.fixtures[0].position = locate (arena, 30, 70);
  add_fighter (arena, -235, -60, -0.2, 2);
  add_fighter (arena, 35, -118, 0.35, 0)->is_shielding = TRUE;
  add_fighter (arena, 270, 75, -2.25, 1);
  add_fighter (arena, -270, 130, -0.55, 1);
  add_fighter (arena, 265, -135, 2.75, 0);
  add_fighter (arena, -60, 270, -0.3, 2);
  add_rock (arena, SK_ROCK_MEDIUM, -345, -150);
  add_rock (arena, SK_ROCK_LARGE, 390, 190);
  add_rock (arena, SK_ROCK_SMALL, -110, 150);
  add_rock (arena, SK_ROCK_LARGE, -90, -300);
}

static void
stage_storm (SkSpaceArena *arena)
{
  SkVector mothership;

  arena->layout = sk_space_layout_new (SK_LAYOUT_COMETS, 0);
  mothership = locate (arena, 190, -30);
  arena->mothership = (SkMothership){
    .body.position = mothership, .angle = 2.95, .hull = 2, .full_hull = 3, .charge_ticks = 20
  };
  for (int i = -1; i <= 1; i++)
    sk_space_arena_add_shot (
        arena, SK_SHOT_PLASMA, SK_NO_SEAT,
        (SkBody){ .position = sk_vector_add (mothership, sk_vector_polar (2.8 + 0.22 * i, 215)) });
  add_fighter (arena, -240, -85, 0.05, 2);
  add_fighter (arena, -110, 95, -0.45, 0)->is_shielding = TRUE;
  add_rock (arena, SK_ROCK_LARGE, -300, 115);
  add_rock (arena, SK_ROCK_MEDIUM, 10, -175);
  add_rock (arena, SK_ROCK_SMALL, -165, 10);
  add_rock (arena, SK_ROCK_MEDIUM, 110, 160);
  add_rock (arena, SK_ROCK_SMALL, 315, 125);
  add_rock (arena, SK_ROCK_LARGE, -60, 310);
  add_rock (arena, SK_ROCK_MEDIUM, -410, -160);
}

static void
draw_cover (SkDrawing *drawing, gpointer user_data)
{
  double width = sk_drawing_get_width (drawing);
  double height = sk_drawing_get_height (drawing);
  const SkSpaceArena *arena = user_data;
  g_autoptr (SkEffects) particles = sk_effects_new ();
  SkArenaEffects effects = { .particles = particles };
  SkSeating seating = { .setup = sk_setup_new (&sk_dogfight_game) };
  SkArenaPicture picture = {
    .camera = { arena->layout.middle, sk_vector (width / 2, height / 2),
                fmax (sqrt (width * height) / 520, MAX (width, height) / 1300), 0 },
    .arena = arena,
    .seating = &seating,
    .effects = &effects,
  };

  sk_arena_picture_draw (&picture, drawing);
}

static void
paint_cover (cairo_t *cr, double width, double height, void (*stage) (SkSpaceArena *arena))
{
  g_autofree SkSpaceArena *arena = g_new0 (SkSpaceArena, 1);

  stage (arena);
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1), draw_cover,
                    arena);
}

void
sk_dogfight_paint_cover (cairo_t *cr, double width, double height)
{
  paint_cover (cr, width, height, stage_dogfight);
}

void
sk_storm_paint_cover (cairo_t *cr, double width, double height)
{
  paint_cover (cr, width, height, stage_storm);
}
