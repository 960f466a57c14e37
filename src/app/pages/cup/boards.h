/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup.h"

#include <gtk/gtk.h>

/* Widgets that show a cup as it is at one moment. They keep nothing of it. */

typedef struct
{
  const SkCup *cup;
  /* The entrant to mark as the player, or SK_NOBODY. */
  int own;
  /* The room there is, in pixels of text at its normal size. */
  int width;
} SkCupLook;

/* Whatever suits the cup's stage and format: the entrants, the standings with the round's
 * fixtures, or the bracket. Each button that watches a match has a widget name of its own. */
GtkWidget *sk_cup_board_new (const SkCupLook *look);

/* The first three places of a cup that is over. @scale is the size of its text. */
GtkWidget *sk_cup_podium_new (const SkCup *cup, double scale);

/* What @round is called: "Round 2 of 5", or "Semi-Finals". */
char *sk_cup_name_round (const SkCup *cup, int round);

/* The parts of a board. The fixtures are those of the round at @index. */
GtkWidget *sk_cup_standings_new (const SkCupLook *look);
GtkWidget *sk_cup_entrants_new (const SkCupLook *look);
GtkWidget *sk_cup_fixtures_new (const SkCupLook *look, int index);
GtkWidget *sk_cup_bracket_new (const SkCupLook *look);

/* The first round that the bracket has room for. */
int sk_cup_bracket_get_first_round (const SkCupLook *look);

/* Adds a label of one line to @row, and returns it. With @n_digits it is that wide and centred;
 * with 0 it is as wide as its text, or less. @style may be NULL. */
GtkWidget *sk_cup_add_cell (GtkWidget *row, const char *text, const char *style, int n_digits);

/* Adds the name of the entrant at @index to @row, which takes up the spare room and marks the
 * player's own. */
void sk_cup_add_name (GtkWidget *row, const SkCupLook *look, int index);

/* A grid of equal columns. */
GtkWidget *sk_cup_grid_new (void);
