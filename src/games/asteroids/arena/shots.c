/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/shots.h"

#include "games/asteroids/arena/mothership.h"

#include <string.h>

#define TRIPLE_ANGLE 0.17
#define NOVA_LASERS 20
#define LANCE_RECOIL 190.0
#define FASTEST_SHOT (127 * SK_ARENA_SPEED_STEP)
/* Shots are so fast that a ship's share of a well's pull would hardly bend them. */
#define PULL_ON_SHOTS 7.0
#define SEEKER_TURN_RATE 2.7
#define MINE_DRAG 2.6
#define STRAY_MINE_SPEED 105.0
#define BLAST_PUSH 380.0

static const struct
{
  double speed;
  int ticks;
  int damage;
  double radius;
  double push;
} traits[SK_N_SHOT_KINDS] = {
  [SK_SHOT_LASER] = { 780, 38, 1, 5, 70 },
  [SK_SHOT_SEEKER] = { 440, 170, 2, 9, 170 },
  [SK_SHOT_LANCE] = { 1750, 70, SK_FIGHTER_HULL, 14, 340 },
  [SK_SHOT_MINE] = { 520, 20 * SK_TICKS_PER_SECOND, SK_FIGHTER_HULL, 12, 0 },
  [SK_SHOT_PLASMA] = { 300, 6 * SK_TICKS_PER_SECOND, 2, 9, 150 },
};

double
sk_shot_get_speed (SkShotKind kind)
{
  return traits[kind].speed;
}

double
sk_shot_get_range (SkShotKind kind)
{
  if (kind == SK_SHOT_MINE)
    return traits[kind].speed / MINE_DRAG + SK_MINE_TRIGGER_RADIUS;
  return traits[kind].speed * traits[kind].ticks * SK_SPACE_TICK;
}

SkShotKind
sk_gun_get_shot (SkGun gun)
{
  static const SkShotKind kinds[SK_N_GUNS] = {
    [SK_GUN_SEEKERS] = SK_SHOT_SEEKER,
    [SK_GUN_LANCE] = SK_SHOT_LANCE,
    [SK_GUN_MINES] = SK_SHOT_MINE,
  };

  return kinds[gun];
}

/* Firing */

static void
make_room (SkSpaceArena *self)
{
  int oldest = 0;

  while (oldest < self->n_shots - 1 && self->shots[oldest].kind != SK_SHOT_LASER)
    oldest++;
  self->n_shots--;
  memmove (self->shots + oldest, self->shots + oldest + 1,
           (self->n_shots - oldest) * sizeof *self->shots);
}

void
sk_space_arena_add_shot (SkSpaceArena *self, SkShotKind kind, int seat, SkBody body)
{
  if (self->n_shots == SK_ARENA_MOST_SHOTS)
    make_room (self);
  self->shots[self->n_shots++] =
      (SkArenaShot){ body, kind, seat, .ticks_left = traits[kind].ticks };
}

/* A shot goes where the nose points, whichever way the ship drifts. */
static void
launch (SkSpaceArena *self, int seat, SkShotKind kind, double angle)
{
  const SkBody *ship = &self->fighters[seat].ship.body;
  SkVector way = sk_vector_polar (angle, 1);
  double speed = traits[kind].speed + MAX (sk_vector_dot (ship->velocity, way), 0) / 2;

  sk_space_arena_add_shot (
      self, kind, seat,
      (SkBody){ sk_vector_add (ship->position, sk_vector_scale (way, SK_FIGHTER_RADIUS)),
                sk_vector_scale (way, MIN (speed, FASTEST_SHOT)) });
  self->n_fired[seat]++;
}

void
sk_space_arena_fire (SkSpaceArena *self, int seat)
{
  SkFighter *fighter = &self->fighters[seat];
  const SkStarship *ship = &fighter->ship;
  int spread = fighter->gun == SK_GUN_TRIPLE ? 1 : 0;

  for (int i = -spread; i <= spread; i++)
    launch (self, seat, sk_gun_get_shot (fighter->gun), ship->angle + i * TRIPLE_ANGLE);
  if (fighter->gun == SK_GUN_LANCE)
    sk_space_arena_push (self, seat, seat, sk_vector_polar (ship->angle, -LANCE_RECOIL));
  sk_space_arena_report (self, SK_ARENA_EVENT_FIRED, ship->body.position, seat, fighter->gun);
  sk_fighter_spend_shot (fighter);
}

void
sk_space_arena_fire_nova (SkSpaceArena *self, int seat)
{
  for (int i = 0; i < NOVA_LASERS; i++)
    launch (self, seat, SK_SHOT_LASER, self->fighters[seat].ship.angle + i * SK_TURN / NOVA_LASERS);
}

/* Landing */

/* Sweeps the whole of both paths, so that no speed lets a shot pass through anything. */
static gboolean
meets (const SkArenaShot *shot, const SkBody *body, double radius)
{
  SkBody seen = sk_body_seen_from (&shot->body, body, SK_ARENA_SPACE);

  radius += traits[shot->kind].radius;
  return MAX (fabs (seen.position.x), fabs (seen.position.y))
             < radius + 2 * FASTEST_SHOT * SK_SPACE_TICK
         && sk_sweep_circle (seen.position, sk_vector_scale (seen.velocity, SK_SPACE_TICK), radius,
                             NULL);
}

static SkVector
get_push (const SkArenaShot *shot)
{
  return sk_vector_polar (sk_vector_angle (shot->body.velocity), traits[shot->kind].push);
}

static void
count_hit (SkSpaceArena *self, SkArenaShot *shot)
{
  if (!shot->has_hit && !shot->is_reflected && shot->seat != SK_NO_SEAT)
    self->n_hits[shot->seat]++;
  shot->has_hit = TRUE;
}

static void
hurt (SkSpaceArena *self, SkArenaShot *shot, int victim)
{
  SkSpaceCause cause = shot->is_reflected ? SK_SPACE_CAUSE_REFLECTION : (SkSpaceCause) shot->kind;

  if (sk_space_arena_hurt (self, victim, shot->seat, cause, traits[shot->kind].damage))
    count_hit (self, shot);
}

/* @trigger is the shot that has set it off, or NULL. */
static void
blow_up (SkSpaceArena *self, SkArenaShot *mine, const SkArenaShot *trigger)
{
  SkVector at = mine->body.position;

  mine->ticks_left = 0;
  sk_space_arena_report (self, SK_ARENA_EVENT_BLAST, at, (trigger != NULL ? trigger : mine)->seat,
                         trigger != NULL);
  for (int seat = 0; seat < self->n_fighters; seat++)
    {
      SkVector way = sk_vector_subtract (self->fighters[seat].ship.body.position, at);

      if (sk_vector_length (way) > SK_MINE_BLAST_RADIUS
          || !sk_fighter_is_flying (&self->fighters[seat]))
        continue;
      sk_space_arena_push (self, seat, mine->seat,
                           sk_vector_polar (sk_vector_angle (way), BLAST_PUSH));
      if (sk_space_arena_are_rivals (self, mine->seat, seat))
        hurt (self, mine, seat);
    }
  for (int i = self->n_rocks - 1; i >= 0; i--)
    {
      SkVector way = sk_vector_subtract (self->rocks[i].rock.body.position, at);

      if (sk_vector_length (way) < SK_MINE_BLAST_RADIUS)
        sk_space_arena_break_rock (self, i, sk_vector_angle (way), mine->seat);
    }
}

static void
stop (SkSpaceArena *self, SkArenaShot *shot)
{
  shot->ticks_left = 0;
  sk_space_arena_report (self, SK_ARENA_EVENT_SHOT_STOPPED, shot->body.position, shot->seat, 0);
}

/* Straight back, which is where its owner was. */
static void
reflect (SkSpaceArena *self, SkArenaShot *shot, int seat)
{
  shot->body.velocity = sk_vector_scale (shot->body.velocity, -1);
  shot->seat = seat;
  shot->is_reflected = TRUE;
  shot->ticks_left = traits[shot->kind].ticks;
  sk_space_arena_report (self, SK_ARENA_EVENT_REFLECTED, shot->body.position, seat, 0);
}

static void
strike_fighter (SkSpaceArena *self, SkArenaShot *shot, int seat)
{
  const SkFighter *fighter = &self->fighters[seat];

  sk_space_arena_push (self, seat, shot->seat, get_push (shot));
  if (fighter->is_shielding)
    reflect (self, shot, seat);
  else if (sk_fighter_is_safe (fighter))
    stop (self, shot);
  else
    {
      hurt (self, shot, seat);
      if (shot->kind != SK_SHOT_LANCE)
        shot->ticks_left = 0;
    }
}

static void
strike_fighters (SkSpaceArena *self, SkArenaShot *shot)
{
  for (int seat = 0; seat < self->n_fighters && shot->ticks_left > 0; seat++)
    {
      const SkFighter *fighter = &self->fighters[seat];
      gboolean is_mine = shot->kind == SK_SHOT_MINE;

      if (!sk_fighter_is_flying (fighter) || !sk_space_arena_are_rivals (self, shot->seat, seat)
          || !meets (shot, &fighter->ship.body,
                     is_mine ? SK_MINE_TRIGGER_RADIUS - traits[SK_SHOT_MINE].radius
                             : sk_fighter_get_radius (fighter)))
        continue;
      if (is_mine)
        blow_up (self, shot, NULL);
      else
        strike_fighter (self, shot, seat);
    }
}

/* A rock takes a hit for each step of its size, and each one shoves it along. */
static void
strike_rock (SkSpaceArena *self, SkArenaShot *shot, int index)
{
  SkArenaRock *struck = &self->rocks[index];
  SkRock *rock = &struck->rock;

  if (self->has_sharp_rocks)
    count_hit (self, shot);
  struck->damage += traits[shot->kind].damage;
  if (struck->damage > (int) rock->size)
    sk_space_arena_break_rock (self, index, sk_vector_angle (shot->body.velocity), shot->seat);
  else
    {
      sk_rock_set_velocity (
          rock,
          sk_vector_add (rock->body.velocity, sk_vector_scale (get_push (shot), 0.6 / rock->size)));
      stop (self, shot);
    }
  if (shot->kind != SK_SHOT_LANCE)
    shot->ticks_left = 0;
}

static void
strike_rocks (SkSpaceArena *self, SkArenaShot *shot)
{
  for (int i = self->n_rocks - 1; i >= 0 && shot->ticks_left > 0 && shot->kind != SK_SHOT_MINE; i--)
    if (meets (shot, &self->rocks[i].rock.body, sk_rock_radius (self->rocks[i].rock.size)))
      strike_rock (self, shot, i);
}

/* A laser can set off a rival's mine from a safe distance. */
static void
strike_mines (SkSpaceArena *self, SkArenaShot *shot)
{
  for (SkArenaShot *mine = self->shots; mine < self->shots + self->n_shots; mine++)
    if (mine->kind == SK_SHOT_MINE && shot->kind == SK_SHOT_LASER && mine->ticks_left > 0
        && shot->ticks_left > 0 && sk_space_arena_are_rivals (self, shot->seat, mine->seat)
        && meets (shot, &mine->body, traits[SK_SHOT_MINE].radius))
      {
        shot->ticks_left = 0;
        blow_up (self, mine, shot);
      }
}

static void
strike_mothership (SkSpaceArena *self, SkArenaShot *shot)
{
  if (self->mothership.hull == 0 || shot->seat == SK_NO_SEAT || shot->ticks_left <= 0
      || !meets (shot, &self->mothership.body, SK_MOTHERSHIP_RADIUS))
    return;

  shot->ticks_left = 0;
  count_hit (self, shot);
  sk_space_arena_hurt_mothership (self, shot->seat, traits[shot->kind].damage, shot->body.position);
}

static void
strike_layout (SkSpaceArena *self, SkArenaShot *shot)
{
  const SkSpaceLayout *layout = &self->layout;
  const SkFixture *fixture = sk_space_layout_find_fixture (layout, shot->body.position, 0);

  if (shot->kind == SK_SHOT_MINE)
    sk_space_layout_fence_in (layout, &shot->body, traits[SK_SHOT_MINE].radius, 1);
  else if (sk_space_layout_get_depth (layout, shot->body.position) < 0)
    shot->ticks_left = 0;

  if (fixture != NULL && fixture->kind != SK_FIXTURE_BUMPER)
    shot->ticks_left = 0;
  else if (fixture != NULL && sk_body_bounce (&shot->body, fixture->position, 0) > 0)
    sk_space_arena_report (self, SK_ARENA_EVENT_BOUNCED, shot->body.position, shot->seat,
                           1 + (int) (fixture - layout->fixtures));
}

/* Flight */

/* The nearest rival; failing that the mothership, or else the nearest rock. NULL if there is none.
 */
static const SkBody *
find_prey (const SkSpaceArena *self, const SkArenaShot *shot)
{
  int rival = sk_space_arena_find_rival (self, shot->seat, shot->body.position);
  const SkBody *nearest = NULL;

  if (rival != SK_NO_SEAT)
    return &self->fighters[rival].ship.body;
  if (self->mothership.hull > 0)
    return &self->mothership.body;

  for (const SkArenaRock *each = self->rocks; each < self->rocks + self->n_rocks; each++)
    if (nearest == NULL
        || sk_vector_distance (shot->body.position, each->rock.body.position)
               < sk_vector_distance (shot->body.position, nearest->position))
      nearest = &each->rock.body;
  return nearest;
}

static double
get_bearing (const SkArenaShot *shot, const SkBody *prey)
{
  return sk_vector_angle (sk_vector_subtract (prey->position, shot->body.position));
}

static void
seek (const SkSpaceArena *self, SkArenaShot *seeker)
{
  const SkBody *prey = find_prey (self, seeker);
  double most = SEEKER_TURN_RATE * SK_SPACE_TICK;
  double turn;

  if (prey == NULL)
    return;

  turn = sk_angle_between (sk_vector_angle (seeker->body.velocity), get_bearing (seeker, prey));
  seeker->body.velocity = sk_vector_rotate (seeker->body.velocity, CLAMP (turn, -most, most));
}

static void
creep (const SkSpaceArena *self, SkArenaShot *mine)
{
  const SkBody *prey = mine->seat == SK_NO_SEAT ? find_prey (self, mine) : NULL;
  SkVector wish = prey != NULL ? sk_vector_polar (get_bearing (mine, prey), STRAY_MINE_SPEED)
                               : sk_vector (0, 0);

  mine->body.velocity = sk_vector_mix (mine->body.velocity, wish, MINE_DRAG * SK_SPACE_TICK);
}

static void
steer (const SkSpaceArena *self, SkArenaShot *shot)
{
  SkBody *body = &shot->body;
  SkVector pull = sk_space_layout_get_pull (&self->layout, body->position);

  if (shot->kind == SK_SHOT_SEEKER)
    seek (self, shot);
  else if (shot->kind == SK_SHOT_MINE)
    creep (self, shot);
  else
    body->velocity = sk_velocity_limit (
        sk_vector_add (body->velocity, sk_vector_scale (pull, PULL_ON_SHOTS * SK_SPACE_TICK)),
        FASTEST_SHOT);
}

void
sk_space_arena_move_shots (SkSpaceArena *self)
{
  int kept = 0;

  for (SkArenaShot *shot = self->shots; shot < self->shots + self->n_shots; shot++)
    {
      steer (self, shot);
      strike_rocks (self, shot);
      strike_mines (self, shot);
      strike_mothership (self, shot);
      strike_fighters (self, shot);
      sk_body_drift (&shot->body, SK_ARENA_SPACE);
      strike_layout (self, shot);
      shot->ticks_left--;
    }

  for (int i = 0; i < self->n_shots; i++)
    if (self->shots[i].ticks_left > 0)
      self->shots[kept++] = self->shots[i];
  self->n_shots = kept;
}
