/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a libadwaita app can be, at the size of Skirmish's first window: the yardstick of
 * bench-footprint.py. */

#include <adwaita.h>

static void
on_activate (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", box, "default-width", 1180, "default-height", 740,
                                    NULL));
}

int
main (void)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("games.skirmish.EmptyWindow", G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
