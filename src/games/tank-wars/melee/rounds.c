/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/rounds.h"

#include "games/tank-wars/melee/spawning.h"
#include "games/tank-wars/melee/weapons.h"

/* Walls fall when the edge is this near. That leaves a lane inside it, wide enough for a tank. */
#define COLLAPSE_DISTANCE 2.2

/* They fall in steps of this long, and not before the edge moves. */
#define COLLAPSE_TICKS 30

SkVector
sk_melee_get_safe_size (double closing)
{
  double share = CLAMP (
      (SK_ROUND_CLOSING_TICKS - closing) / (SK_ROUND_CLOSING_TICKS - SK_ROUND_WARNING_TICKS), 0, 1);

  return sk_vector (share * SK_ARENA_WIDTH / 2, share * SK_ARENA_HEIGHT / 2);
}

double
sk_melee_get_safe_depth (double closing, SkVector point)
{
  SkVector size = sk_melee_get_safe_size (closing);

  return MIN (size.x - fabs (point.x - SK_ARENA_WIDTH / 2.0),
              size.y - fabs (point.y - SK_ARENA_HEIGHT / 2.0));
}

void
sk_melee_collapse_walls (SkMelee *melee)
{
  int closing = melee->closing - melee->closing % COLLAPSE_TICKS;

  for (int y = 0; closing >= SK_ROUND_WARNING_TICKS && y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (melee->arena.cells[y][x] == SK_CELL_STEEL
          && sk_melee_get_safe_depth (closing, sk_cell_center (x, y)) < COLLAPSE_DISTANCE)
        melee->arena.cells[y][x] = SK_CELL_RUBBLE;
}

/* The pads of a maze are not equally good, so they are dealt afresh for each round. */
static void
deal_pads (SkMelee *melee)
{
  int pads[SK_MAX_SEATS] = { 0 };

  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      int place = sk_random_below (&melee->random, seat + 1);

      pads[seat] = pads[place];
      pads[place] = seat;
      if (!sk_melee_is_alive (melee, seat))
        melee->fighters[seat].streak = 0;
      melee->fighters[seat].tank.health = 0;
    }

  for (int seat = 0; seat < melee->n_seats; seat++)
    sk_melee_enter (melee, seat, pads[seat]);
}

void
sk_melee_begin_round (SkMelee *melee)
{
  sk_melee_map_init (&melee->map, SK_LAYOUT_MAZE, (guint16) sk_random_next (&melee->random));
  melee->arena = melee->map.arena;
  melee->round++;
  melee->clock = SK_ROUND_OPEN_TICKS;
  melee->closing = 0;
  memset (melee->pickups, 0, sizeof melee->pickups);
  deal_pads (melee);
}

static void
begin_later_round (SkMelee *melee)
{
  sk_melee_begin_round (melee);
  melee->warmup = SK_ROUND_WARMUP_TICKS;
  sk_melee_report (melee, SK_MELEE_ROUND_BEGUN, SK_NO_SEAT, 0, sk_vector (0, 0));
  for (int seat = 0; seat < melee->n_seats; seat++)
    if (sk_melee_is_alive (melee, seat))
      sk_melee_report (melee, SK_MELEE_ENTERED, seat, 0, melee->fighters[seat].tank.position);
}

static void
close_in (SkMelee *melee)
{
  for (int seat = 0; seat < melee->n_seats; seat++)
    if (!sk_melee_is_alive (melee, seat))
      melee->clock = 0;
  sk_count_down (&melee->clock);
  if (melee->clock > 0)
    return;

  if (melee->closing++ == 0)
    sk_melee_report (melee, SK_MELEE_CLOSING, SK_NO_SEAT, 0, sk_vector (0, 0));
  if (melee->closing % COLLAPSE_TICKS == 0)
    sk_melee_collapse_walls (melee);

  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      SkVector position = melee->fighters[seat].tank.position;

      if (sk_melee_is_alive (melee, seat)
          && sk_melee_get_safe_depth (melee->closing, position) <= 0)
        sk_melee_strike (melee, seat, &(SkBlow){ SK_NO_SEAT, SK_CAUSE_EDGE, 1, position, 0 });
    }
}

/* @winner may be SK_NO_SEAT. Returns whether the match is over. */
static gboolean
end_round (SkMelee *melee, int winner)
{
  SkTank *tank = winner == SK_NO_SEAT ? NULL : &melee->fighters[winner].tank;

  melee->interval = SK_ROUND_INTERVAL_TICKS;
  melee->n_shells = melee->n_mines = 0;
  sk_melee_report (melee, SK_MELEE_ROUND_WON, winner, 0,
                   tank != NULL ? tank->position : sk_vector (0, 0));
  if (tank == NULL)
    return ++melee->drawn_rounds == SK_MOST_DRAWN_ROUNDS;
  melee->drawn_rounds = 0;
  return ++tank->score == SK_ROUNDS_TO_WIN;
}

gboolean
sk_melee_step_round (SkMelee *melee)
{
  int survivor = SK_NO_SEAT;
  int n_alive = 0;

  if (melee->warmup > 0 || melee->interval > 0)
    {
      sk_count_down (&melee->warmup);
      if (sk_count_down (&melee->interval))
        begin_later_round (melee);
      return FALSE;
    }

  close_in (melee);
  for (int seat = 0; seat < melee->n_seats; seat++)
    if (sk_melee_is_alive (melee, seat))
      {
        survivor = seat;
        n_alive++;
      }
  return n_alive <= 1 && end_round (melee, survivor);
}
