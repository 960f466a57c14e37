/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/computer.h"

#include "games/anti-aircraft/view.h"

#define BULLET_LIFE (SK_AIR_MUZZLE / SK_AIR_BULLET_SPEED + 2)

/* It goes to meet a plane that is further off than this, and otherwise lets it come. */
#define PATIENCE 110

static const struct
{
  double worst_error;
  int thoughts_between_shots;
} skills[] = {
  [SK_LEVEL_EASY] = { 120, 16 },
  [SK_LEVEL_NORMAL] = { 68, 9 },
  [SK_LEVEL_HARD] = { 22, 3 },
};

/* Where to stand so that a bullet fired in the next tick meets @plane. */
static double
find_lead (const SkAirPlane *plane)
{
  SkVector meeting = plane->position;

  for (int i = 0; i < 4; i++)
    meeting =
        sk_air_plane_locate (plane, plane->age + (SK_AIR_MUZZLE - meeting.y) / SK_AIR_BULLET_SPEED);
  return meeting.x;
}

static gboolean
is_within_reach (double lead, double speed, int gun)
{
  double room = SK_AIR_WIDTH - SK_AIR_GUN_WIDTH / 2.0 - lead;

  return room > 0 && (lead - gun - 3 * speed) * speed < room * MAX (SK_AIR_GUN_SPEED - speed, 0);
}

/* The plane that will get away first, of those that no bullet is about to hit. */
static const SkAirPlane *
choose_target (const SkAir *air, int gun)
{
  const SkAirPlane *target = NULL;
  SkAir future = *air;

  for (int tick = 0; tick < BULLET_LIFE; tick++)
    sk_air_coast (&future);

  for (int i = 0; i < air->n_launched; i++)
    {
      const SkAirPlane *plane = &air->planes[i];

      if (plane->status == SK_AIR_FLYING && future.planes[i].status != SK_AIR_HIT
          && is_within_reach (find_lead (plane), plane->pace / 100.0, gun)
          && (target == NULL || find_lead (plane) > find_lead (target)))
        target = plane;
    }
  return target;
}

static SkButtons
choose_buttons (SkAirComputer *self, const SkAir *air)
{
  int gun = air->guns[self->parent.seat].x;
  const SkAirPlane *target = choose_target (air, gun);
  /* Far enough right to catch a jet, and apart from the other gun. */
  int leftmost = SK_AIR_WIDTH * (air->n_guns - self->parent.seat + 1) / 5;
  double offset = target != NULL ? find_lead (target) + self->error - gun : -SK_AIR_WIDTH;

  if (target != NULL && fabs (offset) < 4 + 1.5 * target->pace / 100)
    return self->thoughts_to_ready == 0 ? SK_BUTTON_FIRE : SK_BUTTON_NONE;
  if (offset > 0)
    return SK_BUTTON_RIGHT;
  return offset < -PATIENCE && gun > leftmost ? SK_BUTTON_LEFT : SK_BUTTON_NONE;
}

JsonObject *
sk_air_computer_think (SkComputer *computer, JsonObject *view)
{
  SkAirComputer *self = (SkAirComputer *) computer;
  double worst_error = skills[computer->level].worst_error;
  JsonObject *move;
  SkButtons buttons;
  SkAir air;

  if (!sk_air_read_view (&air, view))
    return NULL;

  if (self->thoughts_to_ready > 0)
    self->thoughts_to_ready--;
  buttons = choose_buttons (self, &air);
  if (buttons == SK_BUTTON_FIRE)
    {
      self->thoughts_to_ready = skills[computer->level].thoughts_between_shots;
      self->error = sk_random_between (&computer->random, -worst_error, worst_error);
    }

  move = sk_json_new_message ("move");
  json_object_set_int_member (move, "buttons", buttons);
  return move;
}
