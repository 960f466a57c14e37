/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/door.h"

#include "core/message.h"
#include "host/lobby/hello.h"
#include "host/lobby/requests.h"

#include <glib/gi18n.h>

/* A message costs one, and one more for each full BYTES_PER_COST of it. */
#define COST_PER_SECOND 200
#define COST_IN_A_BURST 1000
#define BYTES_PER_COST 256
/* The answer to "list" grows with the lobby. */
#define COST_OF_LIST 50
/* Each "pause" sends a view that a slow reader cannot go without. */
#define COST_OF_PAUSE 10

#define MOST_HELD_MESSAGES 16

struct SkDoor
{
  SkLobby *lobby;
  GHashTable *visits;
  char *identity;
};

typedef struct
{
  SkDoor *door;
  SkLink *link;
  /* NULL until the welcome. By now the player may have left, or have another link. */
  SkPlayer *player;
  gint64 hello_deadline;
  /* When the latest silence was first met with a ping. */
  gint64 first_ping;
  /* A hello whose password must wait its turn, and what came after it. */
  GQueue held;
  SkAllowance allowance;
  SkAlarm alarm;
} Visit;

static const SkLimits *
get_limits (const Visit *visit)
{
  return &visit->door->lobby->options.limits;
}

static void
refuse (Visit *visit, SkRefusal code, const char *message)
{
  g_autoptr (GError) error = g_error_new_literal (SK_REFUSAL, code, message);

  sk_link_refuse (visit->link, NULL, error);
}

/* Only when the alarm rings, so that a message costs no more than noting its time. The time to
 * answer runs from the ping, so that a host that has stalled or slept does not blame its clients.
 */
static void
check_silence (Visit *visit)
{
  GTimeSpan ping_time = get_limits (visit)->ping_time * G_TIME_SPAN_MILLISECOND;
  GTimeSpan answer_time = get_limits (visit)->silence_time * G_TIME_SPAN_MILLISECOND - ping_time;
  gint64 heard = sk_link_get_last_heard (visit->link);
  gint64 now = g_get_monotonic_time ();

  if (now < heard + ping_time)
    {
      sk_alarm_set_at (&visit->alarm, heard + ping_time);
      return;
    }
  if (visit->first_ping <= heard)
    visit->first_ping = now;
  if (now < visit->first_ping + answer_time)
    {
      sk_player_tell (visit->player, "ping", NULL, NULL);
      sk_alarm_set_at (&visit->alarm, MIN (now + ping_time, visit->first_ping + answer_time));
    }
  else if (sk_link_has_unread_input (visit->link))
    sk_alarm_set_at (&visit->alarm, now + ping_time);
  else
    {
      sk_link_close (visit->link);
      sk_lobby_drop_player (visit->door->lobby, visit->player,
                            _ ("The client has stopped answering."));
    }
}

static void
greet (Visit *visit, JsonObject *hello)
{
  g_autoptr (GError) error = NULL;
  SkPlayer *player =
      sk_hello_answer (visit->door->lobby, visit->link, hello, visit->door->identity, &error);

  if (player == NULL)
    {
      sk_link_refuse (visit->link, sk_json_get_string (hello, "type"), error);
      return;
    }
  visit->player = g_object_ref (player);
  if (!sk_player_is_local (player))
    sk_alarm_set (&visit->alarm, get_limits (visit)->ping_time);
}

static void
work_off_held (Visit *visit)
{
  gint64 earliest = sk_hello_get_earliest_answer (visit->door->lobby, visit->link,
                                                  g_queue_peek_head (&visit->held));

  if (earliest > g_get_monotonic_time ())
    {
      if (earliest > visit->hello_deadline)
        refuse (visit, SK_REFUSAL_TOO_FAST,
                N_ ("Too many wrong passwords come from that address. Try again later."));
      sk_alarm_set_at (&visit->alarm, earliest);
      return;
    }
  while (visit->held.length > 0 && !sk_link_is_closed (visit->link))
    {
      g_autoptr (JsonObject) message = g_queue_pop_head (&visit->held);

      if (visit->player == NULL)
        greet (visit, message);
      else
        sk_requests_handle (visit->door->lobby, visit->player, message);
    }
}

static void
on_alarm (gpointer user_data)
{
  Visit *visit = user_data;

  if (sk_link_is_closed (visit->link))
    return;
  if (visit->player != NULL)
    check_silence (visit);
  else if (visit->held.length > 0)
    work_off_held (visit);
  else
    refuse (visit, SK_REFUSAL_HELLO_FIRST, N_ ("No hello came in time."));
}

static gboolean
charge (Visit *visit, int cost)
{
  if (visit->door->lobby->options.no_rate_limit || sk_link_get_origin (visit->link) == NULL
      || sk_allowance_spend (&visit->allowance, cost, COST_PER_SECOND, COST_IN_A_BURST))
    return TRUE;
  refuse (visit, SK_REFUSAL_TOO_FAST, N_ ("Messages came faster than the host allows."));
  return FALSE;
}

static void
take_message (Visit *visit, JsonObject *message)
{
  if ((sk_json_is_type (message, "list") && !charge (visit, COST_OF_LIST))
      || (sk_json_is_type (message, "pause") && !charge (visit, COST_OF_PAUSE)))
    return;
  if (visit->player != NULL)
    sk_requests_handle (visit->door->lobby, visit->player, message);
  else if (visit->held.length < MOST_HELD_MESSAGES)
    {
      g_queue_push_tail (&visit->held, json_object_ref (message));
      work_off_held (visit);
    }
  else
    refuse (visit, SK_REFUSAL_TOO_FAST, N_ ("Messages came faster than the host allows."));
}

static void
on_line (SkLink *link, const char *line, guint length, Visit *visit)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) message = NULL;
  gboolean is_empty = length == 0 || (length == 1 && line[0] == '\r');

  if (!charge (visit, 1 + (int) (length / BYTES_PER_COST)) || is_empty)
    return;
  message = sk_message_parse (line, length, &error);
  if (message != NULL)
    take_message (visit, message);
  else if (visit->player == NULL || error->code == SK_REFUSAL_TOO_LONG)
    sk_link_refuse (link, NULL, error);
  else
    sk_player_refuse (visit->player, NULL, error);
}

static void
visit_free (gpointer data)
{
  Visit *visit = data;

  sk_alarm_cancel (&visit->alarm);
  g_queue_clear_full (&visit->held, (GDestroyNotify) json_object_unref);
  g_clear_object (&visit->player);
  g_object_unref (visit->link);
  g_free (visit);
}

static void
on_ended (SkLink *link, const char *cause, Visit *visit)
{
  SkLobby *lobby = visit->door->lobby;
  const SkPeerAddress *origin = sk_link_get_origin (link);
  gboolean is_current = visit->player != NULL && visit->player->link == link;

  if (is_current && origin == NULL)
    sk_lobby_remove_player (lobby, visit->player, SK_DEPARTURE_QUIT);
  else if (is_current)
    sk_lobby_drop_player (lobby, visit->player, cause);
  else if (visit->player == NULL && origin != NULL && cause != NULL)
    sk_lobby_notice (lobby, SK_EVENT_REFUSAL, _ ("A connection from %s was turned away. %s"),
                     origin->address, cause);
  g_hash_table_remove (visit->door->visits, visit);
}

SkDoor *
sk_door_new (SkLobby *lobby)
{
  SkDoor *self = g_new0 (SkDoor, 1);

  self->lobby = lobby;
  self->visits = g_hash_table_new_full (NULL, NULL, visit_free, NULL);
  return self;
}

void
sk_door_free (SkDoor *self)
{
  g_hash_table_unref (self->visits);
  g_free (self->identity);
  g_free (self);
}

void
sk_door_set_identity (SkDoor *self, const char *identity)
{
  g_free (self->identity);
  self->identity = g_strdup (identity);
}

void
sk_door_add (SkDoor *self, SkLink *link)
{
  Visit *visit = g_new0 (Visit, 1);

  visit->door = self;
  visit->link = g_object_ref (link);
  visit->alarm = sk_alarm_new (self->lobby->alarms, on_alarm, visit);
  visit->hello_deadline =
      g_get_monotonic_time () + get_limits (visit)->hello_time * G_TIME_SPAN_MILLISECOND;
  g_hash_table_add (self->visits, visit);
  g_signal_connect (link, "line", G_CALLBACK (on_line), visit);
  g_signal_connect (link, "ended", G_CALLBACK (on_ended), visit);
  if (sk_link_get_origin (link) != NULL)
    sk_alarm_set_at (&visit->alarm, visit->hello_deadline);
}

static void
dismiss (gpointer key, gpointer value, gpointer user_data)
{
  sk_link_dismiss (((Visit *) key)->link, "stopped");
}

void
sk_door_close (SkDoor *self)
{
  g_hash_table_foreach (self->visits, dismiss, NULL);
}

gboolean
sk_door_is_empty (SkDoor *self)
{
  return g_hash_table_size (self->visits) == 0;
}
