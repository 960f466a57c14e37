/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/radar.h"

#define MARGIN 10
#define FRAME_COLOR 0x7fc4ff
#define ROCK_COLOR 0xd9cbb8
#define PICKUP_COLOR 0x6dffa8
#define FEW_ROCKS 5
/* The radar fades as something comes within this many units of it, down to this opacity. */
#define FADE_DISTANCE 50.0
#define LEAST_OPACITY 0.4

typedef struct
{
  SkDrawing *drawing;
  const SkSpaceCamera *camera;
  SkVector middle;
  double side;
  double span;
} Radar;

typedef struct
{
  /* It is a regular polygon; a circle if it has no corners. */
  int n_corners;
  gboolean is_hollow;
  double size;
} Mark;

static void
paint_mark (cairo_t *cr, gconstpointer details)
{
  const Mark *mark = details;
  SkVector corners[4];

  for (int i = 0; i < mark->n_corners; i++)
    corners[i] = sk_vector_polar ((mark->is_hollow ? G_PI_4 : 0) + i * SK_TURN / mark->n_corners,
                                  mark->size * (mark->n_corners == 3 && i == 0 ? 1.5 : 1));
  if (mark->n_corners == 0)
    sk_path_circle (cr, sk_vector (0, 0), mark->size);
  else
    sk_path_polygon (cr, corners, mark->n_corners);

  if (mark->is_hollow)
    sk_paint_stroke (cr, 0x000000, 1, 1.5);
  else
    cairo_fill (cr);
}

static void
draw_mark (const Radar *radar, SkVector position, Mark mark, SkColor color, double angle)
{
  SkVector offset = sk_space_camera_offset (radar->camera, position);
  SkVector at =
      sk_vector_add (radar->middle, sk_vector_scale (offset, (radar->side - 10) / radar->span));
  SkSprite sprite = { paint_mark, SK_DETAILS (mark), .flags = SK_SPRITE_STENCIL, .color = color };

  mark.size *= sqrt (radar->side / 150);
  sprite.bounds = sk_rect_around (sk_vector (0, 0), 1.5 * mark.size);
  if (MAX (fabs (offset.x), fabs (offset.y)) <= radar->span / 2)
    sk_draw_sprite (radar->drawing, &sprite, at, angle);
}

static void
paint_frame (cairo_t *cr, gconstpointer details)
{
  double side = *(const double *) details;

  sk_path_rounded (cr, -side / 2, -side / 2, side, side, 10);
  sk_paint_color (cr, 0x040a1a, 0.72);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, FRAME_COLOR, 0.5, 1.5);
}

static void
draw_frame (const Radar *radar, double opacity)
{
  double zoom = (radar->side - 10) / radar->span / radar->camera->scale;
  SkVector sight = sk_vector (round (MIN (radar->camera->width * zoom, radar->side) / 2),
                              round (MIN (radar->camera->height * zoom, radar->side) / 2));
  SkSprite frame = { paint_frame, sk_rect_around (sk_vector (0, 0), radar->side / 2 + 1),
                     SK_DETAILS (radar->side) };

  /* It hides the most, so it fades twice as much as the marks. */
  sk_draw_save (radar->drawing);
  sk_draw_fade (radar->drawing, opacity);
  sk_draw_sprite (radar->drawing, &frame, radar->middle, 0);
  sk_draw_restore (radar->drawing);
  sk_draw_box (
      radar->drawing,
      sk_rect (radar->middle.x - sight.x, radar->middle.y - sight.y, 2 * sight.x, 2 * sight.y), 0,
      FRAME_COLOR, 0.13);
}

static Radar
lay_out (SkDrawing *drawing, const SkSpaceCamera *camera, double span)
{
  SkSpaceCamera usual =
      sk_space_camera_new (camera->center, camera->space_size, camera->width, camera->height);
  double side = 2 * round (CLAMP (75 * usual.scale, 42, 170));

  return (Radar){
    drawing, camera, sk_vector (camera->width - MARGIN - side / 2, MARGIN + side / 2), side, span,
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
sk_radar_enter (SkDrawing *drawing, const SkSpaceCamera *camera, double span)
{
  Radar radar = lay_out (drawing, camera, span);
  double inside = radar.side - 10;

  sk_draw_translate (drawing, radar.middle);
  sk_draw_clip (drawing, sk_rect_around (sk_vector (0, 0), inside / 2));
  sk_draw_scale (drawing, inside / span);
}

void
sk_radar_draw (SkDrawing *drawing, const SkSpaceCamera *camera, const SkSector *sector, double span)
{
  Radar radar = lay_out (drawing, camera, span);
  double opacity = sk_radar_get_opacity (camera, sector);

  sk_draw_save (drawing);
  sk_draw_fade (drawing, opacity);
  draw_frame (&radar, opacity);
  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    draw_mark (&radar, rock->body.position, (Mark){ .size = 1.7 + 1.3 * rock->size }, ROCK_COLOR,
               0);
  for (int i = 0; i < sector->n_pickups; i++)
    draw_mark (&radar, sector->pickups[i].position, (Mark){ 4, TRUE, 4 }, PICKUP_COLOR, 0);
  for (int i = 0; i < sector->n_enemies; i++)
    draw_mark (&radar, sector->enemies[i].body.position, (Mark){ 4, FALSE, 5.5 }, SK_ENEMY_COLOR,
               0);
  for (const SkSpaceShot *shot = sector->shots; shot < sector->shots + sector->n_shots; shot++)
    if (shot->seat == SK_NO_SEAT)
      draw_mark (&radar, shot->body.position, (Mark){ 4, FALSE, 2.2 }, SK_ENEMY_COLOR, 0);
  for (int seat = 0; seat < sector->n_ships; seat++)
    if (sector->ships[seat].state == SK_STARSHIP_FLYING)
      draw_mark (&radar, sector->ships[seat].body.position, (Mark){ 3, FALSE, 4 },
                 sk_starship_color (seat), sector->ships[seat].angle);
  sk_draw_restore (drawing);
}

/* A rock's is hollow, and an enemy's solid. */
static void
paint_pointer (cairo_t *cr, gconstpointer details)
{
  static const SkVector points[] = { { 14, 0 }, { -11, 9 }, { -5, 0 }, { -11, -9 } };
  gboolean is_enemy = *(const gboolean *) details;

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_color (cr, is_enemy ? SK_ENEMY_COLOR : ROCK_COLOR, is_enemy ? 0.9 : 0.25);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, is_enemy ? 0xffc0b0 : 0xfff1d9, 0.9, 1.8);
}

static void
draw_pointer (SkDrawing *drawing, const SkSpaceCamera *camera, SkVector position, gboolean is_enemy)
{
  SkVector offset = sk_space_camera_offset (camera, position);
  SkSpaceCamera near = *camera;
  double size = near.scale = MAX (camera->scale, 0.7);
  double beyond = fmax (fabs (offset.x) / MAX (camera->width / 2.0 - 26 * size, 1),
                        fabs (offset.y) / MAX (camera->height / 2.0 - 26 * size, 1));
  SkSprite pointer = { paint_pointer, sk_rect (-14, -12, 32, 24), SK_DETAILS (is_enemy),
                       .flags = SK_SPRITE_SIMPLE };

  if (sk_space_camera_sees (camera, position, 15))
    return;

  sk_draw_save (drawing);
  sk_space_camera_enter (&near, drawing,
                         sk_vector (camera->width / 2.0 + offset.x / beyond,
                                    camera->height / 2.0 + offset.y / beyond));
  sk_draw_sprite (drawing, &pointer, sk_vector (0, 0), sk_vector_angle (offset));
  sk_draw_restore (drawing);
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
sk_radar_draw_pointers (SkDrawing *drawing, const SkSpaceCamera *camera, const SkSector *sector)
{
  const SkRock *sought = find_rock_to_seek (camera, sector);

  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    if (sector->n_rocks <= FEW_ROCKS || rock == sought)
      draw_pointer (drawing, camera, rock->body.position, FALSE);
  for (int i = 0; i < sector->n_enemies; i++)
    draw_pointer (drawing, camera, sector->enemies[i].body.position, TRUE);
}
