/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/monitor/hosting.h"

#include "app/pages/monitor/log.h"
#include "games/games.h"
#include "net/client/address.h"
#include "net/host-addresses.h"

#define TURN_MILLISECONDS 60000

struct _SkHosting
{
  GObject parent_instance;

  char *listen_address;
  gboolean no_discovery;
  guint16 port;

  SkHost *host;
  GInetSocketAddress *bound;
  gboolean is_starting;
  SkHouseRules rules;
  SkRoster *roster;
  GListStore *log;
  SkNavalHosting *naval;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_RULES_CHANGED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkHosting, sk_hosting, G_TYPE_OBJECT)

static void
on_listening (GObject *host, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkHosting) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInetSocketAddress) bound = sk_host_listen_finish (SK_HOST (host), result, &error);

  if (SK_HOST (host) != self->host)
    return;

  self->is_starting = FALSE;
  if (bound == NULL)
    {
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
      return;
    }

  self->port = g_inet_socket_address_get_port (bound);
  self->bound = g_steal_pointer (&bound);
  sk_naval_hosting_follow (self->naval, self->host, self->bound);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
listen_on (SkHosting *self, guint16 port)
{
  self->port = port;
  self->is_starting = TRUE;
  sk_host_listen_async (self->host, self->listen_address, port, NULL, on_listening,
                        g_object_ref (self));
}

static void
on_stopped (GObject *host, GAsyncResult *result, gpointer application)
{
  sk_host_stop_finish (SK_HOST (host), result);
  if (application != NULL)
    g_application_release (application);
}

static void
drop_host (SkHosting *self)
{
  GApplication *application = g_application_get_default ();

  if (self->host == NULL)
    return;

  if (application != NULL)
    g_application_hold (application);
  g_signal_handlers_disconnect_by_data (self->host, self->roster);
  sk_host_stop_async (self->host, on_stopped, application);
  sk_naval_hosting_follow (self->naval, NULL, NULL);
  g_clear_object (&self->host);
  g_clear_object (&self->bound);
  self->rules = (SkHouseRules){ 0 };
  self->is_starting = FALSE;
}

static void
sk_hosting_finalize (GObject *object)
{
  SkHosting *self = SK_HOSTING (object);

  drop_host (self);
  g_object_unref (self->roster);
  g_object_unref (self->log);
  g_object_unref (self->naval);
  g_free (self->listen_address);
  G_OBJECT_CLASS (sk_hosting_parent_class)->finalize (object);
}

static void
sk_hosting_class_init (SkHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_hosting_finalize;
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SK_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RULES_CHANGED] = g_signal_new ("rules-changed", SK_TYPE_HOSTING, G_SIGNAL_RUN_LAST,
                                                0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", SK_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
sk_hosting_init (SkHosting *self)
{
  self->roster = sk_roster_new ();
  self->log = g_list_store_new (SK_TYPE_LOG_LINE);
  self->naval = sk_naval_hosting_new ();
}

SkHosting *
sk_hosting_new (const char *address, gboolean no_discovery)
{
  SkHosting *self = g_object_new (SK_TYPE_HOSTING, NULL);

  self->listen_address = g_strdup (address);
  self->no_discovery = no_discovery;
  return self;
}

void
sk_hosting_start (SkHosting *self, guint16 port, const SkHostOptions *options)
{
  SkHostOptions own = *options;

  if (self->is_starting || self->bound != NULL)
    return;

  drop_host (self);
  own.no_discovery = self->no_discovery;
  sk_naval_hosting_prepare (self->naval, &own);
  self->host = sk_host_new (sk_games, &own);
  g_signal_connect_object (self->host, "event", G_CALLBACK (sk_log_append), self->log,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->host, "listing", G_CALLBACK (sk_roster_update), self->roster,
                           G_CONNECT_SWAPPED);
  listen_on (self, port);
}

void
sk_hosting_start_on_free_port (SkHosting *self)
{
  if (self->host != NULL && !self->is_starting && self->bound == NULL)
    listen_on (self, 0);
}

void
sk_hosting_stop (SkHosting *self)
{
  drop_host (self);
  sk_roster_clear (self->roster);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

SkHouseRules
sk_hosting_get_rules (SkHosting *self)
{
  return self->rules;
}

void
sk_hosting_set_rules (SkHosting *self, SkHouseRules rules)
{
  SkHouseRules before = self->rules;

  if (self->bound == NULL)
    return;

  self->rules = rules;
  if (rules.is_chat_off != before.is_chat_off)
    sk_host_set_chat_allowed (self->host, !rules.is_chat_off);
  if (rules.has_turn_clock != before.has_turn_clock)
    sk_host_set_turn_time (self->host, rules.has_turn_clock ? TURN_MILLISECONDS : 0);
  if (rules.reserves_cups != before.reserves_cups)
    sk_host_set_cups_reserved (self->host, rules.reserves_cups);
  if (before.has_bans && !rules.has_bans)
    sk_host_lift_bans (self->host);
  g_signal_emit (self, signals[SIGNAL_RULES_CHANGED], 0);
}

void
sk_hosting_ban (SkHosting *self, int id)
{
  sk_host_ban_player (self->host, id);
  self->rules.has_bans = TRUE;
  g_signal_emit (self, signals[SIGNAL_RULES_CHANGED], 0);
}

SkHost *
sk_hosting_get_host (SkHosting *self)
{
  return self->bound != NULL ? self->host : NULL;
}

char *
sk_hosting_dup_address (SkHosting *self)
{
  g_autoptr (SkHostAddresses) addresses = sk_host_addresses_new (self->bound);

  return g_strdup (sk_host_addresses_get_addresses (addresses)[0]);
}

SkNavalHosting *
sk_hosting_get_naval (SkHosting *self)
{
  return self->naval;
}

SkRoster *
sk_hosting_get_roster (SkHosting *self)
{
  return self->roster;
}

GListModel *
sk_hosting_get_log (SkHosting *self)
{
  return G_LIST_MODEL (self->log);
}
