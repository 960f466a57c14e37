/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/computer.h"

#include "games/tic-tac-toe/view.h"

#define CENTRE 0020
#define CORNERS 0505
/* More than any position is worth. */
#define INFINITE_WORTH (SK_TIC_TAC_TOE_CELLS + 2)

/* The cells of @empty that would complete a line of @marks. */
static SkCells
find_completions (SkCells marks, SkCells empty)
{
  SkCells found = 0;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if ((empty & SK_CELL (cell)) && sk_tic_tac_toe_find_lines (marks | SK_CELL (cell)) != 0)
      found |= SK_CELL (cell);
  return found;
}

/* What the position is worth to the side that is to move, by negamax with alpha-beta pruning.
 * A win is worth more the sooner it comes. */
static int
evaluate (SkCells own, SkCells other, int lowest, int highest)
{
  SkCells empty = SK_ALL_CELLS & ~(own | other);

  if (sk_tic_tac_toe_find_lines (other) != 0)
    return -1 - __builtin_popcount (empty);
  if (empty == 0)
    return 0;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS && lowest < highest; cell++)
    if (empty & SK_CELL (cell))
      {
        int worth = -evaluate (other, own | SK_CELL (cell), -highest, -lowest);

        lowest = MAX (lowest, worth);
      }
  return lowest;
}

static SkCells
find_best (SkCells own, SkCells other, SkCells empty)
{
  int best_worth = -INFINITE_WORTH;
  SkCells best = 0;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (empty & SK_CELL (cell))
      {
        /* One below the best so far, so that an equal move is told from a worse one. */
        int worth = -evaluate (other, own | SK_CELL (cell), -INFINITE_WORTH, 1 - best_worth);

        if (worth > best_worth)
          best = 0;
        if (worth >= best_worth)
          best |= SK_CELL (cell);
        best_worth = MAX (best_worth, worth);
      }
  return best;
}

/* It sees one move ahead, so only two threats at once get past it. */
static SkCells
find_careful (SkCells other, SkCells empty)
{
  const SkCells preferences[] = { find_completions (other, empty), CENTRE, CORNERS };

  for (guint i = 0; i < G_N_ELEMENTS (preferences); i++)
    if (preferences[i] & empty)
      return preferences[i] & empty;
  return empty;
}

SkCells
sk_tic_tac_toe_list_choices (SkCells own, SkCells other, SkLevel level)
{
  SkCells empty = SK_ALL_CELLS & ~(own | other);
  SkCells wins = find_completions (own, empty);

  if (wins != 0)
    return wins;
  if (level == SK_LEVEL_HARD)
    return find_best (own, other, empty);
  return level == SK_LEVEL_NORMAL ? find_careful (other, empty) : empty;
}

int
sk_tic_tac_toe_choose_move (const SkTicTacToePosition *position, SkLevel level, SkRandom *random)
{
  int seat = position->state.turn;
  SkCells choices =
      sk_tic_tac_toe_list_choices (position->marks[seat], position->marks[1 - seat], level);
  int cell;

  do
    cell = sk_random_below (random, SK_TIC_TAC_TOE_CELLS);
  while ((choices & SK_CELL (cell)) == 0);
  return cell;
}

/* How many of the rival's answers lose, once @own has moved. */
static int
count_losing_answers (SkCells own, SkCells other)
{
  int count = 0;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (!((own | other) & SK_CELL (cell)))
      count += evaluate (own, other | SK_CELL (cell), 0, 1) > 0;
  return count;
}

int
sk_tic_tac_toe_choose_hint (const SkTicTacToePosition *position)
{
  SkCells own = position->marks[position->state.turn];
  SkCells other = position->marks[1 - position->state.turn];
  SkCells choices = sk_tic_tac_toe_list_choices (own, other, SK_LEVEL_HARD);
  int best = SK_NO_CELL;
  int most = -1;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    {
      int count =
          choices & SK_CELL (cell) ? count_losing_answers (own | SK_CELL (cell), other) : -1;

      if (count > most)
        {
          best = cell;
          most = count;
        }
    }
  return best;
}

JsonObject *
sk_tic_tac_toe_think (SkComputer *computer, JsonObject *view)
{
  SkTicTacToePosition position;

  if (!sk_tic_tac_toe_read_view (&position, view) || position.state.turn != computer->seat
      || sk_tic_tac_toe_get_empty (&position) == 0)
    return NULL;

  return sk_tic_tac_toe_new_move (
      sk_tic_tac_toe_choose_move (&position, computer->level, &computer->random));
}
