/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/client.h"

#include "core/refusal.h"
#include "core/text.h"
#include "net/certificate.h"
#include "net/client/address.h"
#include "net/client/link-meter.h"
#include "net/client/outbox.h"
#include "protocol/chat.h"
#include "protocol/moving.h"
#include "protocol/sign-on.h"
#include "protocol/token.h"

#include <glib/gi18n.h>

#define SECONDS_TO_DIAL 6
#define SECONDS_TO_REDIAL 3
#define SECONDS_OF_SILENCE 6
#define REDIALS_PER_SECOND 4
/* A host of the first release that has closed its port will not know its players again. */
#define MOST_REFUSALS (3 * REDIALS_PER_SECOND)

struct _SkClient
{
  GObject parent_instance;

  SkClientState state;
  GError *error;
  SkOutage outage;
  GStrv addresses;
  GStrv suggested_addresses;
  char *name;
  char *password;
  /* As it was typed, if that differs and has not been tried. */
  char *typed_password;
  /* The password was given for another host than this. */
  gboolean has_moved;
  char *token;
  char *pass;
  /* The token of the first person at the window, for one of the others. */
  char *beside;
  char *window;
  const SkGame *const *games;
  gboolean is_screen;
  /* The latest, or NULL. */
  JsonObject *welcome;
  char *host_name;
  GTlsCertificate *certificate;
  /* The digest of the only certificate that is taken, or NULL. */
  char *trusted;

  SkConnection *connection;
  GCancellable *dialing;
  guint redial;
  SkOutbox outbox;
  gint64 last_chat;

  /* Time is counted in beats and not by the clock, so that a stall here is no sign against the
   * host. */
  guint heartbeat;
  guint second;
  int silent_beats;
  int beats_offline;
  int n_refusals;
  gint64 round_trip;
  SkLinkMeter meter;
};

enum
{
  SIGNAL_STATE_CHANGED,
  SIGNAL_MESSAGE,
  SIGNAL_TRUST,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkClient, sk_client, G_TYPE_OBJECT)

static void dial (SkClient *self, guint seconds);

static void
set_state (SkClient *self, SkClientState state)
{
  self->state = state;
  g_signal_emit (self, signals[SIGNAL_STATE_CHANGED], 0);
}

/* Frees @message. */
static void
send_unnumbered (SkClient *self, JsonObject *message)
{
  if (self->connection != NULL)
    sk_connection_send (self->connection, message);
  json_object_unref (message);
}

static void
hang_up (SkClient *self)
{
  g_cancellable_cancel (self->dialing);
  g_clear_object (&self->dialing);
  g_clear_handle_id (&self->redial, g_source_remove);
  if (self->connection == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->connection, self);
  sk_connection_close (self->connection);
  g_clear_object (&self->connection);
}

static void
close_with (SkClient *self, GQuark domain, int code, const char *message)
{
  self->error = g_error_new_literal (domain, code, message);
  g_clear_handle_id (&self->heartbeat, g_source_remove);
  hang_up (self);
  set_state (self, SK_CLIENT_CLOSED);
}

static void
reconnect (SkClient *self, SkOutage outage)
{
  self->outage = outage;
  self->beats_offline = 0;
  self->n_refusals = 0;
  dial (self, SECONDS_TO_REDIAL);
  set_state (self, SK_CLIENT_RECONNECTING);
}

static void
lose_link (SkClient *self)
{
  hang_up (self);
  if (self->state == SK_CLIENT_CONNECTING)
    close_with (self, SK_LINK_ERROR, SK_LINK_ERROR_NOT_SKIRMISH,
                _ ("The host took the connection, but did not answer."));
  else if (self->addresses == NULL)
    close_with (self, SK_LINK_ERROR, SK_LINK_ERROR_DISMISSED, _ ("The host has stopped."));
  else if (self->state == SK_CLIENT_ONLINE)
    reconnect (self, SK_OUTAGE_SILENT);
}

static void
replace_text (char **text, const char *replacement)
{
  g_free (*text);
  *text = g_strdup (replacement);
}

static void
take_welcome (SkClient *self, JsonObject *message)
{
  SkWelcomeEvent welcome = sk_event_read_welcome (message);
  gboolean is_first = self->welcome == NULL;

  g_clear_pointer (&self->welcome, json_object_unref);
  self->welcome = json_object_ref (message);
  replace_text (&self->name, welcome.name);
  replace_text (&self->host_name, welcome.host_name);
  replace_text (&self->token, welcome.token);
  replace_text (&self->pass, NULL);

  if (is_first)
    sk_outbox_count_from (&self->outbox, welcome.serial);
  else if (welcome.is_resumed)
    sk_outbox_confirm (&self->outbox, welcome.serial);
  else
    sk_outbox_clear (&self->outbox);

  sk_outbox_send (&self->outbox, self->connection);
  if (self->addresses == NULL)
    sk_outbox_clear (&self->outbox);
  set_state (self, SK_CLIENT_ONLINE);
}

/* To a host of version 1.0, the spaces around its password are part of it. */
static void
retry_with_typed_password (SkClient *self)
{
  g_free (self->password);
  self->password = g_steal_pointer (&self->typed_password);
  hang_up (self);
  dial (self, SECONDS_TO_DIAL);
}

static void
take_refusal_of_hello (SkClient *self, JsonObject *refusal)
{
  SkRefusal code = sk_event_read_error (refusal).code;
  g_autofree char *explanation = sk_client_explain_refusal (refusal);

  if (code == SK_REFUSAL_BAD_PASSWORD && self->typed_password != NULL)
    retry_with_typed_password (self);
  else
    close_with (self, SK_REFUSAL, code, explanation);
}

static const char *
explain_bye (SkByeReason reason)
{
  if (reason == SK_BYE_REPLACED)
    return _ ("Your seat was taken over from another connection.");
  if (reason == SK_BYE_REMOVED)
    return _ ("The host has removed you.");
  if (reason == SK_BYE_BANNED)
    return _ ("The host has banned you.");
  return _ ("The host has stopped.");
}

static void
take_bye (SkClient *self, SkByeReason reason)
{
  self->outage = reason == SK_BYE_STOPPED ? SK_OUTAGE_STOPPED : SK_OUTAGE_SILENT;
  close_with (self, SK_LINK_ERROR, SK_LINK_ERROR_DISMISSED, explain_bye (reason));
}

/* The old host vouches for the new one, which is shown neither the token nor the password. */
static void
follow_move (SkClient *self, SkNewHost host)
{
  g_autoptr (GNetworkAddress) old = NULL;
  g_autofree char *token = NULL;

  if (host.port == 0 || self->addresses == NULL || self->token == NULL)
    return;

  hang_up (self);
  old = sk_address_parse (self->addresses[0], NULL);
  g_strfreev (self->addresses);
  self->addresses = sk_address_list_for (
      *host.address != '\0' ? host.address : g_network_address_get_hostname (old), host.port);
  g_clear_pointer (&self->suggested_addresses, g_strfreev);
  replace_text (&self->trusted, host.certificate);
  replace_text (&self->host_name, host.name);
  replace_text (&self->beside, NULL);
  token = g_steal_pointer (&self->token);
  self->token = sk_token_dup_for_host (token, host.certificate);
  self->pass = sk_token_dup_pass (token);
  self->has_moved = TRUE;
  g_clear_pointer (&self->typed_password, g_free);
  sk_outbox_clear (&self->outbox);
  reconnect (self, SK_OUTAGE_MOVING);
}

static void
take_pong (SkClient *self, JsonObject *message)
{
  SkPongEvent pong = sk_event_read_pong (message);
  gint64 now = g_get_monotonic_time ();
  gint64 sent = pong.ping.echo;

  sk_outbox_confirm (&self->outbox, pong.serial);
  if (sent <= now - SECONDS_OF_SILENCE * G_USEC_PER_SEC || sent > now)
    return;
  self->round_trip = MAX (now - sent, 1);
  sk_link_meter_add_round_trip (&self->meter, self->round_trip);
}

static void
take_renaming (SkClient *self, JsonObject *message)
{
  SkRenamedEvent event = sk_event_read_renamed (message);

  if (g_strcmp0 (event.from, self->name) == 0)
    replace_text (&self->name, event.to);
}

static void
on_message (SkClient *self, JsonObject *message)
{
  /* A handler may drop the last reference. */
  g_autoptr (SkClient) held = g_object_ref (self);
  const char *type = sk_protocol_read_type (message);

  held->silent_beats = 0;
  if (sk_json_is_type (message, "ping"))
    send_unnumbered (self, sk_request_pong ());
  else if (sk_json_is_type (message, "pong"))
    take_pong (self, message);
  else if (sk_json_is_type (message, "chat"))
    self->last_chat = sk_event_read_chat_number (message, self->last_chat);
  else if (sk_json_is_type (message, "renamed"))
    take_renaming (self, message);
  else if (sk_json_is_type (message, "bye"))
    take_bye (self, sk_event_read_bye (message));
  else if (self->state == SK_CLIENT_ONLINE && sk_json_is_type (message, "moved"))
    follow_move (self, sk_event_read_moved (message));
  else if (self->state != SK_CLIENT_ONLINE && sk_json_is_type (message, "welcome"))
    take_welcome (self, message);
  else if (self->state != SK_CLIENT_ONLINE && sk_json_is_type (message, "error"))
    take_refusal_of_hello (self, message);

  if (self->state == SK_CLIENT_ONLINE)
    g_signal_emit (self, signals[SIGNAL_MESSAGE], g_quark_try_string (type), message);
}

static void
on_closed (SkClient *self, const GError *error)
{
  if (error != NULL && error->domain == SK_REFUSAL)
    close_with (self, SK_LINK_ERROR, SK_LINK_ERROR_NOT_SKIRMISH,
                _ ("The host sent something that Skirmish cannot read."));
  else if (error != NULL && error->domain == SK_LINK_ERROR)
    close_with (self, error->domain, error->code, error->message);
  else
    lose_link (self);
}

static void
say_hello (SkClient *self, SkConnection *connection)
{
  const SkHelloRequest hello = {
    .name = self->name,
    .password = self->has_moved ? NULL : self->password,
    .token = self->token,
    .pass = self->pass,
    .beside = self->beside,
    .has_last_chat = self->token != NULL,
    .last_chat = self->last_chat,
    .window = self->window,
    .games = self->games,
    .is_screen = self->is_screen,
  };

  self->connection = g_object_ref (connection);
  self->silent_beats = 0;
  self->meter = (SkLinkMeter){ 0 };
  g_signal_connect_swapped (connection, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (connection, "closed", G_CALLBACK (on_closed), self);

  send_unnumbered (self, sk_request_hello (&hello));
}

static gboolean
trusts (SkClient *self, GTlsCertificate *certificate)
{
  g_autofree char *digest = sk_certificate_dup_digest (certificate);
  gboolean trusted = TRUE;

  if (self->trusted != NULL && !g_str_equal (self->trusted, digest))
    return FALSE;

  g_set_object (&self->certificate, certificate);
  if (self->trusted != NULL)
    return TRUE;

  self->trusted = g_steal_pointer (&digest);
  if (g_signal_has_handler_pending (self, signals[SIGNAL_TRUST], 0, FALSE))
    g_signal_emit (self, signals[SIGNAL_TRUST], 0, certificate, &trusted);
  return trusted;
}

static void
on_redial_due (gpointer user_data)
{
  SkClient *self = user_data;

  self->redial = 0;
  dial (self, SECONDS_TO_REDIAL);
}

static SkOutage
classify (const GError *error)
{
  if (g_error_matches (error, SK_LINK_ERROR, SK_LINK_ERROR_REFUSED))
    return SK_OUTAGE_STOPPED;
  if (g_error_matches (error, SK_LINK_ERROR, SK_LINK_ERROR_NO_NETWORK))
    return SK_OUTAGE_NO_NETWORK;
  return SK_OUTAGE_SILENT;
}

/* After the first minute, the heartbeat's tries are enough. */
static void
try_again (SkClient *self, SkOutage outage)
{
  if (self->beats_offline < SK_SECONDS_TO_RESUME)
    self->redial = g_timeout_add_once (self->second / REDIALS_PER_SECOND, on_redial_due, self);
  if (outage == self->outage)
    return;
  self->outage = outage;
  set_state (self, SK_CLIENT_RECONNECTING);
}

static void
take_dialing_error (SkClient *self, const GError *error)
{
  if (self->state == SK_CLIENT_CONNECTING)
    close_with (self, error->domain, error->code, error->message);
  else if (classify (error) == SK_OUTAGE_STOPPED && sk_client_get_party (self) == NULL
           && ++self->n_refusals == MOST_REFUSALS)
    close_with (self, SK_LINK_ERROR, SK_LINK_ERROR_LOST, _ ("The host has stopped."));
  else
    try_again (self, classify (error));
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTlsCertificate) certificate = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SkConnection) connection = sk_dial_finish (result, &certificate, &error);
  SkClient *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->dialing);
  if (connection == NULL)
    take_dialing_error (self, error);
  else if (certificate != NULL && trusts (self, certificate))
    say_hello (self, connection);
  else if (self->suggested_addresses != NULL)
    {
      /* Anyone can say where a host is. */
      sk_connection_close (connection);
      g_clear_pointer (&self->suggested_addresses, g_strfreev);
    }
  else
    {
      sk_connection_close (connection);
      close_with (self, SK_LINK_ERROR, SK_LINK_ERROR_UNTRUSTED,
                  _ ("The host’s certificate has changed. Either Skirmish was set up afresh "
                     "there, or another computer is posing as that host."));
    }
}

static void
dial (SkClient *self, guint seconds)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) addresses = NULL;

  g_strv_builder_addv (builder, (const char **) self->addresses);
  if (self->suggested_addresses != NULL)
    g_strv_builder_addv (builder, (const char **) self->suggested_addresses);
  addresses = g_strv_builder_end (builder);
  g_clear_handle_id (&self->redial, g_source_remove);
  self->dialing = g_cancellable_new ();
  sk_dial_async ((const char *const *) addresses, seconds * self->second, self->dialing, on_dialed,
                 self);
}

static void
send_ping (SkClient *self)
{
  const SkPingRequest ping = { .has_echo = TRUE, .echo = g_get_monotonic_time () };

  sk_link_meter_add_counts (&self->meter, sk_connection_count_packets (self->connection));
  send_unnumbered (self, sk_request_ping (&ping));
}

static gboolean
on_heartbeat (gpointer user_data)
{
  SkClient *self = user_data;

  if (self->state == SK_CLIENT_RECONNECTING && ++self->beats_offline > SK_SECONDS_TO_RESUME
      && sk_client_get_party (self) == NULL)
    close_with (self, SK_LINK_ERROR, SK_LINK_ERROR_LOST, _ ("The connection to the host is lost."));
  else if (self->connection != NULL && ++self->silent_beats > SECONDS_OF_SILENCE)
    lose_link (self);
  else if (self->state == SK_CLIENT_ONLINE)
    send_ping (self);
  else if (self->connection == NULL && self->dialing == NULL)
    dial (self, SECONDS_TO_REDIAL);
  return G_SOURCE_CONTINUE;
}

static void
log_off (SkClient *self)
{
  send_unnumbered (self, sk_request_quit ());
  g_clear_handle_id (&self->heartbeat, g_source_remove);
  hang_up (self);
}

static void
sk_client_dispose (GObject *object)
{
  log_off (SK_CLIENT (object));
  G_OBJECT_CLASS (sk_client_parent_class)->dispose (object);
}

static void
sk_client_finalize (GObject *object)
{
  SkClient *self = SK_CLIENT (object);

  sk_outbox_clear (&self->outbox);
  g_clear_object (&self->certificate);
  g_clear_error (&self->error);
  g_strfreev (self->addresses);
  g_strfreev (self->suggested_addresses);
  g_free (self->trusted);
  g_free (self->name);
  g_free (self->password);
  g_free (self->typed_password);
  g_free (self->token);
  g_free (self->pass);
  g_free (self->beside);
  g_free (self->window);
  g_clear_pointer (&self->welcome, json_object_unref);
  g_free (self->host_name);
  G_OBJECT_CLASS (sk_client_parent_class)->finalize (object);
}

static void
sk_client_class_init (SkClientClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_client_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_client_finalize;

  signals[SIGNAL_STATE_CHANGED] = g_signal_new ("state-changed", SK_TYPE_CLIENT, G_SIGNAL_RUN_LAST,
                                                0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_MESSAGE] =
      g_signal_new ("message", SK_TYPE_CLIENT, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
  signals[SIGNAL_TRUST] = g_signal_new ("trust", SK_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_BOOLEAN, 1, G_TYPE_TLS_CERTIFICATE);
}

static void
sk_client_init (SkClient *self)
{
  self->host_name = g_strdup ("");
  self->window = g_uuid_string_random ();
  self->second = 1000;
}

SkClient *
sk_client_new (SkConnection *connection, const char *name, const SkGame *const *games)
{
  return sk_client_new_with_token (connection, name, games, NULL);
}

SkClient *
sk_client_new_with_token (SkConnection *connection, const char *name, const SkGame *const *games,
                          const char *token)
{
  SkClient *self = g_object_new (SK_TYPE_CLIENT, NULL);

  self->name = g_strdup (name);
  self->games = games;
  self->token = g_strdup (token);
  say_hello (self, connection);
  return self;
}

SkClient *
sk_client_new_dialing (const char *const *addresses, const char *name, const char *password,
                       const SkGame *const *games)
{
  SkClient *self = g_object_new (SK_TYPE_CLIENT, NULL);

  self->addresses = g_strdupv ((GStrv) addresses);
  self->name = g_strdup (name);
  self->games = games;
  self->password = sk_password_clean (password);
  if (g_strcmp0 (password, self->password) != 0 && *password != '\0')
    self->typed_password = g_strdup (password);
  sk_client_set_second (self, self->second);
  dial (self, SECONDS_TO_DIAL);
  return self;
}

SkClient *
sk_client_new_beside (SkClient *first, SkConnection *connection, const char *name,
                      const char *token, const char *pass)
{
  SkClient *self = g_object_new (SK_TYPE_CLIENT, NULL);

  self->name = g_strdup (name);
  self->games = first->games;
  replace_text (&self->window, first->window);
  sk_client_set_token (self, token, pass);
  if (connection != NULL)
    {
      say_hello (self, connection);
      return self;
    }

  self->addresses = g_strdupv (first->addresses);
  self->password = g_strdup (first->password);
  self->has_moved = first->has_moved;
  self->beside = g_strdup (first->token);
  self->suggested_addresses = g_strdupv (first->suggested_addresses);
  self->trusted = g_strdup (first->trusted);
  sk_client_set_second (self, first->second);
  dial (self, SECONDS_TO_DIAL);
  return self;
}

SkClient *
sk_client_new_screen (SkConnection *connection, const char *name, const SkGame *const *games)
{
  SkClient *self = g_object_new (SK_TYPE_CLIENT, NULL);

  self->games = games;
  sk_client_become_screen (self, name);
  say_hello (self, connection);
  return self;
}

void
sk_client_become_screen (SkClient *self, const char *name)
{
  self->is_screen = TRUE;
  replace_text (&self->name, name);
}

void
sk_client_set_token (SkClient *self, const char *token, const char *pass)
{
  replace_text (&self->token, token);
  replace_text (&self->pass, pass);
}

void
sk_client_suggest_addresses (SkClient *self, const char *const *addresses)
{
  g_strfreev (self->suggested_addresses);
  self->suggested_addresses = g_strdupv ((GStrv) addresses);
}

void
sk_client_set_second (SkClient *self, guint milliseconds)
{
  self->second = milliseconds;
  g_clear_handle_id (&self->heartbeat, g_source_remove);
  self->heartbeat = g_timeout_add (milliseconds, on_heartbeat, self);
}

void
sk_client_send (SkClient *self, JsonObject *message)
{
  gboolean is_online = self->state == SK_CLIENT_ONLINE;

  /* Only a link that was dialled can come back. */
  if (self->addresses != NULL || !is_online)
    message = sk_outbox_keep (&self->outbox, message);
  if (is_online)
    sk_connection_send (self->connection, message);
}

void
sk_client_quit (SkClient *self)
{
  if (self->state == SK_CLIENT_CLOSED)
    return;

  log_off (self);
  set_state (self, SK_CLIENT_CLOSED);
}

SkClientState
sk_client_get_state (SkClient *self)
{
  return self->state;
}

SkOutage
sk_client_get_outage (SkClient *self)
{
  return self->outage;
}

const char *
sk_client_get_party (SkClient *self)
{
  return sk_event_read_welcome (self->welcome).party;
}

const char *const *
sk_client_get_addresses (SkClient *self)
{
  return (const char *const *) self->addresses;
}

const char *
sk_client_get_password (SkClient *self)
{
  return self->password;
}

const GError *
sk_client_get_error (SkClient *self)
{
  return self->error;
}

const char *
sk_client_get_name (SkClient *self)
{
  return self->name;
}

const char *
sk_client_get_token (SkClient *self)
{
  return self->token;
}

int
sk_client_get_id (SkClient *self)
{
  return sk_event_read_welcome (self->welcome).id;
}

gboolean
sk_client_has_tables (SkClient *self)
{
  return sk_event_read_welcome (self->welcome).has_tables;
}

gboolean
sk_client_has_mode (SkClient *self, const SkGame *game, const SkMode *mode)
{
  return sk_event_offers_mode (self->welcome, game, mode);
}

gboolean
sk_client_has_house_rules (SkClient *self, const SkGame *game, const SkMode *mode)
{
  return sk_request_lists_mode (self->welcome, game, mode);
}

const char *
sk_client_get_host_name (SkClient *self)
{
  return self->host_name;
}

const char *
sk_client_get_address (SkClient *self)
{
  return self->addresses != NULL ? self->addresses[0] : NULL;
}

GTlsCertificate *
sk_client_get_certificate (SkClient *self)
{
  return self->certificate;
}

gint64
sk_client_get_round_trip (SkClient *self)
{
  gint64 by_datagram =
      self->connection != NULL ? sk_connection_get_round_trip (self->connection) : 0;

  /* A ping that TCP had to send again would have the player's buttons dated far too late. */
  return by_datagram != 0 ? by_datagram : self->round_trip;
}

gboolean
sk_client_has_poor_link (SkClient *self)
{
  return sk_link_meter_is_poor (&self->meter);
}

char *
sk_client_explain_refusal (JsonObject *refusal)
{
  g_autofree char *sentence = sk_text_clean (sk_event_read_error (refusal).sentence, 300);

  return g_strdup (*sentence != '\0' ? _ (sentence) : _ ("The host refused that."));
}
