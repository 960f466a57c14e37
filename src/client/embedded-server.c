/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/embedded-server.h"

#include "client/server-log.h"
#include "core/object.h"
#include "games/games.h"

#define TURN_MILLISECONDS 60000

typedef enum
{
  PROP_RUNNING = 1,
  PROP_ALLOWS_CHAT,
  PROP_HAS_TURN_CLOCK,
  PROP_ALLOWS_CUPS,
  PROP_HAS_BANS,
  N_PROPERTIES,
} Property;

struct _SkEmbeddedServer
{
  GObject parent_instance;

  char *listen_address;
  gboolean no_discovery;
  SkSavedSessions *saved;
  SkSavedSession *resumed;
  gboolean is_kept;

  SkHost *host;
  GInetSocketAddress *bound;
  SkHostAddresses *addresses;
  gboolean is_starting;
  gboolean takes_any_port;
  gboolean flags[N_PROPERTIES];

  SkRoster *roster;
  GListStore *log;
  SkNavalHosting *naval;
  SkPhoneHosting *phones;
};

static GParamSpec *properties[N_PROPERTIES];
static guint failed_signal;
static guint addresses_signal;

G_DEFINE_FINAL_TYPE (SkEmbeddedServer, sk_embedded_server, G_TYPE_OBJECT)

static void
set_flag (SkEmbeddedServer *self, Property property, gboolean value)
{
  if (self->flags[property] == value)
    return;

  self->flags[property] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
reset_flags (SkEmbeddedServer *self)
{
  for (Property id = PROP_RUNNING; id < N_PROPERTIES; id++)
    set_flag (self, id, g_value_get_boolean (g_param_spec_get_default_value (properties[id])));
}

static void
on_addresses_changed (SkEmbeddedServer *self)
{
  g_signal_emit (self, addresses_signal, 0);
}

static void
on_listening (GObject *host, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkEmbeddedServer) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInetSocketAddress) bound = sk_host_listen_finish (SK_HOST (host), result, &error);

  if (SK_HOST (host) != self->host)
    return;

  self->is_starting = FALSE;
  if (self->takes_any_port && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    {
      self->takes_any_port = FALSE;
      sk_embedded_server_start_on_free_port (self);
      return;
    }
  if (bound == NULL)
    {
      g_signal_emit (self, failed_signal, 0, error);
      return;
    }

  self->bound = g_steal_pointer (&bound);
  self->addresses = sk_host_addresses_new (self->bound);
  g_signal_connect_object (self->addresses, "notify::addresses", G_CALLBACK (on_addresses_changed),
                           self, G_CONNECT_SWAPPED);
  sk_naval_hosting_follow (self->naval, self->host, self->bound);
  sk_phone_hosting_follow (self->phones, self->host, self->bound);
  set_flag (self, PROP_RUNNING, TRUE);
}

static void
listen_on (SkEmbeddedServer *self, guint16 port)
{
  self->is_starting = TRUE;
  sk_host_listen_async (self->host, self->listen_address, port, NULL, on_listening,
                        g_object_ref (self));
}

static void
on_warning (SkEmbeddedServer *self, const char *text, gboolean is_kept)
{
  self->is_kept = is_kept;
  g_signal_emit_by_name (self, "warning", text);
}

static void
create_host (SkEmbeddedServer *self, SkHostOptions options)
{
  if (self->resumed != NULL)
    options.journal = self->resumed->path;
  self->is_kept = options.journal != NULL;
  self->host = sk_host_new (sk_games, &options);
  sk_signal_follow (self->host, "warning", on_warning, self);
  g_signal_connect_object (self->host, "event", G_CALLBACK (sk_log_append), self->log,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->host, "listing", G_CALLBACK (sk_roster_update), self->roster,
                           G_CONNECT_SWAPPED);
}

static void
on_stopped (GObject *host, GAsyncResult *result, gpointer application)
{
  sk_host_stop_finish (SK_HOST (host), result);
  if (application != NULL)
    g_application_release (application);
}

/* In the background, because joining the matches' threads may take a moment. */
static void
drop_host (SkEmbeddedServer *self)
{
  GApplication *application = g_application_get_default ();

  if (self->host == NULL)
    return;

  if (application != NULL)
    g_application_hold (application);
  g_signal_handlers_disconnect_by_data (self->host, self->roster);
  g_signal_handlers_disconnect_by_data (self->host, self);
  sk_host_stop_async (self->host, on_stopped, application);
  sk_naval_hosting_follow (self->naval, NULL, NULL);
  sk_phone_hosting_follow (self->phones, NULL, NULL);
  g_clear_object (&self->host);
  g_clear_object (&self->bound);
  g_clear_object (&self->addresses);
  self->is_starting = FALSE;
  self->is_kept = FALSE;
}

static void
sk_embedded_server_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, SK_EMBEDDED_SERVER (object)->flags[id]);
}

static void
sk_embedded_server_set_property (GObject *object, guint id, const GValue *value,
                                 GParamSpec *property)
{
  SkEmbeddedServer *self = SK_EMBEDDED_SERVER (object);
  gboolean is_on = g_value_get_boolean (value);

  if (self->bound == NULL || self->flags[id] == is_on)
    return;

  if (id == PROP_ALLOWS_CHAT)
    sk_host_set_chat_allowed (self->host, is_on);
  else if (id == PROP_HAS_TURN_CLOCK)
    sk_host_set_turn_time (self->host, is_on ? TURN_MILLISECONDS : 0);
  else
    sk_host_set_cups_reserved (self->host, !is_on);
  set_flag (self, id, is_on);
}

static void
sk_embedded_server_finalize (GObject *object)
{
  SkEmbeddedServer *self = SK_EMBEDDED_SERVER (object);

  drop_host (self);
  g_object_unref (self->roster);
  g_object_unref (self->log);
  g_object_unref (self->naval);
  g_object_unref (self->phones);
  g_clear_object (&self->resumed);
  g_object_unref (self->saved);
  g_free (self->listen_address);
  G_OBJECT_CLASS (sk_embedded_server_parent_class)->finalize (object);
}

static void
sk_embedded_server_class_init (SkEmbeddedServerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags writable = SK_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = sk_embedded_server_get_property;
  object_class->set_property = sk_embedded_server_set_property;
  object_class->finalize = sk_embedded_server_finalize;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, SK_PARAM_READABLE);
  properties[PROP_ALLOWS_CHAT] = g_param_spec_boolean ("allows-chat", NULL, NULL, TRUE, writable);
  properties[PROP_HAS_TURN_CLOCK] =
      g_param_spec_boolean ("has-turn-clock", NULL, NULL, FALSE, writable);
  properties[PROP_ALLOWS_CUPS] = g_param_spec_boolean ("allows-cups", NULL, NULL, TRUE, writable);
  properties[PROP_HAS_BANS] =
      g_param_spec_boolean ("has-bans", NULL, NULL, FALSE, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  failed_signal = sk_signal_new ("failed", SK_TYPE_EMBEDDED_SERVER, 1, G_TYPE_ERROR);
  sk_signal_new ("warning", SK_TYPE_EMBEDDED_SERVER, 1, G_TYPE_STRING);
  addresses_signal = sk_signal_new ("addresses-changed", SK_TYPE_EMBEDDED_SERVER, 0);
}

static void
sk_embedded_server_init (SkEmbeddedServer *self)
{
  self->roster = sk_roster_new ();
  self->log = g_list_store_new (SK_TYPE_LOG_LINE);
  self->naval = sk_naval_hosting_new ();
  self->phones = sk_phone_hosting_new ();
  reset_flags (self);
}

SkEmbeddedServer *
sk_embedded_server_new (const char *address, gboolean no_discovery, SkSavedSessions *saved)
{
  SkEmbeddedServer *self = g_object_new (SK_TYPE_EMBEDDED_SERVER, NULL);

  self->listen_address = g_strdup (address);
  self->no_discovery = no_discovery;
  self->saved = g_object_ref (saved);
  return self;
}

void
sk_embedded_server_set_resumed (SkEmbeddedServer *self, SkSavedSession *saved)
{
  g_set_object (&self->resumed, saved);
}

SkSavedSession *
sk_embedded_server_get_resumed (SkEmbeddedServer *self)
{
  return self->resumed;
}

static void
take_settings (SkEmbeddedServer *self, SkHostOptions *options, guint16 *port)
{
  const SkJournalSummary *summary = self->resumed->summary;

  if (summary->port != 0)
    *port = summary->port;
  if (summary->password != NULL)
    options->password = summary->password;
  options->turn_time = summary->turn_time;
  options->reserves_cups = summary->reserves_cups;
  set_flag (self, PROP_HAS_TURN_CLOCK, summary->turn_time > 0);
  set_flag (self, PROP_ALLOWS_CUPS, !summary->reserves_cups);
  set_flag (self, PROP_ALLOWS_CHAT, summary->allows_chat);
  if (summary->invites_phones)
    sk_phone_hosting_open (self->phones);
}

void
sk_embedded_server_start (SkEmbeddedServer *self, guint16 port, const SkHostOptions *options)
{
  g_autofree char *journal = sk_saved_sessions_make_path (self->saved, TRUE);
  SkHostOptions own = *options;

  if (self->is_starting || self->bound != NULL)
    return;

  drop_host (self);
  self->takes_any_port = options->carried != NULL;
  own.no_discovery = self->no_discovery;
  own.journal = journal;
  if (options->carried != NULL)
    g_clear_object (&self->resumed);
  if (self->resumed != NULL)
    take_settings (self, &own, &port);
  sk_naval_hosting_prepare (self->naval, &own);
  create_host (self, own);
  listen_on (self, port);
}

void
sk_embedded_server_start_on_free_port (SkEmbeddedServer *self)
{
  if (self->host != NULL && !self->is_starting && self->bound == NULL)
    listen_on (self, 0);
}

void
sk_embedded_server_start_locally (SkEmbeddedServer *self)
{
  g_autofree char *journal = sk_saved_sessions_make_path (self->saved, FALSE);

  if (self->host == NULL)
    create_host (self, (SkHostOptions){ .journal = journal });
}

SkConnection *
sk_embedded_server_connect (SkEmbeddedServer *self)
{
  if (self->host == NULL)
    create_host (self, (SkHostOptions){ 0 });
  return sk_host_connect (self->host);
}

void
sk_embedded_server_stop (SkEmbeddedServer *self)
{
  if (self->host != NULL)
    sk_host_discard_journal (self->host);
  sk_embedded_server_suspend (self);
}

gboolean
sk_embedded_server_is_kept (SkEmbeddedServer *self)
{
  return self->is_kept;
}

void
sk_embedded_server_suspend (SkEmbeddedServer *self)
{
  drop_host (self);
  g_clear_object (&self->resumed);
  sk_roster_clear (self->roster);
  reset_flags (self);
}

gboolean
sk_embedded_server_is_starting (SkEmbeddedServer *self)
{
  return self->is_starting;
}

gboolean
sk_embedded_server_is_running (SkEmbeddedServer *self)
{
  return self->bound != NULL;
}

void
sk_embedded_server_ban (SkEmbeddedServer *self, int id)
{
  sk_host_ban_player (self->host, id);
  set_flag (self, PROP_HAS_BANS, TRUE);
}

void
sk_embedded_server_lift_bans (SkEmbeddedServer *self)
{
  sk_host_lift_bans (self->host);
  set_flag (self, PROP_HAS_BANS, FALSE);
}

void
sk_embedded_server_note_access (SkEmbeddedServer *self, SkAccessEvent access)
{
  set_flag (self, PROP_HAS_BANS, access.n_bans > 0);
  sk_naval_hosting_set_locked (self->naval, access.is_locked);
}

SkHost *
sk_embedded_server_get_host (SkEmbeddedServer *self)
{
  return self->bound != NULL ? self->host : NULL;
}

guint16
sk_embedded_server_get_port (SkEmbeddedServer *self)
{
  return g_inet_socket_address_get_port (self->bound);
}

SkHostAddresses *
sk_embedded_server_get_addresses (SkEmbeddedServer *self)
{
  return self->addresses;
}

SkNavalHosting *
sk_embedded_server_get_naval (SkEmbeddedServer *self)
{
  return self->naval;
}

SkPhoneHosting *
sk_embedded_server_get_phones (SkEmbeddedServer *self)
{
  return self->phones;
}

SkRoster *
sk_embedded_server_get_roster (SkEmbeddedServer *self)
{
  return self->roster;
}

GListModel *
sk_embedded_server_get_log (SkEmbeddedServer *self)
{
  return G_LIST_MODEL (self->log);
}
