/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/discovery/found-host.h"

#define MOST_ROUTES 8

/* One address that the host was heard from. */
typedef struct
{
  GInetSocketAddress *sender;
  int rank;
  gint64 heard;
} Route;

struct _SkFoundHost
{
  GObject parent_instance;

  SkPacket packet;
  GArray *routes;
};

enum
{
  PROP_NAME = 1,
  PROP_PLAYERS,
  PROP_LOCKED,
  PROP_PROTOCOL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SkFoundHost, sk_found_host, G_TYPE_OBJECT)

static void
route_clear (gpointer data)
{
  Route *route = data;

  g_object_unref (route->sender);
}

static int
compare_routes (gconstpointer first, gconstpointer second)
{
  return ((const Route *) first)->rank - ((const Route *) second)->rank;
}

static Route *
find_route (SkFoundHost *self, GInetSocketAddress *sender)
{
  for (guint i = 0; i < self->routes->len; i++)
    {
      Route *route = &g_array_index (self->routes, Route, i);

      if (g_inet_address_equal (g_inet_socket_address_get_address (route->sender),
                                g_inet_socket_address_get_address (sender)))
        return route;
    }
  return NULL;
}

static void
note_route (SkFoundHost *self, GInetSocketAddress *sender, const SkNetwork *network)
{
  Route *known = find_route (self, sender);
  /* A host that is heard on loopback is on this machine, and nothing is surer to reach it. */
  Route route = {
    .sender = g_object_ref (sender),
    .rank = g_inet_address_get_is_loopback (network->address) ? -1 : network->rank,
    .heard = g_get_monotonic_time (),
  };

  if (known != NULL)
    {
      route_clear (known);
      *known = route;
    }
  else
    g_array_append_val (self->routes, route);

  g_array_sort (self->routes, compare_routes);
  g_array_set_size (self->routes, MIN (self->routes->len, MOST_ROUTES));
}

static void
notify_if (SkFoundHost *self, gboolean changed, guint property)
{
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
take_details (SkFoundHost *self, const SkPacket *packet)
{
  g_auto (SkPacket) old = self->packet;

  self->packet = *packet;
  /* The getters' results stay valid for as long as they are true. */
  self->packet.identity = g_steal_pointer (&old.identity);
  self->packet.machine = g_steal_pointer (&old.machine);
  self->packet.party = g_strdup (packet->party);
  self->packet.name =
      g_str_equal (old.name, packet->name) ? g_steal_pointer (&old.name) : g_strdup (packet->name);

  notify_if (self, old.name != NULL, PROP_NAME);
  notify_if (self, old.players != packet->players, PROP_PLAYERS);
  notify_if (self, old.locked != packet->locked, PROP_LOCKED);
  notify_if (self, old.protocol != packet->protocol, PROP_PROTOCOL);
}

static void
sk_found_host_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SkFoundHost *self = SK_FOUND_HOST (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->packet.name);
      break;
    case PROP_PLAYERS:
      g_value_set_uint (value, self->packet.players);
      break;
    case PROP_LOCKED:
      g_value_set_boolean (value, self->packet.locked);
      break;
    case PROP_PROTOCOL:
      g_value_set_uint (value, self->packet.protocol);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
sk_found_host_finalize (GObject *object)
{
  SkFoundHost *self = SK_FOUND_HOST (object);

  sk_packet_clear (&self->packet);
  g_array_unref (self->routes);
  G_OBJECT_CLASS (sk_found_host_parent_class)->finalize (object);
}

static void
sk_found_host_class_init (SkFoundHostClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sk_found_host_get_property;
  object_class->finalize = sk_found_host_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  properties[PROP_PLAYERS] = g_param_spec_uint ("players", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_LOCKED] = g_param_spec_boolean ("locked", NULL, NULL, FALSE, flags);
  properties[PROP_PROTOCOL] = g_param_spec_uint ("protocol", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sk_found_host_init (SkFoundHost *self)
{
  self->routes = g_array_new (FALSE, FALSE, sizeof (Route));
  g_array_set_clear_func (self->routes, route_clear);
}

SkFoundHost *
sk_found_host_new (const SkPacket *packet)
{
  SkFoundHost *self = g_object_new (SK_TYPE_FOUND_HOST, NULL);

  self->packet = *packet;
  self->packet.identity = g_strdup (packet->identity);
  self->packet.name = g_strdup (packet->name);
  self->packet.machine = g_strdup (packet->machine);
  self->packet.party = g_strdup (packet->party);
  return self;
}

gboolean
sk_found_host_matches (SkFoundHost *self, const SkPacket *packet)
{
  return self->packet.port == packet->port && g_str_equal (self->packet.identity, packet->identity);
}

void
sk_found_host_hear (SkFoundHost *self, const SkPacket *packet, GInetSocketAddress *sender,
                    const SkNetwork *network)
{
  note_route (self, sender, network);
  take_details (self, packet);
}

gboolean
sk_found_host_was_heard_from (SkFoundHost *self, GInetSocketAddress *sender)
{
  return find_route (self, sender) != NULL;
}

gboolean
sk_found_host_expire (SkFoundHost *self, gint64 oldest)
{
  gboolean alive = FALSE;

  for (guint i = 0; i < self->routes->len; i++)
    alive |= g_array_index (self->routes, Route, i).heard >= oldest;

  for (guint i = self->routes->len; alive && i-- > 0;)
    if (g_array_index (self->routes, Route, i).heard < oldest)
      g_array_remove_index (self->routes, i);
  return alive;
}

const char *
sk_found_host_get_identity (SkFoundHost *self)
{
  return self->packet.identity;
}

const char *
sk_found_host_get_name (SkFoundHost *self)
{
  return self->packet.name;
}

const char *
sk_found_host_get_machine (SkFoundHost *self)
{
  return self->packet.machine;
}

int
sk_found_host_count_moves (SkFoundHost *self, const char *party)
{
  return g_strcmp0 (self->packet.party, party) == 0 ? self->packet.n_moves : 0;
}

static char *
format_address (GInetSocketAddress *sender, guint port)
{
  GInetAddress *address = g_inet_socket_address_get_address (sender);
  g_autofree char *text = g_inet_address_to_string (address);

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return g_strdup_printf ("%s:%u", text, port);
  if (g_inet_address_get_is_link_local (address))
    return g_strdup_printf ("[%s%%%u]:%u", text, g_inet_socket_address_get_scope_id (sender), port);
  return g_strdup_printf ("[%s]:%u", text, port);
}

GStrv
sk_found_host_dup_addresses (SkFoundHost *self)
{
  GStrv addresses = g_new0 (char *, self->routes->len + 1);

  for (guint i = 0; i < self->routes->len; i++)
    addresses[i] =
        format_address (g_array_index (self->routes, Route, i).sender, self->packet.port);
  return addresses;
}
