/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/join-attempt.h"

#include "client/known-hosts.h"
#include "client/place-keeper.h"
#include "core/object.h"
#include "games/games.h"
#include "naval-battle/connection.h"
#include "net/client/address.h"
#include "net/discovery/discovery.h"

#include <glib/gi18n.h>

struct _SkJoinAttempt
{
  GObject parent_instance;

  SkSessionManager *sessions;
  SkSession *session;
  GNetworkAddress *address;
  SkHostKind kind;
  SkClient *client;
  GTlsCertificate *certificate;
};

enum
{
  PROP_CONNECTING = 1,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];
static guint failed_signal;

G_DEFINE_FINAL_TYPE (SkJoinAttempt, sk_join_attempt, G_TYPE_OBJECT)

static void
remember (SkJoinAttempt *self, SkClient *client)
{
  const char *host = g_network_address_get_hostname (self->address);
  guint16 port = g_network_address_get_port (self->address);
  gboolean is_skirmish = self->kind == SK_HOST_KIND_REMOTE;
  g_autofree char *address =
      is_skirmish ? sk_address_format (host, port) : sk_naval_address_format (host, port);

  if (is_skirmish)
    sk_known_hosts_trust (sk_client_get_certificate (client));
  sk_known_hosts_add_recent (address);
}

static void
fail (SkJoinAttempt *self, const GError *error, GTlsCertificate *certificate)
{
  if (certificate != NULL
      && (g_error_matches (error, SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD)
          || g_error_matches (error, SK_LINK_ERROR, SK_LINK_ERROR_UNTRUSTED)))
    g_set_object (&self->certificate, certificate);
  g_signal_emit (self, failed_signal, 0, error);
}

/* A success comes from inside the host's welcome, so the session misses no message. */
static void
on_state_changed (SkJoinAttempt *self)
{
  g_autoptr (SkClient) client = g_object_ref (self->client);
  const GError *error = sk_client_get_error (client);

  sk_join_attempt_cancel (self);
  if (error != NULL)
    {
      fail (self, error, sk_client_get_certificate (client));
      return;
    }

  remember (self, client);
  sk_session_connect (self->session, client, self->kind);
}

static gboolean
on_trust (SkJoinAttempt *self, GTlsCertificate *certificate)
{
  if (self->certificate != NULL && !g_tls_certificate_is_same (self->certificate, certificate))
    return FALSE;
  if (!sk_known_hosts_match (certificate))
    return FALSE;
  if (!sk_session_is_screen (self->session))
    sk_place_keeper_introduce (sk_session_manager_get_place_keeper (self->sessions), self->client,
                               certificate);
  return TRUE;
}

static gboolean
is_meant (SkFoundHost *host, GNetworkAddress *wanted)
{
  g_autofree char *local_name = g_strconcat (sk_found_host_get_machine (host), ".local", NULL);
  g_auto (GStrv) addresses = sk_found_host_dup_addresses (host);
  g_autoptr (GNetworkAddress) first = sk_address_parse (addresses[0], NULL);
  const char *name = g_network_address_get_hostname (wanted);

  return first != NULL && g_network_address_get_port (first) == g_network_address_get_port (wanted)
         && (g_ascii_strcasecmp (name, local_name) == 0
             || g_ascii_strcasecmp (name, sk_found_host_get_machine (host)) == 0
             || g_str_equal (name, g_network_address_get_hostname (first)));
}

/* A sandbox cannot resolve ".local" names, and a host that we can see may have other addresses. */
static GStrv
list_addresses (SkJoinAttempt *self, const char *typed)
{
  GListModel *found_hosts = sk_session_manager_get_found_hosts (self->sessions);
  GStrv addresses;

  for (guint i = 0; i < g_list_model_get_n_items (found_hosts); i++)
    {
      g_autoptr (SkFoundHost) host = g_list_model_get_item (found_hosts, i);

      if (is_meant (host, self->address))
        return sk_found_host_dup_addresses (host);
    }

  addresses = g_new0 (char *, 2);
  addresses[0] = g_strdup (typed);
  return addresses;
}

static SkClient *
dial (SkJoinAttempt *self, const char *typed, const char *password)
{
  const char *name = sk_session_manager_get_player_name (self->sessions);
  g_autoptr (SkConnection) connection = NULL;
  g_auto (GStrv) addresses = NULL;

  if (self->kind == SK_HOST_KIND_NAVAL_BATTLE)
    {
      connection = sk_naval_connection_new (self->address);
      return sk_client_new (connection, name, sk_games);
    }

  addresses = list_addresses (self, typed);
  return sk_client_new_dialing ((const char *const *) addresses, name,
                                *password != '\0' ? password : NULL, sk_games);
}

static void
drop_client (SkJoinAttempt *self)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_object (&self->client);
}

static void
sk_join_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, SK_JOIN_ATTEMPT (object)->client != NULL);
}

static void
sk_join_attempt_finalize (GObject *object)
{
  SkJoinAttempt *self = SK_JOIN_ATTEMPT (object);

  drop_client (self);
  g_clear_object (&self->address);
  g_clear_object (&self->certificate);
  g_object_unref (self->session);
  g_object_unref (self->sessions);
  G_OBJECT_CLASS (sk_join_attempt_parent_class)->finalize (object);
}

static void
sk_join_attempt_class_init (SkJoinAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_join_attempt_get_property;
  object_class->finalize = sk_join_attempt_finalize;

  properties[PROP_CONNECTING] =
      g_param_spec_boolean ("connecting", NULL, NULL, FALSE, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  failed_signal = sk_signal_new ("failed", SK_TYPE_JOIN_ATTEMPT, 1, G_TYPE_ERROR);
}

static void
sk_join_attempt_init (SkJoinAttempt *self)
{
}

SkJoinAttempt *
sk_join_attempt_new (SkSessionManager *sessions)
{
  return sk_join_attempt_new_for (sessions, sk_session_manager_get_party (sessions));
}

SkJoinAttempt *
sk_join_attempt_new_for (SkSessionManager *sessions, SkSession *session)
{
  SkJoinAttempt *self = g_object_new (SK_TYPE_JOIN_ATTEMPT, NULL);

  self->sessions = g_object_ref (sessions);
  self->session = g_object_ref (session);
  return self;
}

void
sk_join_attempt_connect (SkJoinAttempt *self, const char *address, const char *password)
{
  gboolean is_naval = sk_naval_is_address (address);
  g_autoptr (GError) error = NULL;

  sk_join_attempt_cancel (self);
  g_clear_object (&self->address);
  self->kind = is_naval ? SK_HOST_KIND_NAVAL_BATTLE : SK_HOST_KIND_REMOTE;
  self->address =
      is_naval ? sk_naval_address_parse (address, &error) : sk_address_parse (address, &error);
  if (self->address == NULL)
    {
      fail (self, error, NULL);
      return;
    }

  self->client = dial (self, address, password);
  if (sk_session_is_screen (self->session))
    sk_client_become_screen (self->client, _ ("Big Screen"));
  g_signal_connect_swapped (self->client, "state-changed", G_CALLBACK (on_state_changed), self);
  g_signal_connect_swapped (self->client, "trust", G_CALLBACK (on_trust), self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONNECTING]);
}

void
sk_join_attempt_cancel (SkJoinAttempt *self)
{
  drop_client (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONNECTING]);
}

void
sk_join_attempt_reset (SkJoinAttempt *self)
{
  sk_join_attempt_cancel (self);
  g_clear_object (&self->certificate);
}

GTlsCertificate *
sk_join_attempt_get_certificate (SkJoinAttempt *self)
{
  return self->certificate;
}

void
sk_join_attempt_trust (SkJoinAttempt *self)
{
  sk_known_hosts_trust (self->certificate);
}

guint16
sk_join_attempt_get_port (SkJoinAttempt *self)
{
  return g_network_address_get_port (self->address);
}
