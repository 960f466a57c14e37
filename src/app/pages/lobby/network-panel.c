/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/network-panel.h"

#include "app/naval/naval-notices.h"
#include "app/pages/lobby/hosting-row.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/object.h"
#include "core/text.h"
#include "net/certificate.h"
#include "net/discovery/discovery.h"

#include <glib/gi18n.h>

#define MOST_ROWS 24

struct _SkNetworkPanel
{
  AdwBin parent_instance;

  GtkWidget *header;
  GtkListBox *status;
  GtkWidget *offline_lists;
  GtkListBox *hosts;

  SkSession *party;
  SkEmbeddedServer *server;
  GListModel *found_hosts;
  GListModel *joinable;
};

G_DEFINE_FINAL_TYPE (SkNetworkPanel, sk_network_panel, ADW_TYPE_BIN)

static void
describe_host (AdwActionRow *row, GParamSpec *property, SkFoundHost *host)
{
  g_auto (GStrv) addresses = sk_found_host_dup_addresses (host);
  g_autoptr (GString) subtitle = g_string_new (NULL);
  guint n_players;
  gboolean locked;

  g_object_get (host, "players", &n_players, "locked", &locked, NULL);
  g_string_printf (subtitle, ngettext ("%u player", "%u players", n_players), n_players);
  sk_wording_append (subtitle, sk_found_host_get_machine (host));
  sk_wording_append (subtitle, locked ? _ ("Needs a password") : NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), sk_found_host_get_name (host));
  adw_action_row_set_subtitle (row, subtitle->str);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (adw_action_row_get_activatable_widget (row)),
                                    "s", addresses[0]);
}

static GtkWidget *
create_host_row (SkFoundHost *host)
{
  GtkWidget *row = sk_row_new ("skirmish-server-symbolic", "", NULL);

  sk_row_add_button (row, _ ("Join"), "win.join-address", g_variant_new_string (""));
  gtk_widget_add_css_class (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row)),
                            "suggested-action");
  g_signal_connect_object (host, "notify", G_CALLBACK (describe_host), row, G_CONNECT_SWAPPED);
  describe_host (ADW_ACTION_ROW (row), NULL, host);
  return row;
}

static GtkWidget *
create_joinable_row (gpointer item, gpointer user_data)
{
  return SK_IS_FOUND_HOST (item) ? create_host_row (item) : sk_naval_game_row_new (item);
}

static GtkWidget *
create_connection_row (SkClient *client)
{
  g_autofree char *title = sk_text_format (_ ("Connected to %s"), sk_client_get_host_name (client));
  g_autofree char *fingerprint =
      sk_certificate_dup_fingerprint (sk_client_get_certificate (client));
  g_autofree char *subtitle = g_strdup_printf (_ ("Fingerprint: %s"), fingerprint);
  GtkWidget *row = sk_row_new (NULL, title, subtitle);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             sk_button_new (_ ("Log _Off"), "win.log-off", NULL));
  return row;
}

static GtkWidget *
create_no_hosts_row (SkNetworkPanel *self)
{
  gboolean has_network;
  GtkWidget *row;

  if (!SK_IS_BROWSER (self->found_hosts))
    return sk_row_new ("skirmish-network-symbolic", _ ("Not looking for hosts"),
                       _ ("Discovery is off. You can still host, or join by address."));

  g_object_get (self->found_hosts, "has-network", &has_network, NULL);
  if (!has_network)
    return sk_row_new ("network-offline-symbolic", _ ("This computer is on no network"),
                       _ ("Connect to Wi-Fi or plug in a cable. Games at this window work "
                          "without one."));

  row = sk_row_new ("skirmish-network-symbolic", _ ("Nobody is hosting yet"),
                    _ ("If someone is, a firewall or guest Wi-Fi may be hiding them."));
  sk_row_add_button (row, _ ("Help"), "win.network-help", NULL);
  return row;
}

static gboolean
is_empty (GListModel *list)
{
  return g_list_model_get_n_items (list) == 0;
}

static void
fill (SkNetworkPanel *self)
{
  SkClient *client = sk_session_get_client (self->party);
  gboolean is_hosting = sk_embedded_server_is_running (self->server);
  gboolean is_offline = client == NULL && !is_hosting;

  gtk_widget_set_visible (self->header, is_offline);
  gtk_widget_set_visible (self->offline_lists, is_offline);

  sk_widget_empty (GTK_WIDGET (self->status));
  if (is_hosting)
    gtk_list_box_append (self->status, sk_hosting_row_new (self->server));
  if (sk_session_get_host_kind (self->party) == SK_HOST_KIND_REMOTE)
    gtk_list_box_append (self->status, create_connection_row (client));
  if (sk_session_get_host_kind (self->party) == SK_HOST_KIND_NAVAL_BATTLE)
    gtk_list_box_append (self->status, sk_naval_connection_row_new (client));
  if (is_offline && is_empty (self->joinable))
    gtk_list_box_append (self->status, create_no_hosts_row (self));
  gtk_widget_set_visible (GTK_WIDGET (self->status),
                          gtk_list_box_get_row_at_index (self->status, 0) != NULL);
}

static void
update (SkNetworkPanel *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean had_focus = root != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_autoptr (GtkWidget) focus = had_focus && gtk_root_get_focus (root) != NULL
                                    ? g_object_ref (gtk_root_get_focus (root))
                                    : NULL;

  fill (self);

  /* The button that was pressed may have gone, and GTK would move on into the chat. */
  if (focus != NULL && !gtk_widget_get_mapped (focus))
    {
      gtk_root_set_focus (root, NULL);
      gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
    }
}

static void
sk_network_panel_dispose (GObject *object)
{
  SkNetworkPanel *self = SK_NETWORK_PANEL (object);

  g_clear_object (&self->party);
  g_clear_object (&self->server);
  g_clear_object (&self->found_hosts);
  g_clear_object (&self->joinable);
  G_OBJECT_CLASS (sk_network_panel_parent_class)->dispose (object);
}

static void
sk_network_panel_class_init (SkNetworkPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_network_panel_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/lobby/network-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPanel, header);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPanel, status);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPanel, offline_lists);
  gtk_widget_class_bind_template_child (widget_class, SkNetworkPanel, hosts);
}

static void
sk_network_panel_init (SkNetworkPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_network_panel_new (SkSessionManager *sessions)
{
  SkNetworkPanel *self = g_object_new (SK_TYPE_NETWORK_PANEL, NULL);

  self->party = g_object_ref (sk_session_manager_get_party (sessions));
  self->server = g_object_ref (sk_session_manager_get_server (sessions));
  self->found_hosts = g_object_ref (sk_session_manager_get_found_hosts (sessions));
  self->joinable = sk_naval_list_with_games (self->found_hosts);

  sk_list_bind (self->hosts, self->joinable, MOST_ROWS, create_joinable_row, NULL);
  sk_widget_hide_while_empty (GTK_WIDGET (self->hosts), self->joinable);

  sk_signal_follow (self->party, "notify::connected", update, self);
  sk_signal_follow (self->server, "notify::running", update, self);
  sk_signal_follow (self->server, "addresses-changed", update, self);
  sk_signal_follow (self->joinable, "items-changed", update, self);
  sk_signal_follow (self->found_hosts, "notify::has-network", update, self);
  update (self);
  return GTK_WIDGET (self);
}
