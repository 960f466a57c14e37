/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/score-list.h"

#include "app/pages/replay/replay-button.h"
#include "app/widgets/parts.h"
#include "client/match-result.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

struct _SkScoreList
{
  AdwBin parent_instance;

  SkSetup setup;
  const char *variant;
  guint n_rows;
  gboolean marks_latest;
};

G_DEFINE_FINAL_TYPE (SkScoreList, sk_score_list, ADW_TYPE_BIN)

static GtkWidget *
add_cell (GtkWidget *row, const char *text, const char *style, int width)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "width-chars", width, "xalign",
                                   width > 0 ? 1.0 : 0.0, NULL);

  if (width == 0)
    gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);
  return label;
}

static GtkWidget *
create_row (SkStore *store, const SkResult *result, guint rank)
{
  const SkGameUi *ui = sk_game_ui_find (result->game, result->mode);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  g_autofree char *number = g_strdup_printf ("%u", rank);
  g_autofree char *score = g_strdup_printf ("%d", result->score);
  g_autofree char *detail = ui->describe_score (result->tiebreak, result->seconds);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int seat = 0; seat < result->n_seats; seat++)
    sk_text_append (names, ", ", result->names[seat]);

  gtk_widget_add_css_class (row, "score-row");
  add_cell (row, number, "dim-label", 2);
  gtk_widget_set_hexpand (add_cell (row, names->str, "body", 0), TRUE);
  add_cell (row, detail, "dim-label", 0);
  add_cell (row, score, "heading", 4);
  gtk_box_append (GTK_BOX (row), sk_replay_button_new (sk_store_get_replays (store), result));
  return row;
}

static void
update (SkScoreList *self, SkStore *store)
{
  const SkSetup *setup = &self->setup;
  g_autoptr (GPtrArray) best =
      sk_store_list_best (store, setup->game->id, setup->mode->id, self->variant);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append (GTK_BOX (box), sk_label_new (_ ("Best Scores"), "field-caption"));
  for (guint i = 0; i < best->len; i++)
    {
      const SkResult *result = best->pdata[i];
      gboolean is_latest = self->marks_latest && result->id == sk_store_get_last_added (store);

      if (i < self->n_rows || is_latest)
        gtk_box_append (GTK_BOX (box), create_row (store, result, i + 1));
      if (is_latest)
        gtk_widget_add_css_class (gtk_widget_get_last_child (box), "latest");
    }
  adw_bin_set_child (ADW_BIN (self), box);
  gtk_widget_set_visible (GTK_WIDGET (self), best->len > 0);
}

static void
sk_score_list_class_init (SkScoreListClass *klass)
{
}

static void
sk_score_list_init (SkScoreList *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

GtkWidget *
sk_score_list_new (SkStore *store, const SkSeating *seating, guint n_rows, gboolean marks_latest)
{
  SkScoreList *self = g_object_new (SK_TYPE_SCORE_LIST, NULL);

  self->setup = seating->setup;
  self->variant = sk_seating_get_variant (seating);
  self->n_rows = n_rows;
  self->marks_latest = marks_latest;
  g_signal_connect_object (store, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, store);
  sk_replay_store_refresh (sk_store_get_replays (store));
  return GTK_WIDGET (self);
}
