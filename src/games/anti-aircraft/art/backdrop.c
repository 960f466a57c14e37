/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/backdrop.h"

#define FADE_SECONDS 1.2

/* Larger clouds are nearer, so they drift faster. Places are shares of the area. */
static const struct
{
  SkVector place;
  double size;
} clouds[SK_AIR_N_CLOUDS] = {
  { { 0.52, 0.36 }, 0.45 }, { { 0.1, 0.3 }, 0.55 },  { { 0.88, 0.22 }, 0.7 },
  { { 0.6, 0.05 }, 0.85 },  { { 0.24, 0.1 }, 1.05 },
};

static void
clear_scenery (SkAirScenery *scenery)
{
  sk_layer_clear (&scenery->land);
  for (int i = 0; i < SK_AIR_N_CLOUDS; i++)
    sk_layer_clear (&scenery->clouds[i]);
}

void
sk_air_backdrop_clear (SkAirBackdrop *self)
{
  clear_scenery (&self->current);
  clear_scenery (&self->former);
}

void
sk_air_backdrop_set_sky (SkAirBackdrop *self, SkAirSky sky, gboolean gradually)
{
  if (sky == self->current.sky)
    return;

  clear_scenery (&self->former);
  self->former = self->current;
  self->current = (SkAirScenery){ .sky = sky };
  self->fade = gradually ? 1 : 0;
}

void
sk_air_backdrop_advance (SkAirBackdrop *self, double seconds)
{
  self->fade = MAX (self->fade - seconds / FADE_SECONDS, 0);
  if (self->fade == 0)
    clear_scenery (&self->former);
}

static void
prepare_scenery (SkAirScenery *scenery, const SkAirLayout *layout, int width, int height,
                 int scale_factor)
{
  const SkAirLight *light = &sk_air_lights[scenery->sky];
  g_autoptr (cairo_t) land = sk_layer_prepare (&scenery->land, width, height, scale_factor);

  if (land == NULL)
    return;

  cairo_scale (land, layout->scale, layout->scale);
  sk_air_draw_sky (land, layout, light);
  sk_air_draw_land (land, layout, light);

  for (int i = 0; i < SK_AIR_N_CLOUDS; i++)
    {
      double scale = layout->scale * clouds[i].size;
      g_autoptr (cairo_t) cloud = NULL;

      sk_layer_clear (&scenery->clouds[i]);
      cloud = sk_layer_prepare (&scenery->clouds[i], ceil (SK_AIR_CLOUD_WIDTH * scale),
                                ceil (SK_AIR_CLOUD_HEIGHT * scale), scale_factor);
      cairo_scale (cloud, scale, scale);
      sk_air_draw_cloud (cloud, i, light);
    }
}

static void
paint_clouds (const SkAirScenery *scenery, cairo_t *cr, const SkAirLayout *layout, double time)
{
  for (int i = 0; i < SK_AIR_N_CLOUDS; i++)
    {
      const SkLayer *cloud = &scenery->clouds[i];
      double lap = scenery->land.width + cloud->width;
      double drift = time * 22 * clouds[i].size * layout->scale;

      sk_layer_paint (cloud, cr,
                      scenery->land.width - fmod ((1 - clouds[i].place.x) * lap + drift, lap),
                      clouds[i].place.y * scenery->land.height);
    }
}

void
sk_air_backdrop_draw (SkAirBackdrop *self, cairo_t *cr, int width, int height, int scale_factor,
                      double time)
{
  SkAirLayout layout = sk_air_layout_new (width, height);
  const SkAirLight *light = &sk_air_lights[self->current.sky];
  double darkness = sk_mix (light->darkness, sk_air_lights[self->former.sky].darkness, self->fade);

  prepare_scenery (&self->current, &layout, width, height, scale_factor);
  sk_layer_paint (&self->current.land, cr, 0, 0);
  if (self->fade > 0)
    {
      prepare_scenery (&self->former, &layout, width, height, scale_factor);
      cairo_set_source_surface (cr, self->former.land.surface, 0, 0);
      cairo_paint_with_alpha (cr, self->fade);
    }
  paint_clouds (self->fade > 0.5 ? &self->former : &self->current, cr, &layout, time);

  cairo_save (cr);
  cairo_scale (cr, layout.scale, layout.scale);
  sk_air_draw_searchlights (cr, &layout, 2 * darkness - 1, time);
  sk_air_draw_sails (cr, &layout, light, time);
  cairo_restore (cr);
}
