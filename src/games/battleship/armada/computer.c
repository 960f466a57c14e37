/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/computer.h"

#include "games/battleship/armada/view.h"
#include "games/battleship/computer.h"
#include "games/battleship/odds.h"

/* How often the easy computer remembers that ships have been hit. */
#define EASY_FOLLOW_UP 0.3

/* How often the others cover their destroyer while they can. Always to do so would give its place
 * away. These and the next were tuned by the benchmark's measures, on other seeds. */
#define NORMAL_COVER 0.3
#define HARD_COVER 0.6

/* Everyone goes for a ship that has been hit, so the hard computer can leave some of that to them.
 */
#define WOUNDED_WEIGHT 0.4
/* How much more a decoy is worth to it, for each rival beyond the first. */
#define DECOY_BONUS 2.0

/* Computers that all took the very best cell would all take the same, so each counts only some
 * share of a cell's worth, which is at least this. */
#define LEAST_SHARE 0.25

/* What a shot at each cell is worth. */
typedef struct
{
  double cells[SK_ARMADA_CELLS];
} Worth;

/* Fills @beside with the cells next to @cell that have not been struck, and returns how many. */
static int
list_open_neighbours (const SkBoard *board, int cell, int beside[4])
{
  static const int steps[][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      SkShip probe = { .length = 1,
                       .x = cell % SK_ARMADA_SIDE + steps[i][0],
                       .y = cell / SK_ARMADA_SIDE + steps[i][1] };

      beside[count] = sk_ship_get_cell (&probe, SK_ARMADA_SIDE, 0);
      if (sk_ship_is_on_board (&probe, SK_ARMADA_SIDE) && !sk_board_is_shot (board, beside[count]))
        count++;
    }
  return count;
}

/* Next to hits, and where there is still room for a ship. */
static void
add_hunches (Worth *worth, const SkBoard *target)
{
  int beside[4];

  for (int cell = 0; cell < SK_ARMADA_CELLS; cell++)
    if (!sk_board_is_shot (target, cell))
      worth->cells[cell] += (list_open_neighbours (target, cell, beside) > 0 ? 1 : 0.05)
                            + sk_board_count_hits_beside (target, cell);
}

/* A fleet lasts as long as its last ship, which is mostly a short one. */
static void
add_odds (Worth *worth, const SkBoard *target)
{
  SkOdds odds;

  sk_odds_compute (&odds, target);
  for (int cell = 0; cell < SK_ARMADA_CELLS; cell++)
    if (!sk_board_is_shot (target, cell))
      {
        worth->cells[cell] += WOUNDED_WEIGHT * odds.wounded[cell];
        for (int length = 2; length <= SK_LONGEST_SHIP; length++)
          worth->cells[cell] += odds.unfound[length][cell] * 4.0 / (length * length);
      }
}

/* A shot spares its own fleet, and leaves a cell at which the others have only that fleet to hit.
 * They get to such cells last, so a ship whose owner has fired at all of it is covered. */
static void
prefer_cover (Worth *worth, const SkArmada *armada, int seat)
{
  const SkBoard *own = &armada->seats[seat].board;
  const SkShip *destroyer = &own->fleet.ships[own->fleet.n_ships - 1];
  Worth covering = { 0 };
  gboolean is_exposed = FALSE;

  for (int part = 0; part < destroyer->length; part++)
    {
      int cell = sk_ship_get_cell (destroyer, SK_ARMADA_SIDE, part);

      if (sk_board_is_shot (own, cell))
        return;
      covering.cells[cell] = 1;
      is_exposed |= !sk_armada_has_fired_at (armada, seat, cell);
    }
  if (is_exposed)
    *worth = covering;
}

/* Covered cells in a row look like a covered ship. */
static void
favour_decoys (Worth *worth, const SkArmada *armada, int seat, double bonus)
{
  const SkBoard *own = &armada->seats[seat].board;

  for (int cell = 0; cell < SK_ARMADA_CELLS; cell++)
    {
      int beside[4];
      int n_covered = 0;

      for (int i = list_open_neighbours (own, cell, beside) - 1; i >= 0; i--)
        n_covered += sk_armada_has_fired_at (armada, seat, beside[i]);
      if (n_covered == 1 && !sk_board_is_shot (own, cell))
        worth->cells[cell] *= 1 + bonus;
    }
}

static int
draw_cell (const Worth *worth, const SkArmada *armada, SkComputer *computer)
{
  int chosen = SK_NO_CELL;
  double best = 0;

  for (int cell = 0; cell < SK_ARMADA_CELLS; cell++)
    {
      /* Cells that are worth nothing are drawn by lot, too. */
      double value =
          (worth->cells[cell] + 1e-9) * sk_random_between (&computer->random, LEAST_SHARE, 1);

      if (value > best && sk_armada_find_targets (armada, computer->seat, cell) != 0)
        {
          best = value;
          chosen = cell;
        }
    }
  return chosen;
}

static int
choose_shot (const SkArmada *armada, SkComputer *computer)
{
  SkLevel level = computer->level;
  SkRandom *random = &computer->random;
  guint rivals = sk_armada_get_afloat (armada) & ~(1U << computer->seat);
  int n_rivals = __builtin_popcount (rivals);
  gboolean aims = level != SK_LEVEL_EASY || sk_random_chance (random, EASY_FOLLOW_UP);
  Worth worth = { 0 };

  /* Against one rival nothing can be covered, and it is the classic game. */
  if (n_rivals == 1 && level == SK_LEVEL_HARD)
    return sk_battleship_choose_shot (&armada->seats[g_bit_nth_lsf (rivals, -1)].board, level,
                                      random);

  for (int seat = 0; seat < armada->n_seats && aims; seat++)
    if (rivals & (1U << seat))
      (level == SK_LEVEL_HARD ? add_odds : add_hunches) (&worth, &armada->seats[seat].board);
  if (level == SK_LEVEL_HARD)
    favour_decoys (&worth, armada, computer->seat, DECOY_BONUS * (n_rivals - 1));
  if (level != SK_LEVEL_EASY && n_rivals > 1
      && sk_random_chance (random, level == SK_LEVEL_HARD ? HARD_COVER : NORMAL_COVER))
    prefer_cover (&worth, armada, computer->seat);
  return draw_cell (&worth, armada, computer);
}

JsonObject *
sk_armada_think (SkComputer *computer, JsonObject *view)
{
  SkArmada armada;
  SkBoard *own = &armada.seats[computer->seat].board;
  int cell;

  if (!sk_armada_view_read (&armada, computer->seat, view)
      || !(armada.state.waiting & (1U << computer->seat)))
    return NULL;

  if (armada.state.phase == SK_PHASE_PLACING)
    {
      sk_battleship_place_fleet (&own->fleet, computer->level, &computer->random);
      return sk_fleet_to_move (&own->fleet);
    }
  cell = choose_shot (&armada, computer);
  return cell != SK_NO_CELL ? sk_board_aim (own, cell) : NULL;
}
