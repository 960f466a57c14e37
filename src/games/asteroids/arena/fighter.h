/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/layout.h"
#include "games/space/starship.h"

/* A starship as it is fitted for an arena: with a hull that takes a few hits, a shield that its
 * pilot raises, and a weapon that runs out. */

/* It is this much larger than in open space, so that eight are easy to tell apart. */
#define SK_FIGHTER_SCALE 1.2
#define SK_FIGHTER_RADIUS 20.0
#define SK_FIGHTER_SHIELD_RADIUS (SK_FIGHTER_SCALE * SK_STARSHIP_SHIELD_RADIUS)
#define SK_FIGHTER_HULL 4
#define SK_FIGHTER_ENERGY 240
/* A shield comes up only with this much. */
#define SK_FIGHTER_LEAST_ENERGY 60
/* A new ship cannot be hurt for this long, or until soon after its first shot. */
#define SK_FIGHTER_SAFE_TICKS 150
#define SK_FIGHTER_RETURN_TICKS 90

/* The values are part of the view's format. */
typedef enum
{
  SK_GUN_LASER,
  SK_GUN_TRIPLE,
  SK_GUN_RAPID,
  SK_GUN_SEEKERS,
  SK_GUN_LANCE,
  SK_GUN_MINES,
  SK_N_GUNS,
} SkGun;

typedef struct
{
  /* Its shield_ticks are those of a new ship. Its weapon is not used. */
  SkStarship ship;
  /* Fighters of one side cannot hurt each other. */
  int side;
  int hull;
  int energy;
  gboolean is_shielding;
  SkGun gun;
  int ammo;
  /* For a wreck. */
  int ticks_to_return;

  /* The rest is not in a view. Until @blame_ticks are up, an accident is the doing of @blamed. */
  int blamed;
  int blame_ticks;
  int ticks_since_crash;
  gboolean wants_to_fire;
} SkFighter;

/* A whole fighter at rest. */
SkFighter sk_fighter_new (SkVector position, double angle, int side);

/* Whether it is in play. */
gboolean sk_fighter_is_flying (const SkFighter *self);

/* Whether either kind of shield is up. */
gboolean sk_fighter_is_safe (const SkFighter *self);

/* Whether @buttons keep its own shield up, or raise it. */
gboolean sk_fighter_can_shield (const SkFighter *self, SkButtons buttons);

/* How near something must come to touch the fighter, or the shield that it has raised. */
double sk_fighter_get_radius (const SkFighter *self);

/* One tick of flight in @layout. The host moves a fighter with this, and a window predicts its own
 * with it. Returns the bumper that it has hit, or NULL. */
const SkFixture *sk_fighter_fly (SkFighter *self, SkButtons buttons, const SkSpaceLayout *layout);

/* One tick of the shield and the gun. Returns whether it fires now; see sk_fighter_spend_shot(). */
gboolean sk_fighter_run_systems (SkFighter *self, SkInput input);

/* Takes one shot from the gun. After the last, the plain laser is back. */
void sk_fighter_spend_shot (SkFighter *self);

/* Fits a full @gun. */
void sk_fighter_arm (SkFighter *self, SkGun gun);

/* The shots of a full @gun; 0 for the plain laser, which never runs out. */
int sk_gun_get_ammo (SkGun gun);
