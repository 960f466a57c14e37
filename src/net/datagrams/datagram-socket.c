/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/datagrams/datagram-socket.h"

#include <gio/gnetworking.h>

static GInetAddress *
get_address (GSocketAddress *end)
{
  return g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (end));
}

gboolean
sk_datagram_socket_is_useful (GSocket *stream)
{
  g_autoptr (GSocketAddress) own = g_socket_get_local_address (stream, NULL);
  g_autoptr (GSocketAddress) peer = g_socket_get_remote_address (stream, NULL);

  return G_IS_INET_SOCKET_ADDRESS (own) && G_IS_INET_SOCKET_ADDRESS (peer)
         && !g_inet_address_equal (get_address (own), get_address (peer));
}

static GSocketAddress *
copy_with_port (GSocketAddress *end, guint16 port)
{
  return g_object_new (G_TYPE_INET_SOCKET_ADDRESS, "address", get_address (end), "port", port,
                       "scope-id",
                       g_socket_address_get_family (end) == G_SOCKET_FAMILY_IPV6
                           ? g_inet_socket_address_get_scope_id (G_INET_SOCKET_ADDRESS (end))
                           : 0,
                       NULL);
}

/* Discovery, other programs and the host's other guests all have the port open too. The kernel
 * gives a datagram to the socket that is connected to its sender, before any that is not.
 * g_socket_bind() would add SO_REUSEPORT, with which older kernels pick among them by chance. */
static gboolean
bind_to (GSocket *socket, GSocketAddress *end, guint16 port)
{
  g_autoptr (GSocketAddress) address = copy_with_port (end, port);
  struct sockaddr_storage native;

  return g_socket_set_option (socket, SOL_SOCKET, SO_REUSEADDR, port != 0, NULL)
         && g_socket_address_to_native (address, &native, sizeof native, NULL)
         && bind (g_socket_get_fd (socket), (struct sockaddr *) &native,
                  g_socket_address_get_native_size (address))
                == 0;
}

GSocket *
sk_datagram_socket_new (GSocket *stream, guint16 own_port, guint16 peer_port)
{
  g_autoptr (GSocketAddress) own = g_socket_get_local_address (stream, NULL);
  g_autoptr (GSocketAddress) peer = g_socket_get_remote_address (stream, NULL);
  g_autoptr (GSocketAddress) target = NULL;
  g_autoptr (GSocket) socket = NULL;

  if (own == NULL || peer == NULL || peer_port == 0)
    return NULL;

  target = copy_with_port (peer, peer_port);
  socket = g_socket_new (g_socket_address_get_family (own), G_SOCKET_TYPE_DATAGRAM, 0, NULL);
  if (socket == NULL || !bind_to (socket, own, own_port)
      || !g_socket_connect (socket, target, NULL, NULL))
    return NULL;
  return g_steal_pointer (&socket);
}

guint16
sk_datagram_socket_get_port (GSocket *socket)
{
  g_autoptr (GSocketAddress) own = g_socket_get_local_address (socket, NULL);

  return own != NULL ? g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (own)) : 0;
}

void
sk_datagram_socket_send (GSocket *socket, SkDtls *dtls, const SkDatagram *datagram)
{
  g_autoptr (GByteArray) plain = sk_datagram_encode (datagram);
  g_autoptr (GBytes) record = sk_dtls_encrypt (dtls, plain->data, plain->len);

  if (record != NULL)
    send (g_socket_get_fd (socket), g_bytes_get_data (record, NULL), g_bytes_get_size (record),
          MSG_DONTWAIT);
}

gboolean
sk_datagram_socket_receive (GSocket *socket, SkDtls *dtls, SkDatagram *datagram,
                            guint8 buffer[SK_LONGEST_DATAGRAM])
{
  /* One more, so that a datagram that is too long is not cut to fit. */
  guint8 record[SK_LONGEST_DATAGRAM + 1];
  gssize size = recv (g_socket_get_fd (socket), record, sizeof record, MSG_DONTWAIT);

  /* An error that ICMP reports is no reason to stop: anyone can forge one. */
  if (size < 0)
    return FALSE;
  if (!sk_datagram_decode (datagram, buffer, sk_dtls_decrypt (dtls, record, size, buffer)))
    datagram->kind = SK_DATAGRAM_INVALID;
  return TRUE;
}
