/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cells.h"

#include <glib/gi18n.h>

#define CARD_WIDTH 220

static void
add_heading (GtkWidget *card, const SkCupLook *look, const SkRound *round, int index)
{
  const SkFixture *heat = &round->fixtures[index];
  g_autofree char *title =
      round->n_fixtures > 1 ? g_strdup_printf (_ ("Heat %d"), index + 1) : g_strdup (_ ("Player"));
  g_autofree char *watch = round->n_fixtures > 1 ? g_strdup_printf (_ ("Watch Heat %d"), index + 1)
                                                 : g_strdup (_ ("Watch the Match"));
  GtkWidget *row = sk_cup_add_line (card);

  gtk_widget_add_css_class (row, "headings");
  gtk_widget_set_hexpand (sk_cup_add_cell (row, title, NULL, 0), TRUE);
  if (heat->state == SK_FIXTURE_PLAYING)
    sk_cup_add_cell (row, _ ("Playing"), "word", 1);
  else if (heat->state == SK_FIXTURE_CALLED_OFF)
    sk_cup_add_cell (row, _ ("Not played"), "note", 1);
  if (heat->matches[0] != 0)
    sk_cup_add_watch_button (row, look, watch, heat->matches[0]);
}

static void
add_side (GtkWidget *card, const SkCupLook *look, const SkFixture *heat, int side)
{
  GtkWidget *row = sk_cup_add_line (card);
  g_autofree char *points = g_strdup_printf ("+%d", heat->points[side]);

  if (heat->state == SK_FIXTURE_RANKED)
    sk_cup_add_place (row, heat->places[side], TRUE);
  else if (look->scale > 0)
    sk_cup_add_avatar (row, &look->cup->entrants[heat->sides[side]], (int) (22 * look->scale));
  sk_cup_add_name (row, look, heat->sides[side]);
  if (heat->state == SK_FIXTURE_RANKED)
    sk_cup_add_cell (row, points, "points", 3);
  else if (heat->state == SK_FIXTURE_WAITING)
    sk_cup_add_readiness (row, look, heat->sides[side]);
}

static GtkWidget *
create_card (const SkCupLook *look, const SkRound *round, int index)
{
  const SkFixture *heat = &round->fixtures[index];
  GtkWidget *card = sk_cup_table_new ();

  if (heat->state == SK_FIXTURE_PLAYING)
    gtk_widget_add_css_class (card, "live");
  if (round->n_fixtures > 1 || heat->state != SK_FIXTURE_RANKED)
    add_heading (card, look, round, index);
  /* Until the heat is ranked, every place is 0. */
  for (int place = 0; place <= SK_MAX_SEATS; place++)
    for (int side = 0; side < heat->n_sides; side++)
      if (heat->places[side] == place)
        add_side (card, look, heat, side);
  return card;
}

GtkWidget *
sk_cup_heats_new (const SkCupLook *look, int index)
{
  const SkRound *round = &look->cup->rounds[index];
  int n_columns = MAX (look->width / CARD_WIDTH, 1);
  GtkWidget *grid = sk_cup_grid_new ();

  for (int i = 0; i < round->n_fixtures; i++)
    gtk_grid_attach (GTK_GRID (grid), create_card (look, round, i), i % n_columns, i / n_columns, 1,
                     1);
  return grid;
}
