/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/compat.h"

void
sk_compat_announce (GtkWidget *widget, const char *text)
{
  /* An older GTK cannot announce, but a screen reader speaks a change to what has the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
}

GtkWidget *
sk_compat_color_button_new (const char *title)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  return gtk_color_dialog_button_new (
      g_object_new (GTK_TYPE_COLOR_DIALOG, "title", title, "with-alpha", FALSE, NULL));
#else
  return g_object_new (GTK_TYPE_COLOR_BUTTON, "title", title, "use-alpha", FALSE, NULL);
#endif
}

void
sk_compat_add_style_sheet (const char *path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
