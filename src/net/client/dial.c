/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/dial.h"

#include "net/client/address.h"
#include "net/client/stream-connection.h"

#include <glib/gi18n.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

typedef struct
{
  char *shown_address;
  /* Stops whatever is still under way, when the caller cancels or time is up. */
  GCancellable *stop;
  GSource *deadline;
  int n_attempts;
  GSocketConnection *winner;
} Dial;

G_DEFINE_QUARK (sk - link - error, sk_link_error)

static void
dial_free (gpointer data)
{
  Dial *dial = data;

  g_source_destroy (dial->deadline);
  g_source_unref (dial->deadline);
  g_object_unref (dial->stop);
  g_clear_object (&dial->winner);
  g_free (dial->shown_address);
  g_free (dial);
}

GError *
sk_dial_explain (const char *address, const GError *cause)
{
  if (cause->domain == G_RESOLVER_ERROR)
    return g_error_new (SK_LINK_ERROR, SK_LINK_ERROR_NO_SUCH_NAME,
                        _ ("There is no computer named “%s” on this network."), address);
  if (g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_UNAVAILABLE))
    return g_error_new_literal (SK_LINK_ERROR, SK_LINK_ERROR_NO_NETWORK,
                                _ ("Encryption is not available. Install glib-networking."));
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
    return g_error_new (SK_LINK_ERROR, SK_LINK_ERROR_REFUSED,
                        _ ("%s refused the connection. Nobody is hosting there, or not on that "
                           "port."),
                        address);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NETWORK_UNREACHABLE))
    return g_error_new (SK_LINK_ERROR, SK_LINK_ERROR_NO_NETWORK,
                        _ ("This computer is not on a network that leads to %s."), address);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    return g_error_new (SK_LINK_ERROR, SK_LINK_ERROR_NO_ANSWER,
                        _ ("The connection to %s timed out."), address);
  return g_error_new (SK_LINK_ERROR, SK_LINK_ERROR_NO_ANSWER, _ ("%s cannot be reached (%s)."),
                      address, cause->message);
}

static GError *
explain (const Dial *dial, const GError *cause)
{
  if (dial->winner == NULL || g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_UNAVAILABLE))
    return sk_dial_explain (dial->shown_address, cause);
  return g_error_new (SK_LINK_ERROR, SK_LINK_ERROR_NOT_SKIRMISH,
                      _ ("%s answers, but not as a Skirmish host does. Check the port."),
                      dial->shown_address);
}

static void
on_handshake (GObject *tls, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  const Dial *dial = g_task_get_task_data (task);

  if (g_tls_connection_handshake_finish (G_TLS_CONNECTION (tls), result, &error))
    g_task_return_pointer (task, g_object_ref (tls), g_object_unref);
  else
    g_task_return_error (task, explain (dial, error));
  g_cancellable_cancel (dial->stop);
}

static gboolean
accept_certificate (GTlsConnection *tls, GTlsCertificate *certificate, GTlsCertificateFlags flags,
                    gpointer user_data)
{
  return TRUE;
}

static void
start_handshake (GTask *task)
{
  const Dial *dial = g_task_get_task_data (task);
  GType type = g_tls_backend_get_client_connection_type (g_tls_backend_get_default ());
  g_autoptr (GError) error = NULL;
  /* Without a database, or the system's certificates would be loaded for nothing. */
  g_autoptr (GTlsConnection) tls =
      g_initable_new (type, NULL, &error, "base-io-stream", dial->winner, "database", NULL, NULL);

  if (tls == NULL)
    {
      g_task_return_error (task, explain (dial, error));
      return;
    }

  g_socket_set_option (g_socket_connection_get_socket (dial->winner), IPPROTO_TCP, TCP_NODELAY, 1,
                       NULL);
  g_signal_connect (tls, "accept-certificate", G_CALLBACK (accept_certificate), NULL);
  g_tls_connection_handshake_async (tls, G_PRIORITY_DEFAULT, dial->stop, on_handshake,
                                    g_object_ref (task));
}

static void
on_connected (GObject *client, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Dial *dial = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &error);

  dial->n_attempts--;
  if (dial->winner != NULL)
    return;

  if (connection != NULL)
    {
      dial->winner = g_steal_pointer (&connection);
      start_handshake (task);
      return;
    }

  /* The last to fail is the one that came nearest: a dead end fails at once. */
  if (dial->n_attempts == 0)
    g_task_return_error (task, explain (dial, error));
}

static gboolean
on_deadline (gpointer stop)
{
  g_cancellable_cancel (stop);
  return G_SOURCE_REMOVE;
}

static Dial *
dial_new (GNetworkAddress *first, guint milliseconds, GCancellable *cancellable)
{
  Dial *dial = g_new0 (Dial, 1);
  g_autoptr (GSource) cancelled = g_cancellable_source_new (cancellable);

  dial->shown_address = sk_address_format (g_network_address_get_hostname (first),
                                           g_network_address_get_port (first));
  dial->stop = g_cancellable_new ();
  dial->deadline = g_timeout_source_new (milliseconds);
  g_source_set_dummy_callback (cancelled);
  g_source_add_child_source (dial->deadline, cancelled);
  g_source_set_callback (dial->deadline, on_deadline, dial->stop, NULL);
  g_source_attach (dial->deadline, g_main_context_get_thread_default ());
  return dial;
}

void
sk_dial_async (const char *const *addresses, guint milliseconds, GCancellable *cancellable,
               GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  /* A proxy is for the internet, and would not know the way to the next room. */
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  GError *error = NULL;
  g_autoptr (GNetworkAddress) first = sk_address_parse (addresses[0], &error);
  Dial *dial;

  if (first == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  dial = dial_new (first, milliseconds, cancellable);
  g_task_set_task_data (task, dial, dial_free);
  for (; *addresses != NULL; addresses++)
    {
      g_autoptr (GNetworkAddress) address = sk_address_parse (*addresses, NULL);

      if (address == NULL)
        continue;
      dial->n_attempts++;
      g_socket_client_connect_async (client, G_SOCKET_CONNECTABLE (address), dial->stop,
                                     on_connected, g_object_ref (task));
    }
}

SkConnection *
sk_dial_finish (GAsyncResult *result, GTlsCertificate **certificate, GError **error)
{
  const Dial *dial = g_task_get_task_data (G_TASK (result));
  g_autoptr (GTlsConnection) tls = g_task_propagate_pointer (G_TASK (result), error);

  if (tls == NULL)
    return NULL;

  g_object_get (tls, "peer-certificate", certificate, NULL);
  return sk_stream_connection_new (G_IO_STREAM (tls),
                                   g_socket_connection_get_socket (dial->winner));
}
