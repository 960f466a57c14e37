/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/message.h"
#include "games/games.h"
#include "host/fuzz/targets.h"
#include "host/links/framing.h"
#include "host/lobby/link-supervisor.h"
#include "host/log.h"

#define N_CLIENTS 4

#define SK_TYPE_FUZZ_LINK (sk_fuzz_link_get_type ())
G_DECLARE_FINAL_TYPE (SkFuzzLink, sk_fuzz_link, SK, FUZZ_LINK, SkLink)

typedef struct
{
  SkLink *link;
  char token[33];
} Client;

struct _SkFuzzLink
{
  SkLink parent_instance;
  Client *client;
};

typedef struct
{
  SkLobby *lobby;
  SkLinkSupervisor *supervisor;
  Client clients[N_CLIENTS];
} Session;

G_DEFINE_FINAL_TYPE (SkFuzzLink, sk_fuzz_link, SK_TYPE_LINK)

static void
sk_fuzz_link_send (SkLink *link, GBytes *line, SkDelivery delivery)
{
  Client *client = SK_FUZZ_LINK (link)->client;
  gsize size;
  const char *text = g_bytes_get_data (line, &size);
  g_autoptr (JsonObject) message = sk_message_parse (text, size, NULL);

  g_assert_nonnull (message);
  g_assert_true (memchr (text, '\n', size) == text + size - 1);
  if (sk_json_is_type (message, "welcome"))
    g_strlcpy (client->token, sk_json_get_string (message, "token"), sizeof client->token);
}

static void
sk_fuzz_link_close (SkLink *link)
{
}

static gboolean
sk_fuzz_link_is_behind (SkLink *link)
{
  return FALSE;
}

static void
sk_fuzz_link_class_init (SkFuzzLinkClass *klass)
{
  SK_LINK_CLASS (klass)->send = sk_fuzz_link_send;
  SK_LINK_CLASS (klass)->close = sk_fuzz_link_close;
  SK_LINK_CLASS (klass)->is_behind = sk_fuzz_link_is_behind;
}

static void
sk_fuzz_link_init (SkFuzzLink *self)
{
}

static void
hang_up (Client *client)
{
  if (client->link != NULL)
    sk_link_emit_ended (client->link, NULL);
  g_clear_object (&client->link);
}

/* The first client is in the same process as the host. */
static void
connect_client (Session *self, Client *client)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  SkPeerAddress *peer = sk_peer_address_obtain (self->lobby->peers, address);

  client->link = g_object_new (SK_TYPE_FUZZ_LINK, NULL);
  SK_FUZZ_LINK (client->link)->client = client;
  if (client != self->clients)
    sk_link_set_peer (client->link, peer);
  sk_peer_address_release (peer);
  sk_link_supervisor_add (self->supervisor, client->link);
}

static void
take_line (gpointer user_data, const char *line, gsize length)
{
  Session *self = user_data;
  g_autoptr (GString) text = NULL;
  Client *client;

  if (length == 0)
    return;
  client = &self->clients[(guchar) line[0] % N_CLIENTS];
  if (length == 1 || (client->link != NULL && sk_link_is_closed (client->link)))
    hang_up (client);
  if (length == 1)
    return;

  if (client->link == NULL)
    connect_client (self, client);
  text = g_string_new_len (line + 1, (gssize) length - 1);
  g_string_replace (text, "@", client->token, 1);
  sk_link_emit_line (client->link, text->str, text->len);
  g_thread_yield ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
on_notice (SkLobby *lobby, SkEventKind kind, const char *line, gpointer user_data)
{
  g_assert_true (g_utf8_validate (line, -1, NULL));
  g_assert_null (strpbrk (line, "\n\r\x1b"));
}

void
sk_fuzz_lobby (const guint8 *data, gsize size)
{
  SkMailbox *mailbox = sk_mailbox_new (NULL, NULL);
  Session self = { .lobby = sk_lobby_new (
                       sk_games, &(SkHostOptions){ .name = "Fuzz", .turn_time = 60000 }, mailbox) };
  SkFraming framing = { 0 };

  self.supervisor = sk_link_supervisor_new (self.lobby);
  sk_log_attach (self.lobby);
  g_signal_connect (self.lobby, "log", G_CALLBACK (on_notice), NULL);
  sk_framing_feed (&framing, (const char *) data, size, take_line, &self);
  sk_framing_clear (&framing);

  sk_lobby_close (self.lobby);
  for (int i = 0; i < N_CLIENTS; i++)
    hang_up (&self.clients[i]);
  while (g_hash_table_size (self.lobby->matches) > 0)
    g_main_context_iteration (NULL, TRUE);
  sk_link_supervisor_free (self.supervisor);
  g_assert_finalize_object (self.lobby);
  sk_mailbox_close (mailbox);
  sk_mailbox_unref (mailbox);
}
