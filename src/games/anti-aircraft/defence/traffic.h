/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/air.h"

/* All that is in the sky over the village. Lengths are in units of that sky, whatever the window's
 * size, and speeds in units a tick. */

#define SK_DEFENCE_WIDTH 1440
#define SK_DEFENCE_GROUND 720

/* No bullet climbs higher, and nothing above it is harmed, so that every fight is in full view. */
#define SK_DEFENCE_CEILING 70

#define SK_DEFENCE_BULLET_SPEED 15
#define SK_DEFENCE_DROP_RADIUS 14
#define SK_DEFENCE_BLAST_TICKS 30

/* The ticks for which a saboteur stands at his target before his charge goes off. */
#define SK_DEFENCE_FUSE_TICKS 100

/* How far a bomb or a charge reaches on the ground. */
#define SK_DEFENCE_BOMB_REACH 44

/* How far a diver has flown when it is lowest. */
#define SK_DEFENCE_DIVE_DISTANCE 520

/* The kinds of plane that follow those of SkAirKind. */
enum
{
  SK_DEFENCE_BOMBER = SK_AIR_N_KINDS,
  SK_DEFENCE_AIRSHIP,
  SK_DEFENCE_N_KINDS,
};

typedef struct
{
  /* It is hit within @radius of a level line that reaches @reach to each side of its centre. */
  int radius;
  int reach;
  int health;
  int points;
  int blast_radius;
} SkDefenceBuild;

extern const SkDefenceBuild sk_defence_builds[SK_DEFENCE_N_KINDS];

typedef struct
{
  SkAirStatus status;
  SkVector position;
  SkVector velocity;
  int health;
  /* The bombs or paratroopers on board. */
  int load;

  /* These decide its whole flight. */
  int kind;
  int start;
  /* 1 to the right, and -1 to the left. */
  int heading;
  /* It comes down from the top of the sky, where otherwise it comes in at the side. */
  gboolean is_from_above;
  /* A multiple of 4. */
  int height;
  /* Its speed, in twentieths. */
  int pace;
  /* Negative while it waits its turn in a formation. */
  int age;

  /* The host's alone: where its load is to land, and how soon the next may go. */
  int target;
  int ticks_to_drop;
} SkDefencePlane;

typedef struct
{
  SkAirStatus status;
  SkVector position;
  int seat;
  /* These decide its whole flight: the place and the tilt of the gun that fired it. */
  int start;
  int tilt;
  int age;
  /* It is an outer one of three, which counts neither as a hit nor as a miss. */
  gboolean is_extra;
} SkDefenceBullet;

typedef enum
{
  SK_DEFENCE_BOMB,
  SK_DEFENCE_PARATROOPER,
  /* A paratrooper who has landed. */
  SK_DEFENCE_SABOTEUR,
  /* Crates, for whoever shoots them. */
  SK_DEFENCE_TRIPLE_SHOT,
  SK_DEFENCE_REPAIR_KIT,
  SK_DEFENCE_N_DROP_KINDS,
} SkDefenceDropKind;

/* Something that a plane has let go. */
typedef struct
{
  SkDefenceDropKind kind;
  SkVector position;
  SkVector velocity;
  /* Ticks since it was let go; for a saboteur, since he lit his fuse. */
  int age;
} SkDefenceDrop;

/* It destroys whatever flies into it, for the gun of @seat. */
typedef struct
{
  SkVector position;
  int radius;
  int age;
  int seat;
  /* The host's alone: 1 for a bullet's victim, 2 for that blast's victim, and so on. */
  int link;
} SkDefenceBlast;

/* Where @self is at the @age given, in ticks. */
SkVector sk_defence_plane_locate (const SkDefencePlane *self, double age);

/* Sets the position and the velocity of @self from its age. */
void sk_defence_plane_place (SkDefencePlane *self);

/* Moves @self by a tick, and touches nothing else. */
void sk_defence_plane_move (SkDefencePlane *self);

/* Whether @self flies, and has come so far that it can be hit. */
gboolean sk_defence_plane_is_exposed (const SkDefencePlane *self);

/* Whether @self is exposed, and within @distance of @point. */
gboolean sk_defence_plane_is_near (const SkDefencePlane *self, SkVector point, double distance);

/* Where @self is at the @age given. */
SkVector sk_defence_bullet_locate (const SkDefenceBullet *self, double age);

/* Whether a bullet at @position has left the sky. */
gboolean sk_defence_is_out_of_range (SkVector position);

/* Moves @self by a tick, and touches nothing else. */
void sk_defence_bullet_move (SkDefenceBullet *self);

/* Whether @self is in the air, and within @distance of @point. */
gboolean sk_defence_drop_is_near (const SkDefenceDrop *self, SkVector point, double distance);

/* Moves @self by a tick. */
void sk_defence_drop_move (SkDefenceDrop *self);

/* The ticks until the bomb @self lands, and where that will be. */
double sk_defence_bomb_get_time (const SkDefenceDrop *self);
double sk_defence_bomb_get_impact (const SkDefenceDrop *self);

/* How far @self has spread at the @age given. */
double sk_defence_blast_get_radius (const SkDefenceBlast *self, double age);
