/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/sector-art.h"

#include "games/space/art/rock-art.h"
#include "playfield/paint/layer.h"

#define MOST_GLOWS 24
#define CRAFT_REACH 70.0
#define LASER_LENGTH 34.0
#define PICKUP_BLINK_TICKS (3 * SK_TICKS_PER_SECOND)

typedef struct
{
  SkColor color;
  double radius;
  SkLayer layer;
} Glow;

struct SkSectorArt
{
  SkRockArt *rocks;
  /* Gradients are slow, and the same few are needed in every frame. */
  Glow glows[MOST_GLOWS];
  int n_glows;
};

SkSectorArt *
sk_sector_art_new (void)
{
  SkSectorArt *self = g_new0 (SkSectorArt, 1);

  self->rocks = sk_rock_art_new ();
  return self;
}

void
sk_sector_art_free (SkSectorArt *self)
{
  for (int i = 0; i < self->n_glows; i++)
    sk_layer_clear (&self->glows[i].layer);
  sk_rock_art_free (self->rocks);
  g_free (self);
}

static SkLayer *
find_glow (SkSectorArt *self, SkColor color, double radius)
{
  for (int i = 0; i < self->n_glows; i++)
    if (self->glows[i].color == color && self->glows[i].radius == radius)
      return &self->glows[i].layer;

  g_assert (self->n_glows < MOST_GLOWS);
  self->glows[self->n_glows] = (Glow){ .color = color, .radius = radius };
  return &self->glows[self->n_glows++].layer;
}

static void
draw_glow (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera, SkVector at, SkColor color,
           double radius)
{
  SkLayer *layer = find_glow (self, color, radius);
  int reach = (int) ceil (radius * camera->scale);
  g_autoptr (cairo_t) blank = sk_layer_prepare (layer, 2 * reach, 2 * reach, camera->scale_factor);

  if (blank != NULL)
    sk_paint_glow (blank, sk_vector (reach, reach), reach, color, radius > 30 ? 0.45 : 0.85);
  sk_layer_paint (layer, cr, at.x - reach, at.y - reach);
}

void
sk_sector_art_draw_rocks (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera,
                          const SkSector *sector, double growth, double time)
{
  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    if (sk_space_camera_sees (camera, rock->body.position, 1.2 * sk_rock_radius (rock->size)))
      sk_rock_art_draw (self->rocks, cr, rock,
                        sk_space_camera_project (camera, rock->body.position), camera->scale,
                        growth, time, camera->scale_factor);
}

/* If @position is in the picture, lights it up, saves @cr and moves its origin there. */
static gboolean
begin_craft (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera, SkVector position,
             SkColor color, double glow_radius)
{
  SkVector at = sk_space_camera_project (camera, position);

  if (!sk_space_camera_sees (camera, position, CRAFT_REACH))
    return FALSE;

  draw_glow (self, cr, camera, at, color, glow_radius);
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, camera->scale, camera->scale);
  return TRUE;
}

static void
draw_bolt (cairo_t *cr, double length, double width, SkColor color, double alpha)
{
  const SkVector points[] = {
    { 2 * width, 0 }, { -width, width }, { -length, 0 }, { -width, -width }
  };

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_fill (cr, color, alpha);
}

/* It points the way it left its ship, and its tail does not reach back through that. */
static void
draw_laser (cairo_t *cr, const SkSector *sector, const SkSpaceShot *laser)
{
  SkBody seen = sk_body_seen_from (&laser->body, &sector->ships[laser->seat].body, sector->size);
  double length = CLAMP (sk_vector_length (seen.position) - 16, 4, LASER_LENGTH);

  cairo_rotate (cr, sk_vector_angle (seen.velocity));
  draw_bolt (cr, 1.5 * length, 4.2, sk_starship_color (laser->seat), 0.75);
  draw_bolt (cr, length, 2, 0xffffff, 1);
}

static void
draw_enemy_shot (cairo_t *cr)
{
  sk_path_circle (cr, sk_vector (0, 0), 6.5);
  sk_paint_fill (cr, 0xff6a3d, 1);
  sk_path_circle (cr, sk_vector (0, 0), 3.8);
  sk_paint_fill (cr, 0xfff3d6, 1);
}

static void
draw_shot (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera, const SkSector *sector,
           const SkSpaceShot *shot)
{
  gboolean is_hostile = shot->seat == SK_NO_SEAT;

  if (!begin_craft (self, cr, camera, shot->body.position,
                    is_hostile ? SK_ENEMY_COLOR : sk_starship_color (shot->seat), 21))
    return;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  if (is_hostile)
    draw_enemy_shot (cr);
  else
    draw_laser (cr, sector, shot);
  cairo_restore (cr);
}

static void
draw_pickup (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera, const SkPickup *pickup,
             double time)
{
  gboolean blinks = pickup->ticks_left < PICKUP_BLINK_TICKS && pickup->ticks_left % 24 < 8;

  if (blinks
      || !begin_craft (self, cr, camera, pickup->position, sk_pickup_color (pickup->kind), 50))
    return;

  sk_pickup_draw (pickup->kind, cr, time);
  cairo_restore (cr);
}

void
sk_sector_art_draw_craft (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera,
                          const SkSector *sector, double time)
{
  for (int i = 0; i < sector->n_pickups; i++)
    draw_pickup (self, cr, camera, &sector->pickups[i], time);
  for (int i = 0; i < sector->n_shots; i++)
    draw_shot (self, cr, camera, sector, &sector->shots[i]);

  for (const SkEnemy *enemy = sector->enemies; enemy < sector->enemies + sector->n_enemies; enemy++)
    if (begin_craft (self, cr, camera, enemy->body.position, SK_ENEMY_COLOR, 60))
      {
        sk_enemy_draw (enemy, cr, time);
        cairo_restore (cr);
      }

  for (int seat = 0; seat < sector->n_ships; seat++)
    if (sector->ships[seat].state == SK_STARSHIP_FLYING
        && begin_craft (self, cr, camera, sector->ships[seat].body.position,
                        sk_starship_color (seat), 52))
      {
        sk_starship_draw (&sector->ships[seat], cr, seat, time);
        cairo_restore (cr);
      }
}
