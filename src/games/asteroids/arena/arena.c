/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/arena.h"

#include "games/asteroids/arena/crashes.h"
#include "games/asteroids/arena/mothership.h"
#include "games/asteroids/arena/shots.h"

#define BLAME_TICKS (3 * SK_TICKS_PER_SECOND)
#define PLACES_TRIED 24
#define PICKUP_REACH 46.0
#define ROCK_IDS (1 << 14)

int
sk_arena_event_get_victim (const SkGameEvent *event)
{
  return event->detail % SK_MAX_SEATS;
}

SkSpaceCause
sk_arena_event_get_cause (const SkGameEvent *event)
{
  return event->detail / SK_MAX_SEATS;
}

void
sk_space_arena_report (SkSpaceArena *self, SkArenaEventKind kind, SkVector position, int seat,
                       int detail)
{
  sk_event_log_add (&self->events,
                    (SkGameEvent){ kind, self->tick, seat, detail, .position = position });
}

gboolean
sk_space_arena_are_rivals (const SkSpaceArena *self, int seat, int other)
{
  return seat == SK_NO_SEAT || other == SK_NO_SEAT
             ? seat != other
             : self->fighters[seat].side != self->fighters[other].side;
}

int
sk_space_arena_find_rival (const SkSpaceArena *self, int seat, SkVector position)
{
  int nearest = SK_NO_SEAT;
  double least = G_MAXDOUBLE;

  for (int other = 0; other < self->n_fighters; other++)
    {
      double distance = sk_vector_distance (position, self->fighters[other].ship.body.position);

      if (distance < least && sk_fighter_is_flying (&self->fighters[other])
          && sk_space_arena_are_rivals (self, seat, other))
        {
          nearest = other;
          least = distance;
        }
    }
  return nearest;
}

int
sk_space_arena_get_accuracy (const SkSpaceArena *self, int seat)
{
  return MIN (100 * self->n_hits[seat] / MAX (self->n_fired[seat], 1), 100);
}

/* A rival counts as nearer than it is, because it can shoot. */
static double
measure_clearance (const SkSpaceArena *self, int seat, SkVector place)
{
  const SkSpaceLayout *layout = &self->layout;
  double least = G_MAXDOUBLE;

  for (const SkFixture *each = layout->fixtures; each < layout->fixtures + layout->n_fixtures;
       each++)
    least =
        fmin (least, sk_vector_distance (place, each->position) - each->radius - each->reach / 2);
  for (const SkArenaRock *each = self->rocks; each < self->rocks + self->n_rocks; each++)
    least = fmin (least, sk_vector_distance (place, each->rock.body.position)
                             - sk_rock_radius (each->rock.size));
  for (const SkArenaShot *each = self->shots; each < self->shots + self->n_shots; each++)
    if (sk_space_arena_are_rivals (self, seat, each->seat))
      least = fmin (least, sk_vector_distance (place, each->body.position));
  for (int other = 0; other < self->n_fighters; other++)
    if (sk_fighter_is_flying (&self->fighters[other]))
      least = fmin (least, sk_vector_distance (place, self->fighters[other].ship.body.position)
                               * (sk_space_arena_are_rivals (self, seat, other) ? 0.4 : 2));
  if (self->mothership.hull > 0)
    least = fmin (least, 0.4 * sk_vector_distance (place, self->mothership.body.position));
  return least;
}

static SkVector
choose_any_place (SkSpaceArena *self, double across, double down)
{
  double x = sk_random_between (&self->random, -across, across);

  return sk_space_layout_locate (&self->layout, x, sk_random_between (&self->random, -down, down));
}

SkVector
sk_space_arena_choose_place (SkSpaceArena *self, int seat)
{
  SkVector best = self->layout.middle;
  double most = -G_MAXDOUBLE;

  for (int i = 0; i < PLACES_TRIED; i++)
    {
      SkVector place = choose_any_place (self, 0.86, 0.76);
      double clearance = measure_clearance (self, seat, place);

      if (clearance > most)
        {
          best = place;
          most = clearance;
        }
    }
  return best;
}

/* Rocks, pickups and comets */

void
sk_space_arena_add_rock (SkSpaceArena *self, SkRockSize size, SkBody body)
{
  SkRock rock = { body, self->next_id, size };

  if (self->n_rocks == SK_ARENA_MOST_ROCKS)
    return;

  sk_rock_set_velocity (&rock, body.velocity);
  self->rocks[self->n_rocks++] = (SkArenaRock){ .rock = rock };
  self->next_id = (self->next_id + 1) % ROCK_IDS;
}

void
sk_space_arena_add_pickup (SkSpaceArena *self, SkSupply kind, SkVector position)
{
  if (self->n_pickups < SK_ARENA_MOST_PICKUPS)
    self->pickups[self->n_pickups++] = (SkArenaPickup){ position, kind, SK_ARENA_PICKUP_TICKS };
}

/* Something that heads for the inner part of the arena, from @distance beyond the fence. */
static SkBody
aim_from_outside (SkSpaceArena *self, double speed, double distance)
{
  SkVector course = sk_vector_polar (sk_random_between (&self->random, 0, SK_TURN), 1);
  SkVector position = choose_any_place (self, 0.6, 0.6);

  while (sk_space_layout_get_depth (&self->layout, position) > 0)
    position = sk_vector_subtract (position, sk_vector_scale (course, 8));
  return (SkBody){ sk_vector_subtract (position, sk_vector_scale (course, distance)),
                   sk_vector_scale (course, speed) };
}

void
sk_space_arena_send_rock (SkSpaceArena *self, double speed)
{
  sk_space_arena_add_rock (self, SK_ROCK_LARGE,
                           aim_from_outside (self, speed, 2 * sk_rock_radius (SK_ROCK_LARGE)));
}

void
sk_space_arena_send_comet (SkSpaceArena *self)
{
  SkBody comet = aim_from_outside (self, SK_COMET_SPEED, SK_COMET_SPEED * SK_COMET_WARNING_SECONDS);

  if (self->n_comets == SK_ARENA_MOST_COMETS)
    return;

  comet.velocity = sk_velocity_round (comet.velocity, SK_ARENA_SPEED_STEP);
  self->comets[self->n_comets++] = comet;
  sk_space_arena_report (self, SK_ARENA_EVENT_COMET_COMING, comet.position, SK_NO_SEAT, 0);
}

void
sk_space_arena_send_mine (SkSpaceArena *self)
{
  sk_space_arena_add_shot (
      self, SK_SHOT_MINE, SK_NO_SEAT,
      aim_from_outside (self, SK_ARENA_SPEED_STEP, 2 * SK_MINE_TRIGGER_RADIUS));
}

double
sk_space_arena_weigh_rocks (const SkSpaceArena *self)
{
  double weight = 0;

  for (int i = 0; i < self->n_rocks; i++)
    weight += pow (SK_ROCK_PIECES, (int) self->rocks[i].rock.size - SK_ROCK_LARGE);
  return weight;
}

void
sk_space_arena_break_rock (SkSpaceArena *self, int index, double angle, int seat)
{
  SkRock rock = self->rocks[index].rock;
  SkRock pieces[SK_ROCK_PIECES];
  int n_pieces = sk_rock_break (&rock, angle, SK_ARENA_SPACE, &self->random, pieces);

  self->rocks[index] = self->rocks[--self->n_rocks];
  for (int i = 0; i < n_pieces; i++)
    sk_space_arena_add_rock (self, pieces[i].size, pieces[i].body);
  sk_space_arena_report (self, SK_ARENA_EVENT_ROCK_BROKEN, rock.body.position, seat, rock.size);
}

/* Fighters */

static void
blame (SkSpaceArena *self, int victim, int seat)
{
  if (seat == SK_NO_SEAT || !sk_space_arena_are_rivals (self, seat, victim))
    return;

  self->fighters[victim].blamed = seat;
  self->fighters[victim].blame_ticks = BLAME_TICKS;
}

gboolean
sk_space_arena_hurt (SkSpaceArena *self, int victim, int seat, SkSpaceCause cause, int damage)
{
  SkFighter *fighter = &self->fighters[victim];

  if (!sk_fighter_is_flying (fighter)
      || (sk_fighter_is_safe (fighter) && cause != SK_SPACE_CAUSE_WELL))
    return FALSE;

  blame (self, victim, seat);
  fighter->hull -= damage;
  sk_space_arena_report (self, fighter->hull > 0 ? SK_ARENA_EVENT_HURT : SK_ARENA_EVENT_DESTROYED,
                         fighter->ship.body.position,
                         fighter->blame_ticks > 0 ? fighter->blamed : SK_NO_SEAT,
                         (int) cause * SK_MAX_SEATS + victim);
  if (fighter->hull <= 0)
    *fighter = (SkFighter){
      .ship = { .body.position = fighter->ship.body.position, .state = SK_STARSHIP_WRECKED },
      .side = fighter->side,
      .ticks_to_return = SK_FIGHTER_RETURN_TICKS,
    };
  return TRUE;
}

void
sk_space_arena_push (SkSpaceArena *self, int victim, int seat, SkVector push)
{
  SkBody *body = &self->fighters[victim].ship.body;

  body->velocity = sk_velocity_limit (sk_vector_add (body->velocity, push), SK_STARSHIP_TOP_SPEED);
  blame (self, victim, seat);
}

/* Towards the middle, but past it, where there may be a sun. */
static double
choose_heading (const SkSpaceArena *self, SkVector place)
{
  double inwards = sk_vector_angle (sk_vector_subtract (self->layout.middle, place));

  return sk_angle_between (0, inwards + 0.6);
}

void
sk_space_arena_bring_back (SkSpaceArena *self, int seat)
{
  SkVector place = sk_space_arena_choose_place (self, seat);

  self->fighters[seat] =
      sk_fighter_new (place, choose_heading (self, place), self->fighters[seat].side);
  sk_space_arena_report (self, SK_ARENA_EVENT_ARRIVED, place, seat, 0);
}

/* The step */

static void
give_pickup (SkSpaceArena *self, int seat, const SkArenaPickup *pickup)
{
  SkFighter *fighter = &self->fighters[seat];

  if (pickup->kind == SK_SUPPLY_NOVA)
    sk_space_arena_fire_nova (self, seat);
  else if (pickup->kind == SK_SUPPLY_REPAIR)
    {
      fighter->hull = SK_FIGHTER_HULL;
      fighter->energy = SK_FIGHTER_ENERGY;
    }
  else
    sk_fighter_arm (fighter, (SkGun) pickup->kind);
  sk_space_arena_report (self, SK_ARENA_EVENT_PICKUP_TAKEN, pickup->position, seat, pickup->kind);
}

/* Returns whether @pickup is still there. */
static gboolean
step_pickup (SkSpaceArena *self, SkArenaPickup *pickup)
{
  int seat = sk_space_arena_find_rival (self, SK_NO_SEAT, pickup->position);

  if (seat == SK_NO_SEAT
      || sk_vector_distance (pickup->position, self->fighters[seat].ship.body.position)
             > PICKUP_REACH)
    return --pickup->ticks_left > 0;

  give_pickup (self, seat, pickup);
  return FALSE;
}

static void
fly_fighter (SkSpaceArena *self, int seat, SkButtons buttons)
{
  SkFighter *fighter = &self->fighters[seat];
  const SkFixture *bumper = sk_fighter_fly (fighter, buttons, &self->layout);

  if (bumper != NULL)
    sk_space_arena_report (self, SK_ARENA_EVENT_BOUNCED, fighter->ship.body.position, seat,
                           1 + (int) (bumper - self->layout.fixtures));
  if (fighter->ticks_to_return > 0 && --fighter->ticks_to_return == 0)
    sk_space_arena_bring_back (self, seat);
}

static gboolean
has_passed (const SkSpaceArena *self, const SkBody *comet)
{
  return sk_space_layout_get_depth (&self->layout, comet->position) < -SK_COMET_SPEED / 2
         && sk_vector_dot (comet->velocity,
                           sk_vector_subtract (comet->position, self->layout.middle))
                > 0;
}

void
sk_space_arena_step (SkSpaceArena *self, const SkInput *inputs)
{
  self->tick++;
  sk_space_arena_move_shots (self);
  for (int seat = 0; seat < self->n_fighters; seat++)
    fly_fighter (self, seat, inputs[seat].held);
  for (int i = 0; i < self->n_rocks; i++)
    sk_body_drift (&self->rocks[i].rock.body, SK_ARENA_SPACE);
  for (int i = self->n_comets - 1; i >= 0; i--)
    {
      sk_body_drift (&self->comets[i], SK_ARENA_SPACE);
      if (has_passed (self, &self->comets[i]))
        self->comets[i] = self->comets[--self->n_comets];
    }
  sk_space_arena_run_mothership (self);
  sk_space_arena_settle_crashes (self);

  for (int i = self->n_pickups - 1; i >= 0; i--)
    if (!step_pickup (self, &self->pickups[i]))
      self->pickups[i] = self->pickups[--self->n_pickups];
  for (int seat = 0; seat < self->n_fighters; seat++)
    if (sk_fighter_run_systems (&self->fighters[seat], inputs[seat]))
      sk_space_arena_fire (self, seat);
}
