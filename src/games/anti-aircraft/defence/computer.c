/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/computer.h"

/* It fires when the line of fire passes this near to where it believes the target will be. */
#define FIRING_SLACK 16

/* It would rather tilt its barrel than come nearer than this to another gun. */
#define ELBOW_ROOM 90

/* It leaves a target to a nearer gun: each this many units of difference weigh as one tick. */
#define DEFERENCE 5

/* How many ticks better a new target must be than the last. */
#define LOYALTY 15

#define POST_SLACK 20
#define BOMB_CLEARANCE (SK_DEFENCE_BOMB_REACH + 14)

static const struct
{
  double worst_error;
  int thoughts_between_shots;
  /* How many ticks before a bomb lands it gets out of the way. */
  int foresight;
  /* From how far it goes for a saboteur. */
  int patrol;
} skills[] = {
  [SK_LEVEL_EASY] = { 95, 15, 14, 70 },
  [SK_LEVEL_NORMAL] = { 52, 10, 26, 160 },
  [SK_LEVEL_HARD] = { 14, 6, 40, 240 },
};

typedef struct
{
  /* Where a bullet would meet it. */
  SkVector meeting;
  /* About the ticks until it is down, less what it is worth. */
  double cost;
} Target;

static double
get_flight_time (double gun, SkVector point)
{
  return (sk_vector_distance (sk_vector (gun, SK_DEFENCE_PIVOT), point) - SK_DEFENCE_BARREL)
         / SK_DEFENCE_BULLET_SPEED;
}

static SkVector
find_meeting (double gun, SkVector position, SkVector velocity)
{
  SkVector meeting = position;

  for (int i = 0; i < 2; i++)
    meeting = sk_vector_add (position, sk_vector_scale (velocity, get_flight_time (gun, meeting)));
  return meeting;
}

/* How much nearer to @x another gun is than that of @seat. */
static double
get_head_start (const SkDefence *defence, int seat, double x)
{
  double own = fabs (sk_defence_gun_get_x (&defence->guns[seat]) - x);
  double nearest = own;

  for (int other = 0; other < defence->n_guns; other++)
    if (defence->guns[other].out == 0)
      nearest = MIN (nearest, fabs (sk_defence_gun_get_x (&defence->guns[other]) - x));
  return own - nearest;
}

static void
consider (const SkDefenceComputer *self, const SkDefence *defence, SkVector meeting, double worth,
          Target *best)
{
  const SkDefenceGun *gun = &defence->guns[self->parent.seat];
  double height = SK_DEFENCE_PIVOT - meeting.y;
  double cost = get_flight_time (sk_defence_gun_get_x (gun), meeting) - worth;

  if (height < SK_DEFENCE_BARREL || sk_defence_is_out_of_range (meeting)
      || cost > best->cost + LOYALTY)
    return;

  cost += fabs (sk_defence_gun_get_offset (gun, meeting)) / (4 + height / 50);
  cost += get_head_start (defence, self->parent.seat, meeting.x) / DEFERENCE;
  if (sk_vector_distance (meeting, self->focus) < 40)
    cost -= LOYALTY;
  if (cost < best->cost)
    *best = (Target){ meeting, cost };
}

static Target
choose_target (const SkDefenceComputer *self, const SkDefence *defence, const SkDefenceGun *gun)
{
  double x = sk_defence_gun_get_x (gun);
  Target best = { .cost = INFINITY };

  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    {
      const SkDefencePlane *plane = &defence->planes[i];

      if (sk_defence_plane_is_exposed (plane))
        consider (self, defence, find_meeting (x, plane->position, plane->velocity),
                  plane->load > 0 ? 18 : 0, &best);
    }
  for (const SkDefenceDrop *drop = defence->drops; drop < defence->drops + defence->n_drops; drop++)
    if (drop->kind != SK_DEFENCE_SABOTEUR)
      consider (self, defence, find_meeting (x, drop->position, drop->velocity), 12, &best);
  return best;
}

static SkButtons
head_for (double way)
{
  return way < 0 ? SK_BUTTON_LEFT : SK_BUTTON_RIGHT;
}

/* Whether a bomb is about to land near @x. If so, sets @impact. */
static gboolean
find_danger (const SkDefenceComputer *self, const SkDefence *defence, double x, double *impact)
{
  for (const SkDefenceDrop *drop = defence->drops; drop < defence->drops + defence->n_drops; drop++)
    if (drop->kind == SK_DEFENCE_BOMB
        && sk_defence_bomb_get_time (drop) < skills[self->parent.level].foresight)
      {
        *impact = sk_defence_bomb_get_impact (drop);
        if (fabs (*impact - x) < BOMB_CLEARANCE)
          return TRUE;
      }
  return FALSE;
}

/* The way out from under a bomb or to a saboteur, or no button if there is neither. */
static SkButtons
mind_the_ground (const SkDefenceComputer *self, const SkDefence *defence, double x)
{
  double nearest = skills[self->parent.level].patrol;
  SkButtons buttons = SK_BUTTON_NONE;
  double impact;

  if (find_danger (self, defence, x, &impact))
    return head_for (MIN (impact, SK_DEFENCE_WIDTH - impact) < 2 * BOMB_CLEARANCE
                         ? SK_DEFENCE_WIDTH / 2.0 - impact
                         : x - impact);

  for (const SkDefenceDrop *drop = defence->drops; drop < defence->drops + defence->n_drops; drop++)
    if (drop->kind == SK_DEFENCE_SABOTEUR && fabs (drop->position.x - x) < nearest)
      {
        nearest = fabs (drop->position.x - x);
        buttons = head_for (drop->position.x - x) | SK_BUTTON_UP;
      }
  return buttons;
}

/* Whether to stay put and only tilt the barrel, in place of driving in @direction. */
static gboolean
should_brake (const SkDefenceComputer *self, const SkDefence *defence, int direction)
{
  const SkDefenceGun *gun = &defence->guns[self->parent.seat];
  double x = sk_defence_gun_get_x (gun);
  double impact;

  if (find_danger (self, defence, x + direction * SK_DEFENCE_BOMB_REACH, &impact))
    return TRUE;

  for (int seat = 0; seat < defence->n_guns; seat++)
    {
      double gap = direction * (sk_defence_gun_get_x (&defence->guns[seat]) - x);

      if (gap > 0 && gap < ELBOW_ROOM)
        return direction * gun->tilt < 0.6 * SK_DEFENCE_MOST_TILT;
    }
  return FALSE;
}

static SkButtons
attack (SkDefenceComputer *self, const SkDefence *defence, SkVector target)
{
  const SkDefenceGun *gun = &defence->guns[self->parent.seat];
  double worst_error = skills[self->parent.level].worst_error;
  SkVector aim = { target.x + self->error, target.y };
  SkButtons buttons = sk_defence_gun_aim (gun, aim, FIRING_SLACK / 2.0);
  SkDefenceGun next = *gun;

  self->focus = target;
  if (buttons != SK_BUTTON_NONE && should_brake (self, defence, buttons == SK_BUTTON_LEFT ? -1 : 1))
    buttons |= SK_BUTTON_DOWN;

  sk_defence_gun_move (&next, buttons);
  if (self->thoughts_to_ready > 0 || fabs (sk_defence_gun_get_offset (&next, aim)) > FIRING_SLACK
      || !sk_defence_gun_fire (&next))
    return buttons;

  self->thoughts_to_ready = skills[self->parent.level].thoughts_between_shots;
  self->error = sk_random_between (&self->parent.random, -worst_error, worst_error);
  return buttons | SK_BUTTON_FIRE;
}

/* Guns seldom pass each other in a fight, and the outer ones have the most to shoot at. So before
 * a wave it drives to a new post. */
static SkButtons
change_post (SkDefenceComputer *self, const SkDefence *defence)
{
  double way;

  if (self->post_wave != defence->wave)
    {
      self->post_wave = defence->wave;
      self->post = SK_DEFENCE_WIDTH * sk_random_between (&self->parent.random, 0.15, 0.85);
    }
  way = self->post - sk_defence_gun_get_x (&defence->guns[self->parent.seat]);
  return SK_BUTTON_UP | (fabs (way) > POST_SLACK ? head_for (way) : SK_BUTTON_NONE);
}

SkButtons
sk_defence_computer_steer (SkDefenceComputer *self, const SkDefence *defence)
{
  const SkDefenceGun *gun = &defence->guns[self->parent.seat];
  SkButtons errand = mind_the_ground (self, defence, sk_defence_gun_get_x (gun));
  Target target;

  if (self->thoughts_to_ready > 0)
    self->thoughts_to_ready--;
  if (defence->rest > 0)
    return change_post (self, defence);
  if (errand != SK_BUTTON_NONE)
    return errand;

  target = choose_target (self, defence, gun);
  return isfinite (target.cost) ? attack (self, defence, target.meeting) : SK_BUTTON_UP;
}
