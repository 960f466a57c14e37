/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/join-card.h"

#include "app/phones/invitation-view.h"
#include "app/phones/qr-code.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "core/text.h"

#include <glib/gi18n.h>

struct _SkJoinCard
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkLabel *advice;
  GtkLabel *address;
};

G_DEFINE_FINAL_TYPE (SkJoinCard, sk_join_card, GTK_TYPE_BOX)

static void
update (SkJoinCard *self, SkScreenLink *link)
{
  SkClient *client = sk_session_get_client (sk_screen_link_get_session (link));
  g_autofree char *address = sk_screen_link_dup_address (link);
  g_autofree char *advice = NULL;

  if (address == NULL)
    advice = g_strdup (_ ("The host is on no network that others can reach."));
  else if (client != NULL && gtk_widget_get_visible (self->heading))
    /* Translators: a host's name. Its address follows. */
    advice = sk_text_format (_ ("Start Skirmish and choose “%s”, or join by address:"),
                             sk_client_get_host_name (client));
  else
    advice = g_strdup (_ ("Join in Skirmish at"));
  sk_label_show (self->advice, advice);
  sk_label_show (self->address, address);
}

static void
sk_join_card_class_init (SkJoinCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/screen/join-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SkJoinCard, heading);
  gtk_widget_class_bind_template_child (widget_class, SkJoinCard, advice);
  gtk_widget_class_bind_template_child (widget_class, SkJoinCard, address);
}

static void
sk_join_card_init (SkJoinCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_qr_code (SkPhoneModel *phones)
{
  GtkWidget *code = g_object_new (SK_TYPE_QR_CODE, "halign", GTK_ALIGN_CENTER, NULL);

  sk_widget_set_name (code, _ ("QR code for phones"));
  g_object_bind_property (phones, "url", code, "text", G_BINDING_SYNC_CREATE);
  g_object_bind_property (phones, "invited", code, "visible", G_BINDING_SYNC_CREATE);
  return code;
}

GtkWidget *
sk_join_card_new (SkScreenLink *link, gboolean is_brief)
{
  SkJoinCard *self = g_object_new (SK_TYPE_JOIN_CARD, NULL);
  SkPhoneModel *phones = sk_session_get_phones (sk_screen_link_get_session (link));

  gtk_widget_set_visible (self->heading, !is_brief);
  gtk_box_insert_child_after (GTK_BOX (self),
                              is_brief
                                  ? create_qr_code (phones)
                                  : sk_invitation_view_new (phones, GTK_ORIENTATION_HORIZONTAL),
                              self->heading);
  if (is_brief)
    gtk_widget_add_css_class (GTK_WIDGET (self), "brief");
  sk_signal_follow (link, "changed", update, self);
  update (self, link);
  return GTK_WIDGET (self);
}
