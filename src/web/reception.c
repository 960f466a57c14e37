/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "web/reception.h"

#include "web/site.h"
#include "web/visit.h"

/* Connections, of phones and of requests alike. A browser makes six requests at a time. */
#define MOST_VISITS 512
#define MOST_VISITS_PER_ADDRESS 64

/* In milliseconds: how long to leave the port alone when no descriptor is left. */
#define ACCEPT_PAUSE 100

struct SkReception
{
  /* Never changed once the thread runs. */
  GSocket *listener;
  const SkGame *const *games;
  SkEntrance *entrance;
  GMainContext *context;
  SkMailbox *inbox;
  GThread *thread;

  /* For the thread alone. */
  SkAlarms *alarms;
  SkSite *site;
  SoupServer *server;
  GPtrArray *visits;
  GSource *accepting;
  SkAlarm accept_pause;
  gboolean is_stopping;
};

static void
end_visit (gpointer user_data, SkVisit *visit)
{
  const SkReception *self = user_data;

  g_ptr_array_remove_fast (self->visits, visit);
}

static gboolean
make_room (SkReception *self, GSocket *socket, GInetAddress *address)
{
  int n_from_there = 0;

  for (guint i = self->visits->len; i > 0; i--)
    {
      SkVisit *visit = self->visits->pdata[i - 1];

      if (sk_visit_is_done (visit))
        g_ptr_array_remove_index_fast (self->visits, i - 1);
      else
        n_from_there += g_inet_address_equal (
            address, g_inet_socket_address_get_address (sk_visit_get_address (visit)));
    }
  return self->visits->len < MOST_VISITS && n_from_there < MOST_VISITS_PER_ADDRESS
         && sk_descriptors_fit_newcomer (g_socket_get_fd (socket));
}

static void
admit (SkReception *self, GSocket *socket)
{
  g_autoptr (GInetSocketAddress) remote =
      G_INET_SOCKET_ADDRESS (g_socket_get_remote_address (socket, NULL));
  SkVisit *visit;

  if (remote == NULL || !make_room (self, socket, g_inet_socket_address_get_address (remote)))
    return;
  visit = sk_visit_new (socket, remote, self->alarms, end_visit, self);
  g_ptr_array_add (self->visits, visit);
  sk_visit_begin (visit, self->server);
}

static void
stop_accepting (SkReception *self)
{
  sk_alarm_cancel (&self->accept_pause);
  if (self->accepting != NULL)
    g_source_destroy (self->accepting);
  g_clear_pointer (&self->accepting, g_source_unref);
}

static gboolean
on_connection (GSocket *listener, GIOCondition condition, gpointer user_data)
{
  SkReception *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, &error);

  if (socket != NULL)
    admit (self, socket);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    {
      stop_accepting (self);
      sk_alarm_set (&self->accept_pause, ACCEPT_PAUSE);
    }
  return G_SOURCE_CONTINUE;
}

static void
start_accepting (gpointer user_data)
{
  SkReception *self = user_data;

  self->accepting = g_socket_create_source (self->listener, G_IO_IN, NULL);
  g_source_set_callback (self->accepting, G_SOURCE_FUNC (on_connection), self, NULL);
  g_source_attach (self->accepting, self->context);
}

static void
on_headers (SoupServer *server, SoupServerMessage *request, const char *path, GHashTable *query,
            gpointer user_data)
{
  sk_site_check_request (request);
}

static void
on_request (SoupServer *server, SoupServerMessage *request, const char *path, GHashTable *query,
            gpointer user_data)
{
  const SkReception *self = user_data;

  /* With no status, libsoup goes on to the WebSocket's handshake. */
  if (!g_str_equal (path, "/play"))
    sk_site_answer (self->site, request, path);
}

/* libsoup closes a WebSocket that nobody takes. */
static void
on_websocket (SoupServer *server, SoupServerMessage *request, const char *path,
              SoupWebsocketConnection *websocket, gpointer user_data)
{
  const SkReception *self = user_data;
  gconstpointer address = soup_server_message_get_remote_address (request);

  for (guint i = 0; i < self->visits->len && !self->is_stopping; i++)
    if (sk_visit_get_address (self->visits->pdata[i]) == address)
      sk_visit_upgrade (self->visits->pdata[i], websocket, self->entrance);
}

static SoupServer *
create_server (SkReception *self)
{
  SoupServer *server = soup_server_new (NULL, NULL);

  /* A compressed message could be of any size. */
  soup_server_remove_websocket_extension (server, SOUP_TYPE_WEBSOCKET_EXTENSION_DEFLATE);
  soup_server_add_early_handler (server, NULL, on_headers, NULL, NULL);
  soup_server_add_handler (server, NULL, on_request, self, NULL);
  soup_server_add_websocket_handler (server, NULL, NULL, NULL, on_websocket, self, NULL);
  return server;
}

static void
handle_stop (gpointer owner, gpointer reason)
{
  SkReception *self = owner;

  self->is_stopping = TRUE;
  stop_accepting (self);
  for (guint i = 0; i < self->visits->len; i++)
    sk_visit_stop (self->visits->pdata[i], GPOINTER_TO_INT (reason));
}

static gpointer
run (gpointer data)
{
  SkReception *self = data;

  g_main_context_push_thread_default (self->context);
  self->alarms = sk_alarms_new ();
  self->site = sk_site_new (self->games);
  self->server = create_server (self);
  self->visits = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_visit_free);
  self->accept_pause = sk_alarm_new (self->alarms, start_accepting, self);
  start_accepting (self);

  while (!self->is_stopping || self->visits->len > 0)
    g_main_context_iteration (self->context, TRUE);
  /* libsoup has yet to notice the last sockets that were shut down. */
  while (g_main_context_iteration (self->context, FALSE))
    continue;

  sk_mailbox_close (self->inbox);
  g_ptr_array_unref (self->visits);
  g_object_unref (self->server);
  sk_site_free (self->site);
  sk_alarms_free (self->alarms);
  g_main_context_pop_thread_default (self->context);
  return NULL;
}

SkReception *
sk_reception_new (GSocket *listener, const SkGame *const *games, SkEntrance *entrance)
{
  SkReception *self = g_new0 (SkReception, 1);

  self->listener = g_object_ref (listener);
  self->games = games;
  self->entrance = entrance;
  self->context = g_main_context_new ();
  self->inbox = sk_mailbox_new (self->context, self);
  self->thread = g_thread_new ("web", run, self);
  return self;
}

void
sk_reception_free (SkReception *self, SkByeReason reason)
{
  sk_mailbox_post (self->inbox, handle_stop, GINT_TO_POINTER (reason), NULL);
  g_thread_join (self->thread);
  sk_mailbox_unref (self->inbox);
  g_main_context_unref (self->context);
  g_object_unref (self->listener);
  g_free (self);
}
