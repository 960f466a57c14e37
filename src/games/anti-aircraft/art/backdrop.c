/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/backdrop.h"

#define FADE_SECONDS 1.2

/* Larger clouds are nearer, so they drift faster. Places are shares of the area. */
static const struct
{
  SkVector place;
  double size;
} clouds[] = {
  { { 0.52, 0.36 }, 0.45 }, { { 0.1, 0.3 }, 0.55 },  { { 0.88, 0.22 }, 0.7 },
  { { 0.6, 0.05 }, 0.85 },  { { 0.24, 0.1 }, 1.05 },
};

typedef struct
{
  SkAirLayout layout;
  const SkAirLight *light;
} Scenery;

typedef struct
{
  SkAirSky sky;
  int shape;
} Cloud;

void
sk_air_backdrop_set_sky (SkAirBackdrop *self, SkAirSky sky, gboolean gradually)
{
  if (sky != self->sky)
    *self = (SkAirBackdrop){ sky, self->sky, gradually ? 1 : 0 };
}

void
sk_air_backdrop_advance (SkAirBackdrop *self, double seconds)
{
  self->fade = MAX (self->fade - seconds / FADE_SECONDS, 0);
}

static void
paint_scenery (cairo_t *cr, gconstpointer details)
{
  const Scenery *scenery = details;

  sk_air_paint_sky (cr, &scenery->layout, scenery->light);
  sk_air_paint_land (cr, &scenery->layout, scenery->light);
}

static SkSprite
describe_scenery (Scenery *scenery, const SkAirLayout *layout, SkAirSky sky)
{
  *scenery = (Scenery){ *layout, &sk_air_lights[sky] };
  return (SkSprite){ paint_scenery,
                     sk_rect (0, 0, layout->width, layout->height),
                     SK_DETAILS (*scenery),
                     .flags = SK_SPRITE_OPAQUE | SK_SPRITE_SLOW,
                     .color = scenery->light->middle,
                     .series = 1 + sky };
}

static void
draw_scenery (SkDrawing *drawing, const SkAirLayout *layout, SkAirSky sky, double opacity)
{
  Scenery scenery;
  SkSprite sprite = describe_scenery (&scenery, layout, sky);

  sk_draw_save (drawing);
  sk_draw_fade (drawing, opacity);
  sk_draw_sprite (drawing, &sprite, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

void
sk_air_backdrop_prepare_next (const SkAirBackdrop *self, SkDrawing *drawing,
                              const SkAirLayout *layout)
{
  Scenery scenery;
  SkSprite sprite = describe_scenery (&scenery, layout, self->sky);

  if (!sk_draw_prepare (drawing, &sprite, 0))
    return;

  sprite = describe_scenery (&scenery, layout, (self->sky + 1) % SK_AIR_N_SKIES);
  sk_draw_prepare (drawing, &sprite, 0);
}

static void
paint_cloud (cairo_t *cr, gconstpointer details)
{
  const Cloud *cloud = details;

  sk_air_paint_cloud (cr, cloud->shape, &sk_air_lights[cloud->sky]);
}

static void
draw_clouds (SkDrawing *drawing, const SkAirLayout *layout, SkAirSky sky, double time)
{
  for (guint i = 0; i < G_N_ELEMENTS (clouds); i++)
    {
      Cloud cloud = { sky, i };
      SkSprite sprite = { paint_cloud, sk_rect (0, 0, SK_AIR_CLOUD_WIDTH, SK_AIR_CLOUD_HEIGHT),
                          SK_DETAILS (cloud), .flags = SK_SPRITE_SLOW, .series = 1 + i };
      double lap = layout->width + SK_AIR_CLOUD_WIDTH * clouds[i].size;
      double drift = (1 - clouds[i].place.x) * lap + time * 22 * clouds[i].size;

      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_vector (layout->width - fmod (drift, lap),
                                             clouds[i].place.y * layout->height));
      sk_draw_scale (drawing, clouds[i].size);
      sk_draw_sprite (drawing, &sprite, sk_vector (0, 0), 0);
      sk_draw_restore (drawing);
    }
}

void
sk_air_backdrop_draw (const SkAirBackdrop *self, SkDrawing *drawing, const SkAirLayout *layout,
                      double time)
{
  const SkAirLight *light = &sk_air_lights[self->sky];
  double darkness = sk_mix (light->darkness, sk_air_lights[self->former_sky].darkness, self->fade);

  draw_scenery (drawing, layout, self->sky, 1);
  draw_scenery (drawing, layout, self->former_sky, self->fade);
  draw_clouds (drawing, layout, self->fade > 0.5 ? self->former_sky : self->sky, time);
  sk_air_draw_searchlights (drawing, layout, 2 * darkness - 1, time);
  sk_air_draw_sails (drawing, layout, light, time);
}
