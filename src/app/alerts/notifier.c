/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/alerts/notifier.h"

#include "core/text.h"

#include <glib/gi18n.h>

/* One id for all, as only the latest call to the player matters. */
#define NOTIFICATION_ID "attention"

static gboolean is_shown;

static void
send (GNotification *notification)
{
  GApplication *application = g_application_get_default ();

  if (application == NULL)
    return;

  g_application_send_notification (application, NOTIFICATION_ID, notification);
  is_shown = TRUE;
}

static void
on_service_answered (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GNotification) notification = user_data;
  g_autoptr (GVariant) answer =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (answer != NULL)
    send (notification);
}

void
sk_notifier_call (GtkWindow *window, const char *title, const char *body)
{
  GApplication *application = G_APPLICATION (gtk_window_get_application (window));
  GDBusConnection *bus = g_application_get_dbus_connection (application);
  g_autofree char *sign = sk_text_format ("● %s – %s", title, _ ("Skirmish"));
  g_autoptr (GNotification) notification = NULL;

  if (gtk_window_is_active (window))
    return;

  /* GNOME drops the notifications of an app that is not installed, and tells nobody. */
  gtk_window_set_title (window, sign);
  if (bus == NULL)
    return;

  notification = g_notification_new (title);
  g_notification_set_body (notification, body);

  /* GLib warns where nothing shows notifications, as under a bare window manager, so ask first.
   * A sandbox cannot ask, and has its portal. */
  if (g_getenv ("FLATPAK_ID") != NULL)
    send (notification);
  else
    g_dbus_connection_call (bus, "org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                            "org.freedesktop.DBus.Peer", "Ping", NULL, NULL, G_DBUS_CALL_FLAGS_NONE,
                            -1, NULL, on_service_answered, g_steal_pointer (&notification));
}

void
sk_notifier_withdraw (GtkWindow *window)
{
  GtkApplication *application = gtk_window_get_application (window);

  gtk_window_set_title (window, _ ("Skirmish"));
  if (is_shown && application != NULL)
    g_application_withdraw_notification (G_APPLICATION (application), NOTIFICATION_ID);
  is_shown = FALSE;
}
