/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/art/picture.h"

#include "games/asteroids/arena/art/emblems.h"
#include "games/asteroids/arena/art/fighter-art.h"
#include "games/asteroids/arena/art/layout-art.h"
#include "games/space/art/rock-art.h"
#include "playfield/canvas/player-marks.h"

#define PICKUP_BLINK_TICKS (3 * SK_TICKS_PER_SECOND)
/* In the units of space, from a fighter's middle up to its name. */
#define TAG_LIFT 33.0
/* With fewer pixels a unit, names would hide the fight, and others get only their emblem. */
#define LEAST_SCALE_FOR_NAMES 0.5

static const SkVector origin = { 0, 0 };

static SkLivery
get_livery (const SkArenaPicture *self, int seat)
{
  return (SkLivery){ seat, sk_arena_get_color (self->seating, seat) };
}

/* As it is seen, in a picture that may be turned. */
static SkFighter
get_rolled_fighter (const SkArenaPicture *self, int seat)
{
  SkFighter fighter = self->arena->fighters[seat];

  fighter.ship.angle += self->camera.roll;
  return fighter;
}

static void
draw_scenery (const SkArenaPicture *self, SkDrawing *drawing)
{
  const SkSpaceArena *arena = self->arena;

  for (int i = 0; i < arena->layout.n_fixtures; i++)
    {
      sk_arena_camera_begin (&self->camera, drawing, arena->layout.fixtures[i].position);
      sk_fixture_draw (&arena->layout.fixtures[i], drawing, self->effects->bumps[i], self->time);
      sk_draw_restore (drawing);
    }
  for (int i = 0; i < arena->n_rocks; i++)
    {
      sk_arena_camera_begin (&self->camera, drawing, arena->rocks[i].rock.body.position);
      sk_rock_draw (&arena->rocks[i].rock, drawing, self->time);
      sk_draw_restore (drawing);
    }
}

static void
draw_particles (const SkArenaPicture *self, SkDrawing *drawing)
{
  sk_arena_camera_begin (&self->camera, drawing, origin);
  sk_draw_rotate (drawing, self->camera.roll);
  sk_effects_draw (self->effects->particles, drawing);
  sk_draw_restore (drawing);
}

static void
draw_pickup (const SkArenaPicture *self, SkDrawing *drawing, const SkArenaPickup *pickup)
{
  const SkPickupLook *look = sk_supply_get_look (pickup->kind);

  if (pickup->ticks_left < PICKUP_BLINK_TICKS && pickup->ticks_left % 24 < 8)
    return;

  sk_arena_camera_begin (&self->camera, drawing, pickup->position);
  sk_draw_scale (drawing, 1.3);
  sk_draw_glow (drawing, origin, 50, look->color, 0.55);
  sk_pickup_draw (look, drawing, self->time);
  sk_draw_restore (drawing);
}

static void
draw_shot (const SkArenaPicture *self, SkDrawing *drawing, const SkArenaShot *shot)
{
  const SkBody *body = &shot->body;
  double distance = shot->seat == SK_NO_SEAT
                        ? G_MAXINT
                        : sk_vector_distance (body->position,
                                              self->arena->fighters[shot->seat].ship.body.position);

  sk_arena_camera_begin (&self->camera, drawing, body->position);
  sk_arena_shot_draw (shot->kind, drawing, get_livery (self, shot->seat),
                      sk_vector_angle (body->velocity) + self->camera.roll, distance, self->time);
  sk_draw_restore (drawing);
}

static void
draw_fighter (const SkArenaPicture *self, SkDrawing *drawing, int seat)
{
  SkFighter fighter = get_rolled_fighter (self, seat);
  SkLivery livery = get_livery (self, seat);

  sk_arena_camera_begin (&self->camera, drawing, fighter.ship.body.position);
  sk_fighter_draw_sights (&fighter, drawing, livery.color, self->seating->is_here[seat]);
  sk_fighter_draw (&fighter, drawing, livery, self->effects->hits[seat], self->time);
  sk_draw_restore (drawing);
}

void
sk_arena_picture_draw (const SkArenaPicture *self, SkDrawing *drawing)
{
  const SkSpaceArena *arena = self->arena;

  sk_space_layout_draw_sky (&arena->layout, drawing, self->time);
  draw_scenery (self, drawing);
  if (arena->mothership.hull > 0)
    {
      sk_arena_camera_begin (&self->camera, drawing, arena->mothership.body.position);
      sk_mothership_draw (&arena->mothership, drawing, arena->mothership.angle + self->camera.roll,
                          self->effects->mothership_hit, self->time);
      sk_draw_restore (drawing);
    }
  draw_particles (self, drawing);
  for (int i = 0; i < arena->n_pickups; i++)
    draw_pickup (self, drawing, &arena->pickups[i]);
  for (const SkBody *comet = arena->comets; comet < arena->comets + arena->n_comets; comet++)
    {
      sk_arena_camera_begin (&self->camera, drawing, comet->position);
      sk_comet_draw (drawing, sk_vector_angle (comet->velocity) + self->camera.roll, self->time);
      sk_draw_restore (drawing);
    }
  for (int i = 0; i < arena->n_shots; i++)
    draw_shot (self, drawing, &arena->shots[i]);
  for (int seat = 0; seat < arena->n_fighters; seat++)
    if (sk_fighter_is_flying (&arena->fighters[seat]))
      draw_fighter (self, drawing, seat);
}

/* Returns how high it is. */
static double
draw_name (const SkArenaPicture *self, SkDrawing *drawing, int seat, SkVector at)
{
  double size = round (MAX (15.5 * self->camera.scale, 10));

  if (self->camera.scale >= LEAST_SCALE_FOR_NAMES || self->seating->is_here[seat])
    sk_draw_name_tag (drawing, self->seating, seat, at, size);
  else
    sk_draw_badge (drawing, seat, get_livery (self, seat).color, sk_vector (at.x, at.y - size),
                   0.6 * size);
  return 1.9 * sk_paint_enlarge (size, 1.5 * size);
}

static void
draw_marks (const SkArenaPicture *self, SkDrawing *drawing, int seat)
{
  const SkFighter *fighter = &self->arena->fighters[seat];
  SkVector at = sk_arena_camera_project (&self->camera, fighter->ship.body.position);
  double scale = self->camera.scale;
  double height;

  sk_arena_camera_begin (&self->camera, drawing, fighter->ship.body.position);
  sk_draw_own_marker (drawing, self->seating, seat, origin, SK_FIGHTER_SHIELD_RADIUS,
                      self->effects->ages[seat]);
  sk_fighter_draw_gauges (fighter, drawing, get_livery (self, seat).color);
  sk_draw_restore (drawing);

  height = draw_name (self, drawing, seat, sk_vector (at.x, at.y - TAG_LIFT * scale));
  sk_arena_camera_begin (&self->camera, drawing, fighter->ship.body.position);
  sk_draw_translate (drawing, sk_vector (0, -TAG_LIFT - height / scale));
  if (seat == self->crowned)
    sk_crown_draw (drawing);
  sk_draw_restore (drawing);
}

void
sk_arena_picture_draw_marks (const SkArenaPicture *self, SkDrawing *drawing)
{
  /* Those of the players here go on top. */
  for (gboolean is_here = FALSE; is_here <= TRUE; is_here++)
    for (int seat = 0; seat < self->arena->n_fighters; seat++)
      if (self->seating->is_here[seat] == is_here
          && sk_fighter_is_flying (&self->arena->fighters[seat]))
        draw_marks (self, drawing, seat);
  sk_effects_draw (self->effects->texts, drawing);
}
