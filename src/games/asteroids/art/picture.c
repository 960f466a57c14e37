/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/art/picture.h"

#include "games/asteroids/art/gauges.h"
#include "games/space/art/effects.h"
#include "games/space/art/radar.h"
#include "games/space/art/rock-art.h"
#include "games/space/art/sector-art.h"
#include "games/space/art/sky.h"

#define OPENING_ROCKS 2
#define ROCK_ARRIVAL_TICKS 24
#define SKY_CHANGE_TICKS 50
/* The next sky is baked this far into a wave, when the rocks have had their turn. */
#define SKY_PREPARATION_TICKS (5 * SK_TICKS_PER_SECOND)

/* Each wave has a sky of its own, which fades in during the rest before it. */
static void
draw_sky (SkDrawing *drawing, const SkSpaceCamera *camera, const SkClassicTally *tally, double time)
{
  double change = sk_smooth_step (0, SKY_CHANGE_TICKS, tally->wave_ticks + SK_CLASSIC_REST_TICKS);
  int region = tally->wave - 1;

  if (change < 1)
    sk_space_sky_draw_clouds ((SkSpaceSky){ region - 1, TRUE }, drawing, camera);
  sk_draw_save (drawing);
  sk_draw_fade (drawing, change);
  sk_space_sky_draw_clouds ((SkSpaceSky){ region, TRUE }, drawing, camera);
  sk_draw_restore (drawing);
  sk_space_sky_draw_stars (drawing, camera, time);
}

static void
draw_names (SkDrawing *drawing, const SkSpaceCamera *camera, double scale, const SkSector *blended,
            char *const *names)
{
  double size = sk_paint_enlarge (MAX (13 * scale, 10), 26 * scale);

  for (int seat = 0; blended->n_ships > 1 && seat < blended->n_ships; seat++)
    {
      const SkStarship *ship = &blended->ships[seat];
      const char *name = names[seat];
      SkVector at = sk_space_camera_project (camera, ship->body.position);

      if (name == NULL || ship->state != SK_STARSHIP_FLYING
          || !sk_space_camera_sees (camera, ship->body.position, 0))
        continue;
      sk_draw_text (drawing, name, sk_vector (at.x, at.y + 36 * camera->scale + size / 2),
                    &(SkTextStyle){ size, sk_color_mix (sk_starship_color (seat), 0xffffff, 0.4),
                                    .align = 0.5 });
    }
}

void
sk_classic_pane_draw (const SkClassicPane *pane, SkDrawing *drawing)
{
  const SkClassicTally *tally = pane->tally;
  const SkSector *blended = pane->blended;
  double growth = tally->wave > 1 ? sk_smooth_step (0, ROCK_ARRIVAL_TICKS, tally->wave_ticks) : 1;
  SkSpaceCamera camera = sk_space_camera_zoom (&pane->camera, pane->zoom);
  SkSpaceCamera shaken = pane->camera;

  shaken.center = sk_vector_add (shaken.center, sk_effects_get_shake (pane->effects));
  draw_sky (drawing, &shaken, tally, pane->time);
  sk_rock_prepare_art (drawing, &shaken);
  shaken = sk_space_camera_zoom (&shaken, pane->zoom);
  sk_sector_draw_rocks (blended, drawing, &shaken, growth, pane->time);
  sk_space_effects_draw (pane->effects, drawing, &shaken);
  sk_sector_draw_craft (blended, drawing, &shaken, pane->time);
  draw_names (drawing, &shaken, pane->camera.scale, blended, pane->names);

  sk_radar_draw (drawing, &camera, blended, blended->size);
  sk_radar_draw_pointers (drawing, &camera, blended);
  sk_classic_draw_gauges (drawing, &pane->camera, tally, &blended->ships[pane->seat], pane->seat);
  if (tally->wave_ticks > SKY_PREPARATION_TICKS)
    sk_space_sky_prepare ((SkSpaceSky){ tally->wave, TRUE }, drawing, &shaken);
}

static int
count_whole_rocks (const SkSpaceCamera *camera, const SkSector *sector)
{
  int count = 0;

  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    count += sk_space_camera_sees (camera, rock->body.position, -sk_rock_radius (rock->size));
  return count;
}

double
sk_classic_choose_opening_zoom (const SkSpaceCamera *usual, const SkSector *sector)
{
  for (int percent = 100; percent > 1; percent--)
    {
      SkSpaceCamera camera = sk_space_camera_zoom (usual, percent / 100.0);

      if (count_whole_rocks (&camera, sector) >= MIN (OPENING_ROCKS, sector->n_rocks))
        return percent / 100.0;
    }
  /* The pane has no size yet. */
  return 1;
}
