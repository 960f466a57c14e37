/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/instruments.h"

#include "games/space/art/radar.h"
#include "games/voyage/art/globe-art.h"
#include "games/voyage/art/scenery.h"
#include "games/voyage/guns.h"
#include "games/voyage/story.h"

#include <glib/gi18n.h>

#define SAFE_COLOR 0x6dffa8
#define DANGER_COLOR 0xff6a55
#define CALM_COLOR 0x8fd0ff
#define SHADOW 0x0b1024
#define DRIFT_STEP 0.05
/* Enough for a whole orbit. */
#define DRIFT_STEPS 1400
#define DOT_SPACING 15.0
#define RADAR_SPAN 3000.0
/* In bends. */
#define GUIDE_LEAD 0.8
#define GAUGE_HEIGHT 900.0
#define ROW 25.0
#define BAR_LEFT 62.0
#define BAR_LENGTH 96.0

static double
get_size (const SkViewport *viewport)
{
  const SkSpaceCamera *camera = &viewport->camera;
  double size = CLAMP (sqrt ((double) camera->width * camera->height) / 860, 0.78, 2.5);

  return sk_paint_enlarge (size, MIN (camera->width, camera->height) / 400.0);
}

static void
draw_cross (SkDrawing *drawing, SkVector at, double size, double thickness, SkColor color,
            double alpha)
{
  for (int side = -1; side <= 1; side += 2)
    sk_draw_line (drawing, sk_vector (at.x - size, at.y - side * size),
                  sk_vector (at.x + size, at.y + side * size), thickness, color, alpha);
}

/* A ring on a pad, and a cross anywhere else. */
static void
draw_impact (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
             SkVector position)
{
  SkVector at = sk_viewport_project (viewport, position);

  if (sk_star_system_find_pad (voyage->system, position) != SK_NOWHERE)
    {
      sk_draw_ring (drawing, at, 7, 5, SHADOW, 0.6);
      sk_draw_ring (drawing, at, 7, 2.5, SAFE_COLOR, 1);
    }
  else
    {
      draw_cross (drawing, at, 6, 5, SHADOW, 0.6);
      draw_cross (drawing, at, 6, 2.5, DANGER_COLOR, 1);
    }
}

void
sk_voyage_draw_drift (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport)
{
  SkBody body = voyage->sector.ships->body;
  SkVector last = body.position;
  int n_steps = sk_voyage_get_height (voyage) < 1800 ? DRIFT_STEPS : DRIFT_STEPS / 14;

  for (int i = 0; voyage->flight == SK_FLIGHT_FLYING && i < n_steps; i++)
    {
      SkVector at;

      sk_star_system_drift (voyage->system, &body, DRIFT_STEP);
      if (sk_star_system_is_solid (voyage->system, body.position))
        {
          draw_impact (voyage, drawing, viewport, body.position);
          return;
        }
      if (sk_vector_distance (last, body.position) * viewport->camera.scale < DOT_SPACING)
        continue;

      last = body.position;
      if (!sk_viewport_sees (viewport, last, 0))
        continue;
      at = sk_viewport_project (viewport, last);
      sk_draw_box (drawing, sk_rect (round (at.x) - 1, round (at.y) - 1, 3, 3), 0, 0xdff3ff,
                   0.85 - 0.6 * i / n_steps);
    }
}

/* Markers */

static void
draw_caption (SkDrawing *drawing, const SkViewport *viewport, const char *text, SkVector at)
{
  double size = 13 * get_size (viewport);
  /* It slides from one side of the point to the other, and so stays in the picture. */
  double align = CLAMP (at.x / viewport->camera.width, 0, 1);

  if (fabs (align - 0.5) < 0.3)
    align = 0.5;
  sk_draw_text (drawing, text, at,
                &(SkTextStyle){ size, SK_GOAL_COLOR, .align = align, .shadow = 0.8 });
}

static void
paint_arrow (cairo_t *cr, gconstpointer details)
{
  static const SkVector points[] = { { 13, 0 },   { -3, 13 }, { -3, 5 },  { -13, 5 },
                                     { -13, -5 }, { -3, -5 }, { -3, -13 } };

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  cairo_set_line_width (cr, 3);
  sk_paint_color (cr, SHADOW, 0.7);
  cairo_stroke_preserve (cr);
  sk_paint_fill (cr, SK_GOAL_COLOR, 1);
}

static void
draw_arrow (SkDrawing *drawing, SkVector at, double angle, double size)
{
  SkSprite arrow = { paint_arrow, sk_rect_around (sk_vector (0, 0), 18),
                     .flags = SK_SPRITE_SIMPLE };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, at);
  sk_draw_scale (drawing, size);
  sk_draw_sprite (drawing, &arrow, sk_vector (0, 0), angle);
  sk_draw_restore (drawing);
}

/* In a cave the arrow goes ahead along the tunnel, since the straight way is through rock. */
static void
draw_guide (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
            const SkCave *cave)
{
  double here = sk_cave_locate (cave, voyage->sector.ships->body.position);
  double way = sk_voyage_get_goal_depth (voyage, cave) - here;
  double ahead = here + copysign (GUIDE_LEAD, way);
  SkVector from =
      sk_viewport_project (viewport, sk_cave_get_point (cave, ahead - copysign (0.3, way)));
  SkVector to =
      sk_viewport_project (viewport, sk_cave_get_point (cave, ahead + copysign (0.3, way)));

  if (fabs (way) > GUIDE_LEAD && sk_guns_find_threat (voyage) == NULL)
    draw_arrow (drawing, sk_vector_mix (from, to, 0.5),
                sk_vector_angle (sk_vector_subtract (to, from)), get_size (viewport));
}

/* From the middle along @way to an oval that keeps clear of the gauges and of the goal's panel. */
static SkVector
reach_oval (const SkViewport *viewport, SkVector way)
{
  double height = viewport->camera.height;
  double room = height / 2 - sk_viewport_get_foot (viewport);
  SkVector radii =
      sk_vector (0.37 * viewport->camera.width,
                 way.y > 0 ? CLAMP (room, 0.2 * height, 0.37 * height) : 0.37 * height);

  return sk_vector_scale (way, 1 / hypot (way.x / radii.x, way.y / radii.y));
}

static void
draw_goal (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport, double time)
{
  SkGoal goal = sk_voyage_get_goal (voyage);
  double size = get_size (viewport);
  double distance = sk_vector_distance (goal.body.position, voyage->sector.ships->body.position);
  SkVector middle = sk_vector (viewport->camera.width / 2.0, viewport->camera.height / 2.0);
  SkVector at = sk_viewport_project (viewport, goal.body.position);
  SkVector way = sk_vector_subtract (at, middle);
  g_autofree char *name = sk_story_name_goal (voyage);
  g_autofree char *caption = NULL;

  /* Over a fight it would only be in the way. */
  if (distance < (goal.port == SK_NOWHERE && voyage->job.mass == 0 ? 700 : 150)
      || sk_voyage_is_blockaded (voyage))
    return;

  if (sk_viewport_sees (viewport, goal.body.position, 0))
    {
      at.y -= (48 + 4 * sin (4 * time)) * size;
      draw_arrow (drawing, at, G_PI_2, size);
      draw_caption (drawing, viewport, name, sk_vector (at.x, at.y - 26 * size));
      return;
    }

  at = sk_vector_add (middle, reach_oval (viewport, way));
  /* Translators: a place, and how far away it is. */
  caption = g_strdup_printf (_ ("%s, %.1f km"), name, distance / 1000);
  draw_arrow (drawing, at, sk_vector_angle (way), size);
  draw_caption (drawing, viewport, caption, sk_vector (at.x, at.y + (way.y > 0 ? -28 : 28) * size));
}

static void
draw_bar (SkDrawing *drawing, SkVector left, double length, double height, double share,
          SkColor color)
{
  SkRect bar = { round (left.x), round (left.y - height / 2), round (length), height };

  sk_draw_box (drawing, bar, 0, color, 0.22);
  bar.width = round (length * CLAMP (share, 0, 1));
  sk_draw_box (drawing, bar, 0, color, 1);
}

static void
draw_hull_over (SkDrawing *drawing, const SkViewport *viewport, SkVector position, double radius,
                double share)
{
  SkVector at = sk_viewport_project (viewport, position);
  double reach = radius * viewport->camera.scale;

  if (sk_viewport_sees (viewport, position, radius))
    draw_bar (drawing, sk_vector (at.x - reach, at.y - 1.3 * reach - 8), 2 * reach,
              radius > 100 ? 8 : 4, share, DANGER_COLOR);
}

void
sk_voyage_draw_markers (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                        double time)
{
  const SkWorld *base = &voyage->system->worlds[SK_WORLD_BASE];
  const SkCave *here = sk_voyage_find_cave (voyage);
  const SkCave *cave = sk_voyage_get_job_cave (voyage);

  for (int i = 0; i < voyage->sector.n_enemies; i++)
    {
      const SkEnemy *enemy = &voyage->sector.enemies[i];

      if (voyage->pirates[i].state != SK_PIRATE_PATROLLING)
        draw_hull_over (drawing, viewport, enemy->body.position, sk_enemy_radius (enemy->kind),
                        (double) voyage->pirates[i].hull / sk_pirate_get_full_hull (enemy->kind));
    }
  for (int i = 0; cave != NULL && i < cave->n_guns; i++)
    if (voyage->log.gun_hits[i] % SK_GUN_HULL > 0)
      draw_hull_over (drawing, viewport, cave->guns[i].position, SK_GUN_RADIUS,
                      1 - (double) voyage->log.gun_hits[i] / SK_GUN_HULL);
  if (voyage->job.kind == SK_JOB_ASSAULT)
    draw_hull_over (drawing, viewport, base->center, base->radius,
                    1 - (double) voyage->log.progress / SK_BASE_HULL);
  if (voyage->flight > SK_FLIGHT_LANDED || voyage->screen != SK_SCREEN_SPACE)
    return;

  if (here != NULL)
    draw_guide (voyage, drawing, viewport, here);
  else
    draw_goal (voyage, drawing, viewport, time);
}

/* The tunnel, with the guns that stand and the drums. */
static void
draw_cave_on_radar (const SkVoyage *voyage, SkDrawing *drawing, const SkCave *cave, SkVector center)
{
  for (int i = 1; i < cave->n_bends; i++)
    sk_draw_round_line (drawing, sk_vector_subtract (cave->route[i - 1], center),
                        sk_vector_subtract (cave->route[i], center), 190, SHADOW, 1);
  if (cave != sk_voyage_get_job_cave (voyage))
    return;

  for (int i = 0; i < cave->n_guns; i++)
    if (voyage->log.gun_hits[i] < SK_GUN_HULL)
      sk_draw_disc (drawing, sk_vector_subtract (cave->guns[i].position, center), 50, DANGER_COLOR,
                    1);
  for (int i = 0; i < cave->n_drums; i++)
    sk_draw_box (drawing, sk_rect_around (sk_vector_subtract (cave->drums[i], center), 32), 0,
                 SAFE_COLOR, 1);
}

void
sk_voyage_draw_radar (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                      const SkSector *rolled)
{
  SkSpaceCamera camera = viewport->camera;
  const SkCave *cave = sk_voyage_find_cave (voyage);
  double span = voyage->flight == SK_FLIGHT_CRUISING ? 6 * RADAR_SPAN : RADAR_SPAN;
  SkVector goal = sk_vector_subtract (sk_voyage_get_goal (voyage).body.position, camera.center);
  double opacity = sk_radar_get_opacity (&camera, rolled);

  sk_radar_draw (drawing, &camera, rolled, span);
  sk_draw_save (drawing);
  sk_radar_enter (drawing, &camera, span);
  sk_draw_rotate (drawing, viewport->roll);
  for (int i = 0; i < SK_N_WORLDS; i++)
    {
      const SkWorld *world = &voyage->system->worlds[i];
      SkVector at = sk_vector_subtract (world->center, camera.center);

      if (sk_vector_length (at) > span + world->radius)
        continue;
      sk_draw_disc (drawing, at, MAX (world->radius, span / 45), sk_world_get_color (world),
                    0.55 * opacity);
    }
  if (cave != NULL)
    {
      draw_cave_on_radar (voyage, drawing, cave, camera.center);
      sk_draw_disc (drawing,
                    sk_vector_subtract (voyage->sector.ships->body.position, camera.center), 55,
                    sk_starship_color (0), 1);
    }
  sk_draw_ring (drawing, sk_velocity_limit (goal, 0.44 * span), span / 30, span / 65, SK_GOAL_COLOR,
                1);
  sk_draw_restore (drawing);
}

/* Gauges */

static void
begin_row (SkDrawing *drawing, const char *title)
{
  sk_draw_translate (drawing, sk_vector (0, ROW));
  sk_draw_text (drawing, title, sk_vector (0, 0), &(SkTextStyle){ .size = 13, .color = 0xcbd5ea });
}

/* A tick or a cross says what the colour says. */
static void
draw_reading (SkDrawing *drawing, const char *title, const char *reading, gboolean is_safe)
{
  double right = BAR_LEFT + BAR_LENGTH;
  SkColor color = is_safe ? SAFE_COLOR : DANGER_COLOR;

  begin_row (drawing, title);
  sk_draw_text (drawing, reading, sk_vector (right - 20, 0),
                &(SkTextStyle){ 16, color, .align = 1 });
  if (is_safe)
    {
      sk_draw_round_line (drawing, sk_vector (right - 12, 0), sk_vector (right - 8, 4), 2.4, color,
                          1);
      sk_draw_round_line (drawing, sk_vector (right - 8, 4), sk_vector (right, -5), 2.4, color, 1);
    }
  else
    draw_cross (drawing, sk_vector (right - 6, 0), 4.5, 2.4, color, 1);
}

static gboolean
is_over_pad_or_mouth (const SkVoyage *voyage)
{
  SkVector position = voyage->sector.ships->body.position;
  const SkWorld *world = sk_star_system_find_globe (voyage->system, position);
  double bearing = sk_world_get_bearing (world, position);
  SkVector ground = sk_world_get_point (world, bearing, sk_world_get_ground (world, bearing));

  return sk_star_system_find_pad (voyage->system, position) != SK_NOWHERE
         || sk_star_system_find_cave (voyage->system, ground) != NULL;
}

/* A wall minds only the speed. */
static void
draw_landing_gauges (const SkVoyage *voyage, SkDrawing *drawing, gboolean is_in_cave)
{
  const SkBody *body = &voyage->sector.ships->body;
  double speed = sk_vector_length (body->velocity);
  double tilt = fabs (sk_voyage_get_tilt (voyage));
  g_autofree char *height_text =
      g_strdup_printf (_ ("%.0f m"), MAX (sk_voyage_get_height (voyage), 0.01));
  g_autofree char *speed_text = g_strdup_printf (_ ("%.0f m/s"), speed);
  g_autofree char *tilt_text = g_strdup_printf (_ ("%.0f°"), tilt * 180 / G_PI);

  if (!is_in_cave)
    draw_reading (drawing, _ ("Height"), height_text, is_over_pad_or_mouth (voyage));
  draw_reading (drawing, _ ("Speed"), speed_text, speed <= SK_SAFE_SPEED);
  if (!is_in_cave)
    draw_reading (drawing, _ ("Tilt"), tilt_text, tilt <= SK_SAFE_TILT);
}

void
sk_voyage_draw_gauges (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport)
{
  const SkLogbook *log = &voyage->log;
  gboolean is_low =
      sk_voyage_get_height (voyage) < GAUGE_HEIGHT && voyage->flight != SK_FLIGHT_CRUISING;
  gboolean is_in_cave = sk_voyage_find_cave (voyage) != NULL;
  int n_rows = is_in_cave ? 3 : 2 + 3 * is_low;
  int full_hull = sk_logbook_get_full_hull (log);
  double pitch = (BAR_LENGTH + 3) / full_hull;

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (10, 10));
  sk_draw_scale (drawing, get_size (viewport));
  sk_draw_box (drawing, sk_rect (0, 0, BAR_LEFT + BAR_LENGTH + 24, ROW * n_rows + 12), 10, 0x040a1a,
               0.72);
  sk_draw_translate (drawing, sk_vector (12, 6 - ROW / 2));

  begin_row (drawing, _ ("Fuel"));
  draw_bar (drawing, sk_vector (BAR_LEFT, 0), BAR_LENGTH, 10, log->fuel / sk_logbook_get_tank (log),
            log->fuel < 20 ? DANGER_COLOR : SK_GOAL_COLOR);
  begin_row (drawing, _ ("Hull"));
  for (int i = 0; i < full_hull; i++)
    draw_bar (drawing, sk_vector (BAR_LEFT + i * pitch, 0), pitch - 3, 10, i < log->hull,
              log->hull <= 2 ? DANGER_COLOR : CALM_COLOR);
  if (is_low)
    draw_landing_gauges (voyage, drawing, is_in_cave);
  sk_draw_restore (drawing);
}
