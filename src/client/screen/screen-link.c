/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/screen/screen-link.h"

#include "client/hand-over-model.h"
#include "client/join-attempt.h"
#include "core/object.h"
#include "core/refusal.h"
#include "games/games.h"
#include "net/certificate.h"
#include "net/client/address.h"
#include "protocol/screen.h"
#include "protocol/token.h"

#include <glib/gi18n.h>

#define SECONDS_TO_RETRY 2

struct _SkScreenLink
{
  GObject parent_instance;

  SkSessionManager *sessions;
  SkSession *session;
  char *address;
  char *password;
  /* From the last welcome, or NULL. */
  char *token;
  SkJoinAttempt *attempt;
  /* The last that was welcomed by another machine's host, and so knows the way there. */
  SkClient *known;
  /* One that has taken the same way, or the party's, and has no answer yet. */
  SkClient *dialing;
  /* This machine's, while the host is reached through loopback. */
  SkHostAddresses *own_addresses;
  GError *problem;
  guint second;
  guint retry;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkScreenLink, sk_screen_link, G_TYPE_OBJECT)

static void connect_to_party (gpointer user_data);

static SkEmbeddedServer *
get_server (SkScreenLink *self)
{
  return sk_session_manager_get_server (self->sessions);
}

static void
emit_changed (SkScreenLink *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
set_problem (SkScreenLink *self, const GError *problem)
{
  g_clear_error (&self->problem);
  self->problem = problem != NULL ? g_error_copy (problem) : NULL;
  emit_changed (self);
}

static void
retry_later (SkScreenLink *self)
{
  g_clear_handle_id (&self->retry, g_source_remove);
  if (!sk_screen_link_needs_person (self))
    self->retry = g_timeout_add_once (SECONDS_TO_RETRY * self->second, connect_to_party, self);
}

static void
on_failed (SkScreenLink *self, const GError *error)
{
  set_problem (self, error);
  retry_later (self);
}

static SkClient *
create_own_client (SkScreenLink *self)
{
  g_autoptr (SkConnection) connection = sk_embedded_server_connect (get_server (self));

  return sk_client_new_screen (connection, _ ("Big Screen"), sk_games);
}

static SkClient *
create_client_beside (SkClient *other)
{
  SkClient *client = sk_client_new_beside (other, NULL, "", NULL, NULL);

  sk_client_become_screen (client, _ ("Big Screen"));
  return client;
}

static void
on_answered (SkScreenLink *self)
{
  g_autoptr (SkClient) client = g_steal_pointer (&self->dialing);

  g_signal_handlers_disconnect_by_data (client, self);
  if (sk_client_get_error (client) != NULL)
    on_failed (self, sk_client_get_error (client));
  else
    sk_session_connect (self->session, client, SK_HOST_KIND_REMOTE);
}

/* Takes @client. */
static void
await_answer (SkScreenLink *self, SkClient *client)
{
  self->dialing = client;
  sk_signal_follow (client, "state-changed", on_answered, self);
}

static void
stop_trying (SkScreenLink *self)
{
  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_object (&self->dialing);
  sk_join_attempt_cancel (self->attempt);
}

static void
connect_to_party (gpointer user_data)
{
  SkScreenLink *self = user_data;
  SkSession *party = sk_session_manager_get_party (self->sessions);
  g_autoptr (SkClient) client = NULL;

  stop_trying (self);
  if (sk_embedded_server_is_running (get_server (self)))
    {
      client = create_own_client (self);
      sk_session_connect (self->session, client, SK_HOST_KIND_OWN);
    }
  else if (sk_session_get_host_kind (party) == SK_HOST_KIND_REMOTE)
    await_answer (self, create_client_beside (sk_session_get_client (party)));
  else if (self->known != NULL)
    await_answer (self, create_client_beside (self->known));
  else if (self->address != NULL)
    sk_join_attempt_connect (self->attempt, self->address, self->password);
}

static gboolean
is_new_host (SkHandOverModel *hand_over, GTlsCertificate *certificate)
{
  g_autofree char *digest = sk_certificate_dup_digest (certificate);

  return g_str_equal (digest, sk_hand_over_model_get_new_certificate (hand_over));
}

/* A host sends on only those who came over the network. The pass spares the screen a password. */
static void
on_handed_over (SkScreenLink *self, SkHandOverModel *hand_over)
{
  const char *const *addresses = sk_hand_over_model_get_new_addresses (hand_over);
  g_autofree char *token = NULL;
  g_autofree char *pass = NULL;

  stop_trying (self);
  g_free (self->address);
  self->address = g_strdup (addresses[0]);
  *self->password = '\0';
  if (self->token != NULL)
    {
      token =
          sk_token_dup_for_host (self->token, sk_hand_over_model_get_new_certificate (hand_over));
      pass = sk_token_dup_pass (self->token);
    }
  await_answer (self, sk_client_new_dialing (addresses, "", "", sk_games));
  sk_client_become_screen (self->dialing, _ ("Big Screen"));
  sk_client_set_token (self->dialing, token, pass);
  sk_signal_follow (self->dialing, "trust", is_new_host, hand_over);
}

static gboolean
is_loopback (GNetworkAddress *address)
{
  const char *name = g_network_address_get_hostname (address);
  g_autoptr (GInetAddress) number = g_inet_address_new_from_string (name);

  return number != NULL ? g_inet_address_get_is_loopback (number)
                        : g_ascii_strcasecmp (name, "localhost") == 0;
}

/* The others cannot reach the host through loopback, but then it is on this machine. */
static void
find_own_addresses (SkScreenLink *self, JsonObject *message, SkClient *client)
{
  g_autoptr (GNetworkAddress) dialed = sk_address_parse (sk_client_get_address (client), NULL);
  const char *listening = sk_event_read_bound_address (message);
  g_autoptr (GSocketAddress) bound = NULL;

  if (self->own_addresses != NULL || listening == NULL || dialed == NULL || !is_loopback (dialed))
    return;
  bound = g_inet_socket_address_new_from_string (listening, g_network_address_get_port (dialed));
  if (bound == NULL)
    return;
  self->own_addresses = sk_host_addresses_new (G_INET_SOCKET_ADDRESS (bound));
  sk_signal_follow (self->own_addresses, "notify::addresses", emit_changed, self);
  emit_changed (self);
}

/* It may come from another host than the last, to which the party has moved. */
static void
on_welcome (SkScreenLink *self, JsonObject *message, SkClient *client)
{
  g_free (self->token);
  self->token = g_strdup (sk_client_get_token (client));
  g_clear_object (&self->own_addresses);
  emit_changed (self);
}

static void
on_connected (SkScreenLink *self)
{
  g_clear_object (&self->own_addresses);
  if (!sk_session_is_connected (self->session))
    return;
  stop_trying (self);
  sk_signal_follow (sk_session_get_client (self->session), "message::welcome", on_welcome, self);
  g_clear_object (&self->known);
  if (sk_session_get_host_kind (self->session) == SK_HOST_KIND_REMOTE)
    {
      self->known = g_object_ref (sk_session_get_client (self->session));
      sk_signal_follow (self->known, "message::screens", find_own_addresses, self);
    }
  set_problem (self, NULL);
}

static void
on_lost (SkScreenLink *self, const char *explanation)
{
  g_autoptr (GError) error = g_error_new_literal (SK_LINK_ERROR, SK_LINK_ERROR_LOST, explanation);

  if (!sk_session_is_connected (self->session) && self->dialing == NULL)
    on_failed (self, error);
}

static void
on_party_changed (SkScreenLink *self)
{
  SkSession *party = sk_session_manager_get_party (self->sessions);
  gboolean is_at_own = sk_session_get_host_kind (self->session) == SK_HOST_KIND_OWN;

  if (sk_embedded_server_is_running (get_server (self))
          ? !is_at_own
          : sk_session_get_host_kind (party) == SK_HOST_KIND_REMOTE)
    connect_to_party (self);
}

static void
sk_screen_link_dispose (GObject *object)
{
  SkScreenLink *self = SK_SCREEN_LINK (object);

  if (self->session != NULL)
    {
      stop_trying (self);
      sk_session_log_off (self->session);
    }
  g_clear_object (&self->known);
  g_clear_object (&self->attempt);
  g_clear_object (&self->session);
  g_clear_object (&self->sessions);
  G_OBJECT_CLASS (sk_screen_link_parent_class)->dispose (object);
}

static void
sk_screen_link_finalize (GObject *object)
{
  SkScreenLink *self = SK_SCREEN_LINK (object);

  g_clear_error (&self->problem);
  g_free (self->address);
  g_free (self->password);
  g_free (self->token);
  G_OBJECT_CLASS (sk_screen_link_parent_class)->finalize (object);
}

static void
sk_screen_link_class_init (SkScreenLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_screen_link_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_screen_link_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_SCREEN_LINK, 0);
}

static void
sk_screen_link_init (SkScreenLink *self)
{
  self->second = 1000;
}

SkScreenLink *
sk_screen_link_new (SkSessionManager *sessions, const char *address, const char *password)
{
  SkScreenLink *self = g_object_new (SK_TYPE_SCREEN_LINK, NULL);

  self->sessions = g_object_ref (sessions);
  self->session = sk_session_new_screen (sk_session_manager_get_store (sessions));
  self->attempt = sk_join_attempt_new_for (sessions, self->session);
  self->address = g_strdup (address);
  self->password = g_strdup (password != NULL ? password : "");
  sk_signal_follow (self->attempt, "failed", on_failed, self);
  sk_signal_follow (self->session, "notify::connected", on_connected, self);
  sk_signal_follow (self->session, "lost", on_lost, self);
  sk_signal_follow (sk_session_manager_get_party (sessions), "notify::connected", on_party_changed,
                    self);
  sk_signal_follow (sk_session_manager_get_hand_over (sessions), "handed-over", on_handed_over,
                    self);
  sk_signal_follow (get_server (self), "notify::running", on_party_changed, self);
  sk_signal_follow (get_server (self), "addresses-changed", emit_changed, self);
  sk_signal_follow (get_server (self), "failed", set_problem, self);
  /* Not at once, so that whoever wants to follow the session can. */
  self->retry = g_idle_add_once (connect_to_party, self);
  return self;
}

void
sk_screen_link_set_second (SkScreenLink *self, guint milliseconds)
{
  self->second = milliseconds;
}

SkSessionManager *
sk_screen_link_get_sessions (SkScreenLink *self)
{
  return self->sessions;
}

SkSession *
sk_screen_link_get_session (SkScreenLink *self)
{
  return self->session;
}

SkClient *
sk_screen_link_add_client (SkScreenLink *self)
{
  SkClient *client = sk_session_get_client (self->session);

  if (client == NULL || sk_client_get_state (client) != SK_CLIENT_ONLINE)
    return NULL;
  if (sk_session_get_host_kind (self->session) == SK_HOST_KIND_REMOTE)
    return create_client_beside (client);
  return sk_embedded_server_is_running (get_server (self)) ? create_own_client (self) : NULL;
}

const GError *
sk_screen_link_get_problem (SkScreenLink *self)
{
  return self->problem;
}

gboolean
sk_screen_link_needs_person (SkScreenLink *self)
{
  return g_error_matches (self->problem, SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD)
         || g_error_matches (self->problem, SK_LINK_ERROR, SK_LINK_ERROR_UNTRUSTED);
}

char *
sk_screen_link_dup_address (SkScreenLink *self)
{
  SkHostAddresses *own = self->known != NULL ? self->own_addresses
                                             : sk_embedded_server_get_addresses (get_server (self));
  const char *address = own != NULL ? sk_host_addresses_get_addresses (own)[0] : NULL;

  if (address == NULL && self->known != NULL)
    address = sk_client_get_address (self->known);
  return g_strdup (address != NULL ? address : self->address);
}
