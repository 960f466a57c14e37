/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/monitor/monitor-page.h"

#include "app/pages/monitor/guest-row.h"
#include "app/pages/monitor/log-view.h"
#include "app/pages/monitor/naval-switch.h"
#include "app/profile.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap-layout.h"
#include "app/wording.h"

#include <glib/gi18n.h>

#define MOST_ROWS 100

struct _SkMonitorPage
{
  AdwBin parent_instance;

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
  GtkWidget *summary;
  GtkBox *rules;
  GtkSwitch *chat_switch;
  GtkSwitch *clock_switch;
  GtkSwitch *cup_switch;
  GtkWidget *lift_button;
  GtkWidget *lists;
  GtkLabel *players_title;
  GtkListBox *players;
  GtkLabel *matches_title;
  GtkListBox *matches;
  SkLogView *log_view;

  SkHosting *hosting;
  guint16 port;
};

G_DEFINE_FINAL_TYPE (SkMonitorPage, sk_monitor_page, ADW_TYPE_BIN)

static GtkWidget *
create_match_row (gpointer item, gpointer user_data)
{
  JsonObject *entry = sk_roster_item_get_entry (item);
  g_autofree char *players = sk_wording_list_players (entry);
  g_autofree char *game = sk_wording_describe_entry (entry);

  return sk_row_new (NULL, players, game);
}

static void
on_roster_changed (SkMonitorPage *self, SkRoster *roster)
{
  guint n_players = g_list_model_get_n_items (sk_roster_get_list (roster, SK_ROSTER_PLAYERS));
  guint n_matches = g_list_model_get_n_items (sk_roster_get_list (roster, SK_ROSTER_MATCHES));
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
  g_autofree char *address = sk_hosting_dup_address (self->hosting);
  g_autofree char *fingerprint =
      g_strdup_printf (_ ("Fingerprint: %s"), sk_host_get_fingerprint (host));

  gtk_label_set_text (self->address, address != NULL ? address : _ ("No Network"));
  gtk_label_set_text (self->fingerprint, fingerprint);
  gtk_widget_set_visible (self->copy_button, address != NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->copy_button), "s",
                                    address != NULL ? address : "");
}

static void
show_rules (SkMonitorPage *self)
{
  SkHouseRules rules = sk_hosting_get_rules (self->hosting);

  gtk_switch_set_active (self->chat_switch, !rules.is_chat_off);
  gtk_switch_set_active (self->clock_switch, rules.has_turn_clock);
  gtk_switch_set_active (self->cup_switch, !rules.reserves_cups);
  gtk_widget_set_visible (self->lift_button, rules.has_bans);
}

static void
on_switched (SkMonitorPage *self, GParamSpec *property, GtkSwitch *changed)
{
  SkHouseRules rules = sk_hosting_get_rules (self->hosting);

  if (changed == self->chat_switch)
    rules.is_chat_off = !gtk_switch_get_active (changed);
  else if (changed == self->cup_switch)
    rules.reserves_cups = !gtk_switch_get_active (changed);
  else
    rules.has_turn_clock = gtk_switch_get_active (changed);
  sk_hosting_set_rules (self->hosting, rules);
}

static void
lift_bans (SkMonitorPage *self)
{
  SkHouseRules rules = sk_hosting_get_rules (self->hosting);

  rules.has_bans = FALSE;
  sk_hosting_set_rules (self->hosting, rules);
}

static GtkSwitch *
add_rule (SkMonitorPage *self, const char *title, const char *explanation)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  sk_widget_set_name (toggle, title);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (on_switched), self);
  gtk_box_append (GTK_BOX (texts), sk_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (texts), sk_label_new (explanation, "caption"));
  gtk_box_append (GTK_BOX (row), texts);
  gtk_box_append (GTK_BOX (row), toggle);
  gtk_box_prepend (self->rules, row);
  return GTK_SWITCH (toggle);
}

static void
on_hosting_changed (SkMonitorPage *self)
{
  SkHost *host = sk_hosting_get_host (self->hosting);

  gtk_stack_set_visible_child (self->stack, host != NULL ? self->running : self->stopped);
  if (host != NULL)
    show_address (self, host);
  show_rules (self);
}

static void
start (SkMonitorPage *self)
{
  const char *password = gtk_editable_get_text (self->password_entry);
  const SkHostOptions options = {
    .name = sk_profile_get_name (),
    .password = *password != '\0' ? password : NULL,
  };

  sk_hosting_start (self->hosting, self->port, &options);
}

static void
sk_monitor_page_dispose (GObject *object)
{
  g_clear_object (&SK_MONITOR_PAGE (object)->hosting);
  G_OBJECT_CLASS (sk_monitor_page_parent_class)->dispose (object);
}

static void
sk_monitor_page_class_init (SkMonitorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_monitor_page_dispose;

  g_type_ensure (SK_TYPE_LOG_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/monitor/monitor-page.ui");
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
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SkMonitorPage, lists);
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
  gtk_widget_set_layout_manager (self->summary, sk_wrap_layout_new (280, 2, 12));
  gtk_widget_set_layout_manager (self->lists, sk_wrap_layout_new (280, 2, 16));
  self->cup_switch = add_rule (self, _ ("Allow Cups"), _ ("Guests may open a Party Cup"));
  self->clock_switch =
      add_rule (self, _ ("Turn Clock"), _ ("In new matches, stalling for a minute loses"));
  self->chat_switch = add_rule (self, _ ("Allow Chat"), _ ("In the lobby and in matches"));
  sk_profile_bind_name (self->name_entry);
}

SkMonitorPage *
sk_monitor_page_new (SkHosting *hosting, guint16 port)
{
  SkMonitorPage *self = g_object_new (SK_TYPE_MONITOR_PAGE, NULL);
  SkRoster *roster = sk_hosting_get_roster (hosting);
  SkNavalHosting *naval = sk_hosting_get_naval (hosting);

  self->hosting = g_object_ref (hosting);
  self->port = port;
  adw_bin_set_child (self->naval_on_form, sk_naval_switch_new (naval, self->password_entry));
  adw_bin_set_child (self->naval_in_rules, sk_naval_switch_new (naval, NULL));
  sk_log_view_set_log (self->log_view, sk_hosting_get_log (hosting));
  sk_list_bind (self->players, sk_roster_get_list (roster, SK_ROSTER_PLAYERS), MOST_ROWS,
                sk_guest_row_new, hosting);
  sk_list_bind (self->matches, sk_roster_get_list (roster, SK_ROSTER_MATCHES), MOST_ROWS,
                create_match_row, self);

  g_signal_connect_object (hosting, "changed", G_CALLBACK (on_hosting_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (roster, "changed", G_CALLBACK (on_roster_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (hosting, "rules-changed", G_CALLBACK (show_rules), self,
                           G_CONNECT_SWAPPED);
  on_hosting_changed (self);
  on_roster_changed (self, roster);
  return self;
}
