/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/radar.h"

#define MARGIN 10
#define FRAME_COLOR 0x7fc4ff
#define ROCK_COLOR 0xd9cbb8
#define FEW_ROCKS 5
/* The radar fades as something comes within this many units of it, down to this opacity. */
#define FADE_DISTANCE 50.0
#define LEAST_OPACITY 0.4

typedef struct
{
  cairo_t *cr;
  const SkSpaceCamera *camera;
  SkVector middle;
  double side;
  double span;
} Radar;

/* Adds a regular polygon for what is at @position; a circle if it has no corners. */
static void
add_mark (const Radar *radar, SkVector position, double size, int n_corners, double angle)
{
  SkVector offset = sk_space_camera_offset (radar->camera, position);
  SkVector at =
      sk_vector_add (radar->middle, sk_vector_scale (offset, (radar->side - 10) / radar->span));
  double radius = size * sqrt (radar->side / 150);
  SkVector corners[4];

  if (MAX (fabs (offset.x), fabs (offset.y)) > radar->span / 2)
    return;

  for (int i = 0; i < n_corners; i++)
    corners[i] =
        sk_vector_add (at, sk_vector_polar (angle + i * SK_TURN / n_corners,
                                            radius * (n_corners == 3 && i == 0 ? 1.5 : 1)));
  if (n_corners == 0)
    sk_path_circle (radar->cr, at, radius);
  else
    sk_path_polygon (radar->cr, corners, n_corners);
}

static void
draw_frame (const Radar *radar, double opacity)
{
  cairo_t *cr = radar->cr;
  double zoom = (radar->side - 10) / radar->span / radar->camera->scale;
  SkVector sight = sk_vector (round (MIN (radar->camera->width * zoom, radar->side) / 2),
                              round (MIN (radar->camera->height * zoom, radar->side) / 2));

  sk_path_rounded (cr, radar->middle.x - radar->side / 2, radar->middle.y - radar->side / 2,
                   radar->side, radar->side, 10);
  sk_paint_color (cr, 0x040a1a, 0.72 * opacity * opacity);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, FRAME_COLOR, 0.5 * opacity, 1.5);

  cairo_rectangle (cr, radar->middle.x - sight.x, radar->middle.y - sight.y, 2 * sight.x,
                   2 * sight.y);
  sk_paint_fill (cr, FRAME_COLOR, 0.13 * opacity);
}

static Radar
lay_out (cairo_t *cr, const SkSpaceCamera *camera, double span)
{
  SkSpaceCamera usual =
      sk_space_camera_new (camera->center, camera->space_size, camera->width, camera->height, 1);
  double side = 2 * round (CLAMP (75 * usual.scale, 42, 170));

  return (Radar){
    cr, camera, sk_vector (camera->width - MARGIN - side / 2, MARGIN + side / 2), side, span,
  };
}

/* The units between the radar and something of this @radius; 0 or less if it is under the radar.
 * What has yet to come into the picture is not hidden, however near it is. */
static double
measure_gap (const Radar *radar, SkVector position, double radius)
{
  const SkSpaceCamera *camera = radar->camera;
  SkVector at = sk_space_camera_project (camera, position);
  double to_radar =
      fmax (fabs (at.x - radar->middle.x), fabs (at.y - radar->middle.y)) - radar->side / 2;
  double to_picture = fmax (at.x - camera->width, -at.y);

  return fmax (to_radar / camera->scale, to_picture / camera->scale + FADE_DISTANCE) - radius;
}

double
sk_radar_get_opacity (const SkSpaceCamera *camera, const SkSector *sector)
{
  Radar radar = lay_out (NULL, camera, sector->size);
  double gap = FADE_DISTANCE;

  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    gap = fmin (gap, measure_gap (&radar, rock->body.position, sk_rock_radius (rock->size)));
  for (const SkEnemy *enemy = sector->enemies; enemy < sector->enemies + sector->n_enemies; enemy++)
    gap = fmin (gap, measure_gap (&radar, enemy->body.position, sk_enemy_radius (enemy->kind)));
  for (int i = 0; i < sector->n_pickups; i++)
    gap = fmin (gap, measure_gap (&radar, sector->pickups[i].position, 0));
  /* A player's own lasers are no danger, and would make it flicker. */
  for (int i = 0; i < sector->n_shots; i++)
    if (sector->shots[i].seat == SK_NO_SEAT)
      gap = fmin (gap, measure_gap (&radar, sector->shots[i].body.position, 0));
  for (const SkStarship *ship = sector->ships; ship < sector->ships + sector->n_ships; ship++)
    if (ship->state == SK_STARSHIP_FLYING)
      gap = fmin (gap, measure_gap (&radar, ship->body.position, SK_STARSHIP_RADIUS));
  return sk_mix (LEAST_OPACITY, 1, sk_smooth_step (0, FADE_DISTANCE, gap));
}

void
sk_radar_enter (cairo_t *cr, const SkSpaceCamera *camera, double span)
{
  Radar radar = lay_out (cr, camera, span);
  double inside = radar.side - 10;

  cairo_translate (cr, radar.middle.x, radar.middle.y);
  cairo_rectangle (cr, -inside / 2, -inside / 2, inside, inside);
  cairo_clip (cr);
  cairo_scale (cr, inside / span, inside / span);
}

void
sk_radar_draw (cairo_t *cr, const SkSpaceCamera *camera, const SkSector *sector, double span)
{
  Radar radar = lay_out (cr, camera, span);
  double opacity = sk_radar_get_opacity (camera, sector);

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.6);
  draw_frame (&radar, opacity);
  for (int i = 0; i < sector->n_rocks; i++)
    add_mark (&radar, sector->rocks[i].body.position, 1.7 + 1.3 * sector->rocks[i].size, 0, 0);
  sk_paint_fill (cr, ROCK_COLOR, opacity);

  for (int i = 0; i < sector->n_pickups; i++)
    add_mark (&radar, sector->pickups[i].position, 4, 4, G_PI_4);
  sk_paint_color (cr, 0x6dffa8, opacity);
  cairo_stroke (cr);

  for (int i = 0; i < sector->n_enemies; i++)
    add_mark (&radar, sector->enemies[i].body.position, 5.5, 4, 0);
  for (int i = 0; i < sector->n_shots; i++)
    if (sector->shots[i].seat == SK_NO_SEAT)
      add_mark (&radar, sector->shots[i].body.position, 2.2, 4, 0);
  sk_paint_fill (cr, SK_ENEMY_COLOR, opacity);

  for (int seat = 0; seat < sector->n_ships; seat++)
    {
      if (sector->ships[seat].state == SK_STARSHIP_FLYING)
        add_mark (&radar, sector->ships[seat].body.position, 4, 3, sector->ships[seat].angle);
      sk_paint_fill (cr, sk_starship_color (seat), opacity);
    }
  cairo_restore (cr);
}

/* A rock's is hollow, and an enemy's solid. */
static void
draw_pointer (cairo_t *cr, const SkSpaceCamera *camera, SkVector position, gboolean is_enemy)
{
  SkVector offset = sk_space_camera_offset (camera, position);
  double size = MAX (camera->scale, 0.7);
  double beyond = fmax (fabs (offset.x) / MAX (camera->width / 2.0 - 26 * size, 1),
                        fabs (offset.y) / MAX (camera->height / 2.0 - 26 * size, 1));
  const SkVector points[] = { { 14, 0 }, { -11, 9 }, { -5, 0 }, { -11, -9 } };

  if (sk_space_camera_sees (camera, position, 15))
    return;

  cairo_save (cr);
  cairo_translate (cr, camera->width / 2.0 + offset.x / beyond,
                   camera->height / 2.0 + offset.y / beyond);
  cairo_rotate (cr, sk_vector_angle (offset));
  cairo_scale (cr, size, size);
  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_color (cr, is_enemy ? SK_ENEMY_COLOR : ROCK_COLOR, is_enemy ? 0.9 : 0.25);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, is_enemy ? 0xffc0b0 : 0xfff1d9, 0.9, 1.8);
  cairo_restore (cr);
}

/* NULL if there is none, or if any rock is in sight. */
static const SkRock *
find_rock_to_seek (const SkSpaceCamera *camera, const SkSector *sector)
{
  const SkRock *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    {
      double distance = sk_vector_length (sk_space_camera_offset (camera, rock->body.position));

      if (sk_space_camera_sees (camera, rock->body.position, 0))
        return NULL;
      if (distance < least)
        {
          nearest = rock;
          least = distance;
        }
    }
  return nearest;
}

void
sk_radar_draw_pointers (cairo_t *cr, const SkSpaceCamera *camera, const SkSector *sector)
{
  const SkRock *sought = find_rock_to_seek (camera, sector);

  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    if (sector->n_rocks <= FEW_ROCKS || rock == sought)
      draw_pointer (cr, camera, rock->body.position, FALSE);
  for (int i = 0; i < sector->n_enemies; i++)
    draw_pointer (cr, camera, sector->enemies[i].body.position, TRUE);
}
