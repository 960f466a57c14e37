/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/lobby.h"

#include "core/message.h"
#include "host/cup/cup-runner.h"
#include "host/journal/journal.h"
#include "host/lobby/chat.h"
#include "host/lobby/guest-book.h"
#include "host/lobby/listing.h"
#include "host/lobby/moderation.h"
#include "host/lobby/pairing.h"
#include "host/lobby/phones.h"
#include "host/lobby/scorekeeper.h"
#include "host/lobby/screens.h"
#include "host/lobby/succession.h"
#include "host/match/silence-watch.h"
#include "host/match/turn-clock.h"
#include "host/table/saved-tables.h"
#include "host/table/table.h"
#include "protocol/chat.h"

#include <glib/gi18n.h>

/* A restored crowd waits for its last person this part of the time that a seat is kept. */
#define SHARE_FOR_RETURNING 6

G_DEFINE_FINAL_TYPE (SkLobby, sk_lobby, G_TYPE_OBJECT)

static void
sk_lobby_finalize (GObject *object)
{
  SkLobby *self = SK_LOBBY (object);

  sk_cup_runner_free (self->cup_runner);
  sk_screens_free (self->screens);
  sk_phones_free (self->phones);
  sk_pairing_free (self->pairing);
  sk_listing_free (self->listing);
  sk_scorekeeper_free (self->scorekeeper);
  sk_moderation_free (self->moderation);
  sk_chat_free (self->chat);
  g_queue_clear_full (&self->parts, g_free);
  sk_names_free (self->names);
  sk_succession_free (self->succession);
  sk_guest_book_free (self->guests);
  g_hash_table_unref (self->matches);
  g_hash_table_unref (self->players);
  g_hash_table_unref (self->peers);
  sk_alarms_free (self->alarms);
  G_OBJECT_CLASS (sk_lobby_parent_class)->finalize (object);
}

static void
sk_lobby_class_init (SkLobbyClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_lobby_finalize;
  g_signal_new ("player-joined", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                SK_TYPE_PLAYER);
  g_signal_new ("match-started", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                SK_TYPE_MATCH);
  g_signal_new ("chat", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                SK_TYPE_PLAYER, SK_TYPE_MATCH, G_TYPE_STRING);
  g_signal_new ("listing", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BYTES);
  g_signal_new ("access-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("log", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT,
                G_TYPE_STRING);
}

/* The links still look alive, but the guests have long given up on them. Their matches and turn
 * clocks wait until they are heard again. */
static void
on_waking (gpointer user_data)
{
  SkLobby *self = user_data;
  g_autoptr (GList) players = g_hash_table_get_values (self->players);

  for (const GList *item = players; item != NULL; item = item->next)
    if (!sk_player_is_local (item->data) && sk_match_is_played_by (item->data))
      sk_match_set_silent (item->data, TRUE);
}

static void
sk_lobby_init (SkLobby *self)
{
  self->alarms = sk_alarms_new ();
  sk_alarms_watch_sleep (self->alarms, on_waking, self);
  self->peers = sk_peer_addresses_new ();
  self->players = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->matches = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->names = sk_names_new ();
}

SkLobby *
sk_lobby_new (const SkGame *const *games, const SkHostOptions *options, SkMailbox *mailbox)
{
  SkLobby *self = g_object_new (SK_TYPE_LOBBY, NULL);

  self->games = games;
  self->options = *options;
  self->options.limits = sk_limits_complete (options->limits);
  if (options->no_rate_limit)
    self->options.limits.most_per_address = G_MAXINT;
  self->mailbox = mailbox;
  self->succession = sk_succession_new (self);
  self->guests = sk_guest_book_new (self);
  self->listing = sk_listing_new (self);
  self->chat = sk_chat_new (self);
  self->moderation = sk_moderation_new (self);
  self->scorekeeper = sk_scorekeeper_new (self);
  /* Before the pairing, which may seat a player who comes back, and then tells them itself. */
  sk_tables_attach (self);
  sk_saved_tables_attach (self);
  self->pairing = sk_pairing_new (self);
  self->phones = sk_phones_new (self);
  self->screens = sk_screens_new (self);
  self->cup_runner = sk_cup_runner_new (self);
  return self;
}

static void
on_away_time_up (gpointer user_data)
{
  SkPlayer *player = user_data;

  sk_lobby_remove_player (player->lobby, player, SK_DEPARTURE_STAYED_AWAY);
}

SkPlayer *
sk_lobby_add_player (SkLobby *self, int id, const char *name, SkLink *link)
{
  SkPlayer *player = sk_player_new (id);

  player->lobby = self;
  player->name = sk_names_claim (self->names, name, player);
  player->away = sk_alarm_new (self->alarms, on_away_time_up, player);
  sk_player_set_link (player, link);
  g_hash_table_insert (self->players, GINT_TO_POINTER (player->id), player);
  if (link == NULL)
    sk_alarm_set (&player->away, self->options.limits.away_time);
  return player;
}

void
sk_lobby_emit_joined (SkLobby *self, SkPlayer *player)
{
  g_signal_emit_by_name (self, "player-joined", player);
}

void
sk_lobby_drop_player (SkLobby *self, SkPlayer *player, const char *cause)
{
  sk_player_set_link (player, NULL);
  sk_alarm_set (&player->away, self->options.limits.away_time);
  g_signal_emit_by_name (player, "dropped", cause);
  sk_player_changed (player);
}

static void
close_link (SkLink *link, SkDeparture departure)
{
  if (departure == SK_DEPARTURE_REMOVED)
    sk_link_say_bye (link, SK_BYE_REMOVED);
  else if (departure == SK_DEPARTURE_BANNED)
    sk_link_say_bye (link, SK_BYE_BANNED);
  else if (departure == SK_DEPARTURE_HOST_STOPPED)
    sk_link_say_bye (link, SK_BYE_STOPPED);
  else
    sk_link_close (link);
}

void
sk_lobby_remove_player (SkLobby *self, SkPlayer *player, SkDeparture departure)
{
  if (player->link != NULL)
    close_link (player->link, departure);
  sk_player_set_link (player, NULL);
  sk_alarm_cancel (&player->away);
  sk_names_release (self->names, player->name);
  g_hash_table_steal (self->players, GINT_TO_POINTER (player->id));
  g_signal_emit_by_name (player, "left", departure);
  g_object_unref (player);
}

void
sk_lobby_rename_player (SkLobby *self, SkPlayer *player, const char *name)
{
  g_autofree char *before = player->name;
  g_autoptr (JsonObject) message = NULL;
  g_autoptr (GBytes) line = NULL;
  SkRenamedEvent event;

  sk_names_release (self->names, before);
  player->name = sk_names_claim (self->names, name, player);
  if (g_str_equal (before, player->name))
    return;

  g_strlcpy (event.from, before, sizeof event.from);
  g_strlcpy (event.to, player->name, sizeof event.to);
  message = sk_event_renamed (&event);
  line = sk_message_to_bytes (message);
  sk_lobby_broadcast (self, line);
  g_signal_emit_by_name (player, "renamed", before);
  sk_player_changed (player);
}

SkPlayer *
sk_lobby_find_player (SkLobby *self, int id)
{
  return g_hash_table_lookup (self->players, GINT_TO_POINTER (id));
}

SkMatch *
sk_lobby_find_match (SkLobby *self, int id)
{
  SkMatch *match = g_hash_table_lookup (self->matches, GINT_TO_POINTER (id));

  return match != NULL && !match->has_ended ? match : NULL;
}

SkMatchPlan
sk_lobby_plan_match (SkLobby *self, const SkSetup *setup)
{
  SkMatchPlan plan = { .setup = *setup,
                       .turn_time = self->options.turn_time,
                       .round_time = self->options.limits.round_time,
                       .speed = SK_FULL_SPEED };

  plan.setup.seed = sk_random_fresh_seed ();
  plan.setup.save[0] = '\0';
  return plan;
}

static void
on_match_ended (SkMatch *match, SkLobby *self)
{
  self->n_running_matches--;
}

static void
on_match_exited (SkMatch *match, SkLobby *self)
{
  g_hash_table_remove (self->matches, GINT_TO_POINTER (match->id));
}

/* Such people can tell each other to hurry, and may all want a break. */
static gboolean
is_at_one_window (const SkMatch *match)
{
  for (guint i = 1; i < match->participants->len; i++)
    if (!sk_player_is_beside (match->participants->pdata[0], match->participants->pdata[i]))
      return FALSE;
  return !match->setup.mode->admits_latecomers;
}

static void
attach_timers (SkLobby *self, SkMatch *match)
{
  const SkLimits *limits = &self->options.limits;

  if (match->turn_time == 0 && match->is_crowded && match->setup.mode->is_new
      && !is_at_one_window (match))
    match->turn_time = limits->crowd_turn_time;
  /* Nobody is kept waiting by someone who plays alone or against the computer. */
  if (match->turn_time > 0 && match->participants->len > 1)
    sk_turn_clock_attach (match, self->alarms);
  if (match->setup.mode->max_seats >= SK_CROWD || sk_game_is_real_time (match->setup.game))
    sk_silence_watch_attach (match, self->alarms, limits);
}

static SkMatch *
add_match (SkLobby *self, int id, const SkMatchPlan *plan, SkMatchPast *past, GError **error)
{
  SkMatch *match;

  if (self->n_running_matches >= self->options.limits.most_matches)
    {
      sk_refuse (error, SK_REFUSAL_FULL, N_ ("The host has no room for another match."));
      return NULL;
    }
  match = sk_match_new (id, plan, past, self->alarms, self->mailbox, error);
  if (match == NULL)
    return NULL;

  g_hash_table_insert (self->matches, GINT_TO_POINTER (id), match);
  self->last_match_id = MAX (self->last_match_id, id);
  self->n_running_matches++;
  g_signal_connect (match, "ended", G_CALLBACK (on_match_ended), self);
  g_signal_connect (match, "exited", G_CALLBACK (on_match_exited), self);
  if (past->has_ended)
    return match;
  attach_timers (self, match);
  g_signal_emit_by_name (self, "match-started", match);
  return match;
}

SkMatch *
sk_lobby_start_match (SkLobby *self, const SkMatchPlan *plan, GError **error)
{
  int id = self->last_match_id + 1;
  SkMatchPast past = { .log =
                           self->journal != NULL ? sk_journal_open_log (self->journal, id) : NULL };
  SkMatch *match = add_match (self, id, plan, &past, error);

  sk_input_log_free (past.log);
  return match;
}

SkMatch *
sk_lobby_restore_match (SkLobby *self, int id, const SkMatchPlan *plan, SkMatchPast *past)
{
  SkMatch *match = add_match (self, id, plan, past, NULL);

  if (match == NULL)
    return NULL;
  match->return_time = self->options.limits.away_time / SHARE_FOR_RETURNING;
  if (past->has_ended)
    sk_match_take_up (match);
  return match;
}

gboolean
sk_lobby_allows (SkLobby *self, const SkPlayer *player, SkRateLimiter *limiter, int per_second,
                 int burst)
{
  return sk_player_is_local (player) || self->options.no_rate_limit
         || sk_rate_limiter_take (limiter, 1, per_second, burst);
}

static void
send_line (gpointer id, gpointer player, gpointer line)
{
  sk_player_send_line (player, line, SK_DELIVERY_CERTAIN);
}

void
sk_lobby_broadcast (SkLobby *self, GBytes *line)
{
  g_hash_table_foreach (self->players, send_line, line);
}

void
sk_lobby_log (SkLobby *self, SkEventKind kind, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit_by_name (self, "log", kind, text);
}

static void
stop_match (gpointer id, gpointer match, gpointer user_data)
{
  sk_match_stop (match);
}

/* A server that keeps its state is meant to be started again. With no goodbye, a window waits. */
static void
take_leave (SkLobby *self, SkPlayer *player)
{
  if (self->options.needs_journal && player->knows_tables && !player->is_phone)
    sk_link_close (player->link);
  else
    sk_link_say_bye (player->link, SK_BYE_STOPPED);
}

void
sk_lobby_close (SkLobby *self)
{
  g_autoptr (GList) players = g_hash_table_get_values (self->players);

  /* All hear it before anyone goes, so that nobody sees an opponent give up. */
  for (const GList *item = players; item != NULL; item = item->next)
    if (!sk_player_is_away (item->data))
      take_leave (self, item->data);
  g_hash_table_foreach (self->matches, stop_match, NULL);
  for (const GList *item = players; item != NULL; item = item->next)
    sk_lobby_remove_player (self, item->data, SK_DEPARTURE_HOST_STOPPED);
}
