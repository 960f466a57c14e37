/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/ui.h"

#include "games/space/art/craft-art.h"
#include "games/space/art/sky.h"
#include "games/voyage/art/globe-art.h"
#include "games/voyage/game.h"
#include "games/voyage/story.h"
#include "games/voyage/view.h"
#include "games/voyage/widget/field.h"

#include <glib/gi18n.h>

/* Draws @world with its middle at the pixel @at, and @radius pixels large. */
static void
draw_globe (SkDrawing *drawing, const SkSpaceCamera *camera, const SkWorld *world, SkVector at,
            double radius)
{
  SkViewport viewport = { *camera, 0 };
  SkVector middle = sk_vector (camera->width / 2.0, camera->height / 2.0);

  viewport.camera.scale = radius / world->radius;
  viewport.camera.center = sk_vector_add (
      world->center, sk_vector_scale (sk_vector_subtract (middle, at), 1 / viewport.camera.scale));
  sk_globe_draw (drawing, &viewport, world, -1.2);
}

static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  int width = sk_drawing_get_width (drawing);
  int height = sk_drawing_get_height (drawing);
  g_autofree SkStarSystem *system = g_new (SkStarSystem, 1);
  SkSpaceCamera camera = sk_space_camera_new (sk_vector (0, 0), SK_SYSTEM_SPACE, width, height);
  SkStarship ship = sk_starship_new (sk_vector (0, 0));
  double size = sqrt ((double) width * height);

  sk_star_system_init (system, 7);
  sk_space_sky_draw_clouds ((SkSpaceSky){ 3, FALSE }, drawing, &camera);
  sk_space_sky_draw_stars (drawing, &camera, 0);
  draw_globe (drawing, &camera, &system->worlds[SK_WORLD_GIANT],
              sk_vector (0.83 * width, 0.2 * height), 0.1 * size);
  draw_globe (drawing, &camera, &system->worlds[SK_WORLD_CRYSTAL_MOON],
              sk_vector (0.93 * width, 0.62 * height), 0.04 * size);
  draw_globe (drawing, &camera, &system->worlds[SK_WORLD_GARDEN],
              sk_vector (0.06 * width, 0.92 * height), 0.42 * size);

  ship.angle = -0.3;
  ship.buttons = SK_BUTTON_UP;
  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (0.44 * width, 0.16 * height));
  sk_draw_scale (drawing, size / 420);
  sk_starship_draw (&ship, drawing, sk_starship_livery (0), 0);
  sk_draw_restore (drawing);
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1),
                    draw_cover_picture, NULL);
}

static char *
describe_save (const char *save)
{
  g_autofree SkVoyage *voyage = g_new0 (SkVoyage, 1);
  g_autofree char *credits = NULL;

  sk_voyage_read_save (voyage, save);
  credits = sk_story_format_credits (voyage->log.credits);
  if (voyage->log.chapter == SK_N_CHAPTERS)
    return g_strdup_printf (_ ("Saved in free flight, with %s."), credits);
  /* Translators: the last %s is an amount, such as "200 credits". */
  return g_strdup_printf (_ ("Saved at quest %d of %d, “%s”, with %s."), voyage->log.chapter + 1,
                          SK_N_CHAPTERS, sk_story_get_title (voyage->log.chapter), credits);
}

static const SkControl controls[] = {
  { SK_BUTTON_UP, N_ ("Thrust") },           { SK_BUTTON_LEFT | SK_BUTTON_RIGHT, N_ ("Turn") },
  { SK_BUTTON_DOWN, N_ ("Brake") },          { SK_BUTTON_FIRE, N_ ("Fire") },
  { SK_BUTTON_SPECIAL, N_ ("Cruise, Map") },
};

const SkGameUi sk_voyage_ui = {
  .game = &sk_voyage_game,
  .get_playfield_type = sk_voyage_field_get_type,
  .draw_cover = draw_cover,
  .help = N_ ("You are a courier. Take a quest at any pad or station, and follow the yellow "
              "marker. The twelfth quest ends at the pirates’ base; odd jobs pay for upgrades on "
              "the way.\n\n"
              "Worlds pull on your ship, and the dotted line shows where it will drift. To land, "
              "come down on a pad with a tick beside height, speed and tilt. The brake slows and "
              "levels the ship. On a heavy world, or with a heavy load, add some thrust.\n\n"
              "Well above the ground, the cruise drive takes you to the marker. Pirates nearby jam "
              "it. Hold its key for the map, where you can pick any port instead.\n\n"
              "In a cave, destroy the guns, winch up the strongbox, and get out in time. Rock "
              "hurts only at speed, and green drums hold fuel.\n\n"
              "A port has more pages, to the left and right. Jobs has other work, and lets you "
              "drop what you hold. On the market, buy what your next port pays more for.\n\n"
              "Every port refuels and repairs for free. A crash or an empty tank costs a fee, and "
              "puts you back at your last port. The voyage is saved whenever you land or leave."),
  .controls = controls,
  .n_controls = G_N_ELEMENTS (controls),
  .describe_save = describe_save,
};
