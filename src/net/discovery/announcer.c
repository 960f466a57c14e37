/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/connection.h"
#include "net/discovery/channel.h"
#include "net/discovery/discovery.h"

#include <string.h>

#define MOST_ASKERS 128

/* An answer is longer than its ask, whose source can be forged: the gap limits what that gains. */
#define ANSWER_GAP (100 * G_TIME_SPAN_MILLISECOND)

/* Someone who asked lately. Behind a firewall they hear no broadcast, so they are told apart. */
typedef struct
{
  GInetSocketAddress *address;
  gint64 answered;
} Asker;

struct _SkAnnouncer
{
  GObject parent_instance;

  SkChannel *channel;
  SkPacket packet;
  /* Where the host listens; NULL for everywhere. */
  GInetAddress *address;
  GArray *askers;
  gboolean has_news;
};

enum
{
  PROP_PLAYERS = 1,
  PROP_LOCKED,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (SkAnnouncer, sk_announcer, G_TYPE_OBJECT)

static void
asker_clear (gpointer data)
{
  Asker *asker = data;

  g_object_unref (asker->address);
}

/* Whether the host can be reached on @network. If so, @result is the network with that address. */
static gboolean
listens_on (SkAnnouncer *self, const SkNetwork *network, SkNetwork *result)
{
  gboolean same_family;

  *result = *network;
  if (self->address == NULL)
    return sk_network_is_preferred (network);

  same_family =
      g_inet_address_get_family (self->address) == g_inet_address_get_family (network->address);
  if (g_inet_address_get_is_any (self->address))
    return sk_network_is_preferred (network)
           && (same_family || g_inet_address_get_family (self->address) == G_SOCKET_FAMILY_IPV6);

  /* All of 127.0.0.0/8 is this machine, though the interface lists one address. */
  result->address = self->address;
  if (g_inet_address_get_is_loopback (self->address))
    return same_family && g_inet_address_get_is_loopback (network->address);
  return g_inet_address_equal (self->address, network->address);
}

static void
tell_one (SkAnnouncer *self, GBytes *packet, GInetSocketAddress *peer)
{
  GPtrArray *networks = sk_channel_get_networks (self->channel);
  SkNetwork network;

  for (guint i = 0; i < networks->len; i++)
    if (listens_on (self, g_ptr_array_index (networks, i), &network)
        && sk_network_reaches (&network, peer))
      {
        sk_channel_send (self->channel, packet, &network, peer);
        return;
      }
}

static void
announce (SkAnnouncer *self)
{
  GPtrArray *networks = sk_channel_get_networks (self->channel);
  g_autoptr (GBytes) packet = sk_packet_encode (&self->packet);
  SkNetwork network;

  for (guint i = 0; i < networks->len; i++)
    if (listens_on (self, g_ptr_array_index (networks, i), &network))
      sk_channel_broadcast (self->channel, packet, &network);

  for (guint i = 0; self->has_news && i < self->askers->len; i++)
    tell_one (self, packet, g_array_index (self->askers, Asker, i).address);
  self->has_news = FALSE;
}

static void
on_beat (GObject *owner, gboolean networks_changed)
{
  SkAnnouncer *self = SK_ANNOUNCER (owner);
  gint64 oldest = g_get_monotonic_time () - SK_CHANNEL_MEMORY;

  for (guint i = self->askers->len; i-- > 0;)
    if (g_array_index (self->askers, Asker, i).answered < oldest)
      g_array_remove_index_fast (self->askers, i);
  announce (self);
}

/* NULL if there is no room: such an asker still hears the broadcasts. */
static Asker *
find_or_add_asker (SkAnnouncer *self, GInetSocketAddress *address)
{
  Asker newcomer = { .address = address };

  for (guint i = 0; i < self->askers->len; i++)
    {
      Asker *asker = &g_array_index (self->askers, Asker, i);

      if (g_inet_socket_address_get_port (asker->address)
              == g_inet_socket_address_get_port (address)
          && g_inet_address_equal (g_inet_socket_address_get_address (asker->address),
                                   g_inet_socket_address_get_address (address)))
        return asker;
    }
  if (self->askers->len == MOST_ASKERS)
    return NULL;

  g_object_ref (address);
  g_array_append_val (self->askers, newcomer);
  return &g_array_index (self->askers, Asker, self->askers->len - 1);
}

static void
on_receive (GObject *owner, const SkPacket *packet, GInetSocketAddress *sender)
{
  SkAnnouncer *self = SK_ANNOUNCER (owner);
  Asker *asker = packet->kind == SK_PACKET_ASK ? find_or_add_asker (self, sender) : NULL;
  gint64 now = g_get_monotonic_time ();
  g_autoptr (GBytes) answer = NULL;

  if (asker == NULL || now - asker->answered < ANSWER_GAP)
    return;

  asker->answered = now;
  answer = sk_packet_encode (&self->packet);
  tell_one (self, answer, sender);
}

static void
sk_announcer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SkAnnouncer *self = SK_ANNOUNCER (object);

  if (id == PROP_PLAYERS)
    self->packet.players = MIN (g_value_get_uint (value), G_MAXUINT16);
  else
    self->packet.locked = g_value_get_boolean (value);

  self->has_news = TRUE;
  if (self->channel != NULL)
    sk_channel_hurry (self->channel);
}

static void
sk_announcer_dispose (GObject *object)
{
  SkAnnouncer *self = SK_ANNOUNCER (object);

  if (self->channel != NULL)
    {
      self->packet.kind = SK_PACKET_BYE;
      self->has_news = TRUE;
      announce (self);
      g_clear_pointer (&self->channel, sk_channel_free);
    }
  G_OBJECT_CLASS (sk_announcer_parent_class)->dispose (object);
}

static void
sk_announcer_finalize (GObject *object)
{
  SkAnnouncer *self = SK_ANNOUNCER (object);

  sk_packet_clear (&self->packet);
  g_clear_object (&self->address);
  g_array_unref (self->askers);
  G_OBJECT_CLASS (sk_announcer_parent_class)->finalize (object);
}

static void
sk_announcer_class_init (SkAnnouncerClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  object_class->set_property = sk_announcer_set_property;
  object_class->dispose = sk_announcer_dispose;
  object_class->finalize = sk_announcer_finalize;

  properties[PROP_PLAYERS] = g_param_spec_uint ("players", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_LOCKED] = g_param_spec_boolean ("locked", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sk_announcer_init (SkAnnouncer *self)
{
  self->askers = g_array_new (FALSE, FALSE, sizeof (Asker));
  g_array_set_clear_func (self->askers, asker_clear);
}

SkAnnouncer *
sk_announcer_new (const char *identity, const char *name, GInetAddress *address, guint16 port)
{
  static const SkChannelRole role = {
    .sends_from_shared_port = TRUE,
    .beat = on_beat,
    .receive = on_receive,
  };
  SkAnnouncer *self = g_object_new (SK_TYPE_ANNOUNCER, NULL);
  const char *machine = g_get_host_name ();

  self->packet = (SkPacket){
    .kind = SK_PACKET_HERE,
    .port = port,
    .protocol = SK_PROTOCOL_VERSION,
    .identity = g_strdup (identity),
    .name = g_strdup (name),
    .machine = g_strndup (machine, strcspn (machine, ".")),
  };
  g_set_object (&self->address, address);
  self->channel = sk_channel_new (&role, G_OBJECT (self));
  return self;
}

void
sk_announcer_set_party (SkAnnouncer *self, const char *party, int n_moves)
{
  g_free (self->packet.party);
  self->packet.party = g_strdup (party);
  self->packet.n_moves = MIN (n_moves, G_MAXUINT16);
}
