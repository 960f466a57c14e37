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
  /* The size of its text, or 0 to do without the pictures that must match it. */
  double scale;
  /* A bit for each entrant at the player's window, if there are others. */
  guint64 here;
  /* It is only to be looked at, so it has no buttons. */
  gboolean is_display;
  /* It has only the first few places or matches that there is room for, with few details. */
  gboolean is_compact;
  /* It has the organiser's buttons, and with @is_hurried, those for players who are late. */
  gboolean is_in_charge;
  gboolean is_hurried;
} SkCupLook;

#define SK_CUP_SPACING 12

/* The size of each column of compact standings. */
#define SK_CUP_COMPACT_WIDTH 170
#define SK_CUP_COMPACT_ROWS 10

/* Whatever suits the cup's stage and format: the entrants, the standings with the round's
 * fixtures, or the bracket. Each button has a widget name of its own. */
GtkWidget *sk_cup_board_new (const SkCupLook *look);

/* The rounds that the board leaves out: those to come, and the results of the earlier ones. */
GtkWidget *sk_cup_rounds_new (const SkCupLook *look);

/* The first three places of a cup that is over. @scale is the size of its text. */
GtkWidget *sk_cup_podium_new (const SkCup *cup, double scale);

/* What @round is called: "Round 2 of 5", or "Semi-Finals". */
char *sk_cup_name_round (const SkCup *cup, int round);

/* The parts of a board. The fixtures are those of the round at @index. */
GtkWidget *sk_cup_standings_new (const SkCupLook *look);
GtkWidget *sk_cup_entrants_new (const SkCupLook *look);
GtkWidget *sk_cup_fixtures_new (const SkCupLook *look, int index);
GtkWidget *sk_cup_bracket_new (const SkCupLook *look);

GtkWidget *sk_cup_heats_new (const SkCupLook *look, int index);

/* What broke each tie among the first places. */
GtkWidget *sk_cup_ties_new (const SkCupLook *look);

/* The standings under their heading, with what broke each tie and how points are won. */
GtkWidget *sk_cup_explained_standings_new (const SkCupLook *look);

/* The round at @index under its heading. */
GtkWidget *sk_cup_round_new (const SkCupLook *look, int index);

/* For the organiser: who is not playing, with the ways to bring them in. NULL if nobody is. */
GtkWidget *sk_cup_absentees_new (const SkCupLook *look);

/* The first round that the bracket has room for. */
int sk_cup_bracket_get_first_round (const SkCupLook *look);
