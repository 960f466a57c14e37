/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/hand-over-model.h"

#include "client/place-keeper.h"
#include "core/object.h"
#include "core/text.h"
#include "net/certificate.h"
#include "net/client/address.h"
#include "protocol/moving.h"
#include "protocol/token.h"

#include <glib/gi18n.h>

#define MILLISECONDS_TO_REACH 6000

struct _SkHandOverModel
{
  GObject parent_instance;

  SkSessionManager *sessions;
  SkSession *party;
  SkEmbeddedServer *server;
  SkHandOverStage stage;

  /* As a guest. These outlast the connection. The password may be NULL. */
  SkPartyCopy copy;
  char *password;

  /* As the host. */
  SkHeirs heirs;
  char heir[SK_NAME_SIZE];
  SkNewHost new_host;
  GStrv new_addresses;
  GCancellable *reaching;
  /* The last step has been sent, and cannot be taken back. */
  gboolean has_finished;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_FAILED,
  SIGNAL_HANDED_OVER,
  SIGNAL_CARRIED_ON,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkHandOverModel, sk_hand_over_model, G_TYPE_OBJECT)

static void
set_stage (SkHandOverModel *self, SkHandOverStage stage)
{
  g_cancellable_cancel (self->reaching);
  g_clear_object (&self->reaching);
  self->stage = stage;
  self->has_finished = FALSE;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
send_step (SkHandOverModel *self, SkHandOver step)
{
  sk_people_send (sk_session_get_people (self->party), 0, sk_hand_over_write (&step));
}

/* Handing over */

/* Frees @why. */
static void
fail (SkHandOverModel *self, char *why)
{
  set_stage (self, SK_HAND_OVER_STAGE_NONE);
  g_signal_emit (self, signals[SIGNAL_FAILED], 0, why);
  g_free (why);
}

static void
on_reached (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTlsCertificate) certificate = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SkConnection) connection = sk_dial_finish (result, &certificate, &error);
  g_autofree char *digest = certificate != NULL ? sk_certificate_dup_digest (certificate) : NULL;
  SkHandOverModel *self = user_data;

  if (connection != NULL)
    sk_connection_close (connection);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (g_strcmp0 (digest, self->new_host.certificate) == 0)
    {
      self->has_finished = TRUE;
      send_step (self, (SkHandOver){ .step = SK_HAND_OVER_FINISH });
      return;
    }
  send_step (self, (SkHandOver){ .step = SK_HAND_OVER_CANCEL });
  fail (self, sk_text_format (_ ("The party stays here: the computer of %s cannot be reached. A "
                                 "firewall there may be in the way."),
                              self->heir));
}

/* For a guest on this machine, who may listen on one address only, as this window may. */
static char *
dup_local_address (SkHandOverModel *self)
{
  const char *const *own =
      sk_host_addresses_get_addresses (sk_embedded_server_get_addresses (self->server));
  g_autoptr (GNetworkAddress) first = own[0] != NULL ? sk_address_parse (own[0], NULL) : NULL;

  return g_strdup (first != NULL ? g_network_address_get_hostname (first) : "127.0.0.1");
}

/* Or a firewall there would lock every guest out, with no host to go back to. */
static void
try_to_reach (SkHandOverModel *self, const SkNewHost *host)
{
  g_autofree char *address =
      *host->address != '\0' ? g_strdup (host->address) : dup_local_address (self);

  self->new_host = *host;
  g_strfreev (self->new_addresses);
  self->new_addresses = sk_address_list_for (address, host->port);
  self->reaching = g_cancellable_new ();
  sk_dial_async ((const char *const *) self->new_addresses, MILLISECONDS_TO_REACH, self->reaching,
                 on_reached, self);
}

static void
finish_giving (SkHandOverModel *self)
{
  sk_place_keeper_redirect (sk_session_manager_get_place_keeper (self->sessions), self->heir,
                            self->new_addresses[0]);
  sk_session_manager_abandon_party (self->sessions);
  g_signal_emit (self, signals[SIGNAL_HANDED_OVER], 0);
}

static void
hear_as_giver (SkHandOverModel *self, const SkHandOver *event)
{
  if (event->step == SK_HAND_OVER_READY && self->reaching == NULL)
    try_to_reach (self, &event->host);
  else if (event->step == SK_HAND_OVER_FINISH)
    finish_giving (self);
  else if (event->step == SK_HAND_OVER_DECLINE)
    fail (self, sk_text_format (_ ("%s would rather not host the party."), self->heir));
  else if (event->step == SK_HAND_OVER_FAIL)
    fail (self, sk_text_format (_ ("%s cannot host the party just now."), self->heir));
}

/* Taking over */

static gboolean
has_free_server (SkHandOverModel *self)
{
  return !sk_embedded_server_is_running (self->server)
         && !sk_embedded_server_is_starting (self->server);
}

/* A party that was locked stays so, even if this window got in by its token alone. */
static void
start_server (SkHandOverModel *self)
{
  g_autofree char *unknown = sk_token_new ();
  const char *password = self->password != NULL ? self->password : unknown;

  sk_session_manager_serve_copy (self->sessions, self->copy.parts,
                                 self->copy.is_locked ? password : NULL);
}

static void
finish_taking (SkHandOverModel *self)
{
  gboolean lacks_password = self->copy.is_locked && self->password == NULL;

  set_stage (self, SK_HAND_OVER_STAGE_NONE);
  sk_session_manager_move_to_own_server (self->sessions);
  g_signal_emit (self, signals[SIGNAL_CARRIED_ON], 0, lacks_password);
}

static void
stop_taking (SkHandOverModel *self)
{
  gboolean has_started = self->stage != SK_HAND_OVER_STAGE_ASKED;

  set_stage (self, SK_HAND_OVER_STAGE_NONE);
  if (has_started)
    sk_session_manager_stop_hosting (self->sessions);
}

static void
on_server_running (SkHandOverModel *self)
{
  SkHost *host = sk_embedded_server_get_host (self->server);
  SkHandOver ready = { .step = SK_HAND_OVER_READY };

  if (host != NULL && self->stage == SK_HAND_OVER_STAGE_CARRYING_ON)
    finish_taking (self);
  if (host == NULL || self->stage != SK_HAND_OVER_STAGE_TAKING)
    return;

  ready.host.port = sk_embedded_server_get_port (self->server);
  g_strlcpy (ready.host.certificate, sk_host_get_certificate_digest (host),
             sizeof ready.host.certificate);
  send_step (self, ready);
}

static void
on_server_failed (SkHandOverModel *self)
{
  if (self->stage == SK_HAND_OVER_STAGE_TAKING)
    send_step (self, (SkHandOver){ .step = SK_HAND_OVER_FAIL });
  if (self->stage >= SK_HAND_OVER_STAGE_TAKING)
    stop_taking (self);
}

/* A host cannot make this window serve: only the player's answer leads to the stage of taking. */
static void
hear_as_heir (SkHandOverModel *self, const SkHandOver *event)
{
  gboolean is_taking = self->stage == SK_HAND_OVER_STAGE_TAKING;

  if (event->step == SK_HAND_OVER_ASK && self->stage == SK_HAND_OVER_STAGE_NONE
      && has_free_server (self))
    set_stage (self, SK_HAND_OVER_STAGE_ASKED);
  else if (event->step == SK_HAND_OVER_ACCEPT && is_taking && self->copy.parts != NULL)
    start_server (self);
  else if (event->step == SK_HAND_OVER_FINISH && is_taking
           && sk_embedded_server_is_running (self->server))
    finish_taking (self);
  else
    {
      if (event->step != SK_HAND_OVER_CANCEL)
        send_step (self, (SkHandOver){ .step = SK_HAND_OVER_FAIL });
      if (is_taking || self->stage == SK_HAND_OVER_STAGE_ASKED)
        stop_taking (self);
    }
}

/* What the host says */

static void
on_hand_over (SkHandOverModel *self, JsonObject *message)
{
  SkHandOver event = sk_hand_over_read (message);

  if (sk_session_get_host_kind (self->party) != SK_HOST_KIND_OWN)
    hear_as_heir (self, &event);
  else if (self->stage == SK_HAND_OVER_STAGE_ASKING)
    hear_as_giver (self, &event);
}

static void
on_copy (SkHandOverModel *self, JsonObject *message)
{
  sk_event_read_copy (message, &self->copy);
}

static void
on_heirs (SkHandOverModel *self, JsonObject *message)
{
  if (sk_session_get_host_kind (self->party) != SK_HOST_KIND_OWN)
    return;
  self->heirs = sk_event_read_heirs (message);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_welcome (SkHandOverModel *self, JsonObject *message, SkClient *client)
{
  sk_party_copy_clear (&self->copy);
  g_free (self->password);
  self->password = g_strdup (sk_client_get_password (client));
  if (sk_client_get_party (client) != NULL)
    sk_people_send (sk_session_get_people (self->party), 0, sk_request_copy ());
}

/* The host forgets a hand-over with the link. */
static void
on_link_changed (SkHandOverModel *self)
{
  gboolean is_up =
      sk_session_is_connected (self->party) && !sk_session_is_reconnecting (self->party);

  if (is_up || self->stage == SK_HAND_OVER_STAGE_CARRYING_ON)
    return;
  self->heirs.count = 0;
  if (self->stage >= SK_HAND_OVER_STAGE_ASKED)
    stop_taking (self);
  else
    set_stage (self, SK_HAND_OVER_STAGE_NONE);
}

static void
on_person_added (SkHandOverModel *self, SkClient *client)
{
  if (client != sk_session_get_client (self->party))
    return;
  sk_signal_follow (client, "message::welcome", on_welcome, self);
  sk_signal_follow (client, "message::copy", on_copy, self);
  sk_signal_follow (client, "message::heirs", on_heirs, self);
  sk_signal_follow (client, "message::hand-over", on_hand_over, self);
}

static void
sk_hand_over_model_finalize (GObject *object)
{
  SkHandOverModel *self = SK_HAND_OVER_MODEL (object);

  g_cancellable_cancel (self->reaching);
  g_clear_object (&self->reaching);
  sk_party_copy_clear (&self->copy);
  g_free (self->password);
  g_strfreev (self->new_addresses);
  G_OBJECT_CLASS (sk_hand_over_model_parent_class)->finalize (object);
}

static void
sk_hand_over_model_class_init (SkHandOverModelClass *klass)
{
  GType type = SK_TYPE_HAND_OVER_MODEL;

  G_OBJECT_CLASS (klass)->finalize = sk_hand_over_model_finalize;
  signals[SIGNAL_CHANGED] = sk_signal_new ("changed", type, 0);
  signals[SIGNAL_FAILED] = sk_signal_new ("failed", type, 1, G_TYPE_STRING);
  signals[SIGNAL_HANDED_OVER] = sk_signal_new ("handed-over", type, 0);
  signals[SIGNAL_CARRIED_ON] = sk_signal_new ("carried-on", type, 1, G_TYPE_BOOLEAN);
}

static void
sk_hand_over_model_init (SkHandOverModel *self)
{
}

SkHandOverModel *
sk_hand_over_model_new (SkSessionManager *sessions)
{
  SkHandOverModel *self = g_object_new (SK_TYPE_HAND_OVER_MODEL, NULL);

  self->sessions = sessions;
  self->party = sk_session_manager_get_party (sessions);
  self->server = sk_session_manager_get_server (sessions);
  sk_signal_follow (sk_session_get_people (self->party), "added", on_person_added, self);
  sk_signal_follow (self->party, "notify::reconnecting", on_link_changed, self);
  sk_signal_follow (self->server, "notify::running", on_server_running, self);
  sk_signal_follow (self->server, "failed", on_server_failed, self);
  return self;
}

SkHandOverStage
sk_hand_over_model_get_stage (SkHandOverModel *self)
{
  return self->stage;
}

GPtrArray *
sk_hand_over_model_list_heirs (SkHandOverModel *self)
{
  GPtrArray *entries = g_ptr_array_new ();

  for (int i = 0; i < self->heirs.count; i++)
    {
      const SkListEntry *entry =
          sk_roster_find (sk_session_get_roster (self->party), SK_LIST_PLAYERS, self->heirs.ids[i]);

      if (entry != NULL)
        g_ptr_array_add (entries, (gpointer) entry);
    }
  return entries;
}

void
sk_hand_over_model_ask (SkHandOverModel *self, int id)
{
  const SkListEntry *entry =
      sk_roster_find (sk_session_get_roster (self->party), SK_LIST_PLAYERS, id);

  if (sk_session_get_host_kind (self->party) != SK_HOST_KIND_OWN)
    return;
  if (entry == NULL)
    {
      fail (self, g_strdup (_ ("That player has left.")));
      return;
    }
  g_strlcpy (self->heir, entry->player.name, sizeof self->heir);
  send_step (self, (SkHandOver){ .step = SK_HAND_OVER_ASK, .player = id });
  set_stage (self, SK_HAND_OVER_STAGE_ASKING);
}

const char *
sk_hand_over_model_get_heir (SkHandOverModel *self)
{
  return self->heir;
}

const char *const *
sk_hand_over_model_get_new_addresses (SkHandOverModel *self)
{
  return (const char *const *) self->new_addresses;
}

const char *
sk_hand_over_model_get_new_certificate (SkHandOverModel *self)
{
  return self->new_host.certificate;
}

void
sk_hand_over_model_cancel (SkHandOverModel *self)
{
  if (self->stage != SK_HAND_OVER_STAGE_ASKING || self->has_finished)
    return;
  send_step (self, (SkHandOver){ .step = SK_HAND_OVER_CANCEL });
  set_stage (self, SK_HAND_OVER_STAGE_NONE);
}

void
sk_hand_over_model_answer (SkHandOverModel *self, gboolean agrees)
{
  if (self->stage != SK_HAND_OVER_STAGE_ASKED)
    return;
  agrees = agrees && has_free_server (self);
  send_step (self, (SkHandOver){ .step = agrees ? SK_HAND_OVER_ACCEPT : SK_HAND_OVER_DECLINE });
  set_stage (self, agrees ? SK_HAND_OVER_STAGE_TAKING : SK_HAND_OVER_STAGE_NONE);
}

gboolean
sk_hand_over_model_can_carry_on (SkHandOverModel *self)
{
  return self->copy.parts != NULL && self->stage == SK_HAND_OVER_STAGE_NONE
         && has_free_server (self)
         && (sk_session_is_reconnecting (self->party) || !sk_session_is_connected (self->party))
         && sk_place_keeper_get_last (sk_session_manager_get_place_keeper (self->sessions)) != NULL;
}

void
sk_hand_over_model_carry_on (SkHandOverModel *self)
{
  if (!sk_hand_over_model_can_carry_on (self))
    return;
  set_stage (self, SK_HAND_OVER_STAGE_CARRYING_ON);
  sk_session_manager_abandon_party (self->sessions);
  start_server (self);
}
