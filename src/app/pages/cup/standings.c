/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cells.h"

#include "app/widgets/parts.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define TABLE_WIDTH 290
#define NAME_AND_POINTS_WIDTH 230
#define ROUND_WIDTH 32
/* A longer table is split into columns, if there is room. */
#define MOST_ROWS 12
/* Further down, only the player's own tie is explained. */
#define MOST_EXPLAINED_PLACES 8
#define PODIUM_PLACES 3

/* The rounds of an all-play cup that have a column, from @first up to but not including @end. */
typedef struct
{
  int first;
  int end;
} Span;

static Span
choose_rounds (const SkCup *cup, int width)
{
  int count = CLAMP ((width - NAME_AND_POINTS_WIDTH) / ROUND_WIDTH, 0, cup->n_rounds);
  int end = MAX (count, MIN (cup->round + (count > 1 || cup->stage == SK_CUP_OVER), cup->n_rounds));

  return (Span){ end - count, end };
}

static void
add_headings (GtkWidget *table, const SkCup *cup, Span rounds)
{
  GtkWidget *row = sk_cup_add_line (table);

  gtk_widget_add_css_class (row, "headings");
  gtk_widget_set_hexpand (sk_cup_add_cell (row, _ ("Player"), NULL, 0), TRUE);
  if (cup->format == SK_CUP_ALL_PLAY)
    for (int round = rounds.first; round < rounds.end; round++)
      {
        /* Translators: short for "Round 3", over a narrow column. */
        g_autofree char *text = g_strdup_printf (_ ("R%d"), round + 1);

        sk_cup_add_cell (row, text, "round", 3);
      }
  else
    {
      sk_cup_add_cell (row, C_ ("short for won", "W"), "tally", 2);
      sk_cup_add_cell (row, C_ ("short for drawn", "D"), "tally", 2);
      sk_cup_add_cell (row, C_ ("short for lost", "L"), "tally", 2);
    }
  sk_cup_add_cell (row, C_ ("short for points", "Pts"), "points", 3);
}

static void
add_round_points (GtkWidget *row, const SkCup *cup, int round, int index)
{
  const SkFixture *heat = sk_cup_find_fixture (cup, round, index);
  int side = heat != NULL ? sk_fixture_find_side (heat, index) : SK_NOBODY;
  GtkWidget *cell;

  if (heat == NULL || heat->state != SK_FIXTURE_RANKED)
    {
      gboolean is_open = round > cup->round || (heat != NULL && !sk_fixture_is_settled (heat));

      sk_cup_add_cell (row, is_open ? "·" : "–", "round", 3);
      return;
    }
  cell = sk_cup_add_number (row, heat->points[side], "round", 3);
  if (heat->places[side] == 1)
    gtk_widget_add_css_class (cell, "won");
}

static char *
summarise (const SkCup *cup, const SkEntrant *entrant)
{
  if (cup->format == SK_CUP_ALL_PLAY)
    return sk_text_format (_ ("Place %d: %s. Points: %d. Rounds won: %d."), entrant->place,
                           entrant->name, entrant->points, entrant->n_won);
  return sk_text_format (_ ("Place %d: %s. Points: %d. Won %d, drawn %d, lost %d."), entrant->place,
                         entrant->name, entrant->points, entrant->n_won, entrant->n_drawn,
                         entrant->n_lost);
}

static void
add_details (GtkWidget *row, const SkCup *cup, int index, Span rounds)
{
  const SkEntrant *entrant = &cup->entrants[index];

  if (cup->format == SK_CUP_ALL_PLAY)
    for (int round = rounds.first; round < rounds.end; round++)
      add_round_points (row, cup, round, index);
  else
    {
      sk_cup_add_number (row, entrant->n_won, "tally", 2);
      sk_cup_add_number (row, entrant->n_drawn, "tally", 2);
      sk_cup_add_number (row, entrant->n_lost, "tally", 2);
    }
}

static void
add_standing (GtkWidget *table, const SkCupLook *look, int index, Span rounds)
{
  const SkEntrant *entrant = &look->cup->entrants[index];
  GtkWidget *row = sk_cup_add_line (table);
  g_autofree char *summary = summarise (look->cup, entrant);

  sk_cup_add_place (row, entrant->place, entrant->points > 0);
  if (look->scale > 0)
    sk_cup_add_avatar (row, entrant, (int) (22 * look->scale));
  sk_cup_add_name (row, look, index);
  if (!look->is_compact)
    add_details (row, look->cup, index, rounds);
  sk_cup_add_number (row, entrant->points, "points", look->is_compact ? 2 : 3);
  sk_widget_set_name (row, summary);
}

GtkWidget *
sk_cup_standings_new (const SkCupLook *look)
{
  int most_columns = MAX (look->width / (look->is_compact ? SK_CUP_COMPACT_WIDTH : TABLE_WIDTH), 1);
  int most_rows = look->is_compact ? SK_CUP_COMPACT_ROWS : MOST_ROWS;
  int count = MIN (look->cup->n_entrants, look->is_compact ? most_columns * most_rows : G_MAXINT);
  int n_columns = CLAMP ((count + most_rows - 1) / most_rows, 1, most_columns);
  int n_rows = (count + n_columns - 1) / n_columns;
  Span rounds = choose_rounds (look->cup, look->width / n_columns);
  GtkWidget *grid = sk_cup_grid_new ();
  int order[SK_CUP_MOST_ENTRANTS];

  sk_cup_sort (look->cup, order);
  for (int first = 0; first < count; first += n_rows)
    {
      GtkWidget *table = sk_cup_table_new ();

      if (!look->is_compact)
        add_headings (table, look->cup, rounds);
      for (int i = first; i < MIN (first + n_rows, count); i++)
        add_standing (table, look, order[i], rounds);
      gtk_grid_attach (GTK_GRID (grid), table, first / n_rows, 0, 1, 1);
    }
  return grid;
}

/* NULL unless something other than points put @upper first. */
static char *
explain_tie (const SkEntrant *upper, const SkEntrant *lower)
{
  const char *one = upper->name;
  const char *other = lower->name;

  if (upper->place == lower->place)
    return NULL;
  if (lower->has_left && !upper->has_left && lower->points >= upper->points)
    return sk_text_format (_ ("%s is ahead of %s for having stayed in the cup."), one, other);
  switch (upper->tiebreak)
    {
    case SK_TIEBREAK_FEWER_MATCHES:
      return sk_text_format (_ ("%s is ahead of %s for having played fewer matches."), one, other);
    case SK_TIEBREAK_HEAD_TO_HEAD:
      return sk_text_format (_ ("%s is ahead of %s on the matches among those who are level."), one,
                             other);
    case SK_TIEBREAK_RIVALS_POINTS:
      return sk_text_format (_ ("%s is ahead of %s for having met stronger opponents."), one,
                             other);
    case SK_TIEBREAK_WINS:
      return sk_text_format (_ ("%s is ahead of %s for having won more rounds."), one, other);
    case SK_TIEBREAK_LAST_ROUND:
      return sk_text_format (_ ("%s is ahead of %s for having done better lately."), one, other);
    default:
      return NULL;
    }
}

GtkWidget *
sk_cup_ties_new (const SkCupLook *look)
{
  const SkCup *cup = look->cup;
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  int n_places = look->is_display ? PODIUM_PLACES : MOST_EXPLAINED_PLACES;
  int order[SK_CUP_MOST_ENTRANTS];

  sk_cup_sort (cup, order);
  for (int i = 1; i < cup->n_entrants; i++)
    {
      g_autofree char *text = explain_tie (&cup->entrants[order[i - 1]], &cup->entrants[order[i]]);

      if (text != NULL && (i <= n_places || order[i] == look->own || order[i - 1] == look->own))
        gtk_box_append (GTK_BOX (column), sk_label_new (text, "footnote"));
    }
  return column;
}

static char *
explain_points (const SkCup *cup)
{
  g_autoptr (GString) points = g_string_new (NULL);

  if (cup->format != SK_CUP_ALL_PLAY)
    return g_strdup (_ ("A win gives 3 points, and a draw 1."));
  for (int i = 0; i < MIN (cup->n_entrants, SK_MAX_SEATS); i++)
    g_string_append_printf (points, i > 0 ? ", %d" : "%d", sk_heat_points[i]);
  return g_strdup_printf (_ ("Points by place: %s"), points->str);
}

GtkWidget *
sk_cup_explained_standings_new (const SkCupLook *look)
{
  GtkWidget *section = sk_cup_section_new (_ ("Standings"), sk_cup_standings_new (look));
  GtkWidget *notes = sk_cup_ties_new (look);
  g_autofree char *rule = explain_points (look->cup);

  gtk_box_append (GTK_BOX (notes), sk_label_new (rule, "note"));
  gtk_box_append (GTK_BOX (section), notes);
  return section;
}
