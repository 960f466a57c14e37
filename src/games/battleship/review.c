/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/review.h"

#include "games/battleship/odds.h"

/* The least share of the best chance that earns each grade. */
static const double grade_shares[] = {
  [SK_GRADE_BEST] = 0.95,
  [SK_GRADE_GOOD] = 0.65,
  [SK_GRADE_WEAK] = 0.35,
  [SK_GRADE_MISTAKE] = 0,
};

gboolean
sk_review_is_possible (const SkBoard *target)
{
  int n_turns = sk_board_count_turns (target);
  int n_shots = 0;

  for (int turn = 1; turn <= n_turns; turn++)
    {
      SkSalvo salvo = sk_salvo_recall (target, turn);

      if (salvo.n_shots == 0)
        return FALSE;
      n_shots += salvo.n_shots;
    }
  return n_shots > 0 && n_shots == sk_board_count_marks (target, "ox#");
}

static gboolean
has_sunk_before (const SkBoard *target, const SkShip *ship, int turn)
{
  if (!ship->sunk || !ship->is_placed)
    return FALSE;

  for (int part = 0; part < ship->length; part++)
    if (target->turns[sk_ship_get_cell (ship, target->fleet.side, part)] >= turn)
      return FALSE;
  return TRUE;
}

/* What the shooter knew of @target at the start of @turn. */
static SkBoard
rewind_to (const SkBoard *target, int turn)
{
  SkBoard board = *target;

  board.last_shot = SK_NO_CELL;
  for (SkShip *ship = board.fleet.ships; ship < board.fleet.ships + board.fleet.n_ships; ship++)
    ship->sunk = has_sunk_before (target, ship, turn);
  for (int cell = 0; cell < sk_board_count_cells (&board); cell++)
    {
      int ship = sk_fleet_find_ship (&board.fleet, cell);

      if (board.turns[cell] >= turn)
        board.marks[cell] = SK_MARK_WATER;
      else if (board.marks[cell] == SK_MARK_SUNK && ship != SK_NO_SHIP
               && !board.fleet.ships[ship].sunk)
        board.marks[cell] = SK_MARK_HIT;
    }
  return sk_board_conceal (&board);
}

static SkSalvo
find_likeliest (const SkReviewTurn *turn)
{
  SkSalvo salvo = { 0 };

  while (salvo.n_shots < turn->fired.n_shots)
    {
      int best = SK_NO_CELL;

      for (int cell = 0; cell < sk_board_count_cells (&turn->known); cell++)
        if (!sk_board_is_shot (&turn->known, cell) && !sk_salvo_has_cell (&salvo, cell)
            && (best == SK_NO_CELL || turn->chances[cell] > turn->chances[best]))
          best = cell;
      salvo.cells[salvo.n_shots++] = best;
    }
  return salvo;
}

static double
get_mean_chance (const SkReviewTurn *turn, const SkSalvo *salvo)
{
  double mean = 0;

  for (int i = 0; i < salvo->n_shots; i++)
    mean += (double) turn->chances[salvo->cells[i]] / salvo->n_shots;
  return mean;
}

static double
get_share_of_best (const SkReviewTurn *turn)
{
  return turn->best_chance > 0 ? turn->chance / turn->best_chance : 1;
}

static void
judge_turn (SkReviewTurn *turn, const SkBoard *target, int number)
{
  turn->known = rewind_to (target, number);
  sk_odds_get_chances (&turn->known, turn->chances);
  turn->fired = sk_salvo_recall (target, number);
  turn->likeliest = find_likeliest (turn);
  turn->chance = get_mean_chance (turn, &turn->fired);
  turn->best_chance = get_mean_chance (turn, &turn->likeliest);
  while (turn->grade < SK_GRADE_MISTAKE && get_share_of_best (turn) < grade_shares[turn->grade])
    turn->grade++;
}

SkReview *
sk_review_new (const SkBoard *target)
{
  int n_turns = sk_board_count_turns (target);
  SkReview *self = g_malloc0 (sizeof (SkReview) + n_turns * sizeof (SkReviewTurn));

  self->target = *target;
  self->n_turns = n_turns;
  for (int i = 0; i < n_turns; i++)
    {
      SkReviewTurn *turn = &self->turns[i];

      judge_turn (turn, target, i + 1);
      self->aim += get_share_of_best (turn) / n_turns;
      self->expected_hits += turn->chance * turn->fired.n_shots;
    }
  return self;
}
