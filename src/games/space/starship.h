/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/space.h"

/* A player's ship: how it handles, and when it may fire. */

/* Smaller than the picture, so that a graze of a wing tip is forgiven. */
#define SK_STARSHIP_RADIUS 13.0
#define SK_STARSHIP_SHIELD_RADIUS 30.0
#define SK_STARSHIP_TOP_SPEED 420.0
/* A turn reaches its full rate after this many ticks. */
#define SK_STARSHIP_TURN_TICKS 9

typedef enum
{
  SK_STARSHIP_FLYING,
  SK_STARSHIP_WRECKED,
  /* Its player has left. */
  SK_STARSHIP_GONE,
  SK_N_STARSHIP_STATES,
} SkStarshipState;

typedef enum
{
  SK_WEAPON_SINGLE,
  SK_WEAPON_TRIPLE,
  SK_WEAPON_RAPID,
  SK_N_WEAPONS,
} SkWeapon;

typedef struct
{
  SkBody body;
  double angle;
  /* For how many ticks it has been turning: negative is anticlockwise. */
  int turning;
  SkButtons buttons;
  SkStarshipState state;
  int shield_ticks;
  SkWeapon weapon;
  int weapon_ticks;
  int ticks_since_shot;
} SkStarship;

/* A ship at rest at @position, pointing up and ready to fire. */
SkStarship sk_starship_new (SkVector position);

/* One tick of turning in @direction (-1, 0 or 1), at @agility times the usual rate. */
void sk_starship_turn (SkStarship *self, int direction, double agility);

/* The button, if any, to hold in order to turn by @angle. */
SkButtons sk_starship_choose_turn (const SkStarship *self, double angle);

/* What @seconds with @buttons down make of the @velocity of a ship that points along @angle. */
SkVector sk_starship_accelerate (SkVector velocity, double angle, SkButtons buttons,
                                 double seconds);

/* One tick of flight with @buttons down. The host moves a ship with this, and a window predicts
 * its own with it. */
void sk_starship_fly (SkStarship *self, SkButtons buttons, double space_size);

/* One tick of the shield's and the weapon's clocks. Returns whether the ship fires now. */
gboolean sk_starship_run_systems (SkStarship *self, SkInput input);

/* How near something must come to touch the ship, or its shield if that is up. */
double sk_starship_get_radius (const SkStarship *self);
