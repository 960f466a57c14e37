/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/join/join-page.h"

#include "app/pages/join/firewall-help.h"
#include "app/party/known-hosts.h"
#include "app/profile.h"
#include "app/widgets/parts.h"
#include "core/refusal.h"
#include "core/text.h"
#include "naval-battle/connection.h"
#include "net/certificate.h"
#include "net/client/address.h"
#include "net/discovery/discovery.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

struct _SkJoinPage
{
  AdwBin parent_instance;

  GtkEditable *address_entry;
  GtkEditable *name_entry;
  GtkWidget *password_box;
  GtkEditable *password_entry;
  GtkWidget *join_button;
  GtkWidget *progress;
  GtkSpinner *spinner;
  GtkLabel *error_label;
  GtkLabel *fingerprint_label;
  GtkWidget *trust_button;
  AdwBin *help;
  GtkWidget *recent_box;
  GtkListBox *recent;

  GListModel *found_hosts;
  GNetworkAddress *address;
  SkClient *client;
  /* The certificate whose fingerprint is on the page. A password goes to that host alone. */
  GTlsCertificate *shown_certificate;
};

static guint joined_signal;

G_DEFINE_FINAL_TYPE (SkJoinPage, sk_join_page, ADW_TYPE_BIN)

static void
show_progress (SkJoinPage *self, gboolean is_connecting)
{
  gtk_widget_set_visible (self->progress, is_connecting);
  gtk_spinner_set_spinning (self->spinner, is_connecting);
  gtk_widget_set_visible (self->join_button, !is_connecting);
}

static void
clear_error (SkJoinPage *self)
{
  sk_label_show (self->error_label, NULL);
  sk_label_show (self->fingerprint_label, NULL);
  gtk_widget_set_visible (self->trust_button, FALSE);
  adw_bin_set_child (self->help, NULL);
}

static void
show_fingerprint (SkJoinPage *self, GTlsCertificate *certificate)
{
  g_autofree char *fingerprint = sk_certificate_dup_fingerprint (certificate);
  g_autofree char *text =
      g_strdup_printf (_ ("The host’s monitor should show the same fingerprint: %s"), fingerprint);

  g_set_object (&self->shown_certificate, certificate);
  sk_label_show (self->fingerprint_label, text);
}

static void
show_error (SkJoinPage *self, const GError *error, GTlsCertificate *certificate)
{
  gboolean wants_password = g_error_matches (error, SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD);
  gboolean is_untrusted = g_error_matches (error, SK_LINK_ERROR, SK_LINK_ERROR_UNTRUSTED);
  GtkWidget *field = GTK_WIDGET (wants_password ? self->password_entry : self->address_entry);
  const char *message = error->message;

  if (wants_password && *gtk_editable_get_text (self->password_entry) == '\0')
    message = _ ("This host asks for a password.");
  if (wants_password)
    gtk_widget_set_visible (self->password_box, TRUE);
  if (certificate != NULL && (wants_password || is_untrusted))
    show_fingerprint (self, certificate);
  if (g_error_matches (error, SK_LINK_ERROR, SK_LINK_ERROR_NO_ANSWER))
    adw_bin_set_child (self->help,
                       sk_firewall_help_new (g_network_address_get_port (self->address)));

  gtk_widget_set_visible (self->trust_button, is_untrusted && certificate != NULL);
  sk_label_show (self->error_label, message);
  gtk_widget_grab_focus (field);
  sk_compat_announce (field, message);
}

static void
remember (SkJoinPage *self, SkClient *client)
{
  GTlsCertificate *certificate = sk_client_get_certificate (client);
  const char *host = g_network_address_get_hostname (self->address);
  guint16 port = g_network_address_get_port (self->address);
  g_autofree char *address =
      certificate != NULL ? sk_address_format (host, port) : sk_naval_address_format (host, port);

  if (certificate != NULL)
    sk_known_hosts_trust (certificate);
  sk_known_hosts_add_recent (address);
}

static void
on_state_changed (SkJoinPage *self)
{
  g_autoptr (SkClient) client = g_object_ref (self->client);
  const GError *error = sk_client_get_error (client);

  sk_join_page_cancel (self);
  if (error != NULL)
    {
      show_error (self, error, sk_client_get_certificate (client));
      return;
    }

  remember (self, client);
  g_signal_emit (self, joined_signal, 0, client);
}

static gboolean
on_trust (SkJoinPage *self, GTlsCertificate *certificate)
{
  if (self->shown_certificate != NULL
      && !g_tls_certificate_is_same (self->shown_certificate, certificate))
    return FALSE;
  return sk_known_hosts_match (certificate);
}

static gboolean
is_meant (SkFoundHost *host, GNetworkAddress *wanted)
{
  g_autofree char *local_name = g_strconcat (sk_found_host_get_machine (host), ".local", NULL);
  g_auto (GStrv) addresses = sk_found_host_dup_addresses (host);
  g_autoptr (GNetworkAddress) first = sk_address_parse (addresses[0], NULL);
  const char *name = g_network_address_get_hostname (wanted);

  return first != NULL && g_network_address_get_port (first) == g_network_address_get_port (wanted)
         && (g_ascii_strcasecmp (name, local_name) == 0
             || g_ascii_strcasecmp (name, sk_found_host_get_machine (host)) == 0
             || g_str_equal (name, g_network_address_get_hostname (first)));
}

/* A sandbox cannot resolve ".local" names, and a host that we can see may have other addresses. */
static GStrv
list_addresses (SkJoinPage *self)
{
  GStrv addresses;

  for (guint i = 0; i < g_list_model_get_n_items (self->found_hosts); i++)
    {
      g_autoptr (SkFoundHost) host = g_list_model_get_item (self->found_hosts, i);

      if (is_meant (host, self->address))
        return sk_found_host_dup_addresses (host);
    }

  addresses = g_new0 (char *, 2);
  addresses[0] = g_strdup (gtk_editable_get_text (self->address_entry));
  return addresses;
}

static SkClient *
dial_skirmish (SkJoinPage *self)
{
  const char *password = gtk_editable_get_text (self->password_entry);
  g_auto (GStrv) addresses = list_addresses (self);

  return sk_client_new_dialing ((const char *const *) addresses, sk_profile_get_name (),
                                *password != '\0' ? password : NULL);
}

static SkClient *
dial_naval_battle (SkJoinPage *self)
{
  g_autoptr (SkConnection) visit = sk_naval_connection_new (self->address);

  return sk_client_new (visit, sk_profile_get_name ());
}

static void
join (SkJoinPage *self)
{
  const char *text = gtk_editable_get_text (self->address_entry);
  gboolean is_naval = sk_naval_is_address (text);
  g_autoptr (GError) error = NULL;

  sk_join_page_cancel (self);
  clear_error (self);
  g_clear_object (&self->address);
  self->address =
      is_naval ? sk_naval_address_parse (text, &error) : sk_address_parse (text, &error);
  if (self->address == NULL)
    {
      show_error (self, error, NULL);
      return;
    }

  self->client = is_naval ? dial_naval_battle (self) : dial_skirmish (self);
  g_signal_connect_swapped (self->client, "state-changed", G_CALLBACK (on_state_changed), self);
  g_signal_connect_swapped (self->client, "trust", G_CALLBACK (on_trust), self);
  show_progress (self, TRUE);
}

static void
on_trust_clicked (SkJoinPage *self)
{
  sk_known_hosts_trust (self->shown_certificate);
  join (self);
}

/* What was learnt or typed for one host must not go to another. */
static void
on_address_changed (SkJoinPage *self)
{
  sk_join_page_cancel (self);
  clear_error (self);
  g_clear_object (&self->shown_certificate);
  gtk_editable_set_text (self->password_entry, "");
  gtk_widget_set_visible (self->password_box, FALSE);
}

static void
list_recent (SkJoinPage *self)
{
  g_auto (GStrv) addresses = sk_known_hosts_list_recent ();

  gtk_widget_set_visible (self->recent_box, addresses[0] != NULL);
  for (int i = 0; addresses[i] != NULL; i++)
    {
      GtkWidget *row = sk_row_new ("document-open-recent-symbolic", addresses[i], NULL);

      g_object_set (row, "activatable", TRUE, "action-target", g_variant_new_string (addresses[i]),
                    "action-name", "win.join-address", NULL);
      gtk_list_box_append (self->recent, row);
    }
}

static gboolean
sk_join_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_JOIN_PAGE (widget)->address_entry));
}

static void
drop_client (SkJoinPage *self)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_object (&self->client);
}

static void
sk_join_page_dispose (GObject *object)
{
  SkJoinPage *self = SK_JOIN_PAGE (object);

  drop_client (self);
  g_clear_object (&self->found_hosts);
  g_clear_object (&self->address);
  g_clear_object (&self->shown_certificate);
  G_OBJECT_CLASS (sk_join_page_parent_class)->dispose (object);
}

static void
sk_join_page_class_init (SkJoinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_join_page_dispose;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_join_page_grab_focus;
  joined_signal = g_signal_new ("joined", SK_TYPE_JOIN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, SK_TYPE_CLIENT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/pages/join/join-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, address_entry);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, password_box);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, password_entry);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, join_button);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, error_label);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, fingerprint_label);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, trust_button);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, help);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, recent_box);
  gtk_widget_class_bind_template_child (widget_class, SkJoinPage, recent);
  gtk_widget_class_bind_template_callback (widget_class, join);
  gtk_widget_class_bind_template_callback (widget_class, on_address_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_trust_clicked);
  gtk_widget_class_bind_template_callback (widget_class, sk_join_page_cancel);
}

static void
sk_join_page_init (SkJoinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_profile_bind_name (self->name_entry);
  list_recent (self);
}

SkJoinPage *
sk_join_page_new (GListModel *found_hosts)
{
  SkJoinPage *self = g_object_new (SK_TYPE_JOIN_PAGE, NULL);

  self->found_hosts = g_object_ref (found_hosts);
  return self;
}

void
sk_join_page_connect (SkJoinPage *self, const char *address)
{
  g_autofree char *clean = sk_text_clean (address, 300);

  gtk_editable_set_text (self->address_entry, clean);
  join (self);
}

void
sk_join_page_cancel (SkJoinPage *self)
{
  drop_client (self);
  show_progress (self, FALSE);
}
