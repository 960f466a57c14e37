/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/scenery.h"

#include "games/space/art/craft-art.h"
#include "games/space/noise.h"
#include "games/voyage/art/globe-art.h"

#define STEEL 0xc9d3e6
#define DARK_STEEL 0x39425e
#define LAMP 0xffe9a8
#define BEACON 0x6dffa8
#define N_STREAKS 46

static void
fill_disc (cairo_t *cr, SkVector center, double radius, SkColor color, double alpha)
{
  sk_path_circle (cr, center, radius);
  sk_paint_fill (cr, color, alpha);
}

static void
draw_lamp (cairo_t *cr, SkVector at, SkColor color, double phase)
{
  fill_disc (cr, at, 8 + 3 * sin (phase), color, 0.25);
  fill_disc (cr, at, 3.2, sk_color_mix (color, 0xffffff, 0.4), 1);
}

static void
draw_dashed_ring (cairo_t *cr, double radius, SkColor color, double time)
{
  for (int i = 0; i < 16; i++)
    {
      double start = SK_TURN * i / 16 - 0.2 * time;

      cairo_arc (cr, 0, 0, radius, start, start + 0.2);
      sk_paint_stroke (cr, color, 0.7, 2.5);
    }
}

/* Pads */

static void
draw_outpost (cairo_t *cr)
{
  cairo_arc (cr, 0, 2, 24, G_PI, 0);
  sk_paint_fill (cr, 0xeef3fb, 1);
  cairo_move_to (cr, 7, 2);
  cairo_arc (cr, 0, 2, 24, -1.3, 0);
  sk_paint_fill (cr, DARK_STEEL, 0.3);
  sk_paint_box (cr, -27, -2, 54, 9, DARK_STEEL);
  for (int i = 0; i < 3; i++)
    sk_paint_box (cr, -14 + 10 * i, -12, 7, 5, 0x3aa7e8);
}

static void
draw_tanks (cairo_t *cr)
{
  for (int i = 0; i < 2; i++)
    {
      sk_path_rounded (cr, -14 + 16 * i, -32 + 8 * i, 14, 40 - 8 * i, 6);
      sk_paint_fill (cr, STEEL, 1);
      sk_paint_box (cr, -14 + 16 * i, -14, 14, 5, 0xf2622e);
    }
}

/* Saves @cr and stands its origin on the ground, @along the pad from its middle. */
static void
stand_on_pad (cairo_t *cr, const SkWorld *world, double along)
{
  cairo_save (cr);
  cairo_rotate (cr, along / world->radius);
  cairo_translate (cr, 0, -world->radius);
}

static void
add_deck (cairo_t *cr, const SkWorld *world, double from, double to, double depth)
{
  cairo_arc (cr, 0, 0, world->radius - depth, from / world->radius - G_PI_2,
             to / world->radius - G_PI_2);
}

static void
draw_pad (cairo_t *cr, const SkWorld *world, const SkPort *pad, gboolean is_goal, double time)
{
  double half = pad->half_width;
  SkColor color = is_goal ? SK_GOAL_COLOR : BEACON;

  cairo_rotate (cr, pad->bearing + G_PI_2);
  for (int i = 0; is_goal && i < 6; i++)
    {
      add_deck (cr, world, -half, half, -8 - 16 * i);
      sk_paint_stroke (cr, LAMP, 0.26 * (6 - i) * (6 - i) / 36, 16);
    }
  for (int side = -1; side <= 1; side += 2)
    {
      stand_on_pad (cr, world, side * (half + 32));
      if (side < 0)
        draw_outpost (cr);
      else
        draw_tanks (cr);
      cairo_restore (cr);
      stand_on_pad (cr, world, side * (half - 2));
      sk_paint_box (cr, -1.5, -20, 3, 22, STEEL);
      draw_lamp (cr, sk_vector (0, -22), color, 4 * time);
      cairo_restore (cr);
    }
  add_deck (cr, world, -half, half, 9);
  sk_paint_stroke (cr, 0x232a42, 1, 18);
  add_deck (cr, world, -half, half, 1.5);
  sk_paint_stroke (cr, 0xf4f8ff, 1, 4);
  for (int i = 0; i < 9; i++)
    {
      add_deck (cr, world, half * (2 * i - 8.5) / 9, half * (2 * i - 7.5) / 9, 11);
      sk_paint_stroke (cr, color, 1, 5);
    }
}

/* Stations and the base */

static void
draw_solar_wing (cairo_t *cr, double radius)
{
  sk_paint_box (cr, radius, -3, 150, 6, STEEL);
  for (int i = 0; i < 4; i++)
    for (int side = 0; side < 2; side++)
      {
        sk_paint_box (cr, radius + 30 + 31 * i, side == 0 ? -50 : 6, 27, 44, 0x2456b3);
        sk_paint_box (cr, radius + 30 + 31 * i, side == 0 ? -50 : 6, 9, 44, 0x4a8be8);
      }
}

static void
draw_station (cairo_t *cr, const SkWorld *station, double time)
{
  static const SkColor liveries[] = { 0x38b0ff, 0xffa63d, 0xb583ff };
  SkColor livery = liveries[station->id - SK_WORLD_HOME_STATION];
  int n_spokes = 3 + (int) station->id - SK_WORLD_HOME_STATION;
  double radius = station->radius;

  fill_disc (cr, sk_vector (0, 0), SK_DOCK_REACH, BEACON, 0.07);
  draw_dashed_ring (cr, SK_DOCK_REACH - 12, BEACON, time);
  cairo_rotate (cr, 0.07 * time);
  for (int i = 0; i < n_spokes; i++)
    {
      cairo_rotate (cr, SK_TURN / n_spokes);
      sk_paint_box (cr, 40, -5, radius - 40, 10, DARK_STEEL);
      draw_solar_wing (cr, radius);
      draw_lamp (cr, sk_vector (radius + 154, 0), SK_ENEMY_COLOR, 3 * time + i);
    }
  sk_path_circle (cr, sk_vector (0, 0), radius);
  sk_paint_stroke (cr, 0x8792b0, 1, 32);
  sk_path_circle (cr, sk_vector (0, 0), radius + 4);
  sk_paint_stroke (cr, STEEL, 1, 19);
  for (int i = 0; i < 8 * n_spokes; i++)
    {
      if (i % 8 == 0)
        sk_paint_box (cr, radius - 21, -15, 44, 30, livery);
      sk_paint_box (cr, radius, -5, 7, 10, i % 3 == 0 ? DARK_STEEL : LAMP);
      cairo_rotate (cr, SK_TURN / (8 * n_spokes));
    }
  fill_disc (cr, sk_vector (0, 0), 52, STEEL, 1);
  fill_disc (cr, sk_vector (0, 0), 45, livery, 1);
  fill_disc (cr, sk_vector (0, 0), 40, 0x161c33, 1);
}

static void
draw_base (cairo_t *cr, const SkVoyage *voyage, double time)
{
  static const SkVector tooth[] = {
    { 60, -34 }, { 140, -52 }, { 158, -18 }, { 205, 0 }, { 158, 18 }, { 140, 52 }, { 60, 34 },
  };
  gboolean has_fallen = voyage->log.chapter == SK_N_CHAPTERS;
  double scatter = voyage->flight == SK_FLIGHT_TRIUMPHANT ? MIN (voyage->flight_ticks, 260) : 260;

  cairo_rotate (cr, -0.12 * time);
  for (int i = 0; i < 7; i++)
    {
      cairo_rotate (cr, SK_TURN / 7);
      cairo_save (cr);
      if (has_fallen)
        {
          cairo_translate (cr, scatter * (0.2 + 0.1 * (i % 3)), 0);
          cairo_rotate (cr, scatter * (i % 4 - 1.5) / 900);
        }
      sk_path_polygon (cr, tooth, G_N_ELEMENTS (tooth));
      sk_paint_fill (cr, 0x55506b, 1);
      sk_path_polygon (cr, tooth + 2, 5);
      sk_paint_fill (cr, 0x332f47, 1);
      sk_paint_box (cr, 104, -26, 9, 52, has_fallen ? 0x1c1a2b : 0xd92f3d);
      if (!has_fallen)
        draw_lamp (cr, sk_vector (150, 0), SK_ENEMY_COLOR, 5 * time + i);
      cairo_restore (cr);
    }
  if (has_fallen)
    return;

  fill_disc (cr, sk_vector (0, 0), 88, 0x6b6685, 1);
  fill_disc (cr, sk_vector (0, 0), 72, 0x1c1a2b, 1);
  for (int i = 0; i < 4; i++)
    fill_disc (cr, sk_vector (0, 0), (60 - 13 * i) * (1 + 0.06 * sin (4 * time)),
               sk_color_mix (0xb3172b, 0xffe2b8, i * i / 9.0), 1);
  if (voyage->job.kind != SK_JOB_ASSAULT)
    draw_dashed_ring (cr, 225, SK_ENEMY_COLOR, time);
}

/* The sites of jobs */

static void
draw_wreck (cairo_t *cr)
{
  static const SkVector bow[] = {
    { 78, 0 }, { 52, 20 }, { 12, 22 }, { 20, 8 }, { 6, -2 }, { 16, -22 }, { 52, -20 },
  };
  static const SkVector stern[] = {
    { -4, -18 }, { -14, -2 }, { -2, 10 }, { -10, 30 }, { -72, 38 }, { -60, 8 }, { -66, -24 },
  };

  sk_path_polygon (cr, bow, G_N_ELEMENTS (bow));
  sk_path_polygon (cr, stern, G_N_ELEMENTS (stern));
  sk_paint_color (cr, 0x7d879e, 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, DARK_STEEL, 1, 2.5);
  sk_paint_box (cr, 46, -9, 10, 18, 0x16203d);
  for (int i = 0; i < 3; i++)
    sk_paint_box (cr, -54 + 13 * i, -10 + 3 * (i % 2), 10, 28, i == 1 ? 0x3f8f8a : 0xc9622e);
}

static void
draw_pod (cairo_t *cr)
{
  sk_path_rounded (cr, -22, -13, 44, 26, 13);
  sk_paint_fill (cr, 0xf4f8ff, 1);
  sk_paint_box (cr, -12, -13, 7, 26, 0xf2622e);
  fill_disc (cr, sk_vector (8, 0), 7, 0x1c4f8f, 1);
}

static void
draw_site (const SkVoyage *voyage, cairo_t *cr, double time)
{
  draw_dashed_ring (cr, SK_WINCH_REACH, SK_GOAL_COLOR, time);
  cairo_arc (cr, 0, 0, SK_WINCH_REACH - 10, 0, SK_TURN * voyage->log.progress / SK_WINCH_TICKS);
  sk_paint_stroke (cr, BEACON, 0.85, 8);
  cairo_rotate (cr, 0.3 * time);
  if (voyage->job.kind == SK_JOB_SALVAGE)
    draw_wreck (cr);
  else
    draw_pod (cr);
  draw_lamp (cr, sk_vector (-22, -16), SK_GOAL_COLOR, 6 * time);
}

/* If @viewport sees it, saves @cr and moves its origin to @position. */
static gboolean
begin_at (cairo_t *cr, const SkViewport *viewport, SkVector position, double radius)
{
  if (!sk_viewport_sees (viewport, position, radius))
    return FALSE;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  sk_viewport_enter (viewport, cr, position);
  return TRUE;
}

static gboolean
has_winch_site (const SkVoyage *voyage)
{
  return sk_voyage_has_site (voyage) && voyage->job.mass > 0;
}

static SkVector
locate_site (const SkVoyage *voyage)
{
  return sk_job_locate_site (&voyage->job, voyage->system, voyage->log.ticks).position;
}

static void
draw_world (const SkVoyage *voyage, cairo_t *cr, const SkViewport *viewport, const SkWorld *world,
            double time)
{
  if (world->gravity > 0)
    sk_globe_draw (cr, viewport, world,
                   sk_world_get_bearing (world, voyage->system->worlds[SK_WORLD_SUN].center));
  else if (begin_at (cr, viewport, world->center, 380))
    {
      if (world->id == SK_WORLD_BASE)
        draw_base (cr, voyage, time);
      else
        draw_station (cr, world, time);
      cairo_restore (cr);
    }
}

void
sk_voyage_draw_scenery (const SkVoyage *voyage, cairo_t *cr, const SkViewport *viewport,
                        double time)
{
  const SkStarSystem *system = voyage->system;
  int goal = sk_voyage_get_goal (voyage).port;

  for (int i = 0; i < SK_N_WORLDS; i++)
    draw_world (voyage, cr, viewport, &system->worlds[i], time);
  for (int i = 0; i < 2 * SK_N_SOLID_WORLDS; i++)
    {
      const SkWorld *world = &system->worlds[system->ports[i].world];

      if (sk_viewport_sees (viewport, system->ports[i].position, 220)
          && begin_at (cr, viewport, world->center, 2 * world->radius))
        {
          draw_pad (cr, world, &system->ports[i], i == goal, time);
          cairo_restore (cr);
        }
    }
  if (has_winch_site (voyage) && begin_at (cr, viewport, locate_site (voyage), 200))
    {
      draw_site (voyage, cr, time);
      cairo_restore (cr);
    }
}

/* The ship */

static void
draw_beam (cairo_t *cr, SkVector to)
{
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, to.x, to.y);
  cairo_set_line_width (cr, 10);
  sk_paint_color (cr, BEACON, 0.22);
  cairo_stroke_preserve (cr);
  sk_paint_stroke (cr, BEACON, 0.9, 2);
}

static void
draw_tug (cairo_t *cr, const SkVoyage *voyage)
{
  SkStarship tug = sk_starship_new (sk_vector (0, 0));
  SkVector at = sk_vector_polar (voyage->sector.ships->angle,
                                 110 + 900 * (1 - sk_smooth_step (0, 80, voyage->flight_ticks)));

  draw_beam (cr, at);
  tug.angle = voyage->sector.ships->angle;
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, 1.6, 1.6);
  sk_starship_draw (&tug, cr, 1, 0);
  cairo_restore (cr);
}

void
sk_voyage_draw_gear (const SkVoyage *voyage, cairo_t *cr, const SkViewport *viewport)
{
  const SkStarship *ship = voyage->sector.ships;
  double reach = 1 - sk_smooth_step (200, 320, sk_voyage_get_height (voyage));
  SkVector to_site = sk_vector_subtract (locate_site (voyage), ship->body.position);

  if (ship->state != SK_STARSHIP_FLYING || !begin_at (cr, viewport, ship->body.position, 50))
    return;

  if (has_winch_site (voyage) && sk_vector_length (to_site) < SK_WINCH_REACH)
    draw_beam (cr, to_site);
  if (voyage->flight == SK_FLIGHT_TOWED)
    draw_tug (cr, voyage);
  cairo_rotate (cr, ship->angle);
  for (int side = -1; side <= 1; side += 2)
    {
      if (sk_voyage_is_laden (voyage))
        sk_paint_box (cr, -4, side * 10 - 4, 13, 8, 0xffa63d);
      cairo_move_to (cr, -8, 6 * side);
      cairo_line_to (cr, -10 - reach * (SK_LEG_HEIGHT - 11), (6 + 9 * reach) * side);
      cairo_rel_line_to (cr, 0, 6 * reach * side);
      sk_paint_stroke (cr, STEEL, 1, 2.2);
    }
  cairo_restore (cr);
}

void
sk_voyage_draw_streaks (const SkVoyage *voyage, cairo_t *cr, const SkViewport *viewport,
                        double time)
{
  const SkBody *ship = &voyage->sector.ships->body;
  double share = MIN (sk_vector_length (ship->velocity) / SK_CRUISE_SPEED, 1);
  double span = hypot (viewport->camera.width, viewport->camera.height);

  if (voyage->flight != SK_FLIGHT_CRUISING)
    return;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_translate (cr, viewport->camera.width / 2.0, viewport->camera.height / 2.0);
  cairo_rotate (cr, voyage->sector.ships->angle + viewport->roll);
  for (guint32 i = 0; i < N_STREAKS; i++)
    {
      double depth = 0.35 + sk_noise_hash (5, i, 2);
      double along = 0.5 - fmod (sk_noise_hash (5, i, 0) + time * depth, 1);
      double across = span * (sk_noise_hash (5, i, 1) - 0.5) * 0.9;
      const SkVector points[] = {
        { span * along, across - depth },
        { span * along, across + depth },
        { span * (along + 0.16 * share * depth), across },
      };

      sk_path_polygon (cr, points, G_N_ELEMENTS (points));
      sk_paint_fill (cr, i % 3 == 0 ? 0xffffff : 0x8fd0ff, 0.55 * share * depth);
    }
  cairo_restore (cr);
}
