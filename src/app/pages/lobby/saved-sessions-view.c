/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/saved-sessions-view.h"

#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "client/party-finder.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define MOST_NAMES 4
#define COLUMN_WIDTH 220

static char *
list_names (const char *const *names)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; names[i] != NULL && i <= MOST_NAMES; i++)
    sk_text_append (list, ", ", i < MOST_NAMES ? names[i] : "…");
  return g_string_free (list, FALSE);
}

static char *
describe (const SkSavedSession *saved)
{
  const SkJournalSummary *summary = saved->summary;
  GString *line = g_string_new (NULL);
  g_autofree char *time = g_date_time_format (saved->saved_at, _ ("%-d %b %Y, %H:%M"));
  g_autofree char *round =
      g_strdup_printf (_ ("Round %d of %d"), summary->round, summary->n_rounds);
  g_autofree char *names =
      list_names ((const char *const *) (saved->is_party ? summary->guests : summary->own_names));

  if (saved->is_party && summary->has_cup)
    sk_wording_append (line, _ ("Party Cup"));
  if (summary->has_cup)
    sk_wording_append (line, round);
  if (saved->is_party || g_strv_length (summary->own_names) > 1)
    sk_wording_append (line, names);
  else if (!summary->has_cup && summary->computer != SK_LEVEL_HUMAN)
    sk_wording_append (line, sk_level_get_title (summary->computer));
  sk_wording_append (line, time);
  return g_string_free (line, FALSE);
}

static char *
dup_title (const SkSavedSession *saved)
{
  if (saved->is_party)
    return g_strdup (saved->summary->was_stopped ? _ ("The party that you hosted")
                                                 : _ ("Your party was cut short"));
  if (saved->summary->has_cup || saved->summary->setup.game == NULL)
    return g_strdup (_ ("Party Cup"));
  return sk_wording_describe_setup (&saved->summary->setup);
}

static GtkWidget *
create_buttons (const SkSavedSession *saved, const char *title, gboolean is_suggested)
{
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);
  GtkWidget *go_on = sk_button_new (saved->is_party ? _ ("Resume the Party") : _ ("Continue"),
                                    saved->is_party ? "win.resume-party" : "win.continue",
                                    g_variant_new_string (saved->name));
  GtkWidget *discard = sk_icon_button_new ("user-trash-symbolic", _ ("Discard"),
                                           "win.discard-saved", g_variant_new_string (saved->name));
  GtkWidget *both[] = { go_on, discard };

  if (is_suggested)
    gtk_widget_add_css_class (go_on, "suggested-action");
  for (gsize i = 0; i < G_N_ELEMENTS (both); i++)
    {
      gtk_accessible_update_property (GTK_ACCESSIBLE (both[i]), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      title, -1);
      gtk_box_append (GTK_BOX (buttons), both[i]);
    }
  return buttons;
}

static GtkWidget *
create_row (const SkSavedSession *saved, gboolean is_suggested)
{
  g_autofree char *title = dup_title (saved);
  g_autofree char *subtitle = describe (saved);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *pair = g_object_new (GTK_TYPE_BOX, "margin-top", 8, "margin-bottom", 8, "margin-start",
                                  12, "margin-end", 8, NULL);

  gtk_box_append (GTK_BOX (texts), sk_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (texts), sk_label_new (subtitle, "small-print"));
  gtk_box_append (GTK_BOX (pair), texts);
  gtk_box_append (GTK_BOX (pair), create_buttons (saved, title, is_suggested));
  sk_box_make_pair (pair, COLUMN_WIDTH, 6);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", pair, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static SkSessionManager *
get_sessions (GtkWidget *list)
{
  return g_object_get_data (G_OBJECT (list), "sessions");
}

static gboolean
is_carried_on (SkSessionManager *sessions)
{
  g_autoptr (SkFoundHost) successor =
      sk_party_finder_dup_successor (sk_session_manager_get_party_finder (sessions));

  return successor != NULL;
}

/* A window is at one party at a time. To resume one that a guest carries on would split it. */
static void
update (GtkWidget *list)
{
  SkSessionManager *sessions = get_sessions (list);
  GListModel *model = sk_saved_sessions_get_list (sk_session_manager_get_saved (sessions));
  gboolean is_online = sk_session_manager_is_online (sessions)
                       || sk_embedded_server_is_running (sk_session_manager_get_server (sessions));

  sk_widget_empty (list);
  for (guint i = 0; i < g_list_model_get_n_items (model); i++)
    {
      g_autoptr (SkSavedSession) saved = g_list_model_get_item (model, i);
      gboolean is_suggested =
          gtk_widget_get_first_child (list) == NULL && !is_carried_on (sessions);

      if (!saved->is_party || !is_online)
        gtk_list_box_append (GTK_LIST_BOX (list), create_row (saved, is_suggested));
    }
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);
}

/* Most changes leave the rows as they are, and one of them may have the focus. */
static void
on_hosts_changed (GtkWidget *list)
{
  gpointer now = GINT_TO_POINTER (is_carried_on (get_sessions (list)));

  if (now == g_object_get_data (G_OBJECT (list), "carried-on"))
    return;
  g_object_set_data (G_OBJECT (list), "carried-on", now);
  update (list);
}

GtkWidget *
sk_saved_sessions_view_new (SkSessionManager *sessions)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  g_object_set_data_full (G_OBJECT (list), "sessions", g_object_ref (sessions), g_object_unref);
  g_signal_connect_object (sk_saved_sessions_get_list (sk_session_manager_get_saved (sessions)),
                           "items-changed", G_CALLBACK (update), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_session_manager_get_party (sessions), "notify::connected",
                           G_CALLBACK (update), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_session_manager_get_server (sessions), "notify::running",
                           G_CALLBACK (update), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_session_manager_get_party_finder (sessions), "changed",
                           G_CALLBACK (on_hosts_changed), list, G_CONNECT_SWAPPED);
  update (list);
  return list;
}
