/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/boards.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/cells.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define TABLE_WIDTH 290
#define ENTRANT_WIDTH 200
/* A longer table has the whole width, and the round below it. */
#define MOST_ROWS 12
#define MOST_ON_A_STEP 4

GtkWidget *
sk_cup_entrants_new (const SkCupLook *look)
{
  int n_columns = MAX (look->width / ENTRANT_WIDTH, 1);
  GtkWidget *grid = sk_cup_grid_new ();

  for (int i = 0; i < look->cup->n_entrants; i++)
    {
      GtkWidget *table = sk_cup_table_new ();
      GtkWidget *row = sk_cup_add_line (table);

      gtk_widget_add_css_class (row, "entrant");
      gtk_box_set_spacing (GTK_BOX (row), 10);
      sk_cup_add_avatar (row, &look->cup->entrants[i], (int) (32 * MAX (look->scale, 1)));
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
add_absentees (GtkWidget *column, const SkCupLook *look)
{
  GtkWidget *absentees = sk_cup_absentees_new (look);

  if (absentees != NULL)
    gtk_box_append (GTK_BOX (column), absentees);
  return column;
}

static GtkWidget *
create_table_and_round (const SkCupLook *whole)
{
  const SkCup *cup = whole->cup;
  gboolean is_split = whole->width >= 2 * TABLE_WIDTH && cup->n_entrants <= MOST_ROWS;
  /* The table of an all-play cup has a column for each round, and a heat only names. */
  int n_shares =
      is_split && cup->format == SK_CUP_ALL_PLAY && whole->width >= 5 * TABLE_WIDTH / 2 ? 2 : 1;
  GtkWidget *board = sk_cup_grid_new ();
  SkCupLook look = *whole;

  look.width = is_split ? whole->width * n_shares / (n_shares + 1) : whole->width;
  gtk_grid_attach (GTK_GRID (board), sk_cup_explained_standings_new (&look), 0, 0, n_shares, 1);
  look.width = is_split ? whole->width - look.width : whole->width;
  gtk_grid_attach (GTK_GRID (board), add_absentees (sk_cup_round_new (&look, cup->round), &look),
                   is_split ? n_shares : 0, is_split ? 0 : 1, 1, 1);
  return board;
}

static GtkWidget *
create_knock_out (const SkCupLook *look)
{
  GtkWidget *board = sk_cup_section_new (NULL, sk_cup_bracket_new (look));

  if (look->cup->round < sk_cup_bracket_get_first_round (look))
    gtk_box_prepend (GTK_BOX (board), sk_cup_round_new (look, look->cup->round));
  return add_absentees (board, look);
}

static GtkWidget *
create_gathering (const SkCupLook *look)
{
  int count = look->cup->n_entrants;
  g_autofree char *title = g_strdup_printf (ngettext ("%d Player", "%d Players", count), count);

  return sk_cup_section_new (title, sk_cup_entrants_new (look));
}

GtkWidget *
sk_cup_board_new (const SkCupLook *look)
{
  if (look->cup->stage == SK_CUP_GATHERING)
    return create_gathering (look);
  if (look->cup->format == SK_CUP_KNOCK_OUT)
    return create_knock_out (look);
  return look->cup->stage == SK_CUP_OVER ? sk_cup_explained_standings_new (look)
                                         : create_table_and_round (look);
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
  block = sk_cup_add_number (step, place, "step", 1);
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
