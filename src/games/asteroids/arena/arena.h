/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/event-log.h"
#include "games/asteroids/arena/fighter.h"
#include "games/space/rock.h"

/* A fenced piece of space that fits on one screen, with all that flies in it. It knows nothing of
 * time or points: a mode fills it, steps it, and reads its events. A plain value. */

#define SK_ARENA_MOST_ROCKS 40
#define SK_ARENA_MOST_SHOTS 56
#define SK_ARENA_MOST_PICKUPS 4
#define SK_ARENA_MOST_COMETS 3

/* A view gives the velocity of a shot or a comet in whole multiples of this. */
#define SK_ARENA_SPEED_STEP 14.0
#define SK_ARENA_PICKUP_TICKS (15 * SK_TICKS_PER_SECOND)
#define SK_COMET_RADIUS 30.0
#define SK_COMET_SPEED 840.0
/* A comet sets out this long before it crosses the fence. */
#define SK_COMET_WARNING_SECONDS 1.6
/* From a mine to the middle of a fighter. */
#define SK_MINE_TRIGGER_RADIUS 80.0
#define SK_MINE_BLAST_RADIUS 120.0
#define SK_MOTHERSHIP_RADIUS 88.0
#define SK_MOTHERSHIP_CHARGE_TICKS 45

/* The values of the enums here are part of the view's format. */
typedef enum
{
  SK_SHOT_LASER,
  /* Turns after the nearest rival. */
  SK_SHOT_SEEKER,
  /* Goes through rocks and ships alike. */
  SK_SHOT_LANCE,
  /* Comes to rest, and blows up when a rival is near. One without a seat creeps after them. */
  SK_SHOT_MINE,
  /* A mothership's, slow enough to fly between. */
  SK_SHOT_PLASMA,
  SK_N_SHOT_KINDS,
} SkShotKind;

typedef struct
{
  SkBody body;
  SkShotKind kind;
  int seat;
  /* The rest is not in a view. */
  int ticks_left;
  gboolean is_reflected;
  gboolean has_hit;
} SkArenaShot;

typedef struct
{
  SkRock rock;
  /* The hits that it has taken. Not in a view. */
  int damage;
} SkArenaRock;

/* Each gun but the plain laser is also a kind of pickup, with the same value. */
typedef enum
{
  SK_SUPPLY_REPAIR = SK_GUN_LASER,
  /* A ring of lasers, at once. */
  SK_SUPPLY_NOVA = SK_N_GUNS,
  SK_N_SUPPLIES,
} SkSupply;

typedef struct
{
  SkVector position;
  SkSupply kind;
  int ticks_left;
} SkArenaPickup;

/* What has hurt a fighter. The first are the kinds of shot. */
typedef enum
{
  SK_SPACE_CAUSE_LASER = SK_SHOT_LASER,
  SK_SPACE_CAUSE_SEEKER = SK_SHOT_SEEKER,
  SK_SPACE_CAUSE_LANCE = SK_SHOT_LANCE,
  SK_SPACE_CAUSE_MINE = SK_SHOT_MINE,
  SK_SPACE_CAUSE_PLASMA = SK_SHOT_PLASMA,
  SK_SPACE_CAUSE_REFLECTION,
  SK_SPACE_CAUSE_RAM,
  SK_SPACE_CAUSE_ROCK,
  SK_SPACE_CAUSE_COMET,
  SK_SPACE_CAUSE_WELL,
  SK_N_SPACE_CAUSES,
} SkSpaceCause;

/* An event's seat is who did it, or SK_NO_SEAT. Its points are for the mode to fill in. */
typedef enum
{
  /* The detail is the gun. */
  SK_ARENA_EVENT_FIRED,
  SK_ARENA_EVENT_SHOT_STOPPED,
  SK_ARENA_EVENT_REFLECTED,
  /* Off a bumper, whose number from 1 is the detail; or off something else, with 0. */
  SK_ARENA_EVENT_BOUNCED,
  /* Of a mine. The detail is 1 if a shot has set it off, and the seat is then that shot's. */
  SK_ARENA_EVENT_BLAST,
  /* The detail is its size. */
  SK_ARENA_EVENT_ROCK_BROKEN,
  /* For these two, see sk_arena_event_get_victim() and sk_arena_event_get_cause(). */
  SK_ARENA_EVENT_HURT,
  SK_ARENA_EVENT_DESTROYED,
  SK_ARENA_EVENT_ARRIVED,
  /* The detail is its kind. */
  SK_ARENA_EVENT_PICKUP_TAKEN,
  SK_ARENA_EVENT_COMET_COMING,
  SK_ARENA_EVENT_MOTHERSHIP_FIRED,
  SK_ARENA_EVENT_MOTHERSHIP_HURT,
  SK_ARENA_EVENT_MOTHERSHIP_DESTROYED,
  SK_N_ARENA_EVENTS,
} SkArenaEventKind;

/* Everyone's enemy, if it has any hull. */
typedef struct
{
  SkBody body;
  /* Where its guns point. */
  double angle;
  int hull;
  int full_hull;
  /* Counts up to SK_MOTHERSHIP_CHARGE_TICKS, and then it fires. */
  int charge_ticks;
  /* The rest is not in a view. */
  int age;
  int reload_ticks;
  int n_volleys;
} SkMothership;

typedef struct
{
  SkSpaceLayout layout;
  SkRandom random;
  int tick;
  int next_id;
  /* Rocks are the enemy: any touch of one hurts, and a shot at one counts as a hit. */
  gboolean has_sharp_rocks;

  int n_fighters;
  int n_rocks;
  int n_shots;
  int n_pickups;
  int n_comets;

  SkFighter fighters[SK_MAX_SEATS];
  SkArenaRock rocks[SK_ARENA_MOST_ROCKS];
  /* Oldest first. */
  SkArenaShot shots[SK_ARENA_MOST_SHOTS];
  SkArenaPickup pickups[SK_ARENA_MOST_PICKUPS];
  SkBody comets[SK_ARENA_MOST_COMETS];
  SkMothership mothership;
  SkEventLog events;

  /* By seat: the shots that it has fired, and those of them that have hurt a rival. */
  int n_fired[SK_MAX_SEATS];
  int n_hits[SK_MAX_SEATS];
} SkSpaceArena;

/* Whose fighter was hurt or destroyed in @event, and by what. */
int sk_arena_event_get_victim (const SkGameEvent *event);
SkSpaceCause sk_arena_event_get_cause (const SkGameEvent *event);

/* Records that something has happened in this tick. */
void sk_space_arena_report (SkSpaceArena *self, SkArenaEventKind kind, SkVector position, int seat,
                            int detail);

/* Whether what @seat does can hurt the fighter of @other. SK_NO_SEAT is everyone's rival. */
gboolean sk_space_arena_are_rivals (const SkSpaceArena *self, int seat, int other);

/* The seat of the flying rival of @seat that is nearest to @position, or SK_NO_SEAT. */
int sk_space_arena_find_rival (const SkSpaceArena *self, int seat, SkVector position);

/* The one of a few random places that is farthest from the fixtures, the rocks, the shots and the
 * rivals of @seat. */
SkVector sk_space_arena_choose_place (SkSpaceArena *self, int seat);

/* The percentage of the shots of @seat that have hit. */
int sk_space_arena_get_accuracy (const SkSpaceArena *self, int seat);

/* Each adds one thing, if there is room. */
void sk_space_arena_add_rock (SkSpaceArena *self, SkRockSize size, SkBody body);
void sk_space_arena_add_pickup (SkSpaceArena *self, SkSupply kind, SkVector position);

/* Sends in a large rock or a comet from beyond the fence, if there is room. */
void sk_space_arena_send_rock (SkSpaceArena *self, double speed);
void sk_space_arena_send_comet (SkSpaceArena *self);

/* Lets loose a mine that belongs to nobody, beyond the fence. */
void sk_space_arena_send_mine (SkSpaceArena *self);

/* How many large rocks all the rocks would make. */
double sk_space_arena_weigh_rocks (const SkSpaceArena *self);

/* Replaces the rock at @index with what a blow from @seat along @angle leaves of it. */
void sk_space_arena_break_rock (SkSpaceArena *self, int index, double angle, int seat);

/* Takes @damage from the hull of @victim unless a shield stops it, and returns whether it did. An
 * accident has SK_NO_SEAT for @seat, and is laid on whoever last hit or pushed the victim. */
gboolean sk_space_arena_hurt (SkSpaceArena *self, int victim, int seat, SkSpaceCause cause,
                              int damage);

/* Adds @push to the velocity of @victim, and remembers that @seat did it. */
void sk_space_arena_push (SkSpaceArena *self, int victim, int seat, SkVector push);

/* Puts a new fighter in the place of the one of @seat, where it is safest. */
void sk_space_arena_bring_back (SkSpaceArena *self, int seat);

/* One tick, given one input a fighter. */
void sk_space_arena_step (SkSpaceArena *self, const SkInput *inputs);
