/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/statistics-page.h"

#include "app/pages/progress/statistics-view.h"
#include "app/widgets/game-chooser.h"
#include "app/widgets/parts.h"
#include "client/progress/daily.h"
#include "core/object.h"

#include <glib/gi18n.h>

struct _SkStatisticsPage
{
  SkPage parent_instance;

  SkChooser *games;
  AdwBin *body;

  SkStore *store;
  guint n_results;
};

G_DEFINE_FINAL_TYPE (SkStatisticsPage, sk_statistics_page, SK_TYPE_PAGE)

static GtkWidget *
create_empty_view (void)
{
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "skirmish-plot-symbolic", "title",
                       _ ("Nothing to Plot Yet"), "description",
                       _ ("Finish a game, and see here how you get better."), "vexpand", TRUE,
                       NULL);
}

static void
show_statistics (SkStatisticsPage *self)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (self->store);
  const char *game = sk_chooser_get_id (self->games);
  g_autoptr (SkStatistics) statistics = NULL;
  int streak = game == NULL ? sk_daily_get_record (history, NULL, 0).longest_streak : 0;
  GDate today;

  g_date_clear (&today, 1);
  g_date_set_time_t (&today, time (NULL));
  statistics = sk_statistics_new (history, game, &today);
  self->n_results = history->len;
  adw_bin_set_child (self->body, sk_outcomes_count (&statistics->total) > 0
                                     ? sk_statistics_view_new (statistics, streak)
                                     : create_empty_view ());
}

/* The store also speaks up when it has only read its file again. */
static void
on_store_changed (SkStatisticsPage *self)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (self->store);

  if (history->len != self->n_results)
    show_statistics (self);
}

static void
sk_statistics_page_dispose (GObject *object)
{
  g_clear_object (&SK_STATISTICS_PAGE (object)->store);
  G_OBJECT_CLASS (sk_statistics_page_parent_class)->dispose (object);
}

static void
sk_statistics_page_class_init (SkStatisticsPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_statistics_page_dispose;
}

static void
sk_statistics_page_init (SkStatisticsPage *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 14);

  self->games = sk_game_chooser_new (NULL, 0);
  self->body = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->games));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->body));
  g_object_set (self, "title", _ ("Statistics"), "child", sk_scrolled_column_new (content, 1000),
                NULL);
  sk_signal_follow (self->games, "changed", show_statistics, self);
}

SkPage *
sk_statistics_page_new (SkStore *store)
{
  SkStatisticsPage *self = g_object_new (SK_TYPE_STATISTICS_PAGE, NULL);

  self->store = g_object_ref (store);
  sk_signal_follow (store, "changed", on_store_changed, self);
  show_statistics (self);
  return SK_PAGE (self);
}
