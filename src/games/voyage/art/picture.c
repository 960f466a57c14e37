/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/picture.h"

#include "games/space/art/craft-art.h"
#include "games/space/art/radar.h"
#include "games/voyage/art/instruments.h"
#include "games/voyage/art/scenery.h"
#include "games/voyage/art/star-map.h"

SkVoyagePicture
sk_voyage_picture_new (SkEffects *effects)
{
  return (SkVoyagePicture){
    .effects = effects,
    .texts = sk_effects_new (),
    .art = sk_sector_art_new (),
    .sky.is_empty = TRUE,
  };
}

void
sk_voyage_picture_clear (SkVoyagePicture *self)
{
  sk_effects_free (self->texts);
  sk_sector_art_free (self->art);
  sk_space_sky_clear (&self->sky);
  sk_layer_clear (&self->map);
}

void
sk_voyage_picture_reset (SkVoyagePicture *self)
{
  sk_layer_clear (&self->map);
  sk_effects_reset (self->texts);
}

static void
draw_sky (SkVoyagePicture *self, cairo_t *cr, const SkSpaceCamera *view, guint64 seed, double time)
{
  SkSpaceCamera camera = sk_space_camera_new (self->motion.travel, SK_SYSTEM_SPACE, view->width,
                                              view->height, view->scale_factor);

  sk_space_sky_draw_clouds (&self->sky, cr, &camera, (int) (seed % 5), 1);
  sk_space_sky_draw_stars (cr, &camera, time);
}

static void
draw_effects (SkVoyagePicture *self, cairo_t *cr, const SkViewport *viewport)
{
  cairo_save (cr);
  sk_viewport_enter (viewport, cr, sk_vector (0, 0));
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  sk_effects_paint (self->effects, cr);
  cairo_restore (cr);
}

/* However far the picture zooms out, the ship stays large enough to read. */
static void
draw_craft (SkVoyagePicture *self, cairo_t *cr, const SkViewport *viewport, SkSector *rolled,
            double time)
{
  SkStarship ship = *rolled->ships;
  SkVector at = sk_space_camera_project (&viewport->camera, ship.body.position);
  double scale = viewport->camera.scale * MAX (1, 0.7 / self->motion.zoom);

  rolled->n_ships = 0;
  sk_sector_art_draw_craft (self->art, cr, &viewport->camera, rolled, time);
  rolled->n_ships = 1;
  if (ship.state != SK_STARSHIP_FLYING)
    return;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  sk_starship_draw (&ship, cr, 0, time);
  cairo_restore (cr);
}

static void
draw_space (SkVoyagePicture *self, cairo_t *cr, const SkVoyage *blended, SkViewport viewport,
            double time)
{
  SkSector rolled = blended->sector;

  viewport.camera.center =
      sk_vector_add (viewport.camera.center, sk_effects_get_shake (self->effects));
  sk_viewport_roll_sector (&viewport, &rolled);
  draw_sky (self, cr, &viewport.camera, blended->system->seed, time);
  sk_voyage_draw_scenery (blended, cr, &viewport, time);
  sk_sector_art_draw_rocks (self->art, cr, &viewport.camera, &rolled, 1, time);
  sk_voyage_draw_streaks (blended, cr, &viewport, time);
  sk_voyage_draw_drift (blended, cr, &viewport);
  draw_effects (self, cr, &viewport);
  sk_voyage_draw_gear (blended, cr, &viewport);
  draw_craft (self, cr, &viewport, &rolled, time);
  sk_effects_paint (self->texts, cr);

  sk_voyage_draw_markers (blended, cr, &viewport, time);
  if (blended->screen == SK_SCREEN_SPACE)
    sk_voyage_draw_radar (blended, cr, &viewport, &rolled);
  rolled.n_rocks = 0;
  sk_radar_draw_pointers (cr, &viewport.camera, &rolled);
  sk_voyage_draw_gauges (blended, cr, &viewport);
}

void
sk_voyage_picture_draw (SkVoyagePicture *self, cairo_t *cr, const SkVoyage *blended,
                        const SkViewport *viewport, double time)
{
  cairo_set_tolerance (cr, 0.4);
  if (blended->screen == SK_SCREEN_MAP)
    sk_star_map_draw (blended, cr, &viewport->camera, &self->map, time);
  else
    draw_space (self, cr, blended, *viewport, time);
}
