/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/probe.h"

GtkWidget *
find_widget (GtkWidget *widget, GType type, const char *label)
{
  g_autofree char *text = NULL;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    {
      if (label != NULL)
        g_object_get (widget, "label", &text, NULL);
      if (label == NULL
          || (gtk_widget_get_mapped (widget) && text != NULL && strstr (text, label) != NULL))
        return widget;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = find_widget (child, type, label);

      if (found != NULL)
        return found;
    }
  return NULL;
}

gboolean
says (Stage *stage, const char *text)
{
  return find_widget (GTK_WIDGET (stage->playfield), GTK_TYPE_LABEL, text) != NULL;
}

void
click_button (Stage *stage, const char *label)
{
  GtkWidget *button = find_widget (GTK_WIDGET (stage->playfield), GTK_TYPE_BUTTON, label);

  g_assert_nonnull (button);
  g_signal_emit_by_name (button, "clicked");
  stage_deliver (stage);
}

void
press_key (gpointer widget, guint keyval, guint keycode)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers) && !handled; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_EVENT_CONTROLLER_KEY (controller))
        continue;
      g_signal_emit_by_name (controller, "key-pressed", keyval, keycode, 0, &handled);
      g_signal_emit_by_name (controller, "key-released", keyval, keycode, 0);
    }
  g_assert_true (handled);
}

void
set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}
