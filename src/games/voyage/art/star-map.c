/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/star-map.h"

#include "games/space/art/craft-art.h"
#include "games/space/noise.h"
#include "games/voyage/art/globe-art.h"
#include "games/voyage/art/scenery.h"

#include <glib/gi18n.h>

#define BELT_DOTS 900
#define NAME_GAP 6
/* Worlds are drawn larger than life. */
#define MAGNIFICATION 1.7
#define DASH 6.0

/* The details of the sprite with all that never moves. */
typedef struct
{
  guint64 seed;
  SkVector center;
  double scale;
  int width;
  int height;
} Chart;

static SkViewport
get_viewport (const SkStarSystem *system, const SkSpaceCamera *camera)
{
  SkVector low = system->worlds[SK_WORLD_SUN].center;
  SkVector high = low;
  SkViewport viewport = { *camera, 0 };

  for (const SkWorld *world = system->worlds; world < system->worlds + SK_N_WORLDS; world++)
    {
      low = sk_vector (MIN (low.x, world->center.x), MIN (low.y, world->center.y));
      high = sk_vector (MAX (high.x, world->center.x), MAX (high.y, world->center.y));
    }
  viewport.camera.center = sk_vector_mix (low, high, 0.5);
  viewport.camera.height = MAX (camera->height - sk_viewport_get_foot (&viewport), 1);
  viewport.camera.scale = MIN (viewport.camera.width / (high.x - low.x + 14000),
                               viewport.camera.height / (high.y - low.y + 9000));
  return viewport;
}

static void
paint_belts (const SkStarSystem *system, cairo_t *cr, const SkViewport *viewport)
{
  for (guint32 i = 0; i < SK_N_BELTS * BELT_DOTS; i++)
    {
      double spread = (sk_noise_hash (1, i, 0) + sk_noise_hash (1, i, 1) - 1) * SK_BELT_WIDTH / 2;
      SkVector place =
          sk_world_get_point (&system->worlds[SK_WORLD_SUN], SK_TURN * sk_noise_hash (1, i, 2),
                              system->belt_radii[i % SK_N_BELTS] + spread);

      if (!sk_star_system_is_in_belt (system, place))
        continue;
      sk_path_circle (cr, sk_viewport_project (viewport, place),
                      0.5 + pow (sk_noise_hash (1, i, 3), 3));
      sk_paint_fill (cr, 0xd9cbb8, 0.6);
    }
}

static double
get_radius (const SkViewport *viewport, const SkWorld *world)
{
  return MAX (world->radius * viewport->camera.scale * MAGNIFICATION, 5);
}

/* A station is a ring, and the base a diamond. */
static void
paint_world (const SkStarSystem *system, cairo_t *cr, const SkViewport *map, const SkWorld *world)
{
  SkVector at = sk_viewport_project (map, world->center);
  double radius = get_radius (map, world);
  const SkVector diamond[] = {
    { at.x, at.y - 8 },
    { at.x + 8, at.y },
    { at.x, at.y + 8 },
    { at.x - 8, at.y },
  };

  sk_paint_color (cr, sk_world_get_color (world), 1);
  if (world->gravity > 0)
    {
      cairo_save (cr);
      cairo_translate (cr, at.x, at.y);
      cairo_scale (cr, radius / world->radius, radius / world->radius);
      sk_globe_paint (cr, world, sk_world_get_bearing (world, system->worlds[SK_WORLD_SUN].center));
      cairo_restore (cr);
    }
  else if (world->id == SK_WORLD_BASE)
    sk_path_polygon (cr, diamond, G_N_ELEMENTS (diamond));
  else
    sk_path_circle (cr, at, radius);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

static cairo_rectangle_int_t
box_around (SkVector center, double width, double height)
{
  return (cairo_rectangle_int_t){ (int) (center.x - width / 2), (int) (center.y - height / 2),
                                  (int) width, (int) height };
}

/* On the first side that is free of what is @taken; failing that, below. */
static void
draw_name (SkDrawing *drawing, const SkViewport *viewport, const SkWorld *world,
           cairo_region_t *taken)
{
  static const SkVector sides[] = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 }, { 0, 1 } };
  const char *name = world->id == SK_WORLD_BASE ? _ ("Pirates’ base") : world->name;
  double size = sk_paint_enlarge (CLAMP (viewport->camera.scale * 1200, 10, 18),
                                  viewport->camera.scale * 2400);
  SkTextStyle style = { size, 0xcbd5ea, .align = 0.5 };
  double width = sk_text_measure (name, &style) + 4;
  double gap = get_radius (viewport, world) + NAME_GAP;
  SkVector center = sk_viewport_project (viewport, world->center);
  SkVector at;
  cairo_rectangle_int_t box;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      at = sk_vector (center.x + sides[i].x * (gap + width / 2),
                      center.y + sides[i].y * (gap + size / 2));
      box = box_around (at, width, size);
      if (cairo_region_contains_rectangle (taken, &box) == CAIRO_REGION_OVERLAP_OUT)
        break;
    }
  cairo_region_union_rectangle (taken, &box);
  sk_draw_text (drawing, name, at, &style);
}

static void
draw_names (const SkStarSystem *system, SkDrawing *drawing, const SkViewport *viewport)
{
  cairo_region_t *taken = cairo_region_create ();

  for (const SkWorld *world = system->worlds; world < system->worlds + SK_N_WORLDS; world++)
    {
      double width = 2 * get_radius (viewport, world) + 2;
      cairo_rectangle_int_t box =
          box_around (sk_viewport_project (viewport, world->center), width, width);

      cairo_region_union_rectangle (taken, &box);
    }
  for (int i = SK_N_WORLDS - 1; i >= 0; i--)
    draw_name (drawing, viewport, &system->worlds[i], taken);
  cairo_region_destroy (taken);
}

static void
paint_system (const SkStarSystem *system, cairo_t *cr, const SkViewport *viewport)
{
  static const SkWorldId planets[] = {
    SK_WORLD_LAVA, SK_WORLD_GARDEN, SK_WORLD_DESERT, SK_WORLD_GIANT, SK_WORLD_ICE,
  };
  SkVector sun = sk_viewport_project (viewport, system->worlds[SK_WORLD_SUN].center);

  sk_paint_glow (cr, sun, SK_SYSTEM_RADIUS * viewport->camera.scale * 1.3, 0x3a4fb8, 0.7);
  cairo_set_line_width (cr, 1);
  for (guint i = 0; i < G_N_ELEMENTS (planets); i++)
    {
      sk_path_circle (cr, sun,
                      sk_vector_distance (
                          sun, sk_viewport_project (viewport, system->worlds[planets[i]].center)));
      sk_paint_color (cr, 0x8fd0ff, 0.2);
      cairo_stroke (cr);
    }
  paint_belts (system, cr, viewport);
  for (int i = SK_N_WORLDS - 1; i >= 0; i--)
    paint_world (system, cr, viewport, &system->worlds[i]);
}

static void
paint_chart (cairo_t *cr, gconstpointer details)
{
  const Chart *chart = details;
  g_autofree SkStarSystem *system = g_new (SkStarSystem, 1);
  SkViewport viewport = {
    { chart->center, SK_SYSTEM_SPACE, chart->scale, chart->width, chart->height, FALSE }, 0
  };

  sk_star_system_init (system, chart->seed);
  paint_system (system, cr, &viewport);
}

static void
draw_route (SkDrawing *drawing, SkVector from, SkVector to)
{
  double length = sk_vector_distance (from, to);

  for (int i = 0; 2 * DASH * i < length; i++)
    sk_draw_line (drawing, sk_vector_mix (from, to, 2 * DASH * i / length),
                  sk_vector_mix (from, to, MIN ((2 * i + 1) * DASH / length, 1)), 1.5,
                  SK_GOAL_COLOR, 1);
}

void
sk_star_map_draw (const SkVoyage *voyage, SkDrawing *drawing, const SkSpaceCamera *camera,
                  double time)
{
  SkViewport viewport = get_viewport (voyage->system, camera);
  const SkSpaceCamera *far = &viewport.camera;
  Chart chart = { voyage->system->seed, far->center, far->scale, far->width, far->height };
  SkSprite sprite = { paint_chart,        sk_rect (0, 0, camera->width, camera->height),
                      SK_DETAILS (chart), .flags = SK_SPRITE_OPAQUE | SK_SPRITE_SLOW,
                      .color = 0x060a1c,  .series = (guint) chart.seed | 1 };
  SkVector here = sk_viewport_project (&viewport, voyage->sector.ships->body.position);
  SkVector goal = sk_viewport_project (&viewport, sk_voyage_get_goal (voyage).body.position);
  SkStarship ship = sk_starship_new (here);

  sk_draw_sprite (drawing, &sprite, sk_vector (0, 0), 0);
  draw_names (voyage->system, drawing, &viewport);
  sk_draw_ring (drawing, goal, 11 + 2 * sin (4 * time), 2.5, SK_GOAL_COLOR, 1);
  draw_route (drawing, here, goal);

  ship.angle = sk_vector_angle (sk_vector_subtract (goal, here));
  sk_draw_save (drawing);
  sk_draw_translate (drawing, here);
  sk_draw_scale (drawing, 0.55);
  sk_starship_draw (&ship, drawing, sk_starship_livery (0), time);
  sk_draw_restore (drawing);
}

int
sk_star_map_pick (const SkVoyage *voyage, const SkSpaceCamera *camera, SkVector point)
{
  const SkStarSystem *system = voyage->system;
  SkViewport viewport = get_viewport (system, camera);
  int picked = SK_NOWHERE;
  double least = 40;

  for (int port = 0; port < SK_N_PORTS; port++)
    {
      SkVector center = system->worlds[system->ports[port].world].center;
      double distance = sk_vector_distance (point, sk_viewport_project (&viewport, center));

      if (distance < least || (distance == least && picked == voyage->waypoint))
        {
          picked = port;
          least = distance;
        }
    }
  return picked;
}
