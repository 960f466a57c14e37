/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/art/picture.h"

#include "games/asteroids/art/gauges.h"
#include "games/space/art/effects.h"
#include "games/space/art/radar.h"
#include "games/space/art/sector-art.h"
#include "games/space/art/sky.h"

#define ROCK_ARRIVAL_TICKS 24
#define SKY_CHANGE_TICKS 50

struct SkClassicPicture
{
  SkSectorArt *art;
  /* For odd and for even waves, so that one can fade into the other. */
  SkSpaceSky skies[2];
  SkLayer icons[SK_CLASSIC_MAX_SEATS];
};

SkClassicPicture *
sk_classic_picture_new (void)
{
  SkClassicPicture *self = g_new0 (SkClassicPicture, 1);

  self->art = sk_sector_art_new ();
  return self;
}

void
sk_classic_picture_free (SkClassicPicture *self)
{
  sk_sector_art_free (self->art);
  sk_space_sky_clear (&self->skies[0]);
  sk_space_sky_clear (&self->skies[1]);
  for (int seat = 0; seat < SK_CLASSIC_MAX_SEATS; seat++)
    sk_layer_clear (&self->icons[seat]);
  g_free (self);
}

/* Each wave has a sky of its own, which fades in during the rest before it. */
static void
draw_sky (SkClassicPicture *self, cairo_t *cr, const SkSpaceCamera *camera,
          const SkClassicTally *tally, double time)
{
  double change = sk_smooth_step (0, SKY_CHANGE_TICKS, tally->wave_ticks + SK_CLASSIC_REST_TICKS);
  int region = tally->wave - 1;

  if (change < 1)
    sk_space_sky_draw_clouds (&self->skies[(region + 1) % 2], cr, camera, region - 1, 1);
  sk_space_sky_draw_clouds (&self->skies[region % 2], cr, camera, region, change);
  sk_space_sky_draw_stars (cr, camera, time);
}

static void
draw_names (cairo_t *cr, const SkSpaceCamera *camera, const SkSector *blended, char *const *names)
{
  double size = sk_paint_enlarge (MAX (13 * camera->scale, 10), 26 * camera->scale);

  for (int seat = 0; blended->n_ships > 1 && seat < blended->n_ships; seat++)
    {
      const SkStarship *ship = &blended->ships[seat];
      const char *name = names[seat];
      SkVector at = sk_space_camera_project (camera, ship->body.position);

      if (name == NULL || ship->state != SK_STARSHIP_FLYING
          || !sk_space_camera_sees (camera, ship->body.position, 0))
        continue;
      sk_paint_color (cr, sk_color_mix (sk_starship_color (seat), 0xffffff, 0.4), 0.9);
      sk_paint_text (cr, name, sk_vector (at.x, at.y + 36 * camera->scale + size / 2), size, 0.5);
    }
}

void
sk_classic_picture_draw (SkClassicPicture *self, cairo_t *cr, const SkClassicPane *pane)
{
  const SkClassicTally *tally = pane->tally;
  const SkSector *blended = pane->blended;
  double growth = tally->wave > 1 ? sk_smooth_step (0, ROCK_ARRIVAL_TICKS, tally->wave_ticks) : 1;
  SkSpaceCamera shaken = pane->camera;

  shaken.center = sk_vector_add (shaken.center, sk_effects_get_shake (pane->effects));
  draw_sky (self, cr, &shaken, tally, pane->time);
  sk_sector_art_draw_rocks (self->art, cr, &shaken, blended, growth, pane->time);
  sk_space_effects_draw (pane->effects, cr, &shaken);
  sk_sector_art_draw_craft (self->art, cr, &shaken, blended, pane->time);
  draw_names (cr, &shaken, blended, pane->names);

  sk_radar_draw (cr, &pane->camera, blended, blended->size);
  sk_radar_draw_pointers (cr, &pane->camera, blended);
  sk_classic_draw_gauges (cr, &pane->camera, tally, &blended->ships[pane->seat], pane->seat,
                          &self->icons[pane->seat]);
}
