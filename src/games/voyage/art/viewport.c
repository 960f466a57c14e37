/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/viewport.h"

#include "games/voyage/guns.h"

/* The lines of the panel with the goal wrap in a narrow window. */
#define FOOT 88
#define NARROW_FOOT 136
#define NARROW_WIDTH 500
#define SPACE_ZOOM 0.85
#define CRUISE_ZOOM 0.24
#define ORBIT_ZOOM 0.42
#define GROUND_ZOOM 1.45
#define ROLL_HEIGHT 1300.0
#define SIEGE_DISTANCE 1300.0
#define FASTEST_ROLL 1.5
#define MOUTH_DISTANCE 700.0

static double
get_usual_scale (int width, int height)
{
  return MAX (sqrt ((double) width * height) / 860, 0.5);
}

static SkVector
get_way_to_base (const SkVoyage *voyage)
{
  return sk_vector_subtract (voyage->system->worlds[SK_WORLD_BASE].center,
                             voyage->sector.ships->body.position);
}

static gboolean
is_at_siege (const SkVoyage *voyage)
{
  return (voyage->job.kind == SK_JOB_ASSAULT || voyage->flight == SK_FLIGHT_TRIUMPHANT)
         && sk_vector_length (get_way_to_base (voyage)) < SIEGE_DISTANCE;
}

static gboolean
is_at_cave (const SkVoyage *voyage)
{
  const SkCave *cave = sk_voyage_get_job_cave (voyage);

  return sk_voyage_find_cave (voyage) != NULL
         || (cave != NULL
             && sk_vector_distance (cave->route[0], voyage->sector.ships->body.position)
                    < MOUTH_DISTANCE);
}

/* Close enough to judge a landing, and far enough to see the ground and the pad. */
static double
choose_zoom (const SkVoyage *voyage, SkVector size)
{
  double height = MAX (sk_voyage_get_height (voyage), 0);
  SkGoal goal = sk_voyage_get_goal (voyage);
  double way = sk_vector_distance (goal.body.position, voyage->sector.ships->body.position);
  double zoom = 0.7 * size.y / (height + 230);

  if (voyage->flight == SK_FLIGHT_CRUISING)
    return CRUISE_ZOOM;
  if (is_at_siege (voyage))
    return 0.6;
  /* No gun fires from far outside the picture. */
  if (is_at_cave (voyage))
    return MIN (zoom, MIN (size.x, size.y) / (1.65 * SK_GUN_RANGE));
  if (way < 900)
    zoom = MIN (zoom, 0.46 * size.x / (way + 20));
  zoom = CLAMP (zoom, sk_voyage_is_hunted (voyage, 600) ? 0.65 : ORBIT_ZOOM, GROUND_ZOOM);
  return sk_mix (zoom, SPACE_ZOOM, sk_smooth_step (1450, 1850, height));
}

static SkVector
choose_offset (const SkVoyage *voyage, const SkWorld *world, double reach)
{
  const SkBody *ship = &voyage->sector.ships->body;
  double height = MAX (sk_voyage_get_height (voyage), 0);
  const SkCave *cave = sk_voyage_find_cave (voyage);
  const SkGunPost *gun = sk_guns_find_threat (voyage);
  SkVector offset = sk_vector_scale (ship->velocity, 0.4);

  if (gun != NULL)
    offset = sk_vector_scale (sk_vector_subtract (gun->position, ship->position), 0.35);
  /* The advice covers the foot of the picture. */
  if (cave != NULL)
    return sk_velocity_limit (sk_vector_add (offset, sk_vector_polar (cave->bearing, -45)), reach);
  if (is_at_siege (voyage))
    offset = sk_vector_scale (get_way_to_base (voyage), 0.45);
  if (world != NULL)
    offset = sk_vector_add (offset, sk_vector_polar (sk_world_get_bearing (world, ship->position),
                                                     MIN (50, 0.3 * reach) - 0.55 * height));
  return sk_velocity_limit (offset, reach);
}

void
sk_viewport_motion_follow (SkViewportMotion *self, const SkVoyage *voyage, int width, int height,
                           double seconds)
{
  const SkBody *ship = &voyage->sector.ships->body;
  const SkWorld *world = sk_star_system_find_globe (voyage->system, ship->position);
  SkVector size = sk_vector_scale (sk_vector (width, height), 1 / get_usual_scale (width, height));
  double share = 1 - exp (-2.4 * seconds);

  if (voyage->flight == SK_FLIGHT_WRECKED && self->zoom > 0)
    return;

  self->zoom = sk_mix (self->zoom, choose_zoom (voyage, size), share);
  self->offset = sk_vector_mix (
      self->offset, choose_offset (voyage, world, 0.3 * MIN (size.x, size.y) / self->zoom), share);
  if (world != NULL && sk_voyage_get_height (voyage) < ROLL_HEIGHT
      && voyage->flight != SK_FLIGHT_CRUISING)
    {
      double turn = sk_angle_between (
          self->roll, -G_PI_2 - sk_star_system_get_up (voyage->system, world, ship->position));

      self->roll +=
          CLAMP (turn * MIN (2 * share, 1), -FASTEST_ROLL * seconds, FASTEST_ROLL * seconds);
    }
  if (voyage->screen == SK_SCREEN_SPACE && seconds < 1)
    self->travel =
        sk_vector_add (self->travel, sk_vector_scale (sk_vector_rotate (ship->velocity, self->roll),
                                                      0.7 * self->zoom * seconds));
}

SkViewport
sk_viewport_new (const SkViewportMotion *motion, const SkVoyage *voyage, int width, int height)
{
  return (SkViewport){
    { sk_vector_add (voyage->sector.ships->body.position, motion->offset), SK_SYSTEM_SPACE,
      get_usual_scale (width, height) * motion->zoom, width, height, TRUE },
    motion->roll,
  };
}

static SkVector
roll_position (const SkViewport *self, SkVector position)
{
  SkVector center = self->camera.center;

  return sk_vector_add (center,
                        sk_vector_rotate (sk_vector_subtract (position, center), self->roll));
}

int
sk_viewport_get_foot (const SkViewport *self)
{
  return (int) sk_paint_enlarge (self->camera.width < NARROW_WIDTH ? NARROW_FOOT : FOOT,
                                 self->camera.height / 5.0);
}

SkVector
sk_viewport_project (const SkViewport *self, SkVector position)
{
  SkVector offset =
      sk_vector_rotate (sk_vector_subtract (position, self->camera.center), self->roll);

  return sk_vector_add (sk_vector (self->camera.width / 2.0, self->camera.height / 2.0),
                        sk_vector_scale (offset, self->camera.scale));
}

gboolean
sk_viewport_sees (const SkViewport *self, SkVector position, double radius)
{
  SkVector at = sk_viewport_project (self, position);
  SkVector nearest =
      sk_vector (CLAMP (at.x, 0, self->camera.width), CLAMP (at.y, 0, self->camera.height));

  return sk_vector_distance (at, nearest) <= radius * self->camera.scale;
}

void
sk_viewport_enter (const SkViewport *self, SkDrawing *drawing, SkVector position)
{
  sk_space_camera_enter (&self->camera, drawing, sk_viewport_project (self, position));
  sk_draw_rotate (drawing, self->roll);
}

gboolean
sk_viewport_begin_at (const SkViewport *self, SkDrawing *drawing, SkVector position, double radius)
{
  if (!sk_viewport_sees (self, position, radius))
    return FALSE;

  sk_draw_save (drawing);
  sk_viewport_enter (self, drawing, position);
  return TRUE;
}

static void
roll_body (const SkViewport *self, SkBody *body)
{
  *body = (SkBody){ roll_position (self, body->position),
                    sk_vector_rotate (body->velocity, self->roll) };
}

void
sk_viewport_roll_sector (const SkViewport *self, SkSector *sector)
{
  roll_body (self, &sector->ships->body);
  sector->ships->angle += self->roll;
  for (int i = 0; i < sector->n_rocks; i++)
    roll_body (self, &sector->rocks[i].body);
  for (int i = 0; i < sector->n_shots; i++)
    roll_body (self, &sector->shots[i].body);
  for (int i = 0; i < sector->n_enemies; i++)
    {
      roll_body (self, &sector->enemies[i].body);
      sector->enemies[i].angle += self->roll;
    }
}
