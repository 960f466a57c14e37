/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/avahi.h"

#include "core/text.h"

#define GROUP_INTERFACE SK_AVAHI_NAME ".EntryGroup"
#define GROUP_COLLISION 3
#define SERVER_INTERFACE SK_AVAHI_NAME ".Server"
#define SERVER_RUNNING 2
#define MOST_ATTEMPTS 99
/* A label has 63 bytes, and a number may have to follow. */
#define LONGEST_NAME_IN_BYTES 59

struct _SkAnnouncement
{
  GObject parent_instance;

  const char *type;
  char *name;
  guint16 port;
  int attempt;
  guint watch;

  /* While there is a daemon. */
  GDBusConnection *bus;
  GCancellable *cancellable;
  char *group;
  guint group_subscription;
  guint server_subscription;
  gboolean is_server_running;
};

G_DEFINE_FINAL_TYPE (SkAnnouncement, sk_announcement, G_TYPE_OBJECT)

static void add_service (SkAnnouncement *self);

static void
call_group (SkAnnouncement *self, const char *method, GVariant *parameters,
            GAsyncReadyCallback callback)
{
  g_dbus_connection_call (self->bus, SK_AVAHI_NAME, self->group, GROUP_INTERFACE, method,
                          parameters, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          callback != NULL ? self->cancellable : NULL, callback, self);
}

static void
try_next_name (SkAnnouncement *self)
{
  call_group (self, "Reset", NULL, NULL);
  if (++self->attempt <= MOST_ATTEMPTS && self->is_server_running)
    add_service (self);
}

static void
on_added (GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  g_autofree char *remote = error != NULL ? g_dbus_error_get_remote_error (error) : NULL;

  if (reply != NULL)
    call_group (self, "Commit", NULL, NULL);
  else if (g_strcmp0 (remote, SK_AVAHI_NAME ".CollisionError") == 0)
    try_next_name (self);
}

static void
add_service (SkAnnouncement *self)
{
  g_autofree char *name = self->attempt > 1 ? g_strdup_printf ("%s %d", self->name, self->attempt)
                                            : g_strdup (self->name);
  GVariant *record =
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, SK_OWN_RECORD, strlen (SK_OWN_RECORD), 1);

  call_group (self, "AddService",
              g_variant_new ("(iiussssq@aay)", SK_AVAHI_ANY, SK_AVAHI_ANY, 0, name, self->type, "",
                             "", self->port, g_variant_new_array (NULL, &record, 1)),
              on_added);
}

/* The state in the @parameters of a "StateChanged" signal. */
static int
read_state (GVariant *parameters)
{
  int state = 0;

  if (g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(is)")))
    g_variant_get_child (parameters, 0, "i", &state);
  return state;
}

static void
on_group_state_changed (GDBusConnection *bus, const char *sender, const char *path,
                        const char *interface, const char *signal, GVariant *parameters,
                        gpointer self)
{
  if (read_state (parameters) == GROUP_COLLISION)
    try_next_name (self);
}

/* A service points at the name that the machine had when it was added. So it is withdrawn while the
 * daemon finds a new one, and then added afresh. */
static void
follow_server_state (SkAnnouncement *self, int state)
{
  if (self->is_server_running == (state == SERVER_RUNNING))
    return;
  self->is_server_running = state == SERVER_RUNNING;
  if (self->is_server_running)
    add_service (self);
  else
    call_group (self, "Reset", NULL, NULL);
}

static void
on_server_state_changed (GDBusConnection *bus, const char *sender, const char *path,
                         const char *interface, const char *signal, GVariant *parameters,
                         gpointer self)
{
  follow_server_state (self, read_state (parameters));
}

static void
on_server_state_known (GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  int state;

  if (reply == NULL)
    return;
  g_variant_get (reply, "(i)", &state);
  follow_server_state (self, state);
}

static void
on_group_made (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  SkAnnouncement *self = user_data;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(o)", &self->group);
  self->group_subscription = g_dbus_connection_signal_subscribe (
      self->bus, SK_AVAHI_NAME, GROUP_INTERFACE, "StateChanged", self->group, NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, on_group_state_changed, self, NULL);
  self->server_subscription = g_dbus_connection_signal_subscribe (
      self->bus, SK_AVAHI_NAME, SERVER_INTERFACE, "StateChanged", "/", NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, on_server_state_changed, self, NULL);
  g_dbus_connection_call (self->bus, SK_AVAHI_NAME, "/", SERVER_INTERFACE, "GetState", NULL,
                          G_VARIANT_TYPE ("(i)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          self->cancellable, on_server_state_known, self);
}

static void
on_appeared (GDBusConnection *bus, const char *name, const char *owner, gpointer user_data)
{
  SkAnnouncement *self = user_data;

  sk_avahi_ignore_bus_closing (bus);
  self->bus = g_object_ref (bus);
  self->cancellable = g_cancellable_new ();
  self->attempt = 1;
  g_dbus_connection_call (bus, owner, "/", SERVER_INTERFACE, "EntryGroupNew", NULL,
                          G_VARIANT_TYPE ("(o)"), G_DBUS_CALL_FLAGS_NONE, -1, self->cancellable,
                          on_group_made, self);
}

static void
on_vanished (GDBusConnection *bus, const char *name, gpointer user_data)
{
  SkAnnouncement *self = user_data;

  sk_avahi_ignore_bus_closing (bus);
  if (self->group != NULL)
    {
      g_dbus_connection_signal_unsubscribe (self->bus, self->group_subscription);
      g_dbus_connection_signal_unsubscribe (self->bus, self->server_subscription);
    }
  self->is_server_running = FALSE;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->bus);
  g_clear_pointer (&self->group, g_free);
}

static void
sk_announcement_finalize (GObject *object)
{
  SkAnnouncement *self = SK_ANNOUNCEMENT (object);

  g_bus_unwatch_name (self->watch);
  if (self->group != NULL)
    call_group (self, "Free", NULL, NULL);
  on_vanished (NULL, SK_AVAHI_NAME, self);
  g_free (self->name);
  G_OBJECT_CLASS (sk_announcement_parent_class)->finalize (object);
}

static void
sk_announcement_class_init (SkAnnouncementClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_announcement_finalize;
}

static void
sk_announcement_init (SkAnnouncement *self)
{
}

SkAnnouncement *
sk_announcement_new (const char *type, const SkHostOptions *options, GInetSocketAddress *bound)
{
  SkAnnouncement *self;

  if (options->no_discovery
      || g_inet_address_get_is_loopback (g_inet_socket_address_get_address (bound)))
    return NULL;

  self = g_object_new (SK_TYPE_ANNOUNCEMENT, NULL);
  self->type = type;
  self->port = g_inet_socket_address_get_port (bound);
  self->name = sk_announcement_dup_name (options);
  while (strlen (self->name) > LONGEST_NAME_IN_BYTES)
    *g_utf8_prev_char (strchr (self->name, '\0')) = '\0';
  self->watch = g_bus_watch_name (G_BUS_TYPE_SYSTEM, SK_AVAHI_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                  on_appeared, on_vanished, self, NULL);
  return self;
}

char *
sk_announcement_dup_name (const SkHostOptions *options)
{
  g_autofree char *name = sk_text_clean (options->name, SK_LONGEST_NAME);

  return sk_text_clean (*name != '\0' ? name : g_get_host_name (), SK_LONGEST_NAME);
}
