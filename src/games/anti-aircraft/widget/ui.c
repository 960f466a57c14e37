/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/widget/ui.h"

#include "games/anti-aircraft/art/backdrop.h"
#include "games/anti-aircraft/art/sprites.h"
#include "games/anti-aircraft/game.h"
#include "games/anti-aircraft/widget/field.h"

#include <glib/gi18n.h>

#define COVER_LIGHT (&sk_air_lights[SK_AIR_SUNSET])

static const SkControl controls[] = {
  { SK_BUTTON_LEFT | SK_BUTTON_RIGHT, N_ ("Move") },
  { SK_BUTTON_FIRE, N_ ("Fire") },
};

/* Places are shares of the area. */
static const struct
{
  SkAirKind kind;
  SkVector place;
  double size;
  double tilt;
} cover_planes[] = {
  { SK_AIR_HELICOPTER, { 0.1, 0.46 }, 0.6, 0.12 },
  { SK_AIR_JET, { 0.88, 0.15 }, 0.62, -0.1 },
  { SK_AIR_STUNT_PLANE, { 0.22, 0.19 }, 0.85, 0.14 },
  { SK_AIR_BIPLANE, { 0.55, 0.22 }, 1.3, -0.14 },
};

static void
paint_cover_scenery (cairo_t *cr, gconstpointer details)
{
  const SkAirLayout *layout = details;

  sk_air_paint_sky (cr, layout, COVER_LIGHT);
  sk_air_paint_land (cr, layout, COVER_LIGHT);
  for (int i = 0; i < 3; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, layout->width * (0.37 * i - 0.04), layout->height * (0.26 - 0.1 * i));
      sk_air_paint_cloud (cr, i, COVER_LIGHT);
      cairo_restore (cr);
    }
}

static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  SkAirLayout layout =
      sk_air_layout_new (sk_drawing_get_width (drawing), sk_drawing_get_height (drawing));
  SkSprite scenery = { paint_cover_scenery, sk_rect (0, 0, layout.width, layout.height),
                       SK_DETAILS (layout), .flags = SK_SPRITE_OPAQUE };
  /* On a small card, the actors are larger than life. */
  double zoom = CLAMP (0.85 / layout.scale, 1.35, 2.5);
  SkVector gun = { layout.width * 0.82 / zoom, layout.ground / zoom - SK_AIR_GUN_HEIGHT - 10 };

  sk_draw_scale (drawing, layout.scale);
  sk_draw_sprite (drawing, &scenery, sk_vector (0, 0), 0);
  sk_air_draw_sails (drawing, &layout, COVER_LIGHT, 0);
  sk_air_draw_searchlights (drawing, &layout, 0.7, 0);

  sk_draw_scale (drawing, zoom);
  sk_draw_glow (drawing, sk_vector (gun.x, gun.y - 48), 30, 0xfff3c0, 1);
  sk_air_draw_gun (drawing, 0, gun, 0.4);
  sk_air_draw_bullet (drawing, sk_vector (gun.x, gun.y * 0.42), 40);
  for (guint i = 0; i < G_N_ELEMENTS (cover_planes); i++)
    {
      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_vector (cover_planes[i].place.x * layout.width / zoom,
                                             cover_planes[i].place.y * layout.height / zoom + 6));
      sk_draw_scale (drawing, cover_planes[i].size);
      sk_air_draw_plane (drawing, cover_planes[i].kind, sk_vector (0, 0), cover_planes[i].tilt, 0);
      sk_draw_restore (drawing);
    }
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1),
                    draw_cover_picture, NULL);
}

static char *
describe_score (int tiebreak, int seconds)
{
  return g_strdup_printf (ngettext ("%d bullet", "%d bullets", tiebreak), tiebreak);
}

const SkGameUi sk_anti_aircraft_ui = {
  .game = &sk_anti_aircraft_game,
  .get_playfield_type = sk_air_field_get_type,
  .draw_cover = draw_cover,
  .help = N_ ("Move your gun along the rail, and fire straight up. A bullet takes time to climb, "
              "so fire ahead of a plane: the higher it flies, the further ahead.\n\n"
              "A round has 20 planes and 30 bullets, and ends when either run out. Each hit scores "
              "10. Among equal scores, the one that took fewer bullets ranks higher.\n\n"
              "In a raid, each round needs more hits than the last, and brings faster and trickier "
              "aircraft. Two players have a gun each, and share the bullets and the score.\n\n"
              "To play with the mouse, click the sky. The gun then follows the pointer, and each "
              "click fires."),
  .controls = controls,
  .n_controls = G_N_ELEMENTS (controls),
  .describe_score = describe_score,
};
