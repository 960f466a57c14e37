/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/scenery.h"

#include "games/space/art/craft-art.h"
#include "games/space/noise.h"
#include "games/voyage/art/cave-art.h"
#include "games/voyage/art/cave-fittings.h"
#include "games/voyage/art/globe-art.h"

#define STEEL 0xc9d3e6
#define DARK_STEEL 0x39425e
#define LAMP 0xffe9a8
#define BEACON 0x6dffa8
#define N_STREAKS 46
#define N_WINCH_MARKS 60

static const SkVector origin = { 0, 0 };

/* The details of a pad's sprite. */
typedef struct
{
  double radius;
  double half_width;
  SkColor color;
  gboolean is_goal;
} Pad;

typedef struct
{
  SkWorldId id;
  float radius;
} Station;

/* Everything here is flat colour, and turns and zooms with the viewport. */
static void
draw_shape (SkDrawing *drawing, SkSprite sprite)
{
  sprite.flags = SK_SPRITE_SIMPLE | SK_SPRITE_SMOOTH;
  sk_draw_sprite (drawing, &sprite, origin, 0);
}

static void
fill_disc (cairo_t *cr, SkVector center, double radius, SkColor color, double alpha)
{
  sk_path_circle (cr, center, radius);
  sk_paint_fill (cr, color, alpha);
}

static void
draw_lamp (SkDrawing *drawing, SkVector at, SkColor color, double phase)
{
  sk_draw_disc (drawing, at, 8 + 3 * sin (phase), color, 0.25);
  sk_draw_disc (drawing, at, 3.2, sk_color_mix (color, 0xffffff, 0.4), 1);
}

static void
paint_dash (cairo_t *cr, gconstpointer details)
{
  double radius = *(const double *) details;

  cairo_arc (cr, 0, 0, radius, -0.1, 0.1);
  sk_paint_stroke (cr, 0x000000, 0.7, 2.5);
}

static void
draw_dashed_ring (SkDrawing *drawing, double radius, SkColor color, double time)
{
  SkSprite dash = { paint_dash,
                    sk_rect (0.99 * radius - 2, -0.11 * radius, 0.01 * radius + 4, 0.22 * radius),
                    SK_DETAILS (radius), .flags = SK_SPRITE_STENCIL, .color = color };

  for (int i = 0; i < 16; i++)
    sk_draw_sprite (drawing, &dash, origin, SK_TURN * i / 16 - 0.2 * time);
}

/* Pads */

static void
paint_outpost (cairo_t *cr)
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
paint_tanks (cairo_t *cr)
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
stand_on_pad (cairo_t *cr, const Pad *pad, double along)
{
  cairo_save (cr);
  cairo_rotate (cr, along / pad->radius);
  cairo_translate (cr, 0, -pad->radius);
}

static void
add_deck (cairo_t *cr, const Pad *pad, double from, double to, double depth)
{
  cairo_arc (cr, 0, 0, pad->radius - depth, from / pad->radius - G_PI_2, to / pad->radius - G_PI_2);
}

static void
paint_pad (cairo_t *cr, gconstpointer details)
{
  const Pad *pad = details;
  double half = pad->half_width;

  for (int i = 0; pad->is_goal && i < 6; i++)
    {
      add_deck (cr, pad, -half, half, -8 - 16 * i);
      sk_paint_stroke (cr, LAMP, 0.26 * (6 - i) * (6 - i) / 36, 16);
    }
  for (int side = -1; side <= 1; side += 2)
    {
      stand_on_pad (cr, pad, side * (half + 32));
      if (side < 0)
        paint_outpost (cr);
      else
        paint_tanks (cr);
      cairo_restore (cr);
      stand_on_pad (cr, pad, side * (half - 2));
      sk_paint_box (cr, -1.5, -20, 3, 22, STEEL);
      cairo_restore (cr);
    }
  add_deck (cr, pad, -half, half, 9);
  sk_paint_stroke (cr, 0x232a42, 1, 18);
  add_deck (cr, pad, -half, half, 1.5);
  sk_paint_stroke (cr, 0xf4f8ff, 1, 4);
  for (int i = 0; i < 9; i++)
    {
      add_deck (cr, pad, half * (2 * i - 8.5) / 9, half * (2 * i - 7.5) / 9, 11);
      sk_paint_stroke (cr, pad->color, 1, 5);
    }
}

static void
draw_pad (SkDrawing *drawing, const SkWorld *world, const SkPort *port, gboolean is_goal,
          double time)
{
  Pad pad = { world->radius, port->half_width, is_goal ? SK_GOAL_COLOR : BEACON, is_goal };
  double reach = pad.half_width + 70;

  sk_draw_rotate (drawing, port->bearing + G_PI_2);
  draw_shape (drawing, (SkSprite){ paint_pad, sk_rect (-reach, -pad.radius - 100, 2 * reach, 140),
                                   SK_DETAILS (pad) });
  for (int side = -1; side <= 1; side += 2)
    draw_lamp (drawing,
               sk_vector_polar (side * (pad.half_width - 2) / pad.radius - G_PI_2, pad.radius + 22),
               pad.color, 4 * time);
}

/* Stations and the base */

static void
paint_solar_wing (cairo_t *cr, double radius)
{
  sk_paint_box (cr, radius, -3, 150, 6, STEEL);
  for (int i = 0; i < 4; i++)
    for (int side = 0; side < 2; side++)
      {
        sk_paint_box (cr, radius + 30 + 31 * i, side == 0 ? -50 : 6, 27, 44, 0x2456b3);
        sk_paint_box (cr, radius + 30 + 31 * i, side == 0 ? -50 : 6, 9, 44, 0x4a8be8);
      }
}

static int
count_spokes (SkWorldId station)
{
  return 3 + (int) station - SK_WORLD_HOME_STATION;
}

static void
paint_station (cairo_t *cr, gconstpointer details)
{
  static const SkColor liveries[] = { 0x38b0ff, 0xffa63d, 0xb583ff };
  const Station *station = details;
  SkColor livery = liveries[station->id - SK_WORLD_HOME_STATION];
  int n_spokes = count_spokes (station->id);
  double radius = station->radius;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  fill_disc (cr, origin, SK_DOCK_REACH, BEACON, 0.07);
  for (int i = 0; i < n_spokes; i++)
    {
      cairo_rotate (cr, SK_TURN / n_spokes);
      sk_paint_box (cr, 40, -5, radius - 40, 10, DARK_STEEL);
      paint_solar_wing (cr, radius);
    }
  sk_path_circle (cr, origin, radius);
  sk_paint_stroke (cr, 0x8792b0, 1, 32);
  sk_path_circle (cr, origin, radius + 4);
  sk_paint_stroke (cr, STEEL, 1, 19);
  for (int i = 0; i < 8 * n_spokes; i++)
    {
      if (i % 8 == 0)
        sk_paint_box (cr, radius - 21, -15, 44, 30, livery);
      sk_paint_box (cr, radius, -5, 7, 10, i % 3 == 0 ? DARK_STEEL : LAMP);
      cairo_rotate (cr, SK_TURN / (8 * n_spokes));
    }
  fill_disc (cr, origin, 52, STEEL, 1);
  fill_disc (cr, origin, 45, livery, 1);
  fill_disc (cr, origin, 40, 0x161c33, 1);
}

static void
draw_station (SkDrawing *drawing, const SkWorld *world, double time)
{
  Station station = { world->id, (float) world->radius };
  int n_spokes = count_spokes (world->id);

  draw_dashed_ring (drawing, SK_DOCK_REACH - 12, BEACON, time);
  sk_draw_rotate (drawing, 0.07 * time);
  draw_shape (drawing,
              (SkSprite){ paint_station,
                          sk_rect_around (origin, MAX (world->radius + 160, SK_DOCK_REACH)),
                          SK_DETAILS (station) });
  for (int i = 0; i < n_spokes; i++)
    draw_lamp (drawing, sk_vector_polar (i * SK_TURN / n_spokes, world->radius + 154),
               SK_ENEMY_COLOR, 3 * time + i);
}

static void
paint_tooth (cairo_t *cr, gconstpointer details)
{
  static const SkVector tooth[] = {
    { 60, -34 }, { 140, -52 }, { 158, -18 }, { 205, 0 }, { 158, 18 }, { 140, 52 }, { 60, 34 },
  };
  gboolean has_fallen = *(const gboolean *) details;

  sk_path_polygon (cr, tooth, G_N_ELEMENTS (tooth));
  sk_paint_fill (cr, 0x55506b, 1);
  sk_path_polygon (cr, tooth + 2, 5);
  sk_paint_fill (cr, 0x332f47, 1);
  sk_paint_box (cr, 104, -26, 9, 52, has_fallen ? 0x1c1a2b : 0xd92f3d);
}

static void
draw_base (SkDrawing *drawing, const SkVoyage *voyage, double time)
{
  gboolean has_fallen = voyage->log.chapter == SK_N_CHAPTERS;
  double scatter = voyage->flight == SK_FLIGHT_TRIUMPHANT ? MIN (voyage->flight_ticks, 260) : 260;

  sk_draw_rotate (drawing, -0.12 * time);
  for (int i = 0; i < 7; i++)
    {
      sk_draw_rotate (drawing, SK_TURN / 7);
      sk_draw_save (drawing);
      if (has_fallen)
        {
          sk_draw_translate (drawing, sk_vector (scatter * (0.2 + 0.1 * (i % 3)), 0));
          sk_draw_rotate (drawing, scatter * (i % 4 - 1.5) / 900);
        }
      draw_shape (drawing,
                  (SkSprite){ paint_tooth, sk_rect (60, -52, 145, 104), SK_DETAILS (has_fallen) });
      if (!has_fallen)
        draw_lamp (drawing, sk_vector (150, 0), SK_ENEMY_COLOR, 5 * time + i);
      sk_draw_restore (drawing);
    }
  if (has_fallen)
    return;

  sk_draw_disc (drawing, origin, 88, 0x6b6685, 1);
  sk_draw_disc (drawing, origin, 72, 0x1c1a2b, 1);
  for (int i = 0; i < 4; i++)
    sk_draw_disc (drawing, origin, (60 - 13 * i) * (1 + 0.06 * sin (4 * time)),
                  sk_color_mix (0xb3172b, 0xffe2b8, i * i / 9.0), 1);
  if (voyage->job.kind != SK_JOB_ASSAULT)
    draw_dashed_ring (drawing, 225, SK_ENEMY_COLOR, time);
}

/* The sites of jobs */

static void
paint_wreck (cairo_t *cr, gconstpointer details)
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
paint_pod (cairo_t *cr, gconstpointer details)
{
  sk_path_rounded (cr, -22, -13, 44, 26, 13);
  sk_paint_fill (cr, 0xf4f8ff, 1);
  sk_paint_box (cr, -12, -13, 7, 26, 0xf2622e);
  fill_disc (cr, sk_vector (8, 0), 7, 0x1c4f8f, 1);
}

static void
draw_site (const SkVoyage *voyage, SkDrawing *drawing, double time)
{
  SkSprite wreck = { .paint = paint_wreck, .bounds = sk_rect (-76, -28, 158, 70) };
  SkSprite pod = { .paint = paint_pod, .bounds = sk_rect (-22, -13, 44, 26) };

  draw_dashed_ring (drawing, SK_WINCH_REACH, SK_GOAL_COLOR, time);
  for (int i = 0; i < N_WINCH_MARKS * voyage->log.progress / SK_WINCH_TICKS; i++)
    sk_draw_line (drawing, sk_vector_polar (i * SK_TURN / N_WINCH_MARKS, SK_WINCH_REACH - 10),
                  sk_vector_polar ((i + 0.8) * SK_TURN / N_WINCH_MARKS, SK_WINCH_REACH - 10), 8,
                  BEACON, 0.85);
  if (voyage->job.kind == SK_JOB_CAVE)
    return;

  sk_draw_rotate (drawing, 0.3 * time);
  draw_shape (drawing, voyage->job.kind == SK_JOB_SALVAGE ? wreck : pod);
  draw_lamp (drawing, sk_vector (-22, -16), SK_GOAL_COLOR, 6 * time);
}

static gboolean
has_winch_site (const SkVoyage *voyage)
{
  return sk_voyage_has_site (voyage) && voyage->job.mass > 0 && sk_voyage_count_guns (voyage) == 0;
}

static SkVector
locate_site (const SkVoyage *voyage)
{
  return sk_job_locate_site (&voyage->job, voyage->system, voyage->log.ticks).position;
}

static void
draw_world (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
            const SkWorld *world, double time)
{
  if (world->gravity > 0)
    sk_globe_draw (drawing, viewport, world,
                   sk_world_get_bearing (world, voyage->system->worlds[SK_WORLD_SUN].center));
  else if (sk_viewport_begin_at (viewport, drawing, world->center, 380))
    {
      if (world->id == SK_WORLD_BASE)
        draw_base (drawing, voyage, time);
      else
        draw_station (drawing, world, time);
      sk_draw_restore (drawing);
    }
}

/* Lamps on masts mark the mouth, as they do a pad. */
static void
draw_cave (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
           const SkCave *cave, double time)
{
  SkVector top = sk_vector_polar (cave->bearing, 30);

  sk_cave_draw (drawing, viewport, cave, sk_star_system_get_cave_world (voyage->system, cave->id));
  for (int i = 0; i < 2; i++)
    if (sk_viewport_begin_at (viewport, drawing, cave->wall[i * (cave->n_corners - 1)], 50))
      {
        sk_draw_line (drawing, origin, top, 3, STEEL, 1);
        draw_lamp (drawing, top, cave == sk_voyage_get_job_cave (voyage) ? SK_GOAL_COLOR : BEACON,
                   4 * time);
        sk_draw_restore (drawing);
      }
}

void
sk_voyage_draw_scenery (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                        double time)
{
  const SkStarSystem *system = voyage->system;
  int goal = sk_voyage_get_goal (voyage).port;

  for (int i = 0; i < SK_N_WORLDS; i++)
    draw_world (voyage, drawing, viewport, &system->worlds[i], time);
  for (int i = 0; i < SK_N_CAVES; i++)
    draw_cave (voyage, drawing, viewport, &system->caves[i], time);
  sk_voyage_draw_cave_fittings (voyage, drawing, viewport, time);
  for (int i = 0; i < 2 * SK_N_SOLID_WORLDS; i++)
    {
      const SkWorld *world = &system->worlds[system->ports[i].world];

      if (sk_viewport_sees (viewport, system->ports[i].position, 220)
          && sk_viewport_begin_at (viewport, drawing, world->center, 2 * world->radius))
        {
          draw_pad (drawing, world, &system->ports[i], i == goal, time);
          sk_draw_restore (drawing);
        }
    }
  if (has_winch_site (voyage)
      && sk_viewport_begin_at (viewport, drawing, locate_site (voyage), 200))
    {
      draw_site (voyage, drawing, time);
      sk_draw_restore (drawing);
    }
}

/* The ship */

static void
draw_beam (SkDrawing *drawing, SkVector to)
{
  sk_draw_line (drawing, origin, to, 10, BEACON, 0.22);
  sk_draw_line (drawing, origin, to, 2, BEACON, 0.9);
}

static void
draw_tug (SkDrawing *drawing, const SkVoyage *voyage)
{
  SkStarship tug = sk_starship_new (sk_vector (0, 0));
  SkVector at = sk_vector_polar (voyage->sector.ships->angle,
                                 110 + 900 * (1 - sk_smooth_step (0, 80, voyage->flight_ticks)));

  draw_beam (drawing, at);
  tug.angle = voyage->sector.ships->angle;
  sk_draw_save (drawing);
  sk_draw_translate (drawing, at);
  sk_draw_scale (drawing, 1.6);
  sk_starship_draw (&tug, drawing, sk_starship_livery (1), 0);
  sk_draw_restore (drawing);
}

void
sk_voyage_draw_gear (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport)
{
  const SkStarship *ship = voyage->sector.ships;
  double height = sk_voyage_get_height (voyage);
  /* The legs are out near the ground, but not under it. */
  double reach = sk_smooth_step (-60, -10, height) - sk_smooth_step (200, 320, height);
  SkVector to_site = sk_vector_subtract (locate_site (voyage), ship->body.position);
  const SkVector *drum = sk_voyage_find_drum (voyage);

  if (ship->state != SK_STARSHIP_FLYING
      || !sk_viewport_begin_at (viewport, drawing, ship->body.position, 50))
    return;

  if (has_winch_site (voyage) && sk_vector_length (to_site) < SK_WINCH_REACH)
    draw_beam (drawing, to_site);
  if (drum != NULL)
    draw_beam (drawing, sk_vector_subtract (*drum, ship->body.position));
  if (voyage->flight == SK_FLIGHT_TOWED)
    draw_tug (drawing, voyage);
  sk_draw_rotate (drawing, ship->angle);
  for (int side = -1; side <= 1; side += 2)
    {
      SkVector knee = sk_vector (-10 - reach * (SK_LEG_HEIGHT - 11), (6 + 9 * reach) * side);

      if (sk_voyage_is_laden (voyage))
        sk_draw_box (drawing, sk_rect (-4, side * 10 - 4, 13, 8), 0, 0xffa63d, 1);
      sk_draw_round_line (drawing, sk_vector (-8, 6 * side), knee, 2.2, STEEL, 1);
      sk_draw_line (drawing, knee, sk_vector (knee.x, knee.y + 6 * reach * side), 2.2, STEEL, 1);
    }
  sk_draw_restore (drawing);
}

void
sk_voyage_draw_streaks (const SkVoyage *voyage, SkDrawing *drawing, const SkViewport *viewport,
                        double time)
{
  const SkBody *ship = &voyage->sector.ships->body;
  double share = MIN (sk_vector_length (ship->velocity) / SK_CRUISE_SPEED, 1);
  double span = hypot (viewport->camera.width, viewport->camera.height);

  if (voyage->flight != SK_FLIGHT_CRUISING)
    return;

  sk_draw_save (drawing);
  sk_draw_translate (drawing,
                     sk_vector (viewport->camera.width / 2.0, viewport->camera.height / 2.0));
  sk_draw_rotate (drawing, voyage->sector.ships->angle + viewport->roll);
  for (guint32 i = 0; i < N_STREAKS; i++)
    {
      double depth = 0.35 + sk_noise_hash (5, i, 2);
      double along = 0.5 - fmod (sk_noise_hash (5, i, 0) + time * depth, 1);
      double across = span * (sk_noise_hash (5, i, 1) - 0.5) * 0.9;

      sk_draw_triangle (drawing, sk_vector (span * along, across - depth),
                        sk_vector (span * along, across + depth),
                        sk_vector (span * (along + 0.16 * share * depth), across),
                        i % 3 == 0 ? 0xffffff : 0x8fd0ff, 0.55 * share * depth);
    }
  sk_draw_restore (drawing);
}
