/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/computer.h"

#include "core/geometry.h"
#include "games/battleship/odds.h"
#include "games/battleship/view.h"

/* How often the easy computer remembers that it has hit something. */
#define EASY_FOLLOW_UP 0.2

/* How much more a cell of the search lattice is worth, while the shortest ship afloat is two
 * cells long, and once it is longer. Tuned by the benchmark's measure, on other seeds. */
#define FINE_LATTICE_BONUS 1.5
#define COARSE_LATTICE_BONUS 0.15

/* The hard computer takes a placement with a chance that falls with this power of its exposure. */
#define SHYNESS 2.5
/* Ships that touch give each other away, but to rule that out would be a clue as well. */
#define CHANCE_TO_KEEP_APART 0.8
#define MOST_RELOCATIONS 300

/* What a shot at each cell is worth. */
typedef struct
{
  double cells[SK_MAX_CELLS];
} Worth;

/* How much a shooter who goes by the odds is drawn to @ship: 1 for a corner, more elsewhere. */
static double
measure_exposure (const SkOdds *opening, const SkShip *ship, int side)
{
  double here = 0;
  double in_corner = 0;

  for (int part = 0; part < ship->length; part++)
    {
      here += sk_odds_sum_unfound (opening, sk_ship_get_cell (ship, side, part));
      in_corner += sk_odds_sum_unfound (opening, part);
    }
  return here / in_corner;
}

static void
relocate (SkFleet *fleet, int index, const SkOdds *opening, SkRandom *random)
{
  SkFleet alone = { .side = fleet->side, .n_ships = 1, .ships = { fleet->ships[index] } };

  for (int attempt = 0; attempt < MOST_RELOCATIONS; attempt++)
    if (sk_fleet_shuffle (&alone, random)
        && sk_fleet_find_obstacle (fleet, &alone.ships[0], index) == SK_NO_SHIP
        && sk_random_chance (
            random, pow (measure_exposure (opening, &alone.ships[0], fleet->side), -SHYNESS)))
      {
        fleet->ships[index] = alone.ships[0];
        return;
      }
}

void
sk_battleship_place_fleet (SkFleet *fleet, SkLevel level, SkRandom *random)
{
  SkBoard empty = sk_board_new (fleet);
  gboolean must_keep_apart = fleet->keeps_apart;
  SkOdds opening;

  if (!sk_fleet_shuffle (fleet, random) || level != SK_LEVEL_HARD)
    return;

  sk_odds_compute (&opening, &empty);
  for (int i = 0; i < fleet->n_ships; i++)
    {
      fleet->keeps_apart = must_keep_apart || sk_random_chance (random, CHANCE_TO_KEEP_APART);
      relocate (fleet, i, &opening, random);
    }
  fleet->keeps_apart = must_keep_apart;
}

/* Hunt and target: next to a hit, and best of all at the end of a line of them. */
static void
weigh_neighbours (Worth *worth, const SkBoard *target)
{
  for (int cell = 0; cell < sk_board_count_cells (target); cell++)
    worth->cells[cell] =
        sk_board_is_ruled_out (target, cell) ? 0 : 1 + sk_board_count_hits_beside (target, cell);
}

static int
find_shortest_afloat (const SkFleet *fleet)
{
  int shortest = SK_LONGEST_SHIP;

  for (int i = 0; i < fleet->n_ships; i++)
    if (!fleet->ships[i].sunk)
      shortest = MIN (shortest, fleet->ships[i].length);
  return shortest;
}

/* Every n-th diagonal, of either slant, crosses all ships of length n. Firing at the likeliest
 * cell alone leaves gaps that cost shots at the end, so this favours the lattice of such
 * diagonals that has the fewest cells left on which the shortest ship can lie. */
static void
favour_lattice (Worth *worth, const SkOdds *odds, const SkFleet *fleet)
{
  int side = fleet->side;
  int spacing = find_shortest_afloat (fleet);
  int rising[SK_LONGEST_SHIP] = { 0 };
  int falling[SK_LONGEST_SHIP] = { 0 };
  int fewest = SK_MAX_CELLS;

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (odds->unfound[spacing][y * side + x] > 0)
        {
          rising[(x + y) % spacing]++;
          falling[(x + side - y) % spacing]++;
        }
  for (int i = 0; i < spacing; i++)
    fewest = MIN (fewest, MIN (rising[i], falling[i]));

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if (rising[(x + y) % spacing] == fewest || falling[(x + side - y) % spacing] == fewest)
        worth->cells[y * side + x] *=
            1 + (spacing == 2 ? FINE_LATTICE_BONUS : COARSE_LATTICE_BONUS);
}

/* What each cell is worth in the search for ships that have not been hit. */
static void
weigh_search (Worth *worth, const SkOdds *odds, const SkBoard *target, const SkBias *bias)
{
  int n_cells = sk_board_count_cells (target);

  /* The search ends only when the last ship is found, which is mostly a short one. */
  for (int length = 1; length <= SK_LONGEST_SHIP; length++)
    {
      double urgency = 2.6 / length;

      for (int cell = 0; cell < n_cells; cell++)
        worth->cells[cell] += urgency * odds->unfound[length][cell];
    }
  favour_lattice (worth, odds, &target->fleet);
  for (int cell = 0; bias != NULL && cell < n_cells; cell++)
    worth->cells[cell] *= bias->cells[cell];
}

/* The chance that a ship which has been hit lies on @cell, given the player's habits. */
static double
get_wounded (const SkOdds *odds, const SkBias *bias, int cell)
{
  double chance = odds->wounded[cell];

  if (bias == NULL)
    return chance;
  return chance * bias->cells[cell] / (chance * bias->cells[cell] + 1 - chance);
}

static void
weigh_odds (Worth *worth, const SkBoard *target, const SkBias *bias)
{
  SkOdds odds;

  sk_odds_compute (&odds, target);
  weigh_search (worth, &odds, target, bias);
  if (strchr (target->marks, SK_MARK_HIT) == NULL)
    return;

  /* A shot that misses the wounded ship may as well serve the search for the others. */
  for (int cell = 0; cell < sk_board_count_cells (target); cell++)
    worth->cells[cell] = odds.wounded[cell] > 0
                             ? sk_mix (worth->cells[cell], 1, get_wounded (&odds, bias, cell))
                             : 0;
}

/* One of the best cells that have not been fired at, each as likely as the next. */
static int
draw_best (const Worth *worth, const SkBoard *target, SkRandom *random)
{
  int candidates[SK_MAX_CELLS];
  int n_candidates = 0;
  double best = 0;

  for (int cell = 0; target->marks[cell] != '\0'; cell++)
    if (target->marks[cell] == SK_MARK_WATER)
      best = MAX (best, worth->cells[cell]);
  /* Cells that are equal but for rounding count as equal. */
  for (int cell = 0; target->marks[cell] != '\0'; cell++)
    if (target->marks[cell] == SK_MARK_WATER && worth->cells[cell] >= best * (1 - 1e-5))
      candidates[n_candidates++] = cell;
  return n_candidates > 0 ? candidates[sk_random_below (random, n_candidates)] : SK_NO_CELL;
}

static int
choose_cell (const SkBoard *target, SkLevel level, const SkBias *bias, SkRandom *random)
{
  Worth worth = { 0 };

  if (level == SK_LEVEL_HARD)
    weigh_odds (&worth, target, bias);
  else if (level == SK_LEVEL_NORMAL || sk_random_chance (random, EASY_FOLLOW_UP))
    weigh_neighbours (&worth, target);
  return draw_best (&worth, target, random);
}

int
sk_battleship_choose_shot (const SkBoard *target, SkLevel level, SkRandom *random)
{
  return choose_cell (target, level, NULL, random);
}

/* Later shots of the salvo are chosen as if this one had missed. */
static void
plan_shot (SkSalvo *salvo, SkBoard *plan, int cell)
{
  salvo->cells[salvo->n_shots++] = cell;
  plan->marks[cell] = SK_MARK_MISS;
}

/* Spends shots on the ships that have been hit, for as long as those are a better bet than the
 * search. Then it takes the hits off @plan, so that the rest of the salvo searches. */
static void
plan_for_wounded (SkSalvo *salvo, SkBoard *plan, int n_shots, const SkBias *bias, SkRandom *random)
{
  Worth worth = { 0 };
  double best_unfound = 0;
  SkOdds odds;

  sk_odds_compute (&odds, plan);
  for (int cell = 0; cell < sk_board_count_cells (plan); cell++)
    {
      worth.cells[cell] = get_wounded (&odds, bias, cell);
      best_unfound = fmax (best_unfound, sk_odds_sum_unfound (&odds, cell));
    }
  while (salvo->n_shots < n_shots)
    {
      int cell = draw_best (&worth, plan, random);

      if (cell == SK_NO_CELL || worth.cells[cell] <= best_unfound)
        break;
      plan_shot (salvo, plan, cell);
    }

  g_strdelimit (plan->marks, "x", SK_MARK_MISS);
}

SkSalvo
sk_battleship_choose_salvo (const SkBoard *target, int n_shots, SkLevel level, const SkBias *bias,
                            SkRandom *random)
{
  SkBoard plan = *target;
  SkSalvo salvo = { 0 };

  if (level == SK_LEVEL_HARD && n_shots > 1)
    plan_for_wounded (&salvo, &plan, n_shots, bias, random);
  while (salvo.n_shots < n_shots)
    {
      int cell = choose_cell (&plan, level, bias, random);

      if (cell == SK_NO_CELL)
        break;
      plan_shot (&salvo, &plan, cell);
    }
  return salvo;
}

/* NULL without any past fleet to go by. */
static const SkBias *
get_bias (SkBattleshipComputer *self, const SkFleet *fleet, JsonObject *json)
{
  SkHabits habits;

  if (!self->has_bias && sk_habits_read (&habits, fleet->side, json, NULL) && habits.n_fleets > 0)
    {
      self->bias = sk_habits_get_bias (&habits, fleet);
      self->has_bias = TRUE;
    }
  return self->has_bias ? &self->bias : NULL;
}

JsonObject *
sk_battleship_think (SkComputer *computer, JsonObject *json)
{
  SkBattleshipView view;
  SkBoard *own = &view.boards[computer->seat];
  const SkBoard *target = &view.boards[1 - computer->seat];
  SkSalvo salvo;

  if (!sk_battleship_view_read (&view, computer->seat, json))
    return NULL;

  if (view.phase == SK_PHASE_PLACING && !own->is_ready)
    {
      sk_battleship_place_fleet (&own->fleet, computer->level, &computer->random);
      return sk_fleet_to_move (&own->fleet);
    }
  if (view.phase != SK_PHASE_PLAYING || view.turn != computer->seat)
    return NULL;

  salvo = sk_battleship_choose_salvo (
      target, sk_battleship_view_count_due (&view, computer->seat), computer->level,
      get_bias ((SkBattleshipComputer *) computer, &own->fleet, json), &computer->random);
  return salvo.n_shots > 0 ? sk_battleship_view_aim (&view, computer->seat, &salvo) : NULL;
}
