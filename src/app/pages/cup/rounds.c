/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cells.h"

#include "app/pages/cup/wording.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

#define TILE_WIDTH 130
#define PICTURE_HEIGHT 64
#define RESULT_WIDTH 250
/* With more entrants, a round has the whole width. */
#define MOST_IN_A_COLUMN 8

/* Those who had entered by @round, and have no fixture in it. */
static char *
list_absentees (const SkCup *cup, int round)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; cup->format != SK_CUP_KNOCK_OUT && i < cup->n_entrants; i++)
    if (cup->entrants[i].first_round <= round && !cup->entrants[i].has_left
        && sk_cup_find_fixture (cup, round, i) == NULL)
      sk_text_append (names, ", ", cup->entrants[i].name);
  return names->len > 0 ? g_strdup_printf (_ ("Without %s"), names->str) : NULL;
}

GtkWidget *
sk_cup_round_new (const SkCupLook *look, int index)
{
  const SkCup *cup = look->cup;
  g_autofree char *name = sk_cup_name_round (cup, index);
  g_autofree char *absentees = list_absentees (cup, index);
  g_autoptr (GString) title = g_string_new (name);
  GtkWidget *section;

  sk_wording_append (title, sk_cup_wording_name_game (&cup->games[index % cup->n_games]));
  section = sk_cup_section_new (title->str, sk_cup_fixtures_new (look, index));
  g_object_set (gtk_widget_get_first_child (section), "wrap", FALSE, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  if (absentees != NULL)
    gtk_box_append (GTK_BOX (section), sk_label_new (absentees, "note"));
  return section;
}

static GtkWidget *
create_tile (const SkCupLook *look, int round)
{
  const SkSetup *setup = &look->cup->games[round % look->cup->n_games];
  GtkWidget *tile = sk_cup_table_new ();
  GtkWidget *cover = g_object_new (SK_TYPE_COVER, "content-height",
                                   (int) (PICTURE_HEIGHT * MAX (look->scale, 1)), NULL);
  g_autofree char *title = g_strdup_printf ("%d · %s", round + 1, sk_cup_wording_name_game (setup));
  g_autofree char *detail = sk_cup_wording_describe_game (setup);

  sk_cover_set_mode (SK_COVER (cover), sk_game_ui_for_game (setup->game), setup->mode);
  gtk_widget_add_css_class (tile, "programme");
  gtk_box_append (GTK_BOX (tile), cover);
  sk_cup_add_cell (tile, title, "name", 0);
  sk_cup_add_cell (tile, detail, "note", 0);
  return tile;
}

static void
add_programme (GtkWidget *column, const SkCupLook *look, int first, int end)
{
  const SkCup *cup = look->cup;
  int n_columns = MAX (look->width / TILE_WIDTH, 1);
  g_autofree char *time = sk_cup_wording_estimate (cup->games, cup->n_games, first, end);
  g_autoptr (GString) title = g_string_new (first == 0 ? _ ("Rounds") : _ ("Still to Come"));
  GtkWidget *grid = sk_cup_grid_new ();

  /* A few tiles must not stretch over the whole width. */
  for (int i = 0; i < MAX (end - first, MIN (n_columns, 5)); i++)
    gtk_grid_attach (GTK_GRID (grid),
                     first + i < end ? create_tile (look, first + i) : adw_bin_new (),
                     i % n_columns, i / n_columns, 1, 1);
  sk_wording_append (title, time);
  gtk_box_append (GTK_BOX (column), sk_cup_section_new (title->str, grid));
}

/* From the first once the cup is over, and until then the latest first. */
static void
add_results (GtkWidget *column, const SkCupLook *whole, int count)
{
  const SkCup *cup = whole->cup;
  int n_columns = cup->n_entrants <= MOST_IN_A_COLUMN ? MAX (whole->width / RESULT_WIDTH, 1) : 1;
  GtkWidget *grid = sk_cup_grid_new ();
  SkCupLook look = *whole;

  look.width = whole->width / n_columns;
  for (int i = 0; i < MAX (count, n_columns); i++)
    {
      int round = cup->stage == SK_CUP_OVER ? i : count - 1 - i;

      gtk_grid_attach (GTK_GRID (grid),
                       i < count ? sk_cup_round_new (&look, round) : adw_bin_new (), i % n_columns,
                       i / n_columns, 1, 1);
    }
  gtk_box_append (GTK_BOX (column), grid);
}

GtkWidget *
sk_cup_rounds_new (const SkCupLook *look)
{
  const SkCup *cup = look->cup;
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  int n_earlier = cup->round + (cup->stage == SK_CUP_OVER);

  if (cup->format == SK_CUP_KNOCK_OUT)
    n_earlier = MIN (cup->round, sk_cup_bracket_get_first_round (look));
  if (cup->stage == SK_CUP_GATHERING)
    add_programme (column, look, 0, sk_cup_plan_rounds (cup));
  else if (cup->stage == SK_CUP_PLAYING && cup->round + 1 < cup->n_rounds)
    add_programme (column, look, cup->round + 1, cup->n_rounds);
  if (n_earlier > 0)
    add_results (column, look, n_earlier);
  return column;
}
