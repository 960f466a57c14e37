/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/widget/ui.h"

#include "games/anti-aircraft/art/backdrop.h"
#include "games/anti-aircraft/art/sprites.h"
#include "games/anti-aircraft/game.h"
#include "games/anti-aircraft/widget/field.h"

#include <glib/gi18n.h>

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
draw_cover_scenery (cairo_t *cr, const SkAirLayout *layout)
{
  const SkAirLight *light = &sk_air_lights[SK_AIR_SUNSET];

  sk_air_draw_sky (cr, layout, light);
  sk_air_draw_land (cr, layout, light);
  sk_air_draw_sails (cr, layout, light, 0);
  sk_air_draw_searchlights (cr, layout, 0.7, 0);
  for (int i = 0; i < 3; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, layout->width * (0.37 * i - 0.04), layout->height * (0.26 - 0.1 * i));
      sk_air_draw_cloud (cr, i, light);
      cairo_restore (cr);
    }
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  SkAirLayout layout = sk_air_layout_new (MAX (width, 1), MAX (height, 1));
  /* On a small card, the actors are larger than life. */
  double zoom = CLAMP (0.85 / layout.scale, 1.35, 2.5);
  SkVector gun = { layout.width * 0.82 / zoom, layout.ground / zoom - SK_AIR_GUN_HEIGHT - 10 };

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_scale (cr, layout.scale, layout.scale);
  draw_cover_scenery (cr, &layout);

  cairo_scale (cr, zoom, zoom);
  sk_paint_glow (cr, sk_vector (gun.x, gun.y - 48), 30, 0xfff3c0, 1);
  sk_air_draw_gun (cr, 0, gun, 0.4);
  sk_air_draw_bullet (cr, sk_vector (gun.x, gun.y * 0.42), 40);
  for (guint i = 0; i < G_N_ELEMENTS (cover_planes); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, cover_planes[i].place.x * layout.width / zoom,
                       cover_planes[i].place.y * layout.height / zoom + 6);
      cairo_scale (cr, cover_planes[i].size, cover_planes[i].size);
      sk_air_draw_plane (cr, cover_planes[i].kind, sk_vector (0, 0), cover_planes[i].tilt, 0);
      cairo_restore (cr);
    }
  cairo_restore (cr);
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
