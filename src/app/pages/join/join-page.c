/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/join/join-page.h"

#include "app/pages/join/firewall-help.h"
#include "app/widgets/name-entry.h"
#include "app/widgets/parts.h"
#include "client/join-attempt.h"
#include "client/known-hosts.h"
#include "core/object.h"
#include "core/refusal.h"
#include "core/text.h"
#include "net/certificate.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

struct _SkJoinPage
{
  SkPage parent_instance;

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

  SkJoinAttempt *attempt;
};

G_DEFINE_FINAL_TYPE (SkJoinPage, sk_join_page, SK_TYPE_PAGE)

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

  sk_label_show (self->fingerprint_label, text);
}

static void
show_error (SkJoinPage *self, const GError *error)
{
  GTlsCertificate *certificate = sk_join_attempt_get_certificate (self->attempt);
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
    adw_bin_set_child (self->help, sk_firewall_help_new (sk_join_attempt_get_port (self->attempt)));

  gtk_widget_set_visible (self->trust_button, is_untrusted && certificate != NULL);
  sk_label_show (self->error_label, message);
  gtk_widget_grab_focus (field);
  sk_compat_announce (field, message);
}

static void
join (SkJoinPage *self)
{
  clear_error (self);
  sk_join_attempt_connect (self->attempt, gtk_editable_get_text (self->address_entry),
                           gtk_editable_get_text (self->password_entry));
}

static void
cancel (SkJoinPage *self)
{
  sk_join_attempt_cancel (self->attempt);
}

static void
on_trust_clicked (SkJoinPage *self)
{
  sk_join_attempt_trust (self->attempt);
  join (self);
}

/* What was learnt or typed for one host must not go to another. */
static void
on_address_changed (SkJoinPage *self)
{
  sk_join_attempt_reset (self->attempt);
  clear_error (self);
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
sk_join_page_leave (SkPage *page)
{
  cancel (SK_JOIN_PAGE (page));
}

static void
sk_join_page_finalize (GObject *object)
{
  g_object_unref (SK_JOIN_PAGE (object)->attempt);
  G_OBJECT_CLASS (sk_join_page_parent_class)->finalize (object);
}

static void
sk_join_page_class_init (SkJoinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_join_page_finalize;
  SK_PAGE_CLASS (klass)->leave = sk_join_page_leave;
  widget_class->grab_focus = sk_join_page_grab_focus;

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
  gtk_widget_class_bind_template_callback (widget_class, cancel);
}

static void
sk_join_page_init (SkJoinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_recent (self);
}

static SkJoinPage *
create (SkSessionManager *sessions, SkSession *session)
{
  SkJoinPage *self = g_object_new (SK_TYPE_JOIN_PAGE, NULL);

  self->attempt = sk_join_attempt_new_for (sessions, session);
  sk_name_entry_bind (self->name_entry, sessions);
  g_object_bind_property (self->attempt, "connecting", self->progress, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->attempt, "connecting", self->spinner, "spinning",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->attempt, "connecting", self->join_button, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  sk_signal_follow (self->attempt, "failed", show_error, self);
  return self;
}

SkPage *
sk_join_page_new (SkSessionManager *sessions)
{
  return SK_PAGE (create (sessions, sk_session_manager_get_party (sessions)));
}

SkPage *
sk_join_page_new_for_screen (SkSessionManager *sessions, SkSession *session)
{
  SkJoinPage *self = create (sessions, session);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->name_entry)), FALSE);
  gtk_widget_set_visible (self->recent_box, FALSE);
  return SK_PAGE (self);
}

void
sk_join_page_connect (SkJoinPage *self, const char *address)
{
  g_autofree char *clean = sk_text_clean (address, 300);

  gtk_editable_set_text (self->address_entry, clean);
  join (self);
}
