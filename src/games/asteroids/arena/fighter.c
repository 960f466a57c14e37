/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/fighter.h"

#define FENCE_BOUNCE 0.6
#define BUMPER_SPEED 380.0
/* Energy comes back by 1 a tick. Raising the shield costs some, so that flicking it is no gain. */
#define SHIELD_DRAIN 3
#define SHIELD_RAISING_COST 18
#define SAFE_TICKS_AFTER_SHOT 45
#define LONGEST_WAIT 255

static const struct
{
  int ammo;
  int held_reload_ticks;
  int tapped_reload_ticks;
} guns[SK_N_GUNS] = {
  [SK_GUN_LASER] = { 0, 20, 15 }, [SK_GUN_TRIPLE] = { 10, 22, 18 },
  [SK_GUN_RAPID] = { 36, 6, 6 },  [SK_GUN_SEEKERS] = { 4, 36, 22 },
  [SK_GUN_LANCE] = { 3, 55, 35 }, [SK_GUN_MINES] = { 3, 32, 18 },
};

SkFighter
sk_fighter_new (SkVector position, double angle, int side)
{
  return (SkFighter){
    .ship = { .body.position = position,
              .angle = angle,
              .shield_ticks = SK_FIGHTER_SAFE_TICKS,
              .ticks_since_shot = LONGEST_WAIT },
    .side = side,
    .hull = SK_FIGHTER_HULL,
    .energy = SK_FIGHTER_ENERGY,
  };
}

gboolean
sk_fighter_is_flying (const SkFighter *self)
{
  return self->ship.state == SK_STARSHIP_FLYING;
}

gboolean
sk_fighter_is_safe (const SkFighter *self)
{
  return self->is_shielding || self->ship.shield_ticks > 0;
}

double
sk_fighter_get_radius (const SkFighter *self)
{
  return self->is_shielding ? SK_FIGHTER_SHIELD_RADIUS : SK_FIGHTER_RADIUS;
}

static void
keep_inside (SkBody *body, const SkSpaceLayout *layout)
{
  SkVector low = sk_space_layout_locate (layout, -1, -1);
  SkVector high = sk_space_layout_locate (layout, 1, 1);

  sk_space_layout_fence_in (layout, body, SK_FIGHTER_RADIUS, FENCE_BOUNCE);
  body->position.x =
      CLAMP (body->position.x, low.x + SK_FIGHTER_RADIUS, high.x - SK_FIGHTER_RADIUS);
  body->position.y =
      CLAMP (body->position.y, low.y + SK_FIGHTER_RADIUS, high.y - SK_FIGHTER_RADIUS);
}

const SkFixture *
sk_fighter_fly (SkFighter *self, SkButtons buttons, const SkSpaceLayout *layout)
{
  SkBody *body = &self->ship.body;
  SkVector pull = sk_space_layout_get_pull (layout, body->position);
  const SkFixture *fixture;

  if (!sk_fighter_is_flying (self))
    return NULL;

  /* A new ship stays put until its pilot has found it. */
  if (self->ship.shield_ticks == 0)
    body->velocity = sk_vector_add (body->velocity, sk_vector_scale (pull, SK_SPACE_TICK));
  sk_starship_fly (&self->ship, buttons, SK_ARENA_SPACE);
  keep_inside (body, layout);

  fixture = sk_space_layout_find_fixture (layout, body->position, SK_FIGHTER_RADIUS);
  if (fixture == NULL || fixture->kind != SK_FIXTURE_BUMPER)
    return NULL;
  return sk_body_bounce (body, fixture->position, BUMPER_SPEED) > 0 ? fixture : NULL;
}

gboolean
sk_fighter_can_shield (const SkFighter *self, SkButtons buttons)
{
  return buttons & SK_BUTTON_SPECIAL
         && self->energy >= (self->is_shielding ? 1 : SK_FIGHTER_LEAST_ENERGY);
}

static void
run_shield (SkFighter *self, SkButtons buttons)
{
  int drain = self->is_shielding ? SHIELD_DRAIN : SHIELD_RAISING_COST;

  self->is_shielding = sk_fighter_can_shield (self, buttons);
  self->energy = CLAMP (self->energy + (self->is_shielding ? -drain : 1), 0, SK_FIGHTER_ENERGY);
}

gboolean
sk_fighter_run_systems (SkFighter *self, SkInput input)
{
  SkStarship *ship = &self->ship;

  if (!sk_fighter_is_flying (self))
    return FALSE;

  run_shield (self, input.held);
  ship->shield_ticks = MAX (ship->shield_ticks - 1, 0);
  ship->ticks_since_shot = MIN (ship->ticks_since_shot + 1, LONGEST_WAIT);
  self->blame_ticks = MAX (self->blame_ticks - 1, 0);
  self->ticks_since_crash = MIN (self->ticks_since_crash + 1, LONGEST_WAIT);

  /* A tap that comes too soon is kept, so that quick tapping never seems to jam the gun. */
  self->wants_to_fire =
      !self->is_shielding && (self->wants_to_fire || input.pressed & SK_BUTTON_FIRE);
  if (self->wants_to_fire)
    return ship->ticks_since_shot >= guns[self->gun].tapped_reload_ticks;
  return input.held & SK_BUTTON_FIRE && !self->is_shielding
         && ship->ticks_since_shot >= guns[self->gun].held_reload_ticks;
}

void
sk_fighter_spend_shot (SkFighter *self)
{
  self->wants_to_fire = FALSE;
  self->ship.ticks_since_shot = 0;
  self->ship.shield_ticks = MIN (self->ship.shield_ticks, SAFE_TICKS_AFTER_SHOT);
  if (self->ammo > 0 && --self->ammo == 0)
    self->gun = SK_GUN_LASER;
}

void
sk_fighter_arm (SkFighter *self, SkGun gun)
{
  self->gun = gun;
  self->ammo = guns[gun].ammo;
}

int
sk_gun_get_ammo (SkGun gun)
{
  return guns[gun].ammo;
}
