/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/discovery/channel.h"
#include "net/discovery/found-host.h"

#define MOST_HOSTS 128
/* So that one machine cannot crowd the others out of the list. */
#define MOST_HOSTS_PER_ADDRESS 16
#define MOST_NEIGHBOURS 64

/* Linux keeps a firewall open for 30 s after a packet that nobody has answered. */
#define NEIGHBOUR_INTERVAL (20 * G_TIME_SPAN_SECOND)

struct _SkBrowser
{
  GObject parent_instance;

  SkChannel *channel;
  GPtrArray *hosts;
  gboolean has_network;
  /* The neighbours, as text, that have been asked since the monotonic time @asked_since. */
  GHashTable *asked;
  gint64 asked_since;
};

enum
{
  PROP_HAS_NETWORK = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void sk_browser_list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SkBrowser, sk_browser, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      sk_browser_list_model_init))

static void
check_network (SkBrowser *self)
{
  GPtrArray *networks = sk_channel_get_networks (self->channel);
  gboolean has_network = FALSE;

  for (guint i = 0; i < networks->len; i++)
    {
      const SkNetwork *network = g_ptr_array_index (networks, i);

      has_network |= !g_inet_address_get_is_loopback (network->address);
    }
  if (has_network != self->has_network)
    {
      self->has_network = has_network;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_NETWORK]);
    }
}

static void
remove_host (SkBrowser *self, guint position)
{
  g_ptr_array_remove_index (self->hosts, position);
  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
}

static gboolean
has_room_for (SkBrowser *self, GInetSocketAddress *sender)
{
  guint count = 0;

  for (guint i = 0; i < self->hosts->len; i++)
    count += sk_found_host_was_heard_from (g_ptr_array_index (self->hosts, i), sender);
  return self->hosts->len < MOST_HOSTS && count < MOST_HOSTS_PER_ADDRESS;
}

static void
on_receive (GObject *owner, const SkPacket *packet, GInetSocketAddress *sender)
{
  SkBrowser *self = SK_BROWSER (owner);
  const SkNetwork *network = sk_channel_find_network (self->channel, sender);
  SkFoundHost *host;

  if (packet->kind == SK_PACKET_ASK)
    return;

  for (guint i = 0; i < self->hosts->len; i++)
    {
      host = g_ptr_array_index (self->hosts, i);
      if (!sk_found_host_matches (host, packet))
        continue;

      if (packet->kind == SK_PACKET_HERE)
        sk_found_host_hear (host, packet, sender, network);
      else if (sk_found_host_was_heard_from (host, sender))
        remove_host (self, i);
      return;
    }

  if (packet->kind == SK_PACKET_HERE && has_room_for (self, sender))
    {
      check_network (self);
      host = sk_found_host_new (packet);
      sk_found_host_hear (host, packet, sender, network);
      g_ptr_array_add (self->hosts, host);
      g_list_model_items_changed (G_LIST_MODEL (self), self->hosts->len - 1, 0, 1);
    }
}

/* A firewall lets an answer in only from a machine that was addressed, which a broadcast does not
 * do. But a host that tries to answer first enters our ARP table, whatever the firewall says. So
 * asking the machines in that table opens the way, without sweeping the network. */
static void
ask_neighbours (SkBrowser *self, GBytes *ask)
{
  g_autoptr (GPtrArray) neighbours = sk_interfaces_list_neighbours (MOST_NEIGHBOURS);

  for (guint i = 0; i < neighbours->len; i++)
    {
      GInetAddress *address = g_ptr_array_index (neighbours, i);
      g_autoptr (GSocketAddress) peer = g_inet_socket_address_new (address, SK_DISCOVERY_PORT);
      const SkNetwork *network =
          sk_channel_find_network (self->channel, G_INET_SOCKET_ADDRESS (peer));

      if (network != NULL && g_hash_table_add (self->asked, g_inet_address_to_string (address)))
        sk_channel_send (self->channel, ask, network, G_INET_SOCKET_ADDRESS (peer));
    }
}

static void
ask_everyone (SkBrowser *self)
{
  GPtrArray *networks = sk_channel_get_networks (self->channel);
  g_autoptr (GBytes) ask = sk_packet_encode (&(SkPacket){ .kind = SK_PACKET_ASK });

  ask_neighbours (self, ask);
  for (guint i = 0; i < networks->len; i++)
    if (sk_network_is_preferred (g_ptr_array_index (networks, i)))
      sk_channel_broadcast (self->channel, ask, g_ptr_array_index (networks, i));
}

static void
on_beat (GObject *owner, gboolean networks_changed)
{
  SkBrowser *self = SK_BROWSER (owner);
  gint64 now = g_get_monotonic_time ();

  if (networks_changed || now - self->asked_since > NEIGHBOUR_INTERVAL)
    {
      g_hash_table_remove_all (self->asked);
      self->asked_since = now;
    }
  ask_everyone (self);
  check_network (self);

  for (guint i = self->hosts->len; i-- > 0;)
    if (!sk_found_host_expire (g_ptr_array_index (self->hosts, i), now - SK_CHANNEL_MEMORY))
      remove_host (self, i);
}

static GType
sk_browser_get_item_type (GListModel *model)
{
  return SK_TYPE_FOUND_HOST;
}

static guint
sk_browser_get_n_items (GListModel *model)
{
  return SK_BROWSER (model)->hosts->len;
}

static gpointer
sk_browser_get_item (GListModel *model, guint position)
{
  GPtrArray *hosts = SK_BROWSER (model)->hosts;

  return position < hosts->len ? g_object_ref (g_ptr_array_index (hosts, position)) : NULL;
}

static void
sk_browser_list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = sk_browser_get_item_type;
  interface->get_n_items = sk_browser_get_n_items;
  interface->get_item = sk_browser_get_item;
}

static void
sk_browser_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, SK_BROWSER (object)->has_network);
}

static void
sk_browser_finalize (GObject *object)
{
  SkBrowser *self = SK_BROWSER (object);

  sk_channel_free (self->channel);
  g_ptr_array_unref (self->hosts);
  g_hash_table_unref (self->asked);
  G_OBJECT_CLASS (sk_browser_parent_class)->finalize (object);
}

static void
sk_browser_class_init (SkBrowserClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = sk_browser_get_property;
  object_class->finalize = sk_browser_finalize;

  properties[PROP_HAS_NETWORK] = g_param_spec_boolean ("has-network", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sk_browser_init (SkBrowser *self)
{
  static const SkChannelRole role = { .beat = on_beat, .receive = on_receive };

  self->hosts = g_ptr_array_new_with_free_func (g_object_unref);
  self->asked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->channel = sk_channel_new (&role, G_OBJECT (self));
  check_network (self);
}

SkBrowser *
sk_browser_new (void)
{
  return g_object_new (SK_TYPE_BROWSER, NULL);
}
