/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/boards.h"

#include "app/pages/cup/art.h"
#include "app/widgets/name-color.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define SPACING 12
#define TABLE_WIDTH 290
#define ENTRANT_WIDTH 200
/* A longer table is split into columns, if there is room. */
#define MOST_ROWS 12
#define MOST_ON_A_STEP 4

GtkWidget *
sk_cup_add_cell (GtkWidget *row, const char *text, const char *style, int n_digits)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  if (n_digits > 0)
    gtk_label_set_width_chars (GTK_LABEL (label), n_digits);
  else
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);
  return label;
}

void
sk_cup_add_name (GtkWidget *row, const SkCupLook *look, int index)
{
  const SkEntrant *entrant = &look->cup->entrants[index];
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);

  sk_cup_add_cell (cell, entrant->name, entrant->has_left ? "gone" : "name", 0);
  if (entrant->has_left)
    sk_cup_add_cell (cell, C_ ("cup", "Left"), "note", 0);
  else if (index == look->own)
    sk_cup_add_cell (cell, _ ("You"), "note", 0);
  else if (entrant->level != SK_LEVEL_HUMAN)
    sk_cup_add_cell (cell, sk_level_get_title (entrant->level), "note", 0);
  if (index == look->own)
    gtk_widget_add_css_class (row, "own");
  gtk_box_append (GTK_BOX (row), cell);
}

GtkWidget *
sk_cup_grid_new (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", SPACING,
                       "row-spacing", 8, "valign", GTK_ALIGN_START, NULL);
}

static GtkWidget *
add_line (GtkWidget *table)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (row, "line");
  gtk_box_append (GTK_BOX (table), row);
  return row;
}

static GtkWidget *
create_table (void)
{
  GtkWidget *table = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (table, "card");
  return table;
}

static GtkWidget *
add_number (GtkWidget *row, int number, const char *style, int n_digits)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  return sk_cup_add_cell (row, text, style, n_digits);
}

static void
add_headings (GtkWidget *table)
{
  GtkWidget *row = add_line (table);

  gtk_widget_add_css_class (row, "headings");
  gtk_widget_set_hexpand (sk_cup_add_cell (row, _ ("Player"), NULL, 0), TRUE);
  sk_cup_add_cell (row, C_ ("short for won", "W"), "tally", 2);
  sk_cup_add_cell (row, C_ ("short for drawn", "D"), "tally", 2);
  sk_cup_add_cell (row, C_ ("short for lost", "L"), "tally", 2);
  sk_cup_add_cell (row, C_ ("short for points", "Pts"), "points", 3);
}

static void
add_standing (GtkWidget *table, const SkCupLook *look, int index)
{
  static const char *const medals[] = { "gold", "silver", "bronze" };
  const SkEntrant *entrant = &look->cup->entrants[index];
  GtkWidget *row = add_line (table);
  GtkWidget *place = add_number (row, entrant->place, "place", 2);
  g_autofree char *summary = sk_text_format (
      _ ("Place %d: %s. Points: %d. Won %d, drawn %d, lost %d."), entrant->place, entrant->name,
      entrant->points, entrant->n_won, entrant->n_drawn, entrant->n_lost);

  if (entrant->place <= (int) G_N_ELEMENTS (medals) && entrant->points > 0)
    gtk_widget_add_css_class (place, medals[entrant->place - 1]);
  sk_cup_add_name (row, look, index);
  add_number (row, entrant->n_won, "tally", 2);
  add_number (row, entrant->n_drawn, "tally", 2);
  add_number (row, entrant->n_lost, "tally", 2);
  add_number (row, entrant->points, "points", 3);
  sk_widget_set_name (row, summary);
}

GtkWidget *
sk_cup_standings_new (const SkCupLook *look)
{
  int count = look->cup->n_entrants;
  int n_columns = MAX (MIN (look->width / TABLE_WIDTH, (count + MOST_ROWS - 1) / MOST_ROWS), 1);
  int n_rows = (count + n_columns - 1) / n_columns;
  GtkWidget *grid = sk_cup_grid_new ();
  int order[SK_CUP_MOST_ENTRANTS];

  sk_cup_sort (look->cup, order);
  for (int first = 0; first < count; first += n_rows)
    {
      GtkWidget *table = create_table ();

      add_headings (table);
      for (int i = first; i < MIN (first + n_rows, count); i++)
        add_standing (table, look, order[i]);
      gtk_grid_attach (GTK_GRID (grid), table, first / n_rows, 0, 1, 1);
    }
  return grid;
}

GtkWidget *
sk_cup_entrants_new (const SkCupLook *look)
{
  int n_columns = MAX (look->width / ENTRANT_WIDTH, 1);
  GtkWidget *grid = sk_cup_grid_new ();

  for (int i = 0; i < look->cup->n_entrants; i++)
    {
      const SkEntrant *entrant = &look->cup->entrants[i];
      GtkWidget *table = create_table ();
      GtkWidget *row = add_line (table);
      GtkWidget *avatar = entrant->level == SK_LEVEL_HUMAN
                              ? sk_name_avatar_new (32, entrant->name)
                              : adw_avatar_new (32, entrant->name, FALSE);

      adw_avatar_set_icon_name (ADW_AVATAR (avatar), "skirmish-server-symbolic");
      gtk_widget_add_css_class (row, "entrant");
      gtk_box_set_spacing (GTK_BOX (row), 10);
      gtk_box_append (GTK_BOX (row), avatar);
      sk_cup_add_name (row, look, i);
      gtk_grid_attach (GTK_GRID (grid), table, i % n_columns, i / n_columns, 1, 1);
    }
  return grid;
}

char *
sk_cup_name_round (const SkCup *cup, int round)
{
  static const char *const names[] = { N_ ("Final"), N_ ("Semi-Finals"), N_ ("Quarter-Finals") };
  int n_later = cup->n_rounds - 1 - round;

  if (cup->format == SK_CUP_KNOCK_OUT && n_later >= 0 && n_later < (int) G_N_ELEMENTS (names))
    return g_strdup (_ (names[n_later]));
  return g_strdup_printf (_ ("Round %d of %d"), round + 1, cup->n_rounds);
}

static GtkWidget *
create_column (void)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
}

static void
add_section (GtkWidget *column, const char *title, GtkWidget *content)
{
  gtk_box_append (GTK_BOX (column), sk_label_new (title, "cup-heading"));
  gtk_box_append (GTK_BOX (column), content);
}

static void
add_round (GtkWidget *column, const SkCupLook *look, int round)
{
  const SkCup *cup = look->cup;
  g_autofree char *name = sk_cup_name_round (cup, round);
  g_autoptr (GString) title = g_string_new (name);

  sk_wording_append (title, _ (cup->games[round % cup->n_games].game->title));
  add_section (column, title->str, sk_cup_fixtures_new (look, round));
}

static GtkWidget *
create_league (const SkCupLook *whole)
{
  gboolean is_split = whole->width >= 2 * TABLE_WIDTH && whole->cup->n_entrants <= MOST_ROWS;
  SkCupLook look = { whole->cup, whole->own, is_split ? whole->width / 2 : whole->width };
  GtkWidget *board = sk_cup_grid_new ();
  GtkWidget *standings = create_column ();
  GtkWidget *rounds = create_column ();

  add_section (standings, _ ("Standings"), sk_cup_standings_new (&look));
  for (int round = look.cup->round; round >= MAX (look.cup->round - 1, 0); round--)
    add_round (rounds, &look, round);
  gtk_grid_attach (GTK_GRID (board), standings, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (board), rounds, is_split ? 1 : 0, is_split ? 0 : 1, 1, 1);
  return board;
}

static GtkWidget *
create_knock_out (const SkCupLook *look)
{
  GtkWidget *board = create_column ();
  int first_in_bracket = sk_cup_bracket_get_first_round (look);

  if (look->cup->round < first_in_bracket)
    add_round (board, look, look->cup->round);
  gtk_box_append (GTK_BOX (board), sk_cup_bracket_new (look));
  for (int round = MIN (look->cup->round, first_in_bracket) - 1; round >= 0; round--)
    add_round (board, look, round);
  return board;
}

static GtkWidget *
create_gathering (const SkCupLook *look)
{
  int count = look->cup->n_entrants;
  g_autofree char *title = g_strdup_printf (ngettext ("%d Player", "%d Players", count), count);
  GtkWidget *board = create_column ();

  add_section (board, title, sk_cup_entrants_new (look));
  return board;
}

GtkWidget *
sk_cup_board_new (const SkCupLook *look)
{
  if (look->cup->stage == SK_CUP_GATHERING)
    return create_gathering (look);
  return look->cup->format == SK_CUP_LEAGUE ? create_league (look) : create_knock_out (look);
}

static GtkWidget *
create_step (const SkCup *cup, int place, double scale)
{
  static const char *const metals[] = { "gold", "silver", "bronze" };
  GtkWidget *step = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_END, "spacing", 2, NULL);
  GtkWidget *block;
  int count = 0;

  if (place == 1)
    gtk_box_append (GTK_BOX (step), sk_cup_trophy_new ((int) (86 * scale)));
  for (int i = 0; i < cup->n_entrants; i++)
    if (cup->entrants[i].place == place && count++ < MOST_ON_A_STEP)
      g_object_set (sk_cup_add_cell (step, cup->entrants[i].name, "name", 0), "xalign", 0.5,
                    "max-width-chars", 1, NULL);
  if (count > MOST_ON_A_STEP)
    sk_cup_add_cell (step, "…", "name", 1);
  block = add_number (step, place, "step", 1);
  gtk_widget_add_css_class (block, metals[place - 1]);
  gtk_widget_set_size_request (block, -1, (int) ((108 - 22 * place) * scale));
  return step;
}

GtkWidget *
sk_cup_podium_new (const SkCup *cup, double scale)
{
  static const int places[] = { 2, 1, 3 };
  GtkWidget *steps = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL);
  int width = (int) (480 * scale);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    gtk_box_append (GTK_BOX (steps), create_step (cup, places[i], scale));
  gtk_widget_add_css_class (steps, "podium");
  return g_object_new (ADW_TYPE_CLAMP, "child", steps, "maximum-size", width,
                       "tightening-threshold", width, NULL);
}
