/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ranking-view.h"

#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "games/games.h"
#include "playfield/badge.h"

#include <glib/gi18n.h>

#define HALF_WIDTH 280
#define LEAST_HALF_WIDTH 220

typedef struct
{
  const SkSeating *seating;
  const SkRanking *ranking;
  const SkTableEvent *table;
} Match;

static GtkWidget *
add_cell (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static int
count_figures (const Match *match)
{
  return match->ranking->has_figures ? match->seating->setup.mode->n_figures : 0;
}

/* In a narrow window the figures go under the name. */
static GtkWidget *
create_line (GtkWidget *who, GtkWidget *figures)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (line, "line");
  sk_box_make_pair (line, HALF_WIDTH, 0);
  sk_box_let_pair_shrink (line, LEAST_HALF_WIDTH);
  gtk_box_append (GTK_BOX (line), who);
  gtk_box_append (GTK_BOX (line), figures);
  return line;
}

static GtkWidget *
create_headings (const Match *match)
{
  GtkWidget *figures = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (int i = 0; i < count_figures (match); i++)
    {
      const char *title = _ (match->seating->setup.mode->figures[i].title);
      GtkWidget *label = add_cell (figures, title, "column-title");

      g_object_set (label, "tooltip-text", title, "wrap", TRUE, "lines", 2, "justify",
                    GTK_JUSTIFY_CENTER, "valign", GTK_ALIGN_END, NULL);
    }
  return create_line (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), figures);
}

static GtkWidget *
create_who (const Match *match, int seat, GString *spoken)
{
  GtkWidget *who = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  g_autofree char *place = g_strdup_printf ("%d", match->ranking->places[seat]);
  int n_wins = match->table != NULL ? match->table->seats[seat].n_wins : 0;
  g_autofree char *stars = g_strdup_printf ("★ %d", n_wins);
  g_autofree char *tally =
      match->table != NULL ? sk_wording_describe_tally (&match->table->seats[seat], " · ") : NULL;

  add_cell (who, place, "place");
  gtk_box_append (GTK_BOX (who),
                  sk_badge_new (seat, sk_setup_get_team (&match->seating->setup, seat)));
  g_object_set (add_cell (who, match->seating->names[seat], "name"), "xalign", 0.0, "hexpand", TRUE,
                NULL);
  if (n_wins > 0)
    g_object_set (add_cell (who, stars, "wins"), "tooltip-text", tally, "ellipsize",
                  PANGO_ELLIPSIZE_NONE, NULL);

  sk_wording_append (spoken, place);
  sk_wording_append (spoken, match->seating->names[seat]);
  sk_wording_append (spoken, tally);
  return who;
}

static GtkWidget *
create_figures (const Match *match, int seat, GString *spoken)
{
  GtkWidget *figures = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  for (int i = 0; i < count_figures (match); i++)
    {
      const SkFigure *figure = &match->seating->setup.mode->figures[i];
      g_autofree char *value = sk_figure_format (figure->kind, match->ranking->figures[seat][i]);
      g_autofree char *named = g_strdup_printf (_ ("%s: %s"), _ (figure->title), value);

      add_cell (figures, value, i == 0 ? "heading" : "body");
      sk_wording_append (spoken, named);
    }
  return figures;
}

static GtkWidget *
create_row (const Match *match, int seat)
{
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *who = create_who (match, seat, spoken);
  GtkWidget *row = create_line (who, create_figures (match, seat, spoken));

  sk_widget_set_name (row, spoken->str);
  if (match->ranking->places[seat] == 1)
    gtk_widget_add_css_class (row, "first");
  if (match->seating->is_here[seat])
    gtk_widget_add_css_class (row, "here");
  return row;
}

GtkWidget *
sk_ranking_view_new (const SkResult *result, const SkTableEvent *table)
{
  return sk_ranking_view_new_for_window (result, table, NULL);
}

GtkWidget *
sk_ranking_view_new_for_window (const SkResult *result, const SkTableEvent *table,
                                const SkSeating *here)
{
  g_auto (SkSeating) seating = { 0 };
  SkRanking ranking = { 0 };
  const Match match = { &seating, &ranking,
                        table != NULL && table->setup.n_seats == result->n_seats ? table : NULL };
  int seats[SK_MAX_SEATS];
  GtkWidget *view;

  if (!sk_result_unpack (result, sk_games, &seating, &ranking))
    return NULL;
  if (here != NULL)
    memcpy (seating.is_here, here->is_here, sizeof seating.is_here);

  view = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                       "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (view, "ranking");
  gtk_box_append (GTK_BOX (view), create_headings (&match));
  sk_ranking_sort (&ranking, &seating.setup, seats);
  for (int i = 0; i < result->n_seats; i++)
    gtk_box_append (GTK_BOX (view), create_row (&match, seats[i]));
  return view;
}
