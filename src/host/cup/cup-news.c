/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/cup-news.h"

#include "core/message.h"
#include "host/cup/attendance.h"
#include "protocol/cup-messages.h"

/* In milliseconds: how long changes are gathered before they are sent, and changes of a score. */
#define UPDATE_INTERVAL 40
#define SCORES_INTERVAL 2000

struct SkCupNews
{
  const SkCup *cup;
  const GPtrArray *past;
  SkCupClockFunc get_seconds;
  gpointer user_data;

  GHashTable *followers;
  SkAlarm update;
  SkAlarm scores;
  GBytes *last_sent;
};

static SkPastCup
summarise (const SkCup *cup)
{
  SkPastCup past = { .id = cup->id, .format = cup->format, .n_entrants = cup->n_entrants };
  int champion = sk_cup_find_leader (cup);

  if (champion != SK_NOBODY)
    g_strlcpy (past.champion, cup->entrants[champion].name, sizeof past.champion);
  return past;
}

static int
count_outdated (const SkCupNews *self)
{
  GHashTableIter iter;
  gpointer player;
  int count = 0;

  g_hash_table_iter_init (&iter, self->followers);
  while (self->cup->stage == SK_CUP_GATHERING && g_hash_table_iter_next (&iter, &player, NULL))
    count += !SK_PLAYER (player)->is_screen && !sk_attendance_can_play (player, self->cup);
  return count;
}

/* @player is the id of the one receiver, or 0 if it is for all. */
static JsonObject *
describe (const SkCupNews *self, int player)
{
  SkCupEvent event = { .player = player,
                       .seconds = self->get_seconds (self->user_data),
                       .n_outdated = count_outdated (self) };

  for (guint i = 0; i < self->past->len; i++)
    event.past[event.n_past++] = summarise (self->past->pdata[i]);
  return sk_event_cup (self->cup, &event);
}

static void
send_to_followers (SkCupNews *self, gboolean includes_busy)
{
  g_autoptr (JsonObject) message = describe (self, 0);
  g_autoptr (GBytes) line = sk_message_to_bytes (message);
  g_autoptr (GList) followers = g_hash_table_get_keys (self->followers);

  sk_alarm_cancel (&self->scores);
  if (self->last_sent != NULL && g_bytes_equal (self->last_sent, line))
    return;
  for (const GList *item = followers; item != NULL; item = item->next)
    if (includes_busy || !sk_match_is_played_by (item->data))
      sk_player_send_line (item->data, line, SK_DELIVERY_CERTAIN);
  g_clear_pointer (&self->last_sent, g_bytes_unref);
  self->last_sent = includes_busy ? g_bytes_ref (line) : NULL;
}

static void
send_update (gpointer self)
{
  send_to_followers (self, TRUE);
}

static void
send_scores (gpointer self)
{
  send_to_followers (self, FALSE);
}

static void
on_follower_left (SkPlayer *player, SkDeparture departure, SkCupNews *self)
{
  g_hash_table_remove (self->followers, player);
}

SkCupNews *
sk_cup_news_new (SkLobby *lobby, const SkCup *cup, const GPtrArray *past,
                 SkCupClockFunc get_seconds, gpointer user_data)
{
  SkCupNews *self = g_new (SkCupNews, 1);

  *self = (SkCupNews){ .cup = cup,
                       .past = past,
                       .get_seconds = get_seconds,
                       .user_data = user_data,
                       .followers = g_hash_table_new (NULL, NULL),
                       .update = sk_alarm_new (lobby->alarms, send_update, self),
                       .scores = sk_alarm_new (lobby->alarms, send_scores, self) };
  return self;
}

void
sk_cup_news_free (SkCupNews *self)
{
  sk_alarm_cancel (&self->update);
  sk_alarm_cancel (&self->scores);
  g_hash_table_unref (self->followers);
  g_clear_pointer (&self->last_sent, g_bytes_unref);
  g_free (self);
}

void
sk_cup_news_add_follower (SkCupNews *self, SkPlayer *player)
{
  if (g_hash_table_add (self->followers, player))
    g_signal_connect (player, "left", G_CALLBACK (on_follower_left), self);
  sk_player_send (player, describe (self, player->id));
  g_clear_pointer (&self->last_sent, g_bytes_unref);
}

gboolean
sk_cup_news_has_follower (SkCupNews *self, const SkPlayer *player)
{
  return g_hash_table_contains (self->followers, player);
}

void
sk_cup_news_queue (SkCupNews *self, gboolean is_only_score)
{
  SkAlarm *alarm = is_only_score ? &self->scores : &self->update;

  if (!sk_alarm_is_set (alarm))
    sk_alarm_set (alarm, is_only_score ? SCORES_INTERVAL : UPDATE_INTERVAL);
}

void
sk_cup_news_flush (SkCupNews *self)
{
  if (!sk_alarm_is_set (&self->update))
    return;
  sk_alarm_cancel (&self->update);
  send_update (self);
}
