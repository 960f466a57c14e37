/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/village.h"

#define WALKING_SPEED 1
#define CAPTURE_POINTS 15
#define REPAIR_HEALTH 2

/* A gun that is slower than this cannot catch a saboteur. */
#define CATCHING_SPEED 5

/* A saboteur lights his fuse this near to the middle of his target. */
#define SABOTAGE_DISTANCE 36

static SkVector
on_ground (double x)
{
  return sk_vector (x, SK_DEFENCE_GROUND - SK_DEFENCE_DROP_RADIUS);
}

static void
detonate (SkDefence *self, double x)
{
  sk_defence_add_event (self, SK_DEFENCE_EVENT_DETONATED, SK_NO_SEAT, 0, 0, on_ground (x));
  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    if (self->houses[house] > 0
        && fabs (x - sk_defence_locate_house (house)) <= SK_DEFENCE_HOUSE_WIDTH / 2.0)
      {
        self->houses[house]--;
        sk_defence_add_event (self, SK_DEFENCE_EVENT_HOUSE_HIT, SK_NO_SEAT, house, 0,
                              on_ground (sk_defence_locate_house (house)));
      }

  for (int seat = 0; seat < self->n_guns; seat++)
    {
      double gun = sk_defence_gun_get_x (&self->guns[seat]);

      if (fabs (x - gun) <= SK_DEFENCE_BOMB_REACH && sk_defence_gun_knock_out (&self->guns[seat]))
        sk_defence_add_event (self, SK_DEFENCE_EVENT_KNOCKED_OUT, seat, 0, 0, on_ground (gun));
    }
}

static double
choose_nearer (double first, double second)
{
  return fabs (second) < fabs (first) ? second : first;
}

/* How far to the right of @x the nearest house or gun is. */
static double
find_victim (const SkDefence *self, double x)
{
  double way = SK_DEFENCE_WIDTH;

  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    if (self->houses[house] > 0)
      way = choose_nearer (way, sk_defence_locate_house (house) - x);
  for (int seat = 0; seat < self->n_guns; seat++)
    if (self->guns[seat].out == 0)
      way = choose_nearer (way, sk_defence_gun_get_x (&self->guns[seat]) - x);
  return way;
}

/* The nearest gun that drives into a saboteur at @x, or SK_NO_SEAT. */
static int
find_captor (const SkDefence *self, double x)
{
  double nearest = SK_AIR_GUN_WIDTH / 2.0;
  int captor = SK_NO_SEAT;

  for (int seat = 0; seat < self->n_guns; seat++)
    {
      double distance = fabs (sk_defence_gun_get_x (&self->guns[seat]) - x);

      if (abs (self->guns[seat].speed) >= CATCHING_SPEED && distance < nearest)
        {
          nearest = distance;
          captor = seat;
        }
    }
  return captor;
}

/* Returns whether he is still there. */
static gboolean
move_saboteur (SkDefence *self, SkDefenceDrop *saboteur)
{
  double way = find_victim (self, saboteur->position.x);
  int captor = find_captor (self, saboteur->position.x);

  if (captor != SK_NO_SEAT)
    {
      sk_defence_add_event (self, SK_DEFENCE_EVENT_STOPPED, captor, SK_DEFENCE_SABOTEUR,
                            sk_defence_gun_add_kill (&self->guns[captor], CAPTURE_POINTS),
                            saboteur->position);
      return FALSE;
    }

  saboteur->age += saboteur->age > 0 || fabs (way) < SABOTAGE_DISTANCE;
  saboteur->velocity.x = saboteur->age > 0 ? 0 : copysign (WALKING_SPEED, way);
  if (saboteur->age < SK_DEFENCE_FUSE_TICKS)
    return TRUE;

  detonate (self, saboteur->position.x);
  return FALSE;
}

/* Returns whether it is still there. */
static gboolean
move_drop (SkDefence *self, SkDefenceDrop *drop)
{
  SkVector ground;

  sk_defence_drop_move (drop);
  ground = on_ground (drop->position.x);
  if (drop->kind == SK_DEFENCE_SABOTEUR)
    return move_saboteur (self, drop);
  if (drop->position.y < ground.y)
    return TRUE;

  if (drop->kind == SK_DEFENCE_BOMB)
    detonate (self, ground.x);
  else if (drop->kind == SK_DEFENCE_PARATROOPER)
    *drop = (SkDefenceDrop){ .kind = SK_DEFENCE_SABOTEUR, .position = ground };
  return drop->kind == SK_DEFENCE_SABOTEUR;
}

void
sk_defence_move_drops (SkDefence *self)
{
  int kept = 0;

  for (int i = 0; i < self->n_drops; i++)
    if (move_drop (self, &self->drops[i]))
      self->drops[kept++] = self->drops[i];
  self->n_drops = kept;
}

static void
mend (SkDefence *self, int house, int health, int seat)
{
  if (self->houses[house] == SK_DEFENCE_HOUSE_HEALTH)
    return;

  self->houses[house] = MIN (self->houses[house] + health, SK_DEFENCE_HOUSE_HEALTH);
  sk_defence_add_event (self, SK_DEFENCE_EVENT_HOUSE_MENDED, seat, house, 0,
                        on_ground (sk_defence_locate_house (house)));
}

void
sk_defence_patch_houses (SkDefence *self)
{
  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    if (self->houses[house] > 0)
      mend (self, house, 1, SK_NO_SEAT);
}

void
sk_defence_use_repair_kit (SkDefence *self, int seat)
{
  int worst = 0;

  for (int house = 1; house < SK_DEFENCE_N_HOUSES; house++)
    if (self->houses[house] < self->houses[worst])
      worst = house;
  mend (self, worst, REPAIR_HEALTH, seat);
}
