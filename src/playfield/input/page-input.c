/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/input/page-input.h"

int
sk_device_to_index (SkDevice device)
{
  return device.kind == SK_DEVICE_KEYS ? device.index : SK_N_KEY_SETS + device.index;
}

gboolean
sk_page_has_input (GtkWidget *page)
{
  GtkRoot *root = page != NULL && gtk_widget_get_mapped (page) ? gtk_widget_get_root (page) : NULL;
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (!GTK_IS_WINDOW (root) || !gtk_window_is_active (GTK_WINDOW (root)))
    return FALSE;
  return focus == NULL || gtk_widget_get_native (focus) == GTK_NATIVE (root);
}

gboolean
sk_page_is_typed_in (GtkWidget *page)
{
  GtkRoot *root = gtk_widget_get_root (page);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);
}

void
sk_page_capture_keys (GtkWidget *page, GCallback pressed, GCallback released, GCallback lost,
                      gpointer object)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", pressed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", released, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", lost, object, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (page, keys);
  gtk_widget_add_controller (page, focus);
}
