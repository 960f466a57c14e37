/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/cup-board.h"

#include "app/pages/cup/boards.h"
#include "app/screen/join-card.h"

/* In pixels of text at its normal size, which the scene's is this much larger than. */
#define TEXT_SCALE 1.25
#define TABLE_WIDTH 360
#define JOIN_CARD_WIDTH 280
/* Room for one column of entrants, pairs or heats. */
#define COLUMN_WIDTH 220

#define ENTRANTS_IN_A_COLUMN 6
#define PLAYERS_IN_A_COLUMN 8
#define MOST_COLUMNS 4
#define BRACKET_ROUNDS 3

static SkCupLook
look_at (const SkCup *cup, int width)
{
  return (SkCupLook){ .cup = cup, .own = SK_NOBODY, .width = width, .is_display = TRUE };
}

static int
count_columns (const SkCup *cup, int n_rows)
{
  return CLAMP ((cup->n_entrants + n_rows - 1) / n_rows, 1, MOST_COLUMNS);
}

/* With a @width of 0, @part has the room that is left. */
static void
add (GtkWidget *board, GtkWidget *part, int width)
{
  g_object_set (part, "valign", GTK_ALIGN_START, "hexpand", width == 0, "width-request",
                (int) (width * TEXT_SCALE), NULL);
  gtk_box_append (GTK_BOX (board), part);
}

static void
add_standings (GtkWidget *board, const SkCup *cup)
{
  gboolean is_crowd = cup->n_entrants > PLAYERS_IN_A_COLUMN;
  int n_columns = cup->n_entrants > SK_CUP_COMPACT_ROWS ? 2 : 1;
  SkCupLook look = look_at (cup, is_crowd ? n_columns * SK_CUP_COMPACT_WIDTH : TABLE_WIDTH);

  look.is_compact = is_crowd;
  add (board, sk_cup_standings_new (&look), look.width);
}

static void
add_round (GtkWidget *board, const SkCup *cup, int n_columns)
{
  SkCupLook look = look_at (cup, n_columns * COLUMN_WIDTH);
  GtkWidget *fixtures = sk_cup_fixtures_new (&look, cup->round);

  add (board, fixtures, 0);
  /* Names would shrink to nothing before the scene did. */
  gtk_widget_set_size_request (fixtures, look.width, -1);
}

static void
add_knock_out (GtkWidget *board, const SkCup *cup)
{
  SkCupLook look = look_at (cup, BRACKET_ROUNDS * COLUMN_WIDTH);

  if (cup->round < sk_cup_bracket_get_first_round (&look))
    add_round (board, cup, MOST_COLUMNS);
  else
    add (board, sk_cup_bracket_new (&look), 0);
}

static void
add_invitation (GtkWidget *board, const SkCup *cup, SkScreenLink *link)
{
  SkCupLook look = look_at (cup, MAX (count_columns (cup, ENTRANTS_IN_A_COLUMN), 2) * COLUMN_WIDTH);

  add (board, sk_join_card_new (link, FALSE), JOIN_CARD_WIDTH);
  add (board, sk_cup_entrants_new (&look), 0);
}

static void
add_podium (GtkWidget *board, const SkCup *cup)
{
  SkCupLook look = look_at (cup, TABLE_WIDTH);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, SK_CUP_SPACING);

  gtk_box_append (GTK_BOX (column), sk_cup_podium_new (cup, TEXT_SCALE));
  add (board, column, 0);
  gtk_widget_set_valign (column, GTK_ALIGN_END);
  /* A knock-out has no points. */
  if (cup->format == SK_CUP_KNOCK_OUT)
    return;
  gtk_box_append (GTK_BOX (column), sk_cup_ties_new (&look));
  add_standings (board, cup);
}

GtkWidget *
sk_screen_cup_board_new (const SkCup *cup, SkScreenLink *link)
{
  GtkWidget *board = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);

  if (cup->stage == SK_CUP_GATHERING)
    add_invitation (board, cup, link);
  else if (cup->stage == SK_CUP_OVER)
    add_podium (board, cup);
  else if (cup->stage == SK_CUP_PLAYING && cup->format == SK_CUP_KNOCK_OUT)
    add_knock_out (board, cup);
  else if (cup->stage == SK_CUP_PLAYING)
    {
      add_standings (board, cup);
      add_round (board, cup, count_columns (cup, PLAYERS_IN_A_COLUMN));
    }
  return board;
}
