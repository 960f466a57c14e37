/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/route.h"

#define STRAIGHT_COST 5
#define DIAGONAL_COST 7
#define STAGE_COST 3
#define NO_WAY G_MAXUINT16

/* Corners on the edge are barred, so every corner that is reached has all eight neighbours. */
#define ROW (SK_ARENA_WIDTH + 1)
#define N_CORNERS (ROW * (SK_ARENA_HEIGHT + 1))

static const int steps[][2] = { { 1, 0 }, { 0, 1 },  { -1, 0 },  { 0, -1 },
                                { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } };

/* What it costs to clear the four cells round a corner. */
static int
get_brick_cost (const SkArena *arena, int x, int y)
{
  int brick_cost = 0;

  for (int i = 0; i < 4; i++)
    {
      SkCell cell = sk_arena_get (arena, x - i % 2, y - i / 2);

      if (sk_cell_is (cell, SK_CELLS_BRICK))
        brick_cost += STAGE_COST * (int) (cell - SK_CELL_RUBBLE);
      else if (sk_cell_is (cell, SK_CELLS_STOP_TANKS))
        return NO_WAY;
    }
  return brick_cost;
}

static int
find_corner (SkVector position)
{
  int x = (int) lround (position.x);
  int y = (int) lround (position.y);

  return CLAMP (y, 1, SK_ARENA_HEIGHT - 1) * ROW + CLAMP (x, 1, SK_ARENA_WIDTH - 1);
}

/* What it costs to take one of the steps from @corner. Diagonals are for open ground. */
static int
get_step_cost (const int *brick_costs, int corner, const int *step)
{
  int brick_cost = brick_costs[corner + step[0] + step[1] * ROW];

  if (step[0] == 0 || step[1] == 0)
    return STRAIGHT_COST + brick_cost;
  if (brick_cost > 0 || brick_costs[corner + step[0]] > 0
      || brick_costs[corner + step[1] * ROW] > 0)
    return NO_WAY;
  return DIAGONAL_COST;
}

void
sk_route_plan (SkRoute *self, const SkArena *arena, SkVector goal)
{
  guint16 *costs = (guint16 *) self->costs;
  int brick_costs[N_CORNERS];
  int queue[N_CORNERS] = { find_corner (goal) };
  guint8 is_queued[N_CORNERS] = { 0 };

  for (int corner = 0; corner < N_CORNERS; corner++)
    {
      brick_costs[corner] = get_brick_cost (arena, corner % ROW, corner / ROW);
      costs[corner] = NO_WAY;
    }

  costs[queue[0]] = 0;
  for (int head = 0, tail = 1; head < tail; head++)
    {
      int corner = queue[head % N_CORNERS];

      is_queued[corner] = FALSE;
      for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
        {
          int next = corner + steps[i][0] + steps[i][1] * ROW;
          int cost = costs[corner] + get_step_cost (brick_costs, corner, steps[i]);

          if (cost >= costs[next])
            continue;
          costs[next] = cost;
          if (!is_queued[next])
            queue[tail++ % N_CORNERS] = next;
          is_queued[next] = TRUE;
        }
    }
}

SkVector
sk_route_get_next (const SkRoute *self, const SkArena *arena, SkVector position, int leaning)
{
  int x = find_corner (position) % ROW;
  int y = find_corner (position) / ROW;
  SkVector best = sk_vector (x, y);
  int least = NO_WAY;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      int next_x = x + steps[i ^ leaning][0];
      int next_y = y + steps[i ^ leaning][1];
      gboolean is_diagonal = next_x != x && next_y != y;
      int cost = self->costs[next_y][next_x] + (is_diagonal ? DIAGONAL_COST : STRAIGHT_COST);

      if (cost >= least
          || (is_diagonal
              && get_brick_cost (arena, next_x, y) + get_brick_cost (arena, x, next_y)
                         + get_brick_cost (arena, next_x, next_y)
                     > 0))
        continue;
      least = cost;
      best = sk_vector (next_x, next_y);
    }
  return best;
}

int
sk_route_get_course (const SkRoute *self, const SkArena *arena, SkVector position, int leaning,
                     gboolean *digs)
{
  SkVector next = sk_route_get_next (self, arena, position, leaning);

  for (int i = 0; i < 4; i++)
    {
      int x = (int) next.x - (i ^ leaning) % 2;
      int y = (int) next.y - (i ^ leaning) / 2;

      if (sk_cell_is (sk_arena_get (arena, x, y), SK_CELLS_BRICK))
        {
          *digs = TRUE;
          return sk_tank_course_along (sk_vector_subtract (sk_cell_center (x, y), position));
        }
    }
  return sk_tank_course_along (sk_vector_subtract (next, position));
}
