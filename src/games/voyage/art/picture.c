/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/picture.h"

#include "games/space/art/craft-art.h"
#include "games/space/art/radar.h"
#include "games/space/art/sector-art.h"
#include "games/space/art/sky.h"
#include "games/voyage/art/instruments.h"
#include "games/voyage/art/scenery.h"
#include "games/voyage/art/star-map.h"

static void
draw_sky (const SkVoyagePicture *self, SkDrawing *drawing, const SkSpaceCamera *view, guint64 seed,
          double time)
{
  SkSpaceCamera camera =
      sk_space_camera_new (self->motion.travel, SK_SYSTEM_SPACE, view->width, view->height);

  sk_space_sky_draw_clouds ((SkSpaceSky){ (int) (seed % 5), FALSE }, drawing, &camera);
  sk_space_sky_draw_stars (drawing, &camera, time);
}

static void
draw_effects (const SkVoyagePicture *self, SkDrawing *drawing, const SkViewport *viewport)
{
  sk_draw_save (drawing);
  sk_viewport_enter (viewport, drawing, sk_vector (0, 0));
  sk_effects_draw (self->effects, drawing);
  sk_draw_restore (drawing);
}

/* However far the picture zooms out, the ship stays large enough to read. */
static void
draw_craft (const SkVoyagePicture *self, SkDrawing *drawing, const SkViewport *viewport,
            SkSector *rolled, double time)
{
  SkStarship ship = *rolled->ships;
  SkVector at = sk_space_camera_project (&viewport->camera, ship.body.position);
  SkSpaceCamera near = viewport->camera;

  rolled->n_ships = 0;
  sk_sector_draw_craft (rolled, drawing, &viewport->camera, time);
  rolled->n_ships = 1;
  if (ship.state != SK_STARSHIP_FLYING)
    return;

  sk_draw_save (drawing);
  near.scale *= MAX (1, 0.7 / self->motion.zoom);
  sk_space_camera_enter (&near, drawing, at);
  sk_starship_draw (&ship, drawing, sk_starship_livery (0), time);
  sk_draw_restore (drawing);
}

static void
draw_space (const SkVoyagePicture *self, SkDrawing *drawing, const SkVoyage *blended,
            SkViewport viewport, double time)
{
  SkSector rolled = blended->sector;

  viewport.camera.center =
      sk_vector_add (viewport.camera.center, sk_effects_get_shake (self->effects));
  sk_viewport_roll_sector (&viewport, &rolled);
  draw_sky (self, drawing, &viewport.camera, blended->system->seed, time);
  sk_voyage_draw_scenery (blended, drawing, &viewport, time);
  sk_sector_draw_rocks (&rolled, drawing, &viewport.camera, 1, time);
  sk_voyage_draw_streaks (blended, drawing, &viewport, time);
  sk_voyage_draw_drift (blended, drawing, &viewport);
  draw_effects (self, drawing, &viewport);
  sk_voyage_draw_gear (blended, drawing, &viewport);
  draw_craft (self, drawing, &viewport, &rolled, time);
  sk_effects_draw (self->texts, drawing);

  sk_voyage_draw_markers (blended, drawing, &viewport, time);
  if (blended->screen == SK_SCREEN_SPACE)
    sk_voyage_draw_radar (blended, drawing, &viewport, &rolled);
  rolled.n_rocks = 0;
  sk_radar_draw_pointers (drawing, &viewport.camera, &rolled);
  sk_voyage_draw_gauges (blended, drawing, &viewport);
}

void
sk_voyage_picture_draw (const SkVoyagePicture *self, SkDrawing *drawing, const SkVoyage *blended,
                        const SkViewport *viewport, double time)
{
  if (blended->screen == SK_SCREEN_MAP)
    sk_star_map_draw (blended, drawing, &viewport->camera, time);
  else
    draw_space (self, drawing, blended, *viewport, time);
}
