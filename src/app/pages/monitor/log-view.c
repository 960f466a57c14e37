/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/monitor/log-view.h"

#include "app/widgets/parts.h"
#include "client/server-log.h"

#include <glib/gi18n.h>

#define KIND(kind) (1U << (kind))

static const struct
{
  const char *title;
  guint kinds;
} filters[] = {
  { N_ ("Everything"), G_MAXUINT },
  { N_ ("Connections"), KIND (SK_EVENT_SERVER) | KIND (SK_EVENT_CONNECTION) },
  { N_ ("Games"), KIND (SK_EVENT_MATCH) | KIND (SK_EVENT_MOVE) },
  { N_ ("Chat"), KIND (SK_EVENT_CHAT) },
  { N_ ("Refusals"), KIND (SK_EVENT_REFUSAL) },
};

struct _SkLogView
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkDropDown *kinds;
  GtkListView *list;
  GtkAdjustment *scroll;
  GtkWidget *placeholder;

  GtkFilterListModel *shown;
};

G_DEFINE_FINAL_TYPE (SkLogView, sk_log_view, ADW_TYPE_BIN)

static gboolean
is_wanted (gpointer item, gpointer user_data)
{
  const SkLogLine *line = item;
  const SkLogView *self = user_data;
  guint chosen = MIN (gtk_drop_down_get_selected (self->kinds), G_N_ELEMENTS (filters) - 1);
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (self->search), -1);
  g_autofree char *text = g_utf8_casefold (line->text, -1);

  return (filters[chosen].kinds & KIND (line->kind)) && strstr (text, g_strstrip (wanted)) != NULL;
}

static void
on_filter_changed (SkLogView *self)
{
  if (self->shown != NULL)
    gtk_filter_changed (gtk_filter_list_model_get_filter (self->shown),
                        GTK_FILTER_CHANGE_DIFFERENT);
}

static void
on_lines_changed (SkLogView *self)
{
  gboolean is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->shown)) == 0;

  gtk_widget_set_visible (self->placeholder, is_empty);
  /* The list holds on to the line that was on top, and would hide the newer ones above it. */
  if (!is_empty && gtk_adjustment_get_value (self->scroll) < 1)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

static void
set_up_row (SkLogView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *time = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (time, "dim-label");
  gtk_box_append (GTK_BOX (row), time);
  gtk_box_append (GTK_BOX (row), sk_label_new (NULL, NULL));
  gtk_list_item_set_child (item, row);
  gtk_list_item_set_activatable (item, FALSE);
}

static void
bind_row (SkLogView *self, GtkListItem *item)
{
  const SkLogLine *line = gtk_list_item_get_item (item);
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *text = gtk_widget_get_last_child (row);
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (line->time);
  g_autofree char *time = g_date_time_format (moment, "%T");

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (row)), time);
  gtk_label_set_text (GTK_LABEL (text), line->text);
  gtk_widget_set_css_classes (
      text, (const char *[]){ line->kind == SK_EVENT_REFUSAL ? "warning" : NULL, NULL });
}

static void
sk_log_view_class_init (SkLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/monitor/log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkLogView, search);
  gtk_widget_class_bind_template_child (widget_class, SkLogView, kinds);
  gtk_widget_class_bind_template_child (widget_class, SkLogView, list);
  gtk_widget_class_bind_template_child (widget_class, SkLogView, scroll);
  gtk_widget_class_bind_template_child (widget_class, SkLogView, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
sk_log_view_init (SkLogView *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (filters); i++)
    gtk_string_list_append (titles, _ (filters[i].title));
  sk_widget_set_name (GTK_WIDGET (self->kinds), _ ("Kind of Event"));
  gtk_drop_down_set_model (self->kinds, G_LIST_MODEL (titles));
}

void
sk_log_view_set_log (SkLogView *self, GListModel *log)
{
  GtkFilter *filter = GTK_FILTER (gtk_custom_filter_new (is_wanted, self, NULL));
  g_autoptr (GtkNoSelection) selection = NULL;

  self->shown = gtk_filter_list_model_new (g_object_ref (log), filter);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->shown));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  g_signal_connect_object (selection, "items-changed", G_CALLBACK (on_lines_changed), self,
                           G_CONNECT_SWAPPED);
  on_lines_changed (self);
}
