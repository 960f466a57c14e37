/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/computer.h"

#include "games/asteroids/view.h"

#define THOUGHTS_PER_DECISION 10
#define FIRING_RANGE 480.0
#define CLOSING_RANGE 330.0
#define THREAT_RANGE 420.0
/* A manoeuvre is tried out this far ahead, and holds its turn for the first part of that. */
#define TRIAL_TICKS 39
#define TRIAL_TURN_TICKS 15
#define TRIAL_STRIDE 3
#define SAFE_GAP 22.0

typedef struct
{
  /* The share of the time in which it watches out for danger. */
  double alertness;
  double aim_error;
  double cruise_speed;
  gboolean leads;
  /* The share of the time in which it does nothing, like someone who looks for the keys. */
  double hesitation;
} Skill;

static const Skill skills[] = {
  [SK_LEVEL_EASY] = { 0.1, 0.5, 230, FALSE, 0.35 },
  [SK_LEVEL_NORMAL] = { 0.45, 0.2, 170, TRUE, 0 },
  [SK_LEVEL_HARD] = { 1, 0.01, 200, TRUE, 0 },
};

/* Something near the ship, seen from where the ship is but not moving with it. */
typedef struct
{
  SkBody body;
  double radius;
} Threat;

typedef struct
{
  const SkSector *sector;
  const SkStarship *ship;
  Threat threats[SK_MOST_ROCKS + SK_MOST_ENEMIES + SK_MOST_SHOTS];
  int n_threats;
  /* Seen from the moving ship. The lower its rank, the more it matters. */
  SkBody target;
  double target_rank;
  gboolean wants_to_touch;
} Situation;

static void
note_threat (Situation *situation, const SkBody *body, double radius)
{
  SkVector offset =
      sk_space_offset (situation->sector->size, situation->ship->body.position, body->position);

  if (sk_vector_length (offset) < THREAT_RANGE)
    situation->threats[situation->n_threats++] = (Threat){ { offset, body->velocity }, radius };
}

static void
note_target (Situation *situation, const SkBody *body, double weight, gboolean wants_to_touch)
{
  SkBody seen = sk_body_seen_from (body, &situation->ship->body, situation->sector->size);
  double turn = fabs (sk_angle_between (situation->ship->angle, sk_vector_angle (seen.position)));
  double rank = weight * (sk_vector_length (seen.position) + 70 * turn);

  if (rank < situation->target_rank)
    {
      situation->target = seen;
      situation->target_rank = rank;
      situation->wants_to_touch = wants_to_touch;
    }
}

static void
survey (Situation *situation)
{
  const SkSector *sector = situation->sector;

  for (const SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    {
      note_threat (situation, &rock->body, sk_rock_radius (rock->size));
      note_target (situation, &rock->body, 1, FALSE);
    }
  for (const SkEnemy *enemy = sector->enemies; enemy < sector->enemies + sector->n_enemies; enemy++)
    {
      note_threat (situation, &enemy->body, sk_enemy_radius (enemy->kind));
      note_target (situation, &enemy->body, 0.6, FALSE);
    }
  for (const SkSpaceShot *shot = sector->shots; shot < sector->shots + sector->n_shots; shot++)
    if (shot->seat == SK_NO_SEAT)
      note_threat (situation, &shot->body, 4);
  for (int i = 0; i < sector->n_pickups; i++)
    note_target (situation, &(SkBody){ .position = sector->pickups[i].position }, 0.9, TRUE);
}

static SkButtons
pursue (const SkAsteroidsComputer *self, const Situation *situation)
{
  const Skill *skill = &skills[self->computer.level];
  const SkBody *target = &situation->target;
  double distance = sk_vector_length (target->position);
  double aim =
      skill->leads ? sk_body_lead (target, SK_LASER_SPEED) : sk_vector_angle (target->position);
  double turn = sk_angle_between (situation->ship->angle, aim + self->aim_error);
  gboolean is_far = situation->wants_to_touch || distance > CLOSING_RANGE;
  SkButtons buttons = SK_BUTTON_NONE;

  if (situation->target_rank == G_MAXDOUBLE)
    return SK_BUTTON_DOWN;

  if (fabs (turn) > 0.05 + 0.009 * ABS (situation->ship->turning))
    buttons |= turn > 0 ? SK_BUTTON_RIGHT : SK_BUTTON_LEFT;
  if (fabs (turn) < 0.3 && distance < FIRING_RANGE)
    buttons |= SK_BUTTON_FIRE;
  if (is_far && fabs (turn) < 0.5
      && sk_vector_length (situation->ship->body.velocity) < skill->cruise_speed)
    buttons |= SK_BUTTON_UP;
  return buttons;
}

/* The closest shave that @buttons lead to. A later one counts as wider: there is time to react. */
static double
try_out (const Situation *situation, SkButtons buttons)
{
  SkStarship ship = *situation->ship;
  double size = situation->sector->size;
  double least = G_MAXDOUBLE;

  for (int tick = 1; tick <= TRIAL_TICKS; tick++)
    {
      SkVector flown;

      if (tick > TRIAL_TURN_TICKS)
        buttons &= ~(SK_BUTTON_LEFT | SK_BUTTON_RIGHT);
      sk_starship_fly (&ship, buttons, size);
      flown = sk_space_offset (size, situation->ship->body.position, ship.body.position);
      for (int i = 0; tick % TRIAL_STRIDE == 0 && i < situation->n_threats; i++)
        {
          const Threat *threat = &situation->threats[i];
          SkVector place = sk_vector_add (
              threat->body.position, sk_vector_scale (threat->body.velocity, tick * SK_SPACE_TICK));

          least = fmin (least, sk_vector_distance (place, flown) - threat->radius
                                   - SK_STARSHIP_RADIUS + 0.3 * tick);
        }
    }
  return least;
}

static SkButtons
keep_safe (const Situation *situation, SkButtons wish)
{
  static const SkButtons turns[] = { SK_BUTTON_NONE, SK_BUTTON_LEFT, SK_BUTTON_RIGHT };
  static const SkButtons drives[] = { SK_BUTTON_DOWN, SK_BUTTON_NONE, SK_BUTTON_UP };
  SkButtons wished_turn = wish & (SK_BUTTON_LEFT | SK_BUTTON_RIGHT);
  SkButtons best = wish;
  double widest = try_out (situation, wish);

  /* It is best to get clear without losing the aim. */
  for (guint drive = 0; widest < SAFE_GAP && drive < G_N_ELEMENTS (drives); drive++)
    for (guint turn = 0; turn < G_N_ELEMENTS (turns); turn++)
      {
        double gap = fmin (try_out (situation, drives[drive] | turns[turn]), SAFE_GAP)
                     + (turns[turn] == wished_turn ? 1 : 0);

        if (gap > widest)
          {
            best = drives[drive] | turns[turn] | SK_BUTTON_FIRE;
            widest = gap;
          }
      }
  return best;
}

static void
take_stock (SkAsteroidsComputer *self)
{
  const Skill *skill = &skills[self->computer.level];
  SkRandom *random = &self->computer.random;

  self->patience = THOUGHTS_PER_DECISION;
  self->aim_error = sk_random_between (random, -skill->aim_error, skill->aim_error);
  self->is_alert = sk_random_chance (random, skill->alertness);
  self->hesitates = skill->hesitation > 0 && sk_random_chance (random, skill->hesitation);
}

static SkButtons
choose_buttons (SkAsteroidsComputer *self, const SkSector *sector)
{
  Situation situation = {
    .sector = sector,
    .ship = &sector->ships[self->computer.seat],
    .target_rank = G_MAXDOUBLE,
  };
  SkButtons wish;

  if (situation.ship->state != SK_STARSHIP_FLYING)
    return SK_BUTTON_NONE;
  if (--self->patience <= 0)
    take_stock (self);
  if (self->hesitates)
    return SK_BUTTON_NONE;

  survey (&situation);
  wish = pursue (self, &situation);
  if (!self->is_alert || situation.ship->shield_ticks > TRIAL_TICKS)
    return wish;
  return keep_safe (&situation, wish);
}

JsonObject *
sk_asteroids_computer_think (SkComputer *computer, JsonObject *view)
{
  SkAsteroidsComputer *self = (SkAsteroidsComputer *) computer;
  SkAsteroidsView seen;
  SkButtons buttons;
  JsonObject *move;

  if (!sk_asteroids_view_read (&seen, view) || computer->seat >= seen.sector.n_ships)
    return NULL;

  buttons = choose_buttons (self, &seen.sector);
  if (buttons == self->buttons)
    return NULL;

  self->buttons = buttons;
  move = sk_json_new_message ("move");
  json_object_set_int_member (move, "buttons", buttons);
  return move;
}
