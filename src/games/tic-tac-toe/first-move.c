/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/first-move.h"

#include <glib/gi18n.h>

static const SkChoice choices[SK_N_FIRST_MOVES] = {
  [SK_FIRST_MOVE_X] = { "x", N_ ("X Starts") },
  [SK_FIRST_MOVE_O] = { "o", N_ ("O Starts") },
  /* Translators: chance decides who starts. */
  [SK_FIRST_MOVE_RANDOM] = { "random", N_ ("Coin Toss") },
};

const SkOption sk_first_move_option = { "first", N_ ("First Move"), choices, SK_N_FIRST_MOVES };

SkFirstMove
sk_first_move_from_string (const char *id)
{
  for (SkFirstMove choice = 0; choice < SK_N_FIRST_MOVES; choice++)
    if (g_strcmp0 (id, choices[choice].id) == 0)
      return choice;
  return SK_FIRST_MOVE_X;
}

int
sk_first_move_get_seat (const SkSetup *setup)
{
  SkRandom random = sk_random_new (setup->seed);

  if (setup->choices[0] == SK_FIRST_MOVE_RANDOM)
    return sk_random_below (&random, 2);
  return setup->choices[0] == SK_FIRST_MOVE_O ? 1 : 0;
}
