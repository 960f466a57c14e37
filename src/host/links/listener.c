/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/listener.h"

#include "core/refusal.h"
#include "core/text.h"
#include "host/links/socket-link.h"
#include "net/certificate.h"
#include "net/client/address.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gnetworking.h>
#include <glib/gi18n.h>
#include <sys/file.h>

#define BACKLOG 4096
#define ACCEPTS_AT_ONCE 16

/* Beyond the limits on players, so that one whose old link still looks alive can come back. */
#define SPARE_LINKS 32

/* How many at a time may be told that there is no room. Any more are simply hung up on. */
#define MOST_BEING_REFUSED 8

/* In milliseconds: how long to leave the port alone when no descriptor is left at all. */
#define ACCEPT_PAUSE 100

struct _SkListener
{
  GObject parent_instance;

  SkSockets sockets;
  GHashTable *peers;
  GSocket *socket;
  GInetSocketAddress *address;
  GTlsCertificate *certificate;
  char *identity_warning;
  /* The lock that says the certificate is in use, or -1. */
  int slot;
  int lock;
  SkWatch watch;
  SkAlarm accept_pause;
  int n_being_refused;
};

G_DEFINE_FINAL_TYPE (SkListener, sk_listener, G_TYPE_OBJECT)

static guint link_signal;

static gboolean
check_room (SkListener *self, GSocket *socket, const SkPeerAddress *peer, GError **error)
{
  const SkLimits *limits = self->sockets.limits;

  if (peer->n_links - SPARE_LINKS >= limits->most_per_address)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("Too many connections come from that address."));
  if (self->sockets.n_links - SPARE_LINKS >= limits->most_connections
      || !sk_descriptors_fit_newcomer (g_socket_get_fd (socket)))
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("The host is full."));
  return TRUE;
}

static void
on_refusal_ended (SkListener *self)
{
  self->n_being_refused--;
}

static void
admit (SkListener *self, GSocket *socket, SkPeerAddress *peer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkLink) link = NULL;

  if (!check_room (self, socket, peer, &error) && self->n_being_refused >= MOST_BEING_REFUSED)
    return;

  link = sk_socket_link_new (&self->sockets, socket, peer);
  if (error != NULL)
    {
      self->n_being_refused++;
      g_signal_connect_swapped (link, "ended", G_CALLBACK (on_refusal_ended), self);
      sk_link_refuse (link, NULL, error);
    }
  g_signal_emit (self, link_signal, 0, link);
}

static gboolean
accept_one (SkListener *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocket) socket = g_socket_accept (self->socket, NULL, &error);
  g_autoptr (GSocketAddress) remote = NULL;
  SkPeerAddress *peer;

  if (socket == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        {
          sk_watch_set (&self->watch, 0);
          sk_alarm_set (&self->accept_pause, ACCEPT_PAUSE);
        }
      return FALSE;
    }

  remote = g_socket_get_remote_address (socket, NULL);
  if (remote == NULL)
    return TRUE;
  peer = sk_peer_address_obtain (
      self->peers, g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (remote)));
  admit (self, socket, peer);
  sk_peer_address_release (peer);
  return TRUE;
}

static void
on_ready (gpointer user_data, guint32 events)
{
  for (int i = 0; i < ACCEPTS_AT_ONCE && accept_one (user_data); i++)
    continue;
}

static void
start_accepting (gpointer user_data)
{
  SkListener *self = user_data;

  sk_watch_set (&self->watch, EPOLLIN);
}

static GSocket *
open_port (GSocketAddress *address, GError **error)
{
  GSocketFamily family = g_socket_address_get_family (address);
  g_autoptr (GSocket) socket =
      g_socket_new (family, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, error);

  if (socket == NULL)
    return NULL;
  if (family == G_SOCKET_FAMILY_IPV6)
    g_socket_set_option (socket, IPPROTO_IPV6, IPV6_V6ONLY, FALSE, NULL);
  g_socket_set_blocking (socket, FALSE);
  g_socket_set_listen_backlog (socket, BACKLOG);
  if (!g_socket_bind (socket, address, TRUE, error) || !g_socket_listen (socket, error))
    return NULL;
  return g_steal_pointer (&socket);
}

static GSocketAddress *
parse_address (const char *text, guint16 port)
{
  g_autofree char *bare = g_strstrip (g_strdelimit (sk_address_clean (text), "[]", ' '));
  gboolean is_localhost = g_ascii_strcasecmp (bare, "localhost") == 0;

  return g_inet_socket_address_new_from_string (is_localhost ? "127.0.0.1" : bare, port);
}

GSocket *
sk_listener_open_port (const char *text, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) address = parse_address (text, port);
  g_autofree char *shown = sk_text_clean (text, 80);
  g_autoptr (GError) cause = NULL;
  GSocket *socket;

  if (address == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("“%s” is not an IP address."),
                   shown);
      return NULL;
    }

  socket = open_port (address, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    g_set_error (error, cause->domain, cause->code, _ ("Port %u is already in use."), port);
  else if (cause != NULL)
    g_set_error (error, cause->domain, cause->code, _ ("Port %u of %s cannot be opened: %s"), port,
                 shown, cause->message);
  return socket;
}

static GSocket *
listen_everywhere (guint16 port, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GSocket *socket = sk_listener_open_port ("::", port, &cause);

  if (socket != NULL)
    return socket;
  /* IPv6 may be turned off. */
  if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    return sk_listener_open_port ("0.0.0.0", port, error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

/* Two hosts of one user must be two to their clients, so each takes the first free certificate. */
static gboolean
claim_certificate (SkListener *self, GError **error)
{
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), "skirmish", NULL);

  for (;; self->slot++)
    {
      g_autofree char *path = g_strdup_printf ("%s/host-%d.pem", directory, self->slot);

      self->certificate = sk_certificate_load (path, &self->identity_warning, error);
      if (self->certificate == NULL || self->identity_warning != NULL)
        return self->certificate != NULL;
      self->lock = open (path, O_RDONLY | O_CLOEXEC);
      if (flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return TRUE;
      close (self->lock);
      self->lock = -1;
      g_clear_object (&self->certificate);
    }
}

static void
sk_listener_finalize (GObject *object)
{
  SkListener *self = SK_LISTENER (object);

  g_assert (self->sockets.n_links == 0);

  sk_listener_close (self);
  g_clear_pointer (&self->sockets.handshakes, sk_handshakes_free);
  g_clear_pointer (&self->sockets.poller, sk_poller_free);
  g_clear_object (&self->address);
  g_clear_object (&self->certificate);
  g_free (self->identity_warning);
  G_OBJECT_CLASS (sk_listener_parent_class)->finalize (object);
}

static void
sk_listener_class_init (SkListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_listener_finalize;
  link_signal = g_signal_new ("link", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, SK_TYPE_LINK);
}

static void
sk_listener_init (SkListener *self)
{
  self->lock = -1;
}

SkListener *
sk_listener_new (const char *address, guint16 port, int slot, SkAlarms *alarms, GHashTable *peers,
                 const SkLimits *limits, GError **error)
{
  g_autoptr (SkListener) self = g_object_new (SK_TYPE_LISTENER, NULL);

  sk_descriptors_raise_limit ();
  self->peers = peers;
  self->slot = MAX (slot, 1);
  self->sockets = (SkSockets){ .limits = limits, .alarms = alarms, .poller = sk_poller_new () };
  if (self->sockets.poller == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
      return NULL;
    }

  self->socket = address != NULL ? sk_listener_open_port (address, port, error)
                                 : listen_everywhere (port, error);
  if (self->socket == NULL || !claim_certificate (self, error))
    return NULL;
  self->address = G_INET_SOCKET_ADDRESS (g_socket_get_local_address (self->socket, error));
  if (self->address == NULL)
    return NULL;

  self->sockets.handshakes = sk_handshakes_new (alarms, self->certificate);
  self->watch = sk_watch_new (self->sockets.poller, g_socket_get_fd (self->socket), on_ready, self);
  self->accept_pause = sk_alarm_new (alarms, start_accepting, self);
  start_accepting (self);
  return g_steal_pointer (&self);
}

GInetSocketAddress *
sk_listener_get_address (SkListener *self)
{
  return self->address;
}

GTlsCertificate *
sk_listener_get_certificate (SkListener *self)
{
  return self->certificate;
}

int
sk_listener_get_slot (SkListener *self)
{
  return self->slot;
}

const char *
sk_listener_get_identity_warning (SkListener *self)
{
  return self->identity_warning;
}

void
sk_listener_close (SkListener *self)
{
  sk_watch_clear (&self->watch);
  sk_alarm_cancel (&self->accept_pause);
  g_clear_object (&self->socket);
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

gboolean
sk_listener_is_busy (SkListener *self)
{
  return sk_handshakes_are_running (self->sockets.handshakes);
}
