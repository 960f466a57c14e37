/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "web/server.h"

#include "core/object.h"
#include "host/links/listener.h"
#include "net/host-addresses.h"
#include "web/reception.h"

#include <sys/random.h>

/* No vowels, so that no code is a word; and nothing that looks like a digit. */
#define KEY_ALPHABET "BCDFGHJKLMNPQRSTVWXZ"

struct _SkWebServer
{
  GObject parent_instance;

  SkEntrance *entrance;
  SkReception *reception;
  SkHostAddresses *addresses;
  guint16 port;
  SkPhoneInvitation invitation;
};

G_DEFINE_FINAL_TYPE (SkWebServer, sk_web_server, G_TYPE_OBJECT)

static guint changed_signal;

static void
draw_letters (char *letters, int length)
{
  guint32 numbers[SK_PHONE_KEY_LENGTH];

  if (getentropy (numbers, sizeof numbers) != 0)
    g_error ("The system gives no random numbers");
  for (int i = 0; i < length; i++)
    letters[i] = KEY_ALPHABET[numbers[i] % strlen (KEY_ALPHABET)];
}

static void
publish (SkWebServer *self)
{
  const char *likeliest = sk_host_addresses_get_addresses (self->addresses)[0];
  /* With no network, a browser on this machine can still join. */
  g_autoptr (GSocketConnectable) address =
      g_network_address_parse (likeliest != NULL ? likeliest : "127.0.0.1", 0, NULL);
  const char *host = g_network_address_get_hostname (G_NETWORK_ADDRESS (address));

  g_snprintf (self->invitation.address, sizeof self->invitation.address,
              strchr (host, ':') != NULL ? "[%s]:%u" : "%s:%u", host, self->port);
  if (self->reception != NULL)
    sk_entrance_invite (self->entrance, &self->invitation);
  g_signal_emit (self, changed_signal, 0);
}

static void
close_port (SkWebServer *self, SkByeReason reason)
{
  if (self->reception != NULL)
    sk_reception_free (g_steal_pointer (&self->reception), reason);
}

static void
sk_web_server_finalize (GObject *object)
{
  SkWebServer *self = SK_WEB_SERVER (object);

  close_port (self, SK_BYE_STOPPED);
  g_object_unref (self->addresses);
  sk_entrance_unref (self->entrance);
  G_OBJECT_CLASS (sk_web_server_parent_class)->finalize (object);
}

static void
sk_web_server_class_init (SkWebServerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_web_server_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_WEB_SERVER, 0);
}

static void
sk_web_server_init (SkWebServer *self)
{
}

SkWebServer *
sk_web_server_new (SkHost *host, const SkGame *const *games, GInetSocketAddress *bound,
                   guint16 port, GError **error)
{
  g_autofree char *address = g_inet_address_to_string (g_inet_socket_address_get_address (bound));
  g_autoptr (GSocket) listener = sk_listener_open_port (address, port, error);
  g_autoptr (GSocketAddress) local =
      listener != NULL ? g_socket_get_local_address (listener, error) : NULL;
  SkWebServer *self;

  if (local == NULL)
    return NULL;
  self = g_object_new (SK_TYPE_WEB_SERVER, NULL);
  self->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (local));
  self->addresses = sk_host_addresses_new (G_INET_SOCKET_ADDRESS (local));
  self->entrance = sk_host_ref_entrance (host);
  self->reception = sk_reception_new (listener, games, self->entrance);
  g_signal_connect_object (self->addresses, "notify::addresses", G_CALLBACK (publish), self,
                           G_CONNECT_SWAPPED);
  sk_web_server_renew (self);
  return self;
}

const SkPhoneInvitation *
sk_web_server_get_invitation (SkWebServer *self)
{
  return &self->invitation;
}

void
sk_web_server_renew (SkWebServer *self)
{
  draw_letters (self->invitation.key, SK_PHONE_KEY_LENGTH);
  draw_letters (self->invitation.code, SK_PHONE_CODE_LENGTH);
  publish (self);
}

void
sk_web_server_send_away (SkWebServer *self)
{
  close_port (self, SK_BYE_REMOVED);
  sk_entrance_invite (self->entrance, &(SkPhoneInvitation){ 0 });
}
