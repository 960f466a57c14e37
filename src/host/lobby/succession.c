/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/succession.h"

#include "core/message.h"
#include "host/lobby/parts.h"
#include "protocol/moving.h"

#include <glib/gi18n.h>

/* In milliseconds. */
#define COPY_INTERVAL 1000

struct SkSuccession
{
  SkLobby *lobby;
  /* Of SkPlayer: the guests who are sent copies, and those at this window, who are told of them. */
  GPtrArray *heirs;
  GPtrArray *givers;
  /* What the heirs have. */
  SkPartyCopy copy;
  SkAlarm update;

  /* The hand-over under way, if there is a giver. The new host has a port once it is ready. */
  SkPlayer *giver;
  SkPlayer *heir;
  SkNewHost new_host;
};

/* Copies */

/* A copy that would fill a link's queue is no reason to lose the link. Frees @message. */
static gboolean
send_copy (SkSuccession *self, JsonObject *message, guint first_heir)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);
  gboolean fits =
      g_bytes_get_size (line) < (gsize) self->lobby->options.limits.most_queued_bytes / 2;

  json_object_unref (message);
  for (guint i = first_heir; fits && i < self->heirs->len; i++)
    sk_player_send_line (self->heirs->pdata[i], line, SK_DELIVERY_CERTAIN);
  return fits;
}

static void
update_copies (gpointer user_data)
{
  SkSuccession *self = user_data;
  SkPartyCopy copy = { sk_lobby_save (self->lobby, SK_SAVE_PUBLIC),
                       self->lobby->options.password != NULL };
  JsonObject *changes = sk_event_copy (&copy, self->copy.parts != NULL ? &self->copy : NULL);

  sk_alarm_cancel (&self->update);
  sk_party_copy_clear (&self->copy);
  self->copy = copy;
  if (changes != NULL && !send_copy (self, changes, 0))
    sk_party_copy_clear (&self->copy);
}

void
sk_succession_mark_changed (SkSuccession *self)
{
  if (self->heirs->len > 0 && !sk_alarm_is_set (&self->update))
    sk_alarm_set (&self->update, COPY_INTERVAL);
}

static void
tell_givers (SkSuccession *self)
{
  SkHeirs heirs = { .count = (int) self->heirs->len };

  for (int i = 0; i < heirs.count; i++)
    heirs.ids[i] = SK_PLAYER (self->heirs->pdata[i])->id;
  for (guint i = 0; i < self->givers->len; i++)
    sk_player_send (self->givers->pdata[i], sk_event_heirs (&heirs));
}

static void
send_step (SkPlayer *player, SkHandOverStep step)
{
  sk_player_send (player, sk_hand_over_write (&(SkHandOver){ .step = step }));
}

/* Ends the hand-over by telling @player of its last @step. */
static void
end_with (SkSuccession *self, SkPlayer *player, SkHandOverStep step)
{
  send_step (player, step);
  self->giver = NULL;
  self->heir = NULL;
  self->new_host = (SkNewHost){ 0 };
}

static void
on_link_ended (SkSuccession *self, gpointer player)
{
  g_signal_handlers_disconnect_by_data (player, self);
  g_ptr_array_remove (self->givers, player);
  if (g_ptr_array_remove (self->heirs, player))
    tell_givers (self);
  if (player == self->giver)
    end_with (self, self->heir, SK_HAND_OVER_CANCEL);
  else if (player == self->heir)
    end_with (self, self->giver, SK_HAND_OVER_FAIL);
}

static void
on_dropped (SkPlayer *player, const char *cause, SkSuccession *self)
{
  on_link_ended (self, player);
}

static void
on_resumed (SkPlayer *player, SkSuccession *self)
{
  on_link_ended (self, player);
}

static void
on_left (SkPlayer *player, SkDeparture departure, SkSuccession *self)
{
  on_link_ended (self, player);
}

/* The newcomer's own entry in the guest book must be in what they get. */
static void
add_heir (SkSuccession *self, SkPlayer *player)
{
  update_copies (self);
  g_ptr_array_add (self->heirs, player);
  if (self->copy.parts != NULL
      && !send_copy (self, sk_event_copy (&self->copy, NULL), self->heirs->len - 1))
    sk_party_copy_clear (&self->copy);
}

gboolean
sk_succession_handle_copy (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkSuccession *self = lobby->succession;
  GPtrArray *list = sk_player_is_local (player) ? self->givers : self->heirs;

  if (player->is_screen || list->len == SK_MOST_HEIRS || g_ptr_array_find (list, player, NULL))
    return TRUE;

  if (sk_player_is_local (player))
    g_ptr_array_add (self->givers, player);
  else
    add_heir (self, player);
  g_signal_connect (player, "dropped", G_CALLBACK (on_dropped), self);
  g_signal_connect (player, "resumed", G_CALLBACK (on_resumed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_left), self);
  tell_givers (self);
  return TRUE;
}

/* Handing over */

static gboolean
ask (SkSuccession *self, SkPlayer *giver, SkPlayer *heir, GError **error)
{
  if (!g_ptr_array_find (self->givers, giver, NULL))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only the host can hand the party over."));

  if (self->giver != NULL)
    end_with (self, self->heir, SK_HAND_OVER_CANCEL);
  if (!g_ptr_array_find (self->heirs, heir, NULL))
    {
      send_step (giver, SK_HAND_OVER_FAIL);
      return TRUE;
    }
  self->giver = giver;
  self->heir = heir;
  send_step (heir, SK_HAND_OVER_ASK);
  return TRUE;
}

/* The address is the one seen here, so that a guest cannot point everyone at another machine. */
static void
note_ready (SkSuccession *self, SkNewHost host)
{
  const SkPeerAddress *peer = self->heir->peer;

  g_strlcpy (host.name, self->heir->name, sizeof host.name);
  g_strlcpy (host.address, peer->is_loopback ? "" : peer->address, sizeof host.address);
  self->new_host = host;
  sk_player_send (self->giver,
                  sk_hand_over_write (&(SkHandOver){ .step = SK_HAND_OVER_READY, .host = host }));
}

static void
send_on (gpointer id, gpointer value, gpointer user_data)
{
  const SkSuccession *self = user_data;
  SkPlayer *player = value;

  if (player == self->giver || player == self->heir)
    send_step (player, SK_HAND_OVER_FINISH);
  else if (player->knows_tables && !sk_player_is_local (player))
    sk_player_send (player, sk_event_moved (&self->new_host));
}

static void
finish (SkSuccession *self)
{
  sk_lobby_log (self->lobby, SK_EVENT_SERVER, _ ("The party is handed over to “%s”"),
                self->heir->name);
  g_hash_table_foreach (self->lobby->players, send_on, self);
  self->giver = NULL;
  self->heir = NULL;
  sk_lobby_close (self->lobby);
}

static void
take_step_of_heir (SkSuccession *self, const SkHandOver *request)
{
  if (request->step == SK_HAND_OVER_ACCEPT)
    {
      update_copies (self);
      send_step (self->heir, self->copy.parts != NULL ? SK_HAND_OVER_ACCEPT : SK_HAND_OVER_CANCEL);
      if (self->copy.parts == NULL)
        end_with (self, self->giver, SK_HAND_OVER_FAIL);
    }
  else if (request->step == SK_HAND_OVER_READY && request->host.port != 0
           && self->new_host.port == 0)
    note_ready (self, request->host);
  else
    end_with (self, self->giver,
              request->step == SK_HAND_OVER_DECLINE ? SK_HAND_OVER_DECLINE : SK_HAND_OVER_FAIL);
}

gboolean
sk_succession_handle_hand_over (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                GError **error)
{
  SkSuccession *self = lobby->succession;
  SkHandOver request = sk_hand_over_read (message);

  if (request.step == SK_HAND_OVER_ASK)
    return ask (self, player, sk_lobby_find_player (lobby, request.player), error);

  /* Any other step may have crossed the end of its hand-over, which is nobody's mistake. */
  if (player == self->heir)
    take_step_of_heir (self, &request);
  else if (player == self->giver && request.step == SK_HAND_OVER_FINISH && self->new_host.port != 0)
    finish (self);
  else if (player == self->giver)
    end_with (self, self->heir, SK_HAND_OVER_CANCEL);
  return TRUE;
}

SkSuccession *
sk_succession_new (SkLobby *lobby)
{
  SkSuccession *self = g_new0 (SkSuccession, 1);

  self->lobby = lobby;
  self->heirs = g_ptr_array_new ();
  self->givers = g_ptr_array_new ();
  self->update = sk_alarm_new (lobby->alarms, update_copies, self);
  return self;
}

void
sk_succession_free (SkSuccession *self)
{
  sk_alarm_cancel (&self->update);
  sk_party_copy_clear (&self->copy);
  g_ptr_array_unref (self->heirs);
  g_ptr_array_unref (self->givers);
  g_free (self);
}
