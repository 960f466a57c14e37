/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/avahi.h"

#include "core/text.h"
#include "naval-battle/connection.h"

#define SERVER_INTERFACE SK_AVAHI_NAME ".Server"
#define BROWSER_INTERFACE SK_AVAHI_NAME ".ServiceBrowser"
#define MOST_SIGHTINGS 128

/* Avahi tells of a game once for each interface and IP version that it is seen on. */
struct _SkNavalGame
{
  GObject parent_instance;

  int interface;
  int protocol;
  char *instance;
  char *name;
  /* NULL until it is resolved. */
  char *address;
};

struct _SkNavalFinder
{
  GObject parent_instance;

  GPtrArray *sightings;
  GListStore *games;
  guint watch;

  /* While there is a daemon. */
  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
  char *browser;
};

G_DEFINE_FINAL_TYPE (SkNavalGame, sk_naval_game, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (SkNavalFinder, sk_naval_finder, G_TYPE_OBJECT)

static void
sk_naval_game_finalize (GObject *object)
{
  SkNavalGame *self = SK_NAVAL_GAME (object);

  g_free (self->instance);
  g_free (self->name);
  g_free (self->address);
  G_OBJECT_CLASS (sk_naval_game_parent_class)->finalize (object);
}

static void
sk_naval_game_class_init (SkNavalGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_naval_game_finalize;
}

static void
sk_naval_game_init (SkNavalGame *self)
{
}

const char *
sk_naval_game_get_name (SkNavalGame *self)
{
  return self->name;
}

const char *
sk_naval_game_get_address (SkNavalGame *self)
{
  return self->address;
}

static gboolean
has_same_instance (gconstpointer first, gconstpointer second)
{
  return g_str_equal (((const SkNavalGame *) first)->instance,
                      ((const SkNavalGame *) second)->instance);
}

/* Each game is listed by one of its sightings, and keeps its row for as long as that lasts. */
static void
list_games (SkNavalFinder *self)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->games)); i-- > 0;)
    {
      g_autoptr (SkNavalGame) game = g_list_model_get_item (G_LIST_MODEL (self->games), i);

      if (!g_ptr_array_find (self->sightings, game, NULL))
        g_list_store_remove (self->games, i);
    }
  for (guint i = 0; i < self->sightings->len; i++)
    {
      SkNavalGame *game = g_ptr_array_index (self->sightings, i);

      if (game->address != NULL
          && !g_list_store_find_with_equal_func (self->games, game, has_same_instance, NULL))
        g_list_store_append (self->games, game);
    }
}

/* Every signal and reply about a sighting begins with its interface, IP version and name. */
static SkNavalGame *
find_sighting (SkNavalFinder *self, GVariant *values)
{
  const char *instance;
  int interface;
  int protocol;

  g_variant_get_child (values, 0, "i", &interface);
  g_variant_get_child (values, 1, "i", &protocol);
  g_variant_get_child (values, 2, "&s", &instance);
  for (guint i = 0; i < self->sightings->len; i++)
    {
      SkNavalGame *game = g_ptr_array_index (self->sightings, i);

      if (game->interface == interface && game->protocol == protocol
          && g_str_equal (game->instance, instance))
        return game;
    }
  return NULL;
}

static gboolean
is_skirmish (GVariant *records)
{
  g_autoptr (GBytes) own = g_bytes_new_static (SK_OWN_RECORD, strlen (SK_OWN_RECORD));

  for (gsize i = 0; i < g_variant_n_children (records); i++)
    {
      g_autoptr (GVariant) record = g_variant_get_child_value (records, i);
      g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (record);

      if (g_bytes_equal (bytes, own))
        return TRUE;
    }
  return FALSE;
}

static void
on_resolved (GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  SkNavalGame *game = reply != NULL ? find_sighting (self, reply) : NULL;
  g_autoptr (GVariant) records = NULL;
  g_autofree char *host = NULL;
  const char *address;
  guint16 port;

  if (game == NULL || game->address != NULL)
    return;
  g_variant_get (reply, "(iissssi&sq@aayu)", NULL, NULL, NULL, NULL, NULL, NULL, NULL, &address,
                 &port, &records, NULL);
  if (is_skirmish (records))
    return;

  host = g_str_has_prefix (address, "fe80:") ? g_strdup_printf ("%s%%%d", address, game->interface)
                                             : g_strdup (address);
  game->address = sk_naval_address_format (host, port);
  list_games (self);
}

static void
add_sighting (SkNavalFinder *self, GVariant *item)
{
  SkNavalGame *game = g_object_new (SK_TYPE_NAVAL_GAME, NULL);
  const char *domain;

  g_variant_get (item, "(iiss&su)", &game->interface, &game->protocol, &game->instance, NULL,
                 &domain, NULL);
  game->name = sk_text_clean (game->instance, SK_LONGEST_NAME);
  g_ptr_array_add (self->sightings, game);
  g_dbus_connection_call (self->bus, SK_AVAHI_NAME, "/", SERVER_INTERFACE, "ResolveService",
                          g_variant_new ("(iisssiu)", game->interface, game->protocol,
                                         game->instance, SK_NAVAL_SERVICE, domain, game->protocol,
                                         0),
                          G_VARIANT_TYPE ("(iissssisqaayu)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          self->cancellable, on_resolved, self);
}

static void
on_signal (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
           const char *signal, GVariant *item, gpointer user_data)
{
  SkNavalFinder *self = user_data;
  const char *type = NULL;
  SkNavalGame *known;

  if (g_variant_is_of_type (item, G_VARIANT_TYPE ("(iisssu)")))
    g_variant_get_child (item, 3, "&s", &type);
  if (g_strcmp0 (type, SK_NAVAL_SERVICE) != 0)
    return;

  known = find_sighting (self, item);
  if (known == NULL && g_str_equal (signal, "ItemNew") && self->sightings->len < MOST_SIGHTINGS)
    add_sighting (self, item);
  else if (known != NULL && g_str_equal (signal, "ItemRemove"))
    g_ptr_array_remove (self->sightings, known);
  list_games (self);
}

static void
on_browser_made (GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL)
    g_variant_get (reply, "(o)", &SK_NAVAL_FINDER (self)->browser);
}

/* It subscribes for every path, because a browser's first signals may come before its path does. */
static void
on_appeared (GDBusConnection *bus, const char *name, const char *owner, gpointer user_data)
{
  SkNavalFinder *self = user_data;

  sk_avahi_ignore_bus_closing (bus);
  self->bus = g_object_ref (bus);
  self->cancellable = g_cancellable_new ();
  self->subscription =
      g_dbus_connection_signal_subscribe (bus, owner, BROWSER_INTERFACE, NULL, NULL, NULL,
                                          G_DBUS_SIGNAL_FLAGS_NONE, on_signal, self, NULL);
  g_dbus_connection_call (
      bus, owner, "/", SERVER_INTERFACE, "ServiceBrowserNew",
      g_variant_new ("(iissu)", SK_AVAHI_ANY, SK_AVAHI_ANY, SK_NAVAL_SERVICE, "", 0),
      G_VARIANT_TYPE ("(o)"), G_DBUS_CALL_FLAGS_NONE, -1, self->cancellable, on_browser_made, self);
}

static void
on_vanished (GDBusConnection *bus, const char *name, gpointer user_data)
{
  SkNavalFinder *self = user_data;

  sk_avahi_ignore_bus_closing (bus);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->bus);
  g_clear_pointer (&self->browser, g_free);
  g_ptr_array_set_size (self->sightings, 0);
  list_games (self);
}

static void
sk_naval_finder_finalize (GObject *object)
{
  SkNavalFinder *self = SK_NAVAL_FINDER (object);

  g_bus_unwatch_name (self->watch);
  if (self->browser != NULL)
    g_dbus_connection_call (self->bus, SK_AVAHI_NAME, self->browser, BROWSER_INTERFACE, "Free",
                            NULL, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
  on_vanished (NULL, SK_AVAHI_NAME, self);
  g_ptr_array_unref (self->sightings);
  g_object_unref (self->games);
  G_OBJECT_CLASS (sk_naval_finder_parent_class)->finalize (object);
}

static void
sk_naval_finder_class_init (SkNavalFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_naval_finder_finalize;
}

static void
sk_naval_finder_init (SkNavalFinder *self)
{
  self->sightings = g_ptr_array_new_with_free_func (g_object_unref);
  self->games = g_list_store_new (SK_TYPE_NAVAL_GAME);
}

SkNavalFinder *
sk_naval_finder_new (void)
{
  SkNavalFinder *self = g_object_new (SK_TYPE_NAVAL_FINDER, NULL);

  self->watch = g_bus_watch_name (G_BUS_TYPE_SYSTEM, SK_AVAHI_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                  on_appeared, on_vanished, self, NULL);
  return self;
}

GListModel *
sk_naval_finder_get_games (SkNavalFinder *self)
{
  return G_LIST_MODEL (self->games);
}
