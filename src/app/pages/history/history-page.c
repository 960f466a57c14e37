/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/history/history-page.h"

#include "app/pages/history/history-filter.h"
#include "app/pages/history/history-row.h"
#include "app/widgets/parts.h"
#include "client/cup-model.h"
#include "store/archive.h"

#define ROWS_AT_A_TIME 40
/* In seconds: how far apart the result of a cup and its entry in the archive may be dated. */
#define SAME_MOMENT 2

struct _SkHistoryPage
{
  SkPage parent_instance;

  GtkStack *stack;
  SkHistoryFilter *filter;
  GtkListBox *list;
  GtkWidget *more_button;
  GtkWidget *nothing_found;

  SkStore *store;
  guint n_rows;
  gint64 newest_id;
};

G_DEFINE_FINAL_TYPE (SkHistoryPage, sk_history_page, SK_TYPE_PAGE)

static gint64
get_newest_id (SkStore *store)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (store);

  return history->len > 0 ? ((const SkResult *) history->pdata[0])->id : 0;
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
          if (sk_history_filter_takes_entry (self->filter, entry->data) && row++ >= first)
            gtk_list_box_append (self->list, sk_history_row_new_for_entry (entry->data));
          entry = entry->next;
          continue;
        }
      if (sk_history_filter_takes_result (self->filter, result) && !is_in_archive (result, entries)
          && row++ >= first)
        gtk_list_box_append (self->list,
                             sk_history_row_new (sk_store_get_replays (self->store), result));
      index++;
    }
  gtk_widget_set_visible (self->more_button, entry != NULL || index < history->len);
  gtk_widget_set_visible (GTK_WIDGET (self->list), row > 0);
  gtk_widget_set_visible (self->nothing_found, row == 0);
  gtk_stack_set_visible_child_name (self->stack,
                                    entries != NULL || history->len > 0 ? "list" : "empty");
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
on_filter_changed (SkHistoryPage *self)
{
  self->n_rows = ROWS_AT_A_TIME;
  refill (self);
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
  g_type_ensure (SK_TYPE_HISTORY_FILTER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/history/history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, filter);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryPage, nothing_found);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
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
