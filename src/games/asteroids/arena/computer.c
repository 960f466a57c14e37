/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/computer.h"

#include "games/asteroids/arena/shots.h"

#define THOUGHTS_PER_DECISION 8
/* A manoeuvre is tried out this far ahead, and holds its turn for the first part of that. */
#define TRIAL_STEPS 7
#define TRIAL_TURN_STEPS 3
#define TRIAL_STEP 0.1
#define TRIAL_TURN_RATE 3.8
#define SAFE_GAP 24.0
#define CLOSING_RANGE 300.0
#define THREAT_RANGE 330.0
#define PARRY_SECONDS 0.17
#define RAMMING_RANGE 120.0
#define MINE_BERTH 85.0
#define WELL_BERTH 45.0

typedef struct
{
  /* The shares of the time in which it steers round rocks, is ready to raise its shield, is
   * ready to fire, and does nothing, like someone who looks for the keys. */
  double alertness;
  double readiness;
  double eagerness;
  double hesitation;
  double aim_error;
  /* How much of its prey's motion it allows for. */
  double lead;
  double cruise_speed;
  /* A pickup seems this many times as far away as it is. */
  double pickup_weight;
  gboolean taps;
} Skill;

static const Skill skills[] = {
  [SK_LEVEL_EASY] = { 0.3, 0.04, 0.45, 0.35, 0.42, 0.1, 150, 1.6, FALSE },
  [SK_LEVEL_NORMAL] = { 0.7, 0.25, 0.7, 0.12, 0.24, 0.55, 220, 1.0, FALSE },
  [SK_LEVEL_HARD] = { 1, 0.65, 1, 0, 0.07, 0.95, 260, 0.7, TRUE },
};

typedef struct
{
  SkBody body;
  double radius;
} Threat;

typedef enum
{
  GOAL_NONE,
  GOAL_RIVAL,
  GOAL_HAZARD,
  GOAL_PICKUP,
} Goal;

typedef struct
{
  const SkSpaceArena *arena;
  const SkFighter *fighter;
  const Skill *skill;
  int seat;
  Threat threats[1 + SK_MOST_FIXTURES + SK_ARENA_MOST_COMETS + SK_ARENA_MOST_ROCKS
                 + SK_ARENA_MOST_SHOTS];
  int n_threats;
  /* The lower its rank, the more a target matters. Its position is seen from the fighter. */
  Goal goal;
  SkBody target;
  double target_rank;
} Situation;

static SkVector
get_way_to (const Situation *situation, SkVector position)
{
  return sk_vector_subtract (position, situation->fighter->ship.body.position);
}

/* Choosing a target */

static void
note_target (Situation *situation, Goal goal, SkBody body, double weight)
{
  SkVector way = get_way_to (situation, body.position);
  double turn = fabs (sk_angle_between (situation->fighter->ship.angle, sk_vector_angle (way)));
  double rank = weight * (sk_vector_length (way) + 90 * turn + 60);

  if (situation->goal == GOAL_NONE || rank < situation->target_rank)
    {
      situation->goal = goal;
      situation->target = (SkBody){ way, body.velocity };
      situation->target_rank = rank;
    }
}

static void
note_hazards (Situation *situation)
{
  const SkSpaceArena *arena = situation->arena;

  for (int i = 0; i < arena->n_rocks; i++)
    if (sk_space_layout_get_depth (&arena->layout, arena->rocks[i].rock.body.position) > 0)
      note_target (situation, GOAL_HAZARD, arena->rocks[i].rock.body, 1);
  for (const SkArenaShot *shot = arena->shots; shot < arena->shots + arena->n_shots; shot++)
    if (shot->kind == SK_SHOT_MINE && shot->seat == SK_NO_SEAT)
      note_target (situation, GOAL_HAZARD, shot->body, 0.6);
  if (arena->mothership.hull > 0)
    note_target (situation, GOAL_HAZARD, arena->mothership.body, 0.6);
}

static void
choose_target (Situation *situation, int prize)
{
  const SkSpaceArena *arena = situation->arena;
  const SkFighter *own = situation->fighter;
  gboolean has_rival;

  for (int seat = 0; seat < arena->n_fighters; seat++)
    {
      const SkFighter *other = &arena->fighters[seat];

      if (sk_fighter_is_flying (other) && sk_space_arena_are_rivals (arena, situation->seat, seat))
        note_target (situation, GOAL_RIVAL, other->ship.body,
                     (seat == prize ? 0.7 : 1) * (0.8 + 0.07 * other->hull)
                         * (other->ship.shield_ticks > 30 ? 3 : 1));
    }
  has_rival = situation->goal != GOAL_NONE;
  for (const SkArenaPickup *each = arena->pickups; each < arena->pickups + arena->n_pickups; each++)
    if (each->kind == SK_SUPPLY_REPAIR ? own->hull < SK_FIGHTER_HULL : own->gun == SK_GUN_LASER)
      note_target (situation, GOAL_PICKUP, (SkBody){ .position = each->position },
                   situation->skill->pickup_weight);
  if (!has_rival)
    note_hazards (situation);
}

/* Its faults are there to spare its rivals, so it has fewer against rocks and mines. */
static SkButtons
pursue (const SkArenaComputer *self, const Situation *situation)
{
  const SkStarship *ship = &situation->fighter->ship;
  SkShotKind shot = sk_gun_get_shot (situation->fighter->gun);
  gboolean collects = situation->goal == GOAL_PICKUP;
  gboolean spares = situation->goal == GOAL_RIVAL;
  SkBody target = situation->target;
  double distance = sk_vector_length (target.position);
  SkButtons buttons;
  double turn;

  if (situation->goal == GOAL_NONE)
    return SK_BUTTON_DOWN;

  /* To fly to something, it steers against its own drift. */
  target.velocity = collects
                        ? sk_vector_scale (ship->body.velocity, -1)
                        : sk_vector_scale (target.velocity, spares ? situation->skill->lead : 1);
  turn = sk_angle_between (ship->angle,
                           sk_body_lead (&target, collects ? 600 : sk_shot_get_speed (shot))
                               + (spares ? 1 : 0.6) * self->aim_error);
  buttons = sk_starship_choose_turn (ship, turn);
  if (!collects && fabs (turn) < (shot == SK_SHOT_LANCE ? 0.09 : 0.28)
      && distance < sk_shot_get_range (shot))
    buttons |= SK_BUTTON_FIRE;
  if (fabs (turn) < 0.7 && (collects || distance > CLOSING_RANGE)
      && sk_vector_dot (ship->body.velocity, target.position)
             < situation->skill->cruise_speed * distance)
    buttons |= SK_BUTTON_UP;
  return buttons;
}

/* Keeping clear */

static void
note_threat (Situation *situation, SkBody body, double radius)
{
  double reach =
      THREAT_RANGE + radius + sk_vector_length (body.velocity) * TRIAL_STEPS * TRIAL_STEP;

  if (sk_vector_length (get_way_to (situation, body.position)) < reach)
    situation->threats[situation->n_threats++] = (Threat){ body, radius };
}

/* Even a careless pilot sees a sun. */
static void
note_threats (Situation *situation, gboolean is_alert)
{
  const SkSpaceArena *arena = situation->arena;
  const SkSpaceLayout *layout = &arena->layout;

  for (const SkFixture *each = layout->fixtures; each < layout->fixtures + layout->n_fixtures;
       each++)
    if (each->kind != SK_FIXTURE_BUMPER)
      note_threat (situation, (SkBody){ .position = each->position }, each->radius + WELL_BERTH);
  if (arena->mothership.hull > 0)
    note_threat (situation, arena->mothership.body, SK_MOTHERSHIP_RADIUS + WELL_BERTH);
  if (!is_alert)
    return;

  for (int i = 0; i < arena->n_comets; i++)
    note_threat (situation, arena->comets[i], 2 * SK_COMET_RADIUS);
  for (int i = 0; i < arena->n_rocks; i++)
    note_threat (situation, arena->rocks[i].rock.body, sk_rock_radius (arena->rocks[i].rock.size));
  for (const SkArenaShot *shot = arena->shots; shot < arena->shots + arena->n_shots; shot++)
    if (shot->kind == SK_SHOT_MINE
        && sk_space_arena_are_rivals (arena, shot->seat, situation->seat))
      note_threat (situation, shot->body, MINE_BERTH);
    else if (shot->kind == SK_SHOT_PLASMA && shot->seat == SK_NO_SEAT)
      note_threat (situation, shot->body, 0);
}

static double
measure_gap (const Situation *situation, SkVector position, double seconds)
{
  double least = G_MAXDOUBLE;

  for (const Threat *each = situation->threats; each < situation->threats + situation->n_threats;
       each++)
    {
      SkVector place =
          sk_vector_add (each->body.position, sk_vector_scale (each->body.velocity, seconds));

      least = MIN (least, sk_vector_distance (place, position) - each->radius);
    }
  return least - SK_FIGHTER_RADIUS;
}

/* The closest shave that @buttons lead to, by a rough reckoning in long steps. A later one counts
 * as wider: there is time to react. */
static double
try_out (const Situation *situation, SkButtons buttons)
{
  const SkSpaceLayout *layout = &situation->arena->layout;
  SkBody body = situation->fighter->ship.body;
  double angle = situation->fighter->ship.angle;
  int turn = ((buttons & SK_BUTTON_RIGHT) != 0) - ((buttons & SK_BUTTON_LEFT) != 0);
  double least = G_MAXDOUBLE;

  for (int step = 1; step <= TRIAL_STEPS; step++)
    {
      SkVector pull = sk_space_layout_get_pull (layout, body.position);

      angle += step <= TRIAL_TURN_STEPS ? turn * TRIAL_TURN_RATE * TRIAL_STEP : 0;
      body.velocity =
          sk_starship_accelerate (sk_vector_add (body.velocity, sk_vector_scale (pull, TRIAL_STEP)),
                                  angle, buttons, TRIAL_STEP);
      body.position = sk_vector_add (body.position, sk_vector_scale (body.velocity, TRIAL_STEP));
      sk_space_layout_fence_in (layout, &body, SK_FIGHTER_RADIUS, 0.5);
      least = MIN (least, measure_gap (situation, body.position, step * TRIAL_STEP) + 2 * step);
    }
  return least;
}

static SkButtons
keep_clear (const Situation *situation, SkButtons wish)
{
  static const SkButtons turns[] = { SK_BUTTON_NONE, SK_BUTTON_LEFT, SK_BUTTON_RIGHT };
  static const SkButtons drives[] = { SK_BUTTON_UP, SK_BUTTON_DOWN };
  SkButtons wished_turn = wish & (SK_BUTTON_LEFT | SK_BUTTON_RIGHT);
  SkButtons best = wish;
  double widest = situation->n_threats > 0 ? try_out (situation, wish) : SAFE_GAP;

  /* It is best to get clear without losing the aim. */
  for (guint drive = 0; widest < SAFE_GAP && drive < G_N_ELEMENTS (drives); drive++)
    for (guint turn = 0; turn < G_N_ELEMENTS (turns); turn++)
      {
        double gap = fmin (try_out (situation, drives[drive] | turns[turn]), SAFE_GAP)
                     + (turns[turn] == wished_turn ? 1 : 0);

        if (gap > widest)
          {
            best = drives[drive] | turns[turn] | (wish & SK_BUTTON_FIRE);
            widest = gap;
          }
      }
  return best;
}

/* The shield and the gun */

static gboolean
is_about_to_hit (const Situation *situation, const SkBody *body, double radius)
{
  SkBody seen = sk_body_seen_from (body, &situation->fighter->ship.body, SK_ARENA_SPACE);

  return sk_sweep_circle (seen.position, sk_vector_scale (seen.velocity, PARRY_SECONDS),
                          radius + SK_FIGHTER_RADIUS, NULL);
}

static gboolean
needs_shield (const Situation *situation)
{
  const SkSpaceArena *arena = situation->arena;
  const SkBody *target = &situation->target;
  SkVector closing = sk_vector_subtract (situation->fighter->ship.body.velocity, target->velocity);
  double distance = sk_vector_length (target->position);

  if (situation->goal == GOAL_RIVAL && distance < RAMMING_RANGE
      && sk_vector_dot (closing, target->position) > 220 * distance)
    return TRUE;
  if (situation->fighter->ship.shield_ticks > 0)
    return FALSE;

  for (const SkArenaShot *shot = arena->shots; shot < arena->shots + arena->n_shots; shot++)
    if (sk_space_arena_are_rivals (arena, shot->seat, situation->seat)
        && is_about_to_hit (situation, &shot->body, shot->kind == SK_SHOT_MINE ? MINE_BERTH : 10))
      return TRUE;
  for (int i = 0; i < arena->n_comets; i++)
    if (is_about_to_hit (situation, &arena->comets[i], SK_COMET_RADIUS))
      return TRUE;
  for (int i = 0; arena->has_sharp_rocks && i < arena->n_rocks; i++)
    if (is_about_to_hit (situation, &arena->rocks[i].rock.body,
                         sk_rock_radius (arena->rocks[i].rock.size)))
      return TRUE;
  return FALSE;
}

static void
take_stock (SkArenaComputer *self, const Skill *skill)
{
  SkRandom *random = &self->computer.random;

  self->patience = THOUGHTS_PER_DECISION;
  self->aim_error = sk_random_between (random, -skill->aim_error, skill->aim_error);
  self->is_alert = sk_random_chance (random, skill->alertness);
  self->parries = sk_random_chance (random, skill->readiness);
  self->fires = sk_random_chance (random, skill->eagerness);
  self->hesitates = sk_random_chance (random, skill->hesitation);
}

SkButtons
sk_arena_computer_steer (SkArenaComputer *self, const SkSpaceArena *arena, int prize)
{
  Situation situation = {
    .arena = arena,
    .fighter = &arena->fighters[self->computer.seat],
    .skill = &skills[self->computer.level],
    .seat = self->computer.seat,
  };
  SkButtons buttons;

  if (!sk_fighter_is_flying (situation.fighter))
    return SK_BUTTON_NONE;
  if (--self->patience <= 0)
    take_stock (self, situation.skill);
  if (self->hesitates)
    return SK_BUTTON_NONE;

  choose_target (&situation, prize);
  note_threats (&situation, self->is_alert);
  buttons = keep_clear (&situation, pursue (self, &situation));
  if (self->parries && needs_shield (&situation))
    buttons |= SK_BUTTON_SPECIAL;
  if ((!self->fires && situation.goal == GOAL_RIVAL)
      || (situation.skill->taps && self->patience % 2 == 0))
    buttons &= ~SK_BUTTON_FIRE;
  return buttons;
}
