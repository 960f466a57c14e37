/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/phones/invite-dialog.h"

#include "app/desktop/dialog.h"
#include "app/phones/invitation-view.h"
#include "app/widgets/parts.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define SK_TYPE_INVITE_PANEL (sk_invite_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkInvitePanel, sk_invite_panel, SK, INVITE_PANEL, GtkBox)

struct _SkInvitePanel
{
  GtkBox parent_instance;

  GtkWidget *offer;
  GtkWidget *open_button;
  GtkWidget *invited;
  AdwBin *invitation;
  GtkLabel *guests;
  GtkLabel *problem;
  GtkWidget *copy_button;

  SkSessionManager *sessions;
  SkEmbeddedServer *server;
  SkPhoneHosting *hosting;
};

G_DEFINE_FINAL_TYPE (SkInvitePanel, sk_invite_panel, GTK_TYPE_BOX)

static gboolean
is_guest (SkInvitePanel *self)
{
  return !sk_embedded_server_is_running (self->server)
         && sk_session_is_connected (sk_session_manager_get_party (self->sessions));
}

static const char *
explain_reach (SkInvitePanel *self)
{
  SkHostAddresses *addresses = sk_embedded_server_get_addresses (self->server);

  if (is_guest (self))
    return _ ("Only whoever hosts this party can invite phones.");
  if (addresses != NULL
      && (sk_host_addresses_get_scope (addresses) == SK_LISTEN_LOOPBACK
          || sk_host_addresses_get_addresses (addresses)[0] == NULL))
    return _ ("The party is on no network, so only browsers on this computer can join.");
  return NULL;
}

static char *
describe_guests (SkInvitePanel *self)
{
  GListModel *players =
      sk_roster_get_list (sk_embedded_server_get_roster (self->server), SK_LIST_PLAYERS);
  int count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (SkRosterItem) item = g_list_model_get_item (players, i);

      count += sk_roster_item_get_entry (item)->player.is_phone;
    }
  if (count == 0)
    return g_strdup (_ ("Phones must be on the same network as this computer."));
  return g_strdup_printf (ngettext ("%d phone has joined", "%d phones have joined", count), count);
}

static void
update (SkInvitePanel *self)
{
  SkPhoneModel *model = sk_phone_hosting_get_model (self->hosting);
  g_autofree char *guests = describe_guests (self);
  g_autofree char *problem = NULL;
  g_autofree char *url = NULL;

  g_object_get (self->hosting, "problem", &problem, NULL);
  g_object_get (model, "url", &url, NULL);
  gtk_widget_set_visible (self->offer, url == NULL);
  gtk_widget_set_visible (self->invited, url != NULL);
  gtk_widget_set_sensitive (self->open_button, !is_guest (self));
  gtk_label_set_text (self->guests, guests);
  sk_label_show (self->problem, problem != NULL ? problem : explain_reach (self));
}

static void
on_open (SkInvitePanel *self)
{
  if (!sk_embedded_server_is_running (self->server))
    sk_session_manager_host (self->sessions);
  sk_phone_hosting_open (self->hosting);
  if (gtk_widget_get_visible (self->invited))
    gtk_widget_grab_focus (self->copy_button);
}

static void
on_copy (SkInvitePanel *self)
{
  g_autofree char *url = NULL;

  g_object_get (sk_phone_hosting_get_model (self->hosting), "url", &url, NULL);
  if (url != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), url);
}

static void
on_renew (SkInvitePanel *self)
{
  sk_phone_hosting_renew (self->hosting);
}

static void
on_close (SkInvitePanel *self)
{
  sk_phone_hosting_close (self->hosting);
  gtk_widget_grab_focus (self->open_button);
}

/* It would hide a match that begins, or the banner that says why hosting failed. */
static void
make_way (SkInvitePanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

static void
sk_invite_panel_class_init (SkInvitePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/phones/invite-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SkInvitePanel, offer);
  gtk_widget_class_bind_template_child (widget_class, SkInvitePanel, open_button);
  gtk_widget_class_bind_template_child (widget_class, SkInvitePanel, invited);
  gtk_widget_class_bind_template_child (widget_class, SkInvitePanel, invitation);
  gtk_widget_class_bind_template_child (widget_class, SkInvitePanel, guests);
  gtk_widget_class_bind_template_child (widget_class, SkInvitePanel, problem);
  gtk_widget_class_bind_template_child (widget_class, SkInvitePanel, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_renew);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
}

static void
sk_invite_panel_init (SkInvitePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sk_invite_dialog_present (GtkWindow *parent, SkSessionManager *sessions)
{
  SkInvitePanel *self = g_object_new (SK_TYPE_INVITE_PANEL, NULL);
  SkSession *party = sk_session_manager_get_party (sessions);
  SkPhoneModel *model;

  self->sessions = sessions;
  self->server = sk_session_manager_get_server (sessions);
  self->hosting = sk_embedded_server_get_phones (self->server);
  model = sk_phone_hosting_get_model (self->hosting);
  adw_bin_set_child (self->invitation, sk_invitation_view_new (model, GTK_ORIENTATION_VERTICAL));

  sk_signal_follow (model, "notify::url", update, self);
  sk_signal_follow (self->hosting, "notify::problem", update, self);
  sk_signal_follow (sk_embedded_server_get_roster (self->server), "changed", update, self);
  sk_signal_follow (party, "notify::connected", update, self);
  sk_signal_follow (self->server, "failed", make_way, self);
  sk_signal_follow (sk_session_get_match (party), "began", make_way, self);
  update (self);
  sk_dialog_present (parent, _ ("Invite Phones"), GTK_WIDGET (self));
}
