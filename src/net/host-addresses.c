/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host-addresses.h"

#include "net/client/address.h"
#include "net/discovery/interfaces.h"
#include "net/source.h"

struct _SkHostAddresses
{
  GObject parent_instance;

  GInetAddress *bound;
  guint16 port;
  GStrv addresses;
  GSource *change_source;
};

enum
{
  PROP_ADDRESSES = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SkHostAddresses, sk_host_addresses, G_TYPE_OBJECT)

static gboolean
is_ipv6 (GInetAddress *address)
{
  return g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6;
}

/* A link-local IPv6 address is of use only with the name of the other machine's interface. */
static gboolean
is_worth_telling (SkHostAddresses *self, GInetAddress *address)
{
  if (!g_inet_address_get_is_any (self->bound))
    return g_inet_address_equal (self->bound, address);
  if (is_ipv6 (address) && (!is_ipv6 (self->bound) || g_inet_address_get_is_link_local (address)))
    return FALSE;
  return !g_inet_address_get_is_loopback (address);
}

static void
add_address (SkHostAddresses *self, GStrvBuilder *builder, GInetAddress *address)
{
  g_autofree char *host = g_inet_address_to_string (address);
  g_autofree char *text = sk_address_format (host, self->port);

  g_strv_builder_add (builder, text);
}

static GStrv
list_addresses (SkHostAddresses *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GPtrArray) networks = NULL;

  /* All of 127.0.0.0/8 is the machine's, though its interface lists one address. */
  if (sk_host_addresses_get_scope (self) == SK_LISTEN_LOOPBACK)
    {
      add_address (self, builder, self->bound);
      return g_strv_builder_end (builder);
    }

  networks = sk_interfaces_list_networks ();
  for (guint i = 0; i < networks->len; i++)
    {
      const SkNetwork *network = g_ptr_array_index (networks, i);

      if (is_worth_telling (self, network->address))
        add_address (self, builder, network->address);
    }
  return g_strv_builder_end (builder);
}

static gboolean
on_networks_changed (gpointer user_data)
{
  SkHostAddresses *self = user_data;
  g_auto (GStrv) before = self->addresses;

  self->addresses = list_addresses (self);
  if (!g_strv_equal ((const char *const *) before, (const char *const *) self->addresses))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ADDRESSES]);
  return G_SOURCE_CONTINUE;
}

static void
sk_host_addresses_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_ADDRESSES)
    g_value_set_boxed (value, SK_HOST_ADDRESSES (object)->addresses);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
sk_host_addresses_finalize (GObject *object)
{
  SkHostAddresses *self = SK_HOST_ADDRESSES (object);

  g_clear_pointer (&self->change_source, sk_source_detach);
  g_strfreev (self->addresses);
  g_object_unref (self->bound);
  G_OBJECT_CLASS (sk_host_addresses_parent_class)->finalize (object);
}

static void
sk_host_addresses_class_init (SkHostAddressesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_host_addresses_get_property;
  object_class->finalize = sk_host_addresses_finalize;
  properties[PROP_ADDRESSES] = g_param_spec_boxed ("addresses", NULL, NULL, G_TYPE_STRV,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sk_host_addresses_init (SkHostAddresses *self)
{
  self->change_source = sk_interfaces_create_source ();
  if (self->change_source != NULL)
    sk_source_attach (self->change_source, "addresses", on_networks_changed, self);
}

SkHostAddresses *
sk_host_addresses_new (GInetSocketAddress *bound)
{
  SkHostAddresses *self = g_object_new (SK_TYPE_HOST_ADDRESSES, NULL);

  self->bound = g_object_ref (g_inet_socket_address_get_address (bound));
  self->port = g_inet_socket_address_get_port (bound);
  self->addresses = list_addresses (self);
  return self;
}

const char *const *
sk_host_addresses_get_addresses (SkHostAddresses *self)
{
  return (const char *const *) self->addresses;
}

SkListenScope
sk_host_addresses_get_scope (SkHostAddresses *self)
{
  if (g_inet_address_get_is_any (self->bound))
    return SK_LISTEN_EVERYWHERE;
  return g_inet_address_get_is_loopback (self->bound) ? SK_LISTEN_LOOPBACK : SK_LISTEN_ONE_ADDRESS;
}
