/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/history/history-page.h"

#include "app/pages/cup/entries.h"
#include "app/pages/history/past-party.h"
#include "app/pages/match/outcome.h"
#include "app/pages/replay/replay-button.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/widgets/ranking-view.h"
#include "app/wording.h"
#include "core/text.h"
#include "games/game-uis.h"
#include "store/archive.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 40
/* In seconds: how far apart the result of a cup and its entry in the archive may be dated. */
#define SAME_MOMENT 2

struct _SkHistoryPage
{
  SkPage parent_instance;

  GtkStack *stack;
  GtkListBox *list;
  GtkWidget *more_button;

  SkStore *store;
  guint n_rows;
  gint64 newest_id;
};

G_DEFINE_FINAL_TYPE (SkHistoryPage, sk_history_page, SK_TYPE_PAGE)

static char *
describe_game (const SkResult *result, const SkGameUi *ui)
{
  const SkMode *mode = ui != NULL ? sk_game_find_mode (ui->game, result->mode) : NULL;
  GString *line = g_string_new (ui != NULL ? _ (ui->game->title) : result->game);

  if (mode != NULL && (ui->game->n_modes > 1 || mode->is_new))
    sk_wording_append (line, _ (mode->title));
  return g_string_free (line, FALSE);
}

static char *
describe_time (gint64 time)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (time);

  /* Translators: when a match ended, in the format of g_date_time_format(). */
  return moment != NULL ? g_date_time_format (moment, _ ("%-d %b %Y, %H:%M")) : NULL;
}

static char *
describe_match (const SkResult *result, const SkMode *mode)
{
  g_autofree char *time = describe_time (result->finished_at);
  g_autofree char *reason = sk_outcome_explain (result);
  GString *line = g_string_new (NULL);

  /* The ranking of a party lists its computers. */
  for (int seat = 0; seat < result->n_seats; seat++)
    if (mode == NULL || !mode->is_new || result->levels[seat] == SK_LEVEL_HUMAN)
      sk_text_append (line, ", ", result->names[seat]);
  sk_wording_append (line, reason);
  sk_wording_append (line, result->outcome == SK_OUTCOME_WATCHED ? _ ("You watched") : NULL);
  sk_wording_append (line, time);
  return g_string_free (line, FALSE);
}

static GtkWidget *
create_outcome (const SkResult *result, const SkGameUi *ui)
{
  g_autofree char *place = sk_outcome_describe_place (result);
  g_autofree char *text =
      result->outcome == SK_OUTCOME_SCORED
              || (result->outcome == SK_OUTCOME_WATCHED && ui != NULL && ui->game->keeps_scores)
          ? g_strdup_printf (ngettext ("%d Point", "%d Points", result->score), result->score)
          : sk_outcome_get_title (result);
  GtkWidget *label = sk_label_new (place != NULL ? place : text, "heading");

  if (result->outcome == SK_OUTCOME_WON)
    gtk_widget_add_css_class (label, "success");
  return label;
}

/* Its rows are made when it is first opened. */
static void
on_ranking_expanded (GtkExpander *expander, GParamSpec *property, const SkResult *result)
{
  if (gtk_expander_get_child (expander) == NULL)
    gtk_expander_set_child (expander, sk_ranking_view_new (result, NULL));
}

static void
free_result (gpointer result, GClosure *closure)
{
  sk_result_unref (result);
}

static GtkWidget *
add_ranking (GtkWidget *row, const SkResult *result)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *expander = gtk_expander_new (_ ("Ranking"));

  g_signal_connect_data (expander, "notify::expanded", G_CALLBACK (on_ranking_expanded),
                         sk_result_copy (result), free_result, 0);
  gtk_widget_add_css_class (expander, "history-ranking");
  gtk_box_append (GTK_BOX (box), row);
  gtk_box_append (GTK_BOX (box), expander);
  return box;
}

static GtkWidget *
create_match_row (SkReplayStore *replays, const SkResult *result)
{
  const SkGameUi *ui = sk_game_ui_find (result->game, result->mode);
  const SkMode *mode = ui != NULL ? sk_game_find_mode (ui->game, result->mode) : NULL;
  g_autofree char *title = describe_game (result, ui);
  g_autofree char *subtitle = describe_match (result, mode);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (texts, create_outcome (result, ui));
  gtk_box_append (texts, sk_label_new (title, NULL));
  gtk_box_append (texts, sk_label_new (subtitle, "small-print"));
  gtk_box_append (row, sk_cover_thumbnail_new (ui, mode));
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_box_append (row, sk_replay_button_new (replays, result));
  gtk_widget_add_css_class (GTK_WIDGET (row), "history-row");
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                       mode != NULL && mode->is_new ? add_ranking (GTK_WIDGET (row), result)
                                                    : GTK_WIDGET (row),
                       "activatable", FALSE, NULL);
}

static GtkWidget *
create_row (SkReplayStore *replays, const SkResult *result)
{
  g_autofree char *time = describe_time (result->finished_at);

  if (g_str_equal (result->game, SK_CUP_RESULT))
    return sk_cup_result_row_new (result, time);
  return create_match_row (replays, result);
}

static gint64
get_newest_id (SkStore *store)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (store);

  return history->len > 0 ? ((const SkResult *) history->pdata[0])->id : 0;
}

static GtkWidget *
create_past_party_row (const SkArchiveEntry *entry)
{
  g_autofree char *time = describe_time (entry->time);

  return sk_past_party_row_new (entry, time);
}

/* Of a cup that the first release stored, there is only the result. */
static gboolean
is_in_archive (const SkResult *result, const GList *entries)
{
  if (!g_str_equal (result->game, SK_CUP_RESULT))
    return FALSE;
  for (const GList *item = entries; item != NULL; item = item->next)
    {
      const SkArchiveEntry *entry = item->data;

      if (entry->is_cup && entry->time >= result->finished_at - SAME_MOMENT
          && entry->time <= result->finished_at + SAME_MOMENT)
        return TRUE;
    }
  return FALSE;
}

/* A party stands above its last match, which the host's clock may date a little earlier. */
static gboolean
is_later (const SkArchiveEntry *entry, const SkResult *result)
{
  return result == NULL || entry->time >= result->finished_at - SAME_MOMENT;
}

/* Adds the rows from @first on, of the results and the archive together. */
static void
fill (SkHistoryPage *self, guint first)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (self->store);
  g_autoptr (GList) entries = sk_archive_list (sk_store_get_archive (self->store));
  const GList *entry = entries;
  guint index = 0;
  guint row = 0;

  while (row < self->n_rows && (entry != NULL || index < history->len))
    {
      const SkResult *result = index < history->len ? history->pdata[index] : NULL;

      if (entry != NULL && is_later (entry->data, result))
        {
          if (row++ >= first)
            gtk_list_box_append (self->list, create_past_party_row (entry->data));
          entry = entry->next;
          continue;
        }
      if (!is_in_archive (result, entries) && row++ >= first)
        gtk_list_box_append (self->list, create_row (sk_store_get_replays (self->store), result));
      index++;
    }
  gtk_widget_set_visible (self->more_button, entry != NULL || index < history->len);
  gtk_stack_set_visible_child_name (self->stack, row > 0 ? "list" : "empty");
}

static void
refill (SkHistoryPage *self)
{
  sk_widget_empty (GTK_WIDGET (self->list));
  fill (self, 0);
}

static void
on_store_changed (SkHistoryPage *self)
{
  /* The store also speaks up when it has only read its file again. New rows would then take the
   * focus, or a click, from the old ones for nothing. */
  if (self->newest_id == get_newest_id (self->store))
    return;

  self->newest_id = get_newest_id (self->store);
  refill (self);
}

static void
show_more (SkHistoryPage *self)
{
  self->n_rows += ROWS_AT_A_TIME;
  fill (self, self->n_rows - ROWS_AT_A_TIME);
}

static void
sk_history_page_dispose (GObject *object)
{
  g_clear_object (&SK_HISTORY_PAGE (object)->store);
  G_OBJECT_CLASS (sk_history_page_parent_class)->dispose (object);
}

static void
sk_history_page_class_init (SkHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_history_page_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/history/history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, more_button);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
sk_history_page_init (SkHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SkPage *
sk_history_page_new (SkStore *store)
{
  SkHistoryPage *self = g_object_new (SK_TYPE_HISTORY_PAGE, NULL);

  self->store = g_object_ref (store);
  self->newest_id = get_newest_id (store);
  g_signal_connect_object (store, "changed", G_CALLBACK (on_store_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_store_get_archive (store), "changed", G_CALLBACK (refill), self,
                           G_CONNECT_SWAPPED);
  show_more (self);
  sk_archive_refresh (sk_store_get_archive (store));
  sk_replay_store_refresh (sk_store_get_replays (store));
  return SK_PAGE (self);
}
