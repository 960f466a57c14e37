/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Monte Carlo tree search: the computer plays many games to their end at random, and spends more of
 * them on the moves that have done well. */

#include "games/tic-tac-toe/ultimate/computer.h"

#include "games/tic-tac-toe/ultimate/view.h"

#include <math.h>

/* How much a move that has seldom been tried is favoured. */
#define CURIOSITY 1.0

/* Counts, not times, so that a seed gives the same match on any machine. */
static const int n_playouts[] = {
  [SK_LEVEL_EASY] = 20,
  [SK_LEVEL_NORMAL] = 400,
  [SK_LEVEL_HARD] = 12000,
};

/* A move, and how the games that began with it have gone for the seat that made it. */
typedef struct
{
  guint8 square;
  /* The answers to it lie side by side. There are none until it has been tried. */
  guint8 n_children;
  guint first_child;
  int n_games;
  /* Two for a win, and one for a draw. */
  int points;
} Node;

static Node *
get_node (GArray *tree, guint index)
{
  return &g_array_index (tree, Node, index);
}

/* Fills @moves with the legal ones, as nine times the board plus the cell, and returns how many. */
static int
list_moves (const SkUltimate *position, guint8 *moves)
{
  int count = 0;

  for (SkCells boards = sk_ultimate_get_open_boards (position); boards != 0; boards &= boards - 1)
    {
      int board = __builtin_ctz (boards);
      SkCells cells = SK_ALL_CELLS & ~(position->marks[board][0] | position->marks[board][1]);

      for (; cells != 0; cells &= cells - 1)
        moves[count++] = board * SK_TIC_TAC_TOE_CELLS + __builtin_ctz (cells);
    }
  return count;
}

static int
to_square (int move)
{
  return sk_ultimate_get_square (move / SK_TIC_TAC_TOE_CELLS, move % SK_TIC_TAC_TOE_CELLS);
}

/* Where one of the @count @moves wins the game, it is the only one left. Returns how many are. */
static int
keep_winning_move (const SkUltimate *position, guint8 *moves, int count)
{
  for (int i = 0; i < count; i++)
    {
      SkUltimate after = *position;

      sk_ultimate_play (&after, to_square (moves[i]));
      if (after.large.state.winner != SK_NO_SEAT)
        {
          moves[0] = moves[i];
          return 1;
        }
    }
  return count;
}

/* In a random order, because the first of equals is the one that is taken. */
static void
expand (GArray *tree, guint index, const SkUltimate *position, SkRandom *random)
{
  guint8 moves[SK_ULTIMATE_SQUARES];
  int count = keep_winning_move (position, moves, list_moves (position, moves));

  get_node (tree, index)->first_child = tree->len;
  get_node (tree, index)->n_children = count;
  while (count > 0)
    {
      int drawn = sk_random_below (random, count);
      Node child = { .square = to_square (moves[drawn]) };

      g_array_append_val (tree, child);
      moves[drawn] = moves[--count];
    }
}

static guint
select_child (GArray *tree, guint index)
{
  const Node *node = get_node (tree, index);
  double doubt = log (node->n_games + 1);
  guint best = node->first_child;
  double best_promise = 0;

  for (guint i = node->first_child; i < node->first_child + node->n_children; i++)
    {
      const Node *child = get_node (tree, i);
      double promise;

      if (child->n_games == 0)
        return i;
      promise = child->points / 2.0 / child->n_games + CURIOSITY * sqrt (doubt / child->n_games);
      if (promise > best_promise)
        {
          best = i;
          best_promise = promise;
        }
    }
  return best;
}

static void
play_out (SkUltimate *position, SkRandom *random)
{
  guint8 moves[SK_ULTIMATE_SQUARES];

  for (int count; (count = list_moves (position, moves)) > 0;)
    sk_ultimate_play (position, to_square (moves[sk_random_below (random, count)]));
}

/* Plays @position, which the node at @index led to, to its end, and counts the result on the way.
 */
static void
explore (GArray *tree, guint index, SkUltimate *position, SkRandom *random)
{
  int mover = position->large.state.turn;
  int winner;
  guint child;

  get_node (tree, index)->n_games++;
  if (get_node (tree, index)->n_children == 0)
    expand (tree, index, position, random);
  if (get_node (tree, index)->n_children == 0)
    return;

  child = select_child (tree, index);
  sk_ultimate_play (position, get_node (tree, child)->square);
  if (get_node (tree, child)->n_games > 0)
    explore (tree, child, position, random);
  else
    {
      get_node (tree, child)->n_games = 1;
      play_out (position, random);
    }
  winner = position->large.state.winner;
  get_node (tree, child)->points += winner == mover ? 2 : winner == SK_NO_SEAT;
}

int
sk_ultimate_choose_move (const SkUltimate *position, SkLevel level, SkRandom *random)
{
  g_autoptr (GArray) tree = g_array_new (FALSE, TRUE, sizeof (Node));
  const Node *best = NULL;

  g_array_set_size (tree, 1);
  for (int i = 0; i < n_playouts[level]; i++)
    {
      SkUltimate game = *position;

      explore (tree, 0, &game, random);
    }

  /* The answers to the root were the first to be added. */
  for (guint i = 1; i <= get_node (tree, 0)->n_children; i++)
    {
      const Node *node = get_node (tree, i);

      if (best == NULL || node->points > best->points)
        best = node;
    }
  return best != NULL ? best->square : SK_NO_CELL;
}

JsonObject *
sk_ultimate_think (SkComputer *computer, JsonObject *view)
{
  SkUltimate position;
  int square;

  if (!sk_ultimate_read_view (&position, view) || position.large.state.turn != computer->seat)
    return NULL;

  square = sk_ultimate_choose_move (&position, computer->level, &computer->random);
  return square != SK_NO_CELL ? sk_ultimate_new_move (square) : NULL;
}
