/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/sector-art.h"

#include "games/space/art/rock-art.h"

#define CRAFT_REACH 70.0
#define PICKUP_BLINK_TICKS (3 * SK_TICKS_PER_SECOND)

static const SkVector origin = { 0, 0 };

/* If anything within @radius of @position is in the picture, saves @drawing and moves there. */
static gboolean
begin_at (SkDrawing *drawing, const SkSpaceCamera *camera, SkVector position, double radius)
{
  if (!sk_space_camera_sees (camera, position, radius))
    return FALSE;

  sk_draw_save (drawing);
  sk_space_camera_enter (camera, drawing, sk_space_camera_project (camera, position));
  return TRUE;
}

void
sk_sector_draw_rocks (const SkSector *self, SkDrawing *drawing, const SkSpaceCamera *camera,
                      double growth, double time)
{
  for (const SkRock *rock = self->rocks; rock < self->rocks + self->n_rocks; rock++)
    if (begin_at (drawing, camera, rock->body.position, 1.2 * sk_rock_radius (rock->size)))
      {
        sk_draw_stretch (drawing, growth, growth);
        sk_rock_draw (rock, drawing, time);
        sk_draw_restore (drawing);
      }
}

static void
draw_shot (const SkSector *self, SkDrawing *drawing, const SkSpaceShot *shot)
{
  SkBody seen;

  if (shot->seat == SK_NO_SEAT)
    {
      sk_enemy_shot_draw (drawing);
      return;
    }

  /* It points the way it left its ship. */
  seen = sk_body_seen_from (&shot->body, &self->ships[shot->seat].body, self->size);
  sk_laser_draw (drawing, sk_starship_color (shot->seat), sk_vector_angle (seen.velocity),
                 sk_vector_length (seen.position));
}

static void
draw_pickup (SkDrawing *drawing, const SkSpaceCamera *camera, const SkPickup *pickup, double time)
{
  gboolean blinks = pickup->ticks_left < PICKUP_BLINK_TICKS && pickup->ticks_left % 24 < 8;
  const SkPickupLook *look = &sk_pickup_looks[pickup->kind];

  if (blinks || !begin_at (drawing, camera, pickup->position, CRAFT_REACH))
    return;

  sk_draw_glow (drawing, origin, 50, look->color, 0.45);
  sk_pickup_draw (look, drawing, time);
  sk_draw_restore (drawing);
}

void
sk_sector_draw_craft (const SkSector *self, SkDrawing *drawing, const SkSpaceCamera *camera,
                      double time)
{
  for (int i = 0; i < self->n_pickups; i++)
    draw_pickup (drawing, camera, &self->pickups[i], time);

  for (const SkSpaceShot *shot = self->shots; shot < self->shots + self->n_shots; shot++)
    if (begin_at (drawing, camera, shot->body.position, CRAFT_REACH))
      {
        draw_shot (self, drawing, shot);
        sk_draw_restore (drawing);
      }

  for (const SkEnemy *enemy = self->enemies; enemy < self->enemies + self->n_enemies; enemy++)
    if (begin_at (drawing, camera, enemy->body.position, CRAFT_REACH))
      {
        sk_draw_glow (drawing, origin, 60, SK_ENEMY_COLOR, 0.45);
        sk_enemy_draw (enemy, drawing, time);
        sk_draw_restore (drawing);
      }

  for (int seat = 0; seat < self->n_ships; seat++)
    if (self->ships[seat].state == SK_STARSHIP_FLYING
        && begin_at (drawing, camera, self->ships[seat].body.position, CRAFT_REACH))
      {
        sk_draw_glow (drawing, origin, 52, sk_starship_color (seat), 0.45);
        sk_starship_draw (&self->ships[seat], drawing, sk_starship_livery (seat), time);
        sk_draw_restore (drawing);
      }
}
