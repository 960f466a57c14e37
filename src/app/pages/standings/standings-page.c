/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/standings/standings-page.h"

#include "app/pages/cup/art.h"
#include "app/pages/standings/awards-view.h"
#include "app/pages/standings/export.h"
#include "app/pages/standings/result-row.h"
#include "app/pages/standings/standings-view.h"
#include "app/pages/standings/wording.h"
#include "app/widgets/columns.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "core/object.h"

#define RESULTS_AT_A_TIME 20
#define TROPHY_SIZE 72
#define HALF_WIDTH 360

struct _SkStandingsPage
{
  SkPage parent_instance;

  GtkBox *stage;
  GtkBox *lettering;
  GtkLabel *headline;
  GtkLabel *caption;
  GtkWidget *halves;
  AdwBin *table;
  GtkLabel *rule;
  AdwBin *awards;
  GtkWidget *results_box;
  GtkListBox *results;
  GtkWidget *more_button;

  SkStandingsModel *model;
  SkAlerts *alerts;
  /* NULL for a past party, which has a @host_name instead. */
  SkSession *session;
  char *host_name;
  guint n_results_shown;
};

G_DEFINE_FINAL_TYPE (SkStandingsPage, sk_standings_page, SK_TYPE_PAGE)

static const char *
get_host_name (SkStandingsPage *self)
{
  if (self->session == NULL)
    return self->host_name;
  return sk_session_is_connected (self->session)
             ? sk_client_get_host_name (sk_session_get_client (self->session))
             : "";
}

static void
show_more (SkStandingsPage *self)
{
  const GArray *results = sk_standings_model_get (self->model)->results;
  guint end = MIN (self->n_results_shown + RESULTS_AT_A_TIME, results->len);

  while (self->n_results_shown < end)
    gtk_list_box_append (self->results,
                         sk_party_result_row_new (&g_array_index (
                             results, SkPartyResult, results->len - ++self->n_results_shown)));
  gtk_widget_set_visible (self->more_button, end < results->len);
}

static void
update (SkStandingsPage *self)
{
  const SkStandings *standings = sk_standings_model_get (self->model);
  g_autofree char *headline = sk_standings_describe_leaders (standings, self->session == NULL);
  g_autofree char *caption = sk_standings_describe_party (standings, get_host_name (self));
  guint n_wanted = MIN (self->n_results_shown, standings->results->len);

  gtk_label_set_text (self->headline, headline);
  sk_label_show (self->caption, caption);
  gtk_widget_set_visible (self->results_box, standings->n_played > 0);

  sk_widget_empty (GTK_WIDGET (self->results));
  self->n_results_shown = 0;
  do
    show_more (self);
  while (self->n_results_shown < n_wanted);
}

static void
export_picture (GtkWidget *widget, const char *action, GVariant *target)
{
  SkStandingsPage *self = SK_STANDINGS_PAGE (widget);

  sk_standings_export_picture (sk_standings_model_get (self->model),
                               gtk_label_get_text (self->headline),
                               gtk_label_get_text (self->caption), self->alerts);
}

static void
export_csv (GtkWidget *widget, const char *action, GVariant *target)
{
  SkStandingsPage *self = SK_STANDINGS_PAGE (widget);

  sk_standings_export_csv (sk_standings_model_get (self->model), self->alerts);
}

static void
sk_standings_page_dispose (GObject *object)
{
  SkStandingsPage *self = SK_STANDINGS_PAGE (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  g_clear_object (&self->alerts);
  g_clear_pointer (&self->host_name, g_free);
  G_OBJECT_CLASS (sk_standings_page_parent_class)->dispose (object);
}

static void
sk_standings_page_class_init (SkStandingsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_standings_page_dispose;
  gtk_widget_class_install_action (widget_class, "standings.export-picture", NULL, export_picture);
  gtk_widget_class_install_action (widget_class, "standings.export-csv", NULL, export_csv);
  g_type_ensure (SK_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/standings/standings-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, lettering);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, headline);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, caption);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, halves);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, table);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, rule);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, awards);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, results_box);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, results);
  gtk_widget_class_bind_template_child (widget_class, SkStandingsPage, more_button);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
sk_standings_page_init (SkStandingsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_cup_stage_put_behind (self->stage);
  sk_box_make_pair (self->halves, HALF_WIDTH, 18);
  gtk_box_prepend (self->lettering, sk_cup_trophy_new (TROPHY_SIZE));
  gtk_label_set_text (self->rule, sk_standings_describe_rule ());
}

static SkPage *
create_page (SkStandingsModel *model, SkSession *session, const char *host_name, SkAlerts *alerts)
{
  SkStandingsPage *self = g_object_new (SK_TYPE_STANDINGS_PAGE, NULL);
  GtkWidget *awards = sk_awards_view_new (model);

  self->model = g_object_ref (model);
  self->alerts = g_object_ref (alerts);
  self->session = session;
  self->host_name = g_strdup (host_name);
  adw_bin_set_child (self->table, sk_standings_view_new (model));
  adw_bin_set_child (self->awards, awards);
  g_object_bind_property (awards, "visible", self->awards, "visible", G_BINDING_SYNC_CREATE);
  sk_signal_follow (model, "changed", update, self);
  update (self);
  return SK_PAGE (self);
}

SkPage *
sk_standings_page_new (SkSession *session, SkAlerts *alerts)
{
  return create_page (sk_session_get_standings (session), session, NULL, alerts);
}

SkPage *
sk_standings_page_new_for_past (const SkArchiveEntry *entry, SkAlerts *alerts)
{
  g_autoptr (SkStandingsModel) model = sk_party_archive_open_standings (entry);

  return create_page (model, NULL, entry->title, alerts);
}

gboolean
sk_standings_page_is_past (SkStandingsPage *self)
{
  return self->session == NULL;
}
