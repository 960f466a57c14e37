/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/defence.h"

#include "games/anti-aircraft/defence/combat.h"
#include "games/anti-aircraft/defence/village.h"
#include "games/anti-aircraft/defence/waves.h"

#define REST_TICKS 200
#define ARRIVAL_TICKS 60
#define TRIPLE_SPREAD 110

void
sk_defence_init (SkDefence *self, int n_guns, guint64 seed)
{
  *self = (SkDefence){ .wave = 1, .n_guns = n_guns, .random = sk_random_new (seed) };
  /* The outer posts are the best, so in a crowd everyone gets the time to drive to one. */
  self->rest = n_guns > 2 ? REST_TICKS : 0;
  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    self->houses[house] = SK_DEFENCE_HOUSE_HEALTH;
  /* In the order of the scoreboard. */
  for (int seat = 0; seat < n_guns; seat++)
    self->guns[seat] = sk_defence_gun_new (SK_DEFENCE_WIDTH * (seat + 1) / (n_guns + 1));
}

void
sk_defence_add_gun (SkDefence *self)
{
  SkDefenceGun *gun = &self->guns[self->n_guns++];

  *gun = sk_defence_gun_new (SK_DEFENCE_WIDTH / 2);
  gun->out = ARRIVAL_TICKS;
}

void
sk_defence_add_event (SkDefence *self, SkDefenceEvent kind, int seat, int detail, int points,
                      SkVector position)
{
  sk_event_log_add (&self->events, (SkGameEvent){ .kind = kind,
                                                  .tick = self->tick,
                                                  .seat = seat,
                                                  .detail = detail,
                                                  .points = points,
                                                  .position = position });
}

void
sk_defence_add_drop (SkDefence *self, SkDefenceDrop drop)
{
  if (self->n_drops < SK_DEFENCE_MOST_DROPS)
    self->drops[self->n_drops++] = drop;
}

int
sk_defence_locate_house (int house)
{
  return SK_DEFENCE_WIDTH * (2 * house + 1) / (2 * SK_DEFENCE_N_HOUSES);
}

int
sk_defence_count_houses (const SkDefence *self)
{
  int count = 0;

  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    count += self->houses[house] > 0;
  return count;
}

int
sk_defence_count_spare_houses (const SkDefence *self)
{
  return sk_defence_count_houses (self) - (SK_DEFENCE_N_HOUSES - SK_DEFENCE_FATAL_RUINS + 1);
}

int
sk_defence_count_waves_held (const SkDefence *self)
{
  return self->wave - 1 + (self->is_over && sk_defence_count_spare_houses (self) >= 0);
}

int
sk_defence_get_score (const SkDefence *self)
{
  int score = 0;

  for (int seat = 0; seat < self->n_guns; seat++)
    score += self->guns[seat].score;
  return score;
}

static void
add_bullet (SkDefence *self, int seat, int spread)
{
  const SkDefenceGun *gun = &self->guns[seat];

  for (SkDefenceBullet *each = self->bullets; each < self->bullets + SK_DEFENCE_MOST_BULLETS;
       each++)
    if (each->status != SK_AIR_FLYING)
      {
        *each = (SkDefenceBullet){ .status = SK_AIR_FLYING,
                                   .seat = seat,
                                   .start = (int) round (sk_defence_gun_get_x (gun)),
                                   .tilt = gun->tilt + spread,
                                   .is_extra = spread != 0 };
        return;
      }
}

static void
work_gun (SkDefence *self, int seat, SkButtons held)
{
  SkDefenceGun *gun = &self->guns[seat];

  sk_defence_gun_move (gun, held);
  if (!(held & SK_BUTTON_FIRE) || !sk_defence_gun_fire (gun))
    return;

  add_bullet (self, seat, 0);
  if (gun->triple > 0)
    {
      add_bullet (self, seat, -TRIPLE_SPREAD);
      add_bullet (self, seat, TRIPLE_SPREAD);
    }
}

void
sk_defence_begin_tick (SkDefence *self, const SkInput *inputs)
{
  self->tick++;
  for (int seat = 0; seat < self->n_guns; seat++)
    work_gun (self, seat, inputs[seat].held);

  if (self->rest > 0)
    self->rest--;
  else
    sk_defence_advance_wave (self);
}

void
sk_defence_move_all (SkDefence *self)
{
  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    if (self->planes[i].status == SK_AIR_FLYING)
      sk_defence_plane_move (&self->planes[i]);
  for (int i = 0; i < SK_DEFENCE_MOST_BULLETS; i++)
    if (self->bullets[i].status == SK_AIR_FLYING)
      sk_defence_bullet_move (&self->bullets[i]);
}

static void
end_wave (SkDefence *self)
{
  for (int seat = 0; seat < self->n_guns; seat++)
    self->guns[seat].score += SK_DEFENCE_HOUSE_POINTS * sk_defence_count_houses (self);

  self->is_over = self->wave == SK_DEFENCE_N_WAVES;
  if (self->is_over)
    return;

  sk_defence_patch_houses (self);
  self->wave++;
  self->rest = REST_TICKS;
  self->wave_ticks = 0;
  self->ticks_to_launch = 0;
  self->n_flights = 0;
}

void
sk_defence_end_tick (SkDefence *self)
{
  sk_defence_release_loads (self);
  sk_defence_move_drops (self);
  sk_defence_settle_hits (self);

  if (sk_defence_count_spare_houses (self) < 0)
    self->is_over = TRUE;
  else if (sk_defence_is_wave_spent (self))
    end_wave (self);
}
