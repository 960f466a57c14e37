/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/dialog.h"

#include "app/widgets/parts.h"

#define WIDTH 500
#define LEAST_WIDTH 320
#define LEAST_HEIGHT 300
/* The header bar, and a glimpse of the window underneath. */
#define SPARE_HEIGHT 100

static void
close_on_escape (GtkWidget *window)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, shortcuts);
}

void
sk_dialog_present (GtkWindow *parent, const char *title, GtkWidget *content)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *page = sk_scrolled_column_new (content, WIDTH);
  int width = CLAMP (gtk_widget_get_width (GTK_WIDGET (parent)), LEAST_WIDTH, WIDTH);
  int height = MAX (gtk_widget_get_height (GTK_WIDGET (parent)) - SPARE_HEIGHT, LEAST_HEIGHT);
  GtkWidget *window =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box, "modal", TRUE, "transient-for",
                    parent, "destroy-with-parent", TRUE, "default-width", width, NULL);

  /* Newer versions of libadwaita ask for more by default. */
  gtk_widget_set_size_request (window, LEAST_WIDTH, -1);
  g_object_set (page, "propagate-natural-height", TRUE, "max-content-height", height, NULL);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), page);

  close_on_escape (window);
  gtk_window_present (GTK_WINDOW (window));
}

void
sk_dialog_add_section (GtkWidget *box, const char *heading, GtkWidget *content)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  gtk_widget_add_css_class (content, "card");
  gtk_widget_add_css_class (content, "section");
  gtk_box_append (GTK_BOX (section), sk_label_new (heading, "heading"));
  gtk_box_append (GTK_BOX (section), content);
  gtk_box_append (GTK_BOX (box), section);
}
