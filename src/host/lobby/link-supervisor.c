/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/link-supervisor.h"

#include "core/message.h"
#include "host/lobby/hello.h"
#include "host/lobby/requests.h"

#include <glib/gi18n.h>

/* A message costs one, and one more for each full BYTES_PER_COST of it. */
#define COST_PER_SECOND 200
#define COST_IN_A_BURST 1000
#define BYTES_PER_COST 256
/* The answers to "list", "standings" and "history" grow with the party. */
#define COST_OF_LIST 50
/* Each "pause" sends a view that a slow reader cannot go without. */
#define COST_OF_PAUSE 10

#define MOST_HELD_MESSAGES 16

struct SkLinkSupervisor
{
  SkLobby *lobby;
  GHashTable *clients;
  char *identity;
};

typedef struct
{
  SkLinkSupervisor *supervisor;
  SkLink *link;
  /* NULL until the welcome. By now the player may have left, or have another link. */
  SkPlayer *player;
  gint64 hello_deadline;
  /* When the latest silence was first met with a ping. */
  gint64 first_ping;
  /* A hello whose password must wait its turn, and what came after it. */
  GQueue held;
  SkRateLimiter limiter;
  SkAlarm alarm;
} Client;

static const SkLimits *
get_limits (const Client *client)
{
  return &client->supervisor->lobby->options.limits;
}

static void
refuse (Client *client, SkRefusal code, const char *message)
{
  g_autoptr (GError) error = g_error_new_literal (SK_REFUSAL, code, message);

  sk_link_refuse (client->link, NULL, error);
}

/* Only when the alarm fires, so that a message costs no more than noting its time. The time to
 * answer runs from the ping, so that a host that has stalled or slept does not blame its clients.
 */
static void
check_silence (Client *client)
{
  GTimeSpan ping_time = get_limits (client)->ping_time * G_TIME_SPAN_MILLISECOND;
  GTimeSpan answer_time = get_limits (client)->silence_time * G_TIME_SPAN_MILLISECOND - ping_time;
  gint64 heard = sk_link_get_last_heard (client->link);
  gint64 now = g_get_monotonic_time ();

  if (now < heard + ping_time)
    {
      sk_alarm_set_at (&client->alarm, heard + ping_time);
      return;
    }
  if (client->first_ping <= heard)
    client->first_ping = now;
  if (now < client->first_ping + answer_time)
    {
      sk_player_send (client->player, sk_event_ping ());
      sk_alarm_set_at (&client->alarm, MIN (now + ping_time, client->first_ping + answer_time));
    }
  else if (sk_link_has_unread_input (client->link))
    sk_alarm_set_at (&client->alarm, now + ping_time);
  else
    {
      sk_link_close (client->link);
      sk_lobby_drop_player (client->supervisor->lobby, client->player,
                            _ ("The client has stopped answering."));
    }
}

static void
answer_hello (Client *client, JsonObject *hello)
{
  g_autoptr (GError) error = NULL;
  SkPlayer *player = sk_hello_answer (client->supervisor->lobby, client->link, hello,
                                      client->supervisor->identity, &error);

  if (player == NULL)
    {
      sk_link_refuse (client->link, sk_protocol_read_type (hello), error);
      return;
    }
  client->player = g_object_ref (player);
  if (!sk_player_is_local (player))
    sk_alarm_set (&client->alarm, get_limits (client)->ping_time);
}

static void
handle_held_messages (Client *client)
{
  gint64 earliest = sk_hello_get_earliest_answer (client->supervisor->lobby, client->link,
                                                  g_queue_peek_head (&client->held));

  if (earliest > g_get_monotonic_time ())
    {
      if (earliest > client->hello_deadline)
        refuse (client, SK_REFUSAL_TOO_FAST,
                N_ ("Too many wrong passwords come from that address. Try again later."));
      sk_alarm_set_at (&client->alarm, earliest);
      return;
    }
  while (client->held.length > 0 && !sk_link_is_closed (client->link))
    {
      g_autoptr (JsonObject) message = g_queue_pop_head (&client->held);

      if (client->player == NULL)
        answer_hello (client, message);
      else
        sk_requests_handle (client->supervisor->lobby, client->player, message);
    }
}

static void
on_alarm (gpointer user_data)
{
  Client *client = user_data;

  if (sk_link_is_closed (client->link))
    return;
  if (client->player != NULL)
    check_silence (client);
  else if (client->held.length > 0)
    handle_held_messages (client);
  else
    refuse (client, SK_REFUSAL_HELLO_FIRST, N_ ("No hello came in time."));
}

static gboolean
charge (Client *client, int cost)
{
  if (client->supervisor->lobby->options.no_rate_limit || sk_link_get_peer (client->link) == NULL
      || sk_rate_limiter_take (&client->limiter, cost, COST_PER_SECOND, COST_IN_A_BURST))
    return TRUE;
  refuse (client, SK_REFUSAL_TOO_FAST, N_ ("Messages came faster than the host allows."));
  return FALSE;
}

static gboolean
asks_for_list (JsonObject *message)
{
  return sk_json_is_type (message, "list") || sk_json_is_type (message, "standings")
         || sk_json_is_type (message, "history");
}

static void
take_message (Client *client, JsonObject *message)
{
  if ((asks_for_list (message) && !charge (client, COST_OF_LIST))
      || (sk_json_is_type (message, "pause") && !charge (client, COST_OF_PAUSE))
      || sk_link_filter (client->link, message))
    return;
  if (client->player != NULL)
    sk_requests_handle (client->supervisor->lobby, client->player, message);
  else if (client->held.length < MOST_HELD_MESSAGES)
    {
      g_queue_push_tail (&client->held, json_object_ref (message));
      handle_held_messages (client);
    }
  else
    refuse (client, SK_REFUSAL_TOO_FAST, N_ ("Messages came faster than the host allows."));
}

static void
on_line (SkLink *link, const char *line, guint length, Client *client)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) message = NULL;
  gboolean is_empty = length == 0 || (length == 1 && line[0] == '\r');

  if (!charge (client, 1 + (int) (length / BYTES_PER_COST)) || is_empty)
    return;
  /* A socket's link has stopped reading by then, but a phone's messages arrive whole. */
  if (length > SK_LONGEST_LINE && sk_link_is_phone (link))
    {
      refuse (client, SK_REFUSAL_TOO_LONG, N_ ("The line is longer than 16 KiB."));
      return;
    }
  message = sk_message_parse (line, length, &error);
  if (message != NULL)
    take_message (client, message);
  else if (client->player == NULL || error->code == SK_REFUSAL_TOO_LONG)
    sk_link_refuse (link, NULL, error);
  else
    sk_player_refuse (client->player, NULL, error);
}

static void
client_free (gpointer data)
{
  Client *client = data;

  sk_alarm_cancel (&client->alarm);
  g_queue_clear_full (&client->held, (GDestroyNotify) json_object_unref);
  g_clear_object (&client->player);
  g_object_unref (client->link);
  g_free (client);
}

static void
on_ended (SkLink *link, const char *cause, Client *client)
{
  SkLobby *lobby = client->supervisor->lobby;
  const SkPeerAddress *peer = sk_link_get_peer (link);
  gboolean is_current = client->player != NULL && client->player->link == link;

  if (is_current && peer == NULL)
    sk_lobby_remove_player (lobby, client->player, SK_DEPARTURE_QUIT);
  else if (is_current)
    sk_lobby_drop_player (lobby, client->player, cause);
  else if (client->player == NULL && peer != NULL && cause != NULL)
    sk_lobby_log (lobby, SK_EVENT_REFUSAL, _ ("A connection from %s was turned away. %s"),
                  peer->address, cause);
  g_hash_table_remove (client->supervisor->clients, client);
}

SkLinkSupervisor *
sk_link_supervisor_new (SkLobby *lobby)
{
  SkLinkSupervisor *self = g_new0 (SkLinkSupervisor, 1);

  self->lobby = lobby;
  self->clients = g_hash_table_new_full (NULL, NULL, client_free, NULL);
  return self;
}

void
sk_link_supervisor_free (SkLinkSupervisor *self)
{
  g_hash_table_unref (self->clients);
  g_free (self->identity);
  g_free (self);
}

void
sk_link_supervisor_set_identity (SkLinkSupervisor *self, const char *identity)
{
  g_free (self->identity);
  self->identity = g_strdup (identity);
}

void
sk_link_supervisor_add (SkLinkSupervisor *self, SkLink *link)
{
  Client *client = g_new0 (Client, 1);

  client->supervisor = self;
  client->link = g_object_ref (link);
  client->alarm = sk_alarm_new (self->lobby->alarms, on_alarm, client);
  client->hello_deadline =
      g_get_monotonic_time () + get_limits (client)->hello_time * G_TIME_SPAN_MILLISECOND;
  g_hash_table_add (self->clients, client);
  g_signal_connect (link, "line", G_CALLBACK (on_line), client);
  g_signal_connect (link, "ended", G_CALLBACK (on_ended), client);
  if (sk_link_get_peer (link) != NULL)
    sk_alarm_set_at (&client->alarm, client->hello_deadline);
}

static void
say_bye (gpointer key, gpointer value, gpointer user_data)
{
  sk_link_say_bye (((Client *) key)->link, SK_BYE_STOPPED);
}

void
sk_link_supervisor_close (SkLinkSupervisor *self)
{
  g_hash_table_foreach (self->clients, say_bye, NULL);
}

gboolean
sk_link_supervisor_is_empty (SkLinkSupervisor *self)
{
  return g_hash_table_size (self->clients) == 0;
}
