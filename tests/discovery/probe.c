/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A browser or an announcer in a process of its own, for a test to put in a network namespace.
 *   probe browse          prints its whole state as a line of JSON at every change
 *   probe announce IDENTITY NAME PORT [ADDRESS]     gains a player and locks on SIGUSR1
 *   probe addresses ADDRESS PORT     prints where a host that listens there is, at every change
 */

#include "core/json.h"
#include "net/discovery/discovery.h"
#include "net/host-addresses.h"

#include <glib-unix.h>
#include <locale.h>

static void
add_strings (JsonObject *object, const char *name, GStrv strings)
{
  JsonArray *array = sk_json_add_array (object, name);

  for (gsize i = 0; strings[i] != NULL; i++)
    json_array_add_string_element (array, strings[i]);
}

static JsonObject *
describe_host (SkFoundHost *host)
{
  JsonObject *object = json_object_new ();
  g_auto (GStrv) addresses = sk_found_host_dup_addresses (host);
  guint players;
  guint protocol;
  gboolean locked;

  g_object_get (host, "players", &players, "protocol", &protocol, "locked", &locked, NULL);
  json_object_set_string_member (object, "identity", sk_found_host_get_identity (host));
  json_object_set_string_member (object, "name", sk_found_host_get_name (host));
  json_object_set_string_member (object, "machine", sk_found_host_get_machine (host));
  json_object_set_int_member (object, "players", players);
  json_object_set_int_member (object, "protocol", protocol);
  json_object_set_boolean_member (object, "locked", locked);
  add_strings (object, "addresses", addresses);
  return object;
}

static SkHostAddresses *
follow_addresses (const char *address, guint16 port)
{
  g_autoptr (GSocketAddress) bound = g_inet_socket_address_new_from_string (address, port);

  return sk_host_addresses_new (G_INET_SOCKET_ADDRESS (bound));
}

static void
print_addresses (SkHostAddresses *addresses)
{
  static const char *const scopes[] = { "everywhere", "one", "loopback" };
  g_autofree char *list = g_strjoinv (" ", (GStrv) sk_host_addresses_get_addresses (addresses));

  g_print ("%s: %s\n", scopes[sk_host_addresses_get_scope (addresses)], list);
}

static void
print_state (GListModel *browser)
{
  g_autoptr (JsonObject) state = json_object_new ();
  JsonArray *hosts = sk_json_add_array (state, "hosts");
  g_autoptr (SkHostAddresses) own = follow_addresses ("::", 26480);
  g_auto (GStrv) addresses = g_strdupv ((GStrv) sk_host_addresses_get_addresses (own));
  g_autofree char *line = NULL;
  gboolean has_network;

  for (guint i = 0; i < g_list_model_get_n_items (browser); i++)
    {
      g_autoptr (SkFoundHost) host = g_list_model_get_item (browser, i);

      json_array_add_object_element (hosts, describe_host (host));
    }
  g_object_get (browser, "has-network", &has_network, NULL);
  json_object_set_boolean_member (state, "has-network", has_network);
  add_strings (state, "addresses", addresses);
  line = sk_json_to_string (state);
  g_print ("%s\n", line);
}

static void
on_items_changed (GListModel *browser, guint position, guint removed, guint added)
{
  for (guint i = 0; i < added; i++)
    {
      g_autoptr (SkFoundHost) host = g_list_model_get_item (browser, position + i);

      g_signal_connect_swapped (host, "notify", G_CALLBACK (print_state), browser);
    }
  print_state (browser);
}

/* A host's addresses do not notify, so a test asks for them with SIGUSR1. */
static gboolean
on_poke (gpointer object)
{
  if (SK_IS_BROWSER (object))
    print_state (object);
  else
    g_object_set (object, "players", 1, "locked", TRUE, NULL);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_terminate (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_REMOVE;
}

static GObject *
browse (void)
{
  SkBrowser *browser = sk_browser_new ();

  g_signal_connect (browser, "items-changed", G_CALLBACK (on_items_changed), NULL);
  g_signal_connect (browser, "notify::has-network", G_CALLBACK (print_state), NULL);
  return G_OBJECT (browser);
}

static GObject *
announce (char **arguments)
{
  g_autoptr (GInetAddress) address =
      arguments[3] != NULL ? g_inet_address_new_from_string (arguments[3]) : NULL;
  guint16 port = g_ascii_strtoull (arguments[2], NULL, 10);

  return G_OBJECT (sk_announcer_new (arguments[0], arguments[1], address, port));
}

int
main (int argc, char **argv)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GObject) object = NULL;

  setlocale (LC_ALL, "");
  if (argc == 4)
    object = G_OBJECT (follow_addresses (argv[2], g_ascii_strtoull (argv[3], NULL, 10)));
  else
    object = argc >= 5 ? announce (argv + 2) : browse ();
  g_unix_signal_add (SIGUSR1, on_poke, object);
  g_unix_signal_add (SIGTERM, on_terminate, loop);
  if (SK_IS_BROWSER (object))
    print_state (G_LIST_MODEL (object));
  else if (SK_IS_HOST_ADDRESSES (object))
    {
      g_signal_connect (object, "notify::addresses", G_CALLBACK (print_addresses), NULL);
      print_addresses (SK_HOST_ADDRESSES (object));
    }
  else
    g_print ("announcing\n");
  g_main_loop_run (loop);
  return 0;
}
