/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/party.h"

#include "core/message.h"
#include "host/toy-games.h"
#include "net/client/dial.h"
#include "net/client/stream-connection.h"

#include <gio/gnetworking.h>

#define NEVER 600000

#define FORMAT_ARGUMENTS(text, format)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    va_list arguments;                                                                             \
    va_start (arguments, format);                                                                  \
    (text) = g_strdup_vprintf (format, arguments);                                                 \
    va_end (arguments);                                                                            \
  }                                                                                                \
  G_STMT_END

void
sk_party_keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static JsonObject *
parse (const char *json)
{
  g_autofree char *line = g_strdelimit (g_strdup (json), "'", '"');
  JsonObject *message = sk_message_parse (line, strlen (line), NULL);

  if (message == NULL)
    g_error ("Not JSON: %s", line);
  return message;
}

static void
on_event (SkHost *host, SkEventKind kind, const char *line, SkParty *self)
{
  g_string_append_printf (self->log, "%s\n", line);
}

static void
guest_free (gpointer data)
{
  SkGuest *self = data;

  sk_guest_drop (self);
  g_signal_handlers_disconnect_by_data (self->connection, self);
  g_object_unref (self->connection);
  g_clear_object (&self->socket);
  g_queue_clear_full (&self->inbox, (GDestroyNotify) json_object_unref);
  g_clear_pointer (&self->last, json_object_unref);
  g_free (self->token);
  g_free (self);
}

SkParty *
sk_party_new (SkHostOptions options)
{
  return sk_party_new_with_games (sk_toy_games, options);
}

SkParty *
sk_party_new_with_games (const SkGame *const *games, SkHostOptions options)
{
  int *const times[] = { &options.limits.hello_time,     &options.limits.ping_time,
                         &options.limits.silence_time,   &options.limits.away_time,
                         &options.limits.again_time,     &options.limits.stand_in_time,
                         &options.limits.crowd_turn_time };
  SkParty *self = g_new0 (SkParty, 1);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GInetSocketAddress) address = NULL;
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    *times[i] = *times[i] != 0 ? *times[i] : NEVER;
  options.no_discovery = TRUE;
  self->host = sk_host_new (games, &options);
  self->log = g_string_new (NULL);
  self->guests = g_ptr_array_new_with_free_func (guest_free);
  g_signal_connect (self->host, "event", G_CALLBACK (on_event), self);

  sk_host_listen_async (self->host, "127.0.0.1", 0, NULL, sk_party_keep_result, &result);
  sk_wait_until (result != NULL);
  address = sk_host_listen_finish (self->host, result, &error);
  g_assert_no_error (error);
  self->port = g_inet_socket_address_get_port (address);
  return self;
}

void
sk_party_stop (SkParty *self)
{
  g_autoptr (GAsyncResult) result = NULL;

  sk_host_stop_async (self->host, sk_party_keep_result, &result);
  sk_wait_until (result != NULL);
  sk_host_stop_finish (self->host, result);
}

void
sk_party_free (SkParty *self)
{
  g_ptr_array_unref (self->guests);
  sk_party_stop (self);
  g_assert_finalize_object (self->host);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_string_free (self->log, TRUE);
  g_free (self);
}

void
sk_party_await_log (SkParty *self, const char *text)
{
  gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;

  while (strstr (self->log->str, text) == NULL)
    sk_iterate_before (deadline, text);
}

GSocket *
sk_party_dial (SkParty *self)
{
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", self->port);
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  /* Fixed, so that a guest who does not read soon has no more room. */
  g_socket_set_option (socket, SOL_SOCKET, SO_RCVBUF, 32768, NULL);
  g_assert_true (g_socket_connect (socket, address, NULL, NULL));
  return socket;
}

static void
on_message (SkConnection *connection, JsonObject *message, SkGuest *self)
{
  if (sk_json_is_type (message, "welcome"))
    {
      self->token = g_strdup (sk_json_get_string (message, "token"));
      self->id = sk_json_get_int (message, "id", 0);
    }
  if (self->answers_pings && sk_json_is_type (message, "ping"))
    sk_guest_send (self, "{'type':'pong'}");
  else
    g_queue_push_tail (&self->inbox, json_object_ref (message));
}

static void
on_closed (SkConnection *connection, const GError *error, SkGuest *self)
{
  self->is_closed = TRUE;
  if (self->socket != NULL)
    g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}

static SkGuest *
add_guest (SkParty *self, SkConnection *connection)
{
  SkGuest *guest = g_new0 (SkGuest, 1);

  g_assert_nonnull (connection);
  guest->party = self;
  guest->connection = connection;
  g_signal_connect (connection, "message", G_CALLBACK (on_message), guest);
  g_signal_connect (connection, "closed", G_CALLBACK (on_closed), guest);
  g_ptr_array_add (self->guests, guest);
  return guest;
}

SkGuest *
sk_party_adopt (SkParty *self, GSocket *socket)
{
  g_autoptr (GSocketConnection) stream = g_socket_connection_factory_create_connection (socket);
  SkGuest *guest = add_guest (self, sk_stream_connection_new (G_IO_STREAM (stream), socket));

  guest->socket = g_object_ref (socket);
  return guest;
}

static SkConnection *
dial_with_tls (const char *address)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GTlsCertificate) certificate = NULL;

  sk_dial_async ((const char *const[]){ address, NULL }, NEVER, NULL, sk_party_keep_result,
                 &result);
  sk_wait_until (result != NULL);
  return sk_dial_finish (result, &certificate, NULL);
}

SkGuest *
sk_party_connect (SkParty *self, SkTransport transport)
{
  g_autofree char *address = g_strdup_printf ("127.0.0.1:%u", self->port);
  g_autoptr (GSocket) socket = NULL;

  if (transport != SK_TRANSPORT_PLAIN)
    return add_guest (self, transport == SK_TRANSPORT_TLS ? dial_with_tls (address)
                                                          : sk_host_connect (self->host));
  socket = sk_party_dial (self);
  return sk_party_adopt (self, socket);
}

static SkGuest *
say_hello (SkGuest *guest, const char *name)
{
  sk_guest_send (guest, "{'type':'hello','protocol':1,'name':'%s'}", name);
  sk_guest_expect (guest, "{'type':'welcome','resumed':false}");
  return guest;
}

SkGuest *
sk_party_join_by (SkParty *self, const char *name, SkTransport transport)
{
  return say_hello (sk_party_connect (self, transport), name);
}

SkGuest *
sk_party_connect_from (SkParty *self, const char *address)
{
  g_autoptr (GInetAddress) parsed = g_inet_address_new_from_string (address);

  return add_guest (self, sk_host_connect_for (self->host, parsed));
}

SkGuest *
sk_party_join_from (SkParty *self, const char *name, const char *address)
{
  return say_hello (sk_party_connect_from (self, address), name);
}

SkGuest *
sk_party_join_through (SkParty *self, const char *address, const char *name)
{
  return say_hello (add_guest (self, dial_with_tls (address)), name);
}

SkGuest *
sk_party_join (SkParty *self, const char *name)
{
  return sk_party_join_by (self, name, SK_TRANSPORT_PLAIN);
}

SkGuest *
sk_party_join_updated (SkParty *self, const char *name, const char *window)
{
  SkGuest *guest = sk_party_connect (self, SK_TRANSPORT_PLAIN);

  sk_guest_send (guest,
                 "{'type':'hello','protocol':1,'name':'%s','window':'%s',"
                 "'modes':['drift/melee','drift/sides','duel/volley']}",
                 name, window != NULL ? window : name);
  sk_guest_expect (guest, "{'type':'welcome','resumed':false}");
  guest->answers_pings = TRUE;
  return guest;
}

static void
write_bytes (GSocket *socket, const char *bytes, gsize length)
{
  for (gssize size = 0; length > 0 && size >= 0; length -= MAX (size, 0), bytes += MAX (size, 0))
    size = g_socket_send_with_blocking (socket, bytes, length, TRUE, NULL, NULL);
}

void
sk_party_write (GSocket *socket, const char *json)
{
  g_autofree char *line = g_strdelimit (g_strconcat (json, "\n", NULL), "'", '"');

  write_bytes (socket, line, strlen (line));
}

gboolean
sk_party_fits (JsonObject *message, const char *pattern)
{
  g_autoptr (JsonObject) wanted = parse (pattern);
  g_autoptr (GList) names = json_object_get_members (wanted);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *member = json_object_get_member (message, name->data);

      if (member == NULL || !json_node_equal (member, json_object_get_member (wanted, name->data)))
        return FALSE;
    }
  return TRUE;
}

void
sk_guest_send (SkGuest *self, const char *format, ...)
{
  g_autofree char *json = NULL;
  g_autoptr (JsonObject) message = NULL;

  FORMAT_ARGUMENTS (json, format);
  if (self->socket != NULL)
    {
      sk_party_write (self->socket, json);
      return;
    }
  message = parse (json);
  sk_connection_send (self->connection, message);
}

void
sk_guest_send_raw (SkGuest *self, const char *bytes, gssize length)
{
  write_bytes (self->socket, bytes, length < 0 ? strlen (bytes) : (gsize) length);
}

static JsonObject *
take (SkGuest *self, const char *pattern, gboolean may_skip)
{
  gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;

  do
    {
      while (self->inbox.length == 0 && !self->is_closed)
        sk_iterate_before (deadline, pattern);
      if (self->inbox.length == 0)
        g_error ("Expected %s, but the host hung up", pattern);
      g_clear_pointer (&self->last, json_object_unref);
      self->last = g_queue_pop_head (&self->inbox);
      if (sk_party_fits (self->last, pattern))
        return self->last;
    }
  while (may_skip && !sk_json_is_type (self->last, "error"));
  g_error ("Expected %s, but got %.500s", pattern, sk_json_to_string (self->last));
}

JsonObject *
sk_guest_expect (SkGuest *self, const char *format, ...)
{
  g_autofree char *pattern = NULL;

  FORMAT_ARGUMENTS (pattern, format);
  return take (self, pattern, FALSE);
}

JsonObject *
sk_guest_skip_to (SkGuest *self, const char *format, ...)
{
  g_autofree char *pattern = NULL;

  FORMAT_ARGUMENTS (pattern, format);
  return take (self, pattern, TRUE);
}

void
sk_guest_expect_refusal (SkGuest *self, const char *json, const char *code)
{
  g_autofree char *shown = g_strescape (json, "\"");

  g_test_message ("Sending %.200s", shown);
  sk_guest_send (self, "%s", json);
  sk_guest_expect (self, "{'type':'error','code':'%s'}", code);
  g_assert_nonnull (sk_json_get_string (self->last, "message"));
}

void
sk_guest_expect_nothing (SkGuest *self)
{
  sk_guest_send (self, "{'type':'ping','echo':42}");
  sk_guest_expect (self, "{'type':'pong','echo':42}");
}

void
sk_guest_catch_up (SkGuest *self)
{
  sk_guest_send (self, "{'type':'ping','echo':42}");
  sk_guest_skip_to (self, "{'type':'pong','echo':42}");
}

void
sk_guest_expect_end (SkGuest *self)
{
  sk_wait_until (self->is_closed);
  g_assert_cmpuint (self->inbox.length, ==, 0);
}

void
sk_guest_drop (SkGuest *self)
{
  sk_connection_close (self->connection);
  self->is_closed = TRUE;
}

SkGuest *
sk_guest_resume (SkGuest *self, const char *extra)
{
  SkGuest *guest = sk_party_connect (self->party, SK_TRANSPORT_PLAIN);

  sk_guest_send (guest, "{'type':'hello','protocol':1,'name':'Who','token':'%s'%s}", self->token,
                 extra);
  sk_guest_expect (guest, "{'type':'welcome','resumed':true,'id':%d}", self->id);
  return guest;
}

int
sk_guest_pair (SkGuest *first, SkGuest *second, const char *game)
{
  int id;

  sk_guest_send (first, "{'type':'queue','game':'%s'}", game);
  sk_guest_expect (first, "{'type':'queued'}");
  sk_guest_send (second, "{'type':'queue','game':'%s'}", game);
  if (g_str_equal (game, "drift"))
    {
      sk_guest_expect (second, "{'type':'queued'}");
      sk_guest_send (first, "{'type':'start'}");
    }
  id = sk_json_get_int (sk_guest_expect (first, "{'type':'match','seat':0}"), "id", 0);
  sk_guest_expect (second, "{'type':'match','seat':1,'id':%d,'game':'%s'}", id, game);
  sk_guest_expect (first, "{'type':'view','match':%d}", id);
  sk_guest_expect (second, "{'type':'view','match':%d}", id);
  return id;
}
