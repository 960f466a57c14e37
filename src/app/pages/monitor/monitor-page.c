/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/monitor/monitor-page.h"

#include "app/naval/naval-switch.h"
#include "app/pages/monitor/guest-row.h"
#include "app/pages/monitor/log-view.h"
#include "app/widgets/name-entry.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define MOST_ROWS 100

struct _SkMonitorPage
{
  SkPage parent_instance;

  GtkWidget *lists;
  GtkWidget *summary;
  GtkStack *stack;
  GtkWidget *stopped;
  GtkEditable *name_entry;
  GtkEditable *password_entry;
  AdwBin *naval_on_form;
  AdwBin *naval_in_rules;
  GtkWidget *running;
  GtkLabel *address;
  GtkLabel *fingerprint;
  GtkWidget *copy_button;
  GtkBox *rules;
  GtkWidget *lift_button;
  GtkLabel *players_title;
  GtkListBox *players;
  GtkLabel *matches_title;
  GtkListBox *matches;
  SkLogView *log_view;

  SkSessionManager *sessions;
  SkEmbeddedServer *server;
};

G_DEFINE_FINAL_TYPE (SkMonitorPage, sk_monitor_page, SK_TYPE_PAGE)

static GtkWidget *
create_match_row (gpointer item, gpointer user_data)
{
  const SkMatchEntry *entry = &sk_roster_item_get_entry (item)->match;
  g_autofree char *players = sk_wording_list_players (entry);
  g_autofree char *game = sk_wording_describe_setup (&entry->setup);

  return sk_row_new (NULL, players, game);
}

static void
on_roster_changed (SkMonitorPage *self, SkRoster *roster)
{
  guint n_players = sk_roster_count (roster, SK_LIST_PLAYERS);
  guint n_matches = sk_roster_count (roster, SK_LIST_MATCHES);
  g_autofree char *players =
      g_strdup_printf (ngettext ("%u Player", "%u Players", n_players), n_players);
  g_autofree char *matches =
      g_strdup_printf (ngettext ("%u Match", "%u Matches", n_matches), n_matches);

  gtk_label_set_text (self->players_title, players);
  gtk_label_set_text (self->matches_title, matches);
}

static void
show_address (SkMonitorPage *self, SkHost *host)
{
  const char *address =
      sk_host_addresses_get_addresses (sk_embedded_server_get_addresses (self->server))[0];
  g_autofree char *fingerprint =
      g_strdup_printf (_ ("Fingerprint: %s"), sk_host_get_fingerprint (host));

  gtk_label_set_text (self->address, address != NULL ? address : _ ("No Network"));
  gtk_label_set_text (self->fingerprint, fingerprint);
  gtk_widget_set_visible (self->copy_button, address != NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->copy_button), "s",
                                    address != NULL ? address : "");
}

static void
lift_bans (SkMonitorPage *self)
{
  sk_embedded_server_lift_bans (self->server);
}

static void
add_rule (SkMonitorPage *self, const char *property, const char *title, const char *explanation)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  sk_widget_set_name (toggle, title);
  g_object_bind_property (self->server, property, toggle, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (texts), sk_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (texts), sk_label_new (explanation, "caption"));
  gtk_box_append (GTK_BOX (row), texts);
  gtk_box_append (GTK_BOX (row), toggle);
  gtk_box_prepend (self->rules, row);
}

static void
on_server_changed (SkMonitorPage *self)
{
  SkHost *host = sk_embedded_server_get_host (self->server);

  gtk_stack_set_visible_child (self->stack, host != NULL ? self->running : self->stopped);
  if (host != NULL)
    show_address (self, host);
}

static void
start (SkMonitorPage *self)
{
  const char *password = gtk_editable_get_text (self->password_entry);

  sk_session_manager_serve (self->sessions, *password != '\0' ? password : NULL);
}

static void
sk_monitor_page_class_init (SkMonitorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_LOG_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/monitor/monitor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, lists);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, stopped);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, password_entry);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, naval_on_form);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, naval_in_rules);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, running);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, address);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, fingerprint);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, players_title);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, players);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, matches_title);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, matches);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, log_view);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, rules);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, lift_button);
  gtk_widget_class_bind_template_callback (widget_class, lift_bans);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
sk_monitor_page_init (SkMonitorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_box_make_pair (self->lists, 280, 16);
  sk_box_make_pair (self->summary, 280, 12);
}

SkPage *
sk_monitor_page_new (SkSessionManager *sessions)
{
  SkMonitorPage *self = g_object_new (SK_TYPE_MONITOR_PAGE, NULL);
  SkEmbeddedServer *server = sk_session_manager_get_server (sessions);
  SkRoster *roster = sk_embedded_server_get_roster (server);
  SkNavalHosting *naval = sk_embedded_server_get_naval (server);

  self->sessions = sessions;
  self->server = server;
  sk_name_entry_bind (self->name_entry, sessions);
  add_rule (self, "allows-cups", _ ("Allow Cups"), _ ("Guests may open a Party Cup"));
  add_rule (self, "has-turn-clock", _ ("Turn Clock"),
            _ ("In new matches, stalling for a minute loses"));
  add_rule (self, "allows-chat", _ ("Allow Chat"), _ ("In the lobby and in matches"));
  g_object_bind_property (server, "has-bans", self->lift_button, "visible", G_BINDING_SYNC_CREATE);
  adw_bin_set_child (self->naval_on_form, sk_naval_switch_new (naval, self->password_entry));
  adw_bin_set_child (self->naval_in_rules, sk_naval_switch_new (naval, NULL));

  sk_log_view_set_log (self->log_view, sk_embedded_server_get_log (server));
  sk_list_bind (self->players, sk_roster_get_list (roster, SK_LIST_PLAYERS), MOST_ROWS,
                sk_guest_row_new, server);
  sk_list_bind (self->matches, sk_roster_get_list (roster, SK_LIST_MATCHES), MOST_ROWS,
                create_match_row, self);
  sk_signal_follow (server, "notify::running", on_server_changed, self);
  sk_signal_follow (server, "addresses-changed", on_server_changed, self);
  sk_signal_follow (roster, "changed", on_roster_changed, self);
  on_server_changed (self);
  on_roster_changed (self, roster);
  return SK_PAGE (self);
}
