/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/address-watch.h"

#include "net/discovery/interfaces.h"

typedef struct
{
  GInetAddress *address;
  GSourceOnceFunc callback;
  gpointer user_data;
} Watch;

static gboolean
is_ours (GInetAddress *address)
{
  g_autoptr (GPtrArray) networks = sk_interfaces_list_networks ();

  for (guint i = 0; i < networks->len; i++)
    if (g_inet_address_equal (((const SkNetwork *) networks->pdata[i])->address, address))
      return TRUE;
  return FALSE;
}

static gboolean
on_networks_changed (gpointer user_data)
{
  const Watch *watch = user_data;

  if (is_ours (watch->address))
    return G_SOURCE_CONTINUE;
  watch->callback (watch->user_data);
  return G_SOURCE_REMOVE;
}

static void
watch_free (gpointer data)
{
  Watch *watch = data;

  g_object_unref (watch->address);
  g_free (watch);
}

GSource *
sk_address_watch_start (GSocket *socket, GSourceOnceFunc callback, gpointer user_data)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (socket, NULL);
  GInetAddress *address;
  GSource *source;
  Watch *watch;

  if (!G_IS_INET_SOCKET_ADDRESS (local))
    return NULL;

  address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (local));
  source = !g_inet_address_get_is_loopback (address) && is_ours (address)
               ? sk_interfaces_create_source ()
               : NULL;
  if (source == NULL)
    return NULL;

  watch = g_new (Watch, 1);
  *watch = (Watch){ g_object_ref (address), callback, user_data };
  g_source_set_callback (source, on_networks_changed, watch, watch_free);
  g_source_attach (source, g_main_context_get_thread_default ());
  return source;
}
