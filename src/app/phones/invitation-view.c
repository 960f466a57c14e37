/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/phones/invitation-view.h"

#include "app/phones/qr-code.h"
#include "app/widgets/parts.h"

#include <glib/gi18n.h>

static GtkWidget *
add_line (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = sk_label_new (text, style);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
add_value (GtkWidget *box, SkPhoneModel *model, const char *property, gboolean may_wrap)
{
  GtkWidget *label = add_line (box, NULL, property);

  gtk_label_set_wrap (GTK_LABEL (label), may_wrap);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  g_object_bind_property (model, property, label, "label", G_BINDING_SYNC_CREATE);
}

GtkWidget *
sk_invitation_view_new (SkPhoneModel *model, GtkOrientation orientation)
{
  GtkWidget *box = gtk_box_new (orientation, 0);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *code = g_object_new (SK_TYPE_QR_CODE, NULL);

  sk_widget_set_name (code, _ ("QR code for phones"));
  g_object_bind_property (model, "url", code, "text", G_BINDING_SYNC_CREATE);
  add_line (lines, _ ("Scan it with your phone, or open"), "hint");
  add_value (lines, model, "address", orientation == GTK_ORIENTATION_VERTICAL);
  add_line (lines, _ ("and type the code"), "hint");
  /* A hyphen would be read as part of it. */
  add_value (lines, model, "code", FALSE);
  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);

  gtk_widget_add_css_class (box, "phone-invitation");
  gtk_box_append (GTK_BOX (box), code);
  gtk_box_append (GTK_BOX (box), lines);
  g_object_bind_property (model, "invited", box, "visible", G_BINDING_SYNC_CREATE);
  return box;
}
