/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/pairing.h"

#include "host/lobby/listing.h"
#include "protocol/pairing.h"

#include <glib/gi18n.h>

/* Each one calls for somebody's attention. */
#define CHALLENGES_PER_SECOND 1
#define CHALLENGES_IN_A_BURST 20

typedef struct
{
  int id;
  SkMatchPlan plan;
  /* They fill the plan's seats from the first, which is the opener's. */
  int n_players;
} Table;

/* What one player waits for. With neither a table nor an opponent, the player is away, and will be
 * queued on coming back. */
typedef struct
{
  SkMatchPlan plan;
  gboolean is_particular;
  Table *table;
  SkPlayer *opponent;
} Request;

struct SkPairing
{
  SkLobby *lobby;
  /* From SkPlayer to Request. */
  GHashTable *requests;
  /* The oldest first. */
  GQueue tables;
  int last_table_id;
};

static Request *
get_request (SkPairing *self, SkPlayer *player)
{
  return g_hash_table_lookup (self->requests, player);
}

static void
list_table (SkPairing *self, const Table *table)
{
  SkListEntry entry = {
    .id = table->id,
    .is_gone = table->n_players == 0,
    .match.setup = table->plan.setup,
    .match.n_players = table->n_players,
    .match.n_seats = table->plan.setup.mode->max_seats,
  };

  for (int seat = 0; seat < table->n_players; seat++)
    g_strlcpy (entry.match.players[seat], table->plan.players[seat]->name, SK_NAME_SIZE);
  sk_listing_set (self->lobby->listing, SK_LIST_TABLES, &entry);
}

static void
leave_table (SkPairing *self, SkPlayer *player, Request *request)
{
  Table *table = g_steal_pointer (&request->table);
  int n_staying = 0;

  if (table == NULL)
    return;
  for (int seat = 0; seat < table->n_players; seat++)
    if (table->plan.players[seat] != player)
      table->plan.players[n_staying++] = table->plan.players[seat];
  table->n_players = n_staying;
  table->plan.players[n_staying] = NULL;
  list_table (self, table);
  if (n_staying > 0)
    return;
  g_queue_remove (&self->tables, table);
  g_free (table);
}

static void
forget_request (SkPairing *self, SkPlayer *player)
{
  Request *request = get_request (self, player);

  if (request == NULL)
    return;
  leave_table (self, player, request);
  g_hash_table_remove (self->requests, player);
  player->awaited = NULL;
  sk_player_changed (player);
}

void
sk_pairing_cancel (SkPairing *self, SkPlayer *player)
{
  const Request *request = get_request (self, player);

  if (request != NULL && request->opponent != NULL)
    sk_player_send (request->opponent, sk_event_withdrawn (player->name));
  forget_request (self, player);
}

static void
send_queued (SkPlayer *player, const Request *request)
{
  SkQueuedEvent event = {
    .setup = request->plan.setup,
    .table = request->table != NULL ? request->table->id : -1,
  };

  if (request->opponent != NULL)
    g_strlcpy (event.opponent, request->opponent->name, sizeof event.opponent);
  sk_player_send (player, sk_event_queued (&event));
}

static void
send_challenge (const SkPlayer *challenger, const Request *request)
{
  SkChallengeEvent event = { .setup = request->plan.setup };

  g_strlcpy (event.from, challenger->name, sizeof event.from);
  sk_player_send (request->opponent, sk_event_challenge (&event));
}

/* Someone who has played stays on for the match's chat, but is no longer up for a rematch. */
static void
set_request (SkPairing *self, SkPlayer *player, Request request)
{
  sk_pairing_cancel (self, player);
  g_hash_table_insert (self->requests, player, g_memdup2 (&request, sizeof request));
  player->awaited = request.plan.setup.game;
  if (player->seat != SK_NO_SEAT)
    sk_match_set_seat_state (player->match, player->seat, SK_SEAT_LEFT);
  else
    sk_match_release (player, NULL);
  send_queued (player, &request);
  sk_player_changed (player);
}

static gboolean
sit_down (SkPairing *self, SkPlayer *player, Table *table, gboolean is_particular, GError **error)
{
  SkMatchPlan plan = table->plan;

  plan.players[table->n_players] = player;
  plan.setup.n_seats = table->n_players + 1;
  if (plan.setup.n_seats == plan.setup.mode->max_seats)
    return sk_lobby_start_match (self->lobby, &plan, error) != NULL;

  set_request (self, player,
               (Request){ .plan = plan, .is_particular = is_particular, .table = table });
  table->plan.players[table->n_players++] = player;
  list_table (self, table);
  return TRUE;
}

static Table *
open_table (SkPairing *self, const SkMatchPlan *plan)
{
  Table *table = g_new0 (Table, 1);

  table->id = ++self->last_table_id;
  table->plan = *plan;
  memset (table->plan.players, 0, sizeof table->plan.players);
  g_queue_push_tail (&self->tables, table);
  return table;
}

static gboolean
suits (const SkSetup *offered, const SkSetup *wanted, gboolean is_particular)
{
  return offered->game == wanted->game && offered->mode == wanted->mode
         && (!is_particular
             || memcmp (offered->choices, wanted->choices, sizeof wanted->choices) == 0);
}

static gboolean
sits_at (SkPairing *self, SkPlayer *player, const Table *table)
{
  return get_request (self, player) != NULL && get_request (self, player)->table == table;
}

/* Asking again for the table one sits at must not cost the place in the queue. */
static gboolean
take_seat (SkPairing *self, SkPlayer *player, Table *table, gboolean is_particular, GError **error)
{
  if (!sits_at (self, player, table))
    return sit_down (self, player, table, is_particular, error);
  send_queued (player, get_request (self, player));
  return TRUE;
}

gboolean
sk_pairing_queue (SkPairing *self, SkPlayer *player, const SkMatchPlan *plan,
                  gboolean is_particular, GError **error)
{
  Table *own = NULL;

  if (sk_player_is_away (player))
    {
      set_request (self, player, (Request){ .plan = *plan, .is_particular = is_particular });
      return TRUE;
    }
  for (const GList *item = self->tables.head; item != NULL; item = item->next)
    {
      Table *table = item->data;

      if (!suits (&table->plan.setup, &plan->setup, is_particular))
        continue;
      if (!sits_at (self, player, table) || table->n_players > 1)
        return take_seat (self, player, table, is_particular, error);
      own = table;
    }
  return take_seat (self, player, own != NULL ? own : open_table (self, plan), is_particular,
                    error);
}

gboolean
sk_pairing_join (SkPairing *self, SkPlayer *player, int id, GError **error)
{
  for (const GList *item = self->tables.head; item != NULL; item = item->next)
    if (((const Table *) item->data)->id == id)
      return take_seat (self, player, item->data, TRUE, error);
  return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("That table is no longer open."));
}

gboolean
sk_pairing_start (SkPairing *self, SkPlayer *player, GError **error)
{
  const Request *request = get_request (self, player);
  SkMatchPlan plan;

  if (request == NULL || request->table == NULL || request->table->plan.players[0] != player)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only a table’s opener can start it."));
  plan = request->table->plan;
  plan.setup.n_seats = request->table->n_players;
  if (plan.setup.n_seats < MAX (plan.setup.mode->min_seats, 2))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("The table needs more players."));
  return sk_lobby_start_match (self->lobby, &plan, error) != NULL;
}

static gboolean
issue_challenge (SkPairing *self, SkPlayer *player, Request request, GError **error)
{
  if (!sk_lobby_allows (self->lobby, player, &player->challenge_limiter, CHALLENGES_PER_SECOND,
                        CHALLENGES_IN_A_BURST))
    return sk_refuse (error, SK_REFUSAL_TOO_FAST,
                      N_ ("You are challenging too fast. Wait a moment."));
  set_request (self, player, request);
  sk_listing_send_newcomer (self->lobby->listing, player, request.opponent);
  send_challenge (player, &request);
  return TRUE;
}

gboolean
sk_pairing_challenge (SkPairing *self, SkPlayer *player, SkPlayer *opponent,
                      const SkMatchPlan *plan, GError **error)
{
  const Request *theirs = get_request (self, opponent);
  SkMatchPlan agreed;

  if (opponent == player)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("You cannot challenge yourself."));
  if (sk_player_is_away (opponent))
    return sk_refuse (error, SK_REFUSAL_BUSY, N_ ("That player has lost their connection."));
  if (sk_match_is_played_by (opponent))
    return sk_refuse (error, SK_REFUSAL_BUSY, N_ ("That player is in a match."));

  if (theirs == NULL || theirs->opponent != player
      || !suits (&theirs->plan.setup, &plan->setup, FALSE))
    return issue_challenge (self, player, (Request){ .plan = *plan, .opponent = opponent }, error);

  agreed = theirs->plan;
  agreed.setup.n_seats = 2;
  agreed.players[0] = opponent;
  agreed.players[1] = player;
  return sk_lobby_start_match (self->lobby, &agreed, error) != NULL;
}

/* @event has the reason, if any. */
static void
decline (SkPairing *self, SkPlayer *challenger, SkDeclinedEvent event)
{
  g_strlcpy (event.by, get_request (self, challenger)->opponent->name, sizeof event.by);
  sk_player_send (challenger, sk_event_declined (&event));
  forget_request (self, challenger);
}

gboolean
sk_pairing_decline (SkPairing *self, SkPlayer *player, SkPlayer *challenger, GError **error)
{
  const Request *request = get_request (self, challenger);

  if (request == NULL || request->opponent != player)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("That challenge no longer stands."));
  decline (self, challenger, (SkDeclinedEvent){ 0 });
  return TRUE;
}

static GSList *
list_challengers (SkPairing *self, const SkPlayer *player)
{
  GSList *challengers = NULL;
  GHashTableIter iterator;
  gpointer challenger;
  gpointer request;

  g_hash_table_iter_init (&iterator, self->requests);
  while (g_hash_table_iter_next (&iterator, &challenger, &request))
    if (((const Request *) request)->opponent == player)
      challengers = g_slist_prepend (challengers, challenger);
  return challengers;
}

static void
decline_all (SkPairing *self, const SkPlayer *player, gboolean has_logged_off)
{
  g_autoptr (GSList) challengers = list_challengers (self, player);

  for (const GSList *item = challengers; item != NULL; item = item->next)
    decline (self, item->data,
             (SkDeclinedEvent){ .is_unavailable = TRUE, .has_logged_off = has_logged_off });
}

static void
on_match_started (SkLobby *lobby, SkMatch *match, SkPairing *self)
{
  for (guint i = 0; i < match->participants->len; i++)
    {
      SkPlayer *player = g_ptr_array_index (match->participants, i);
      const Request *request = get_request (self, player);

      if (request != NULL && request->opponent != NULL && request->opponent->match == match)
        forget_request (self, player);
      else
        sk_pairing_cancel (self, player);
    }
  for (guint i = 0; i < match->participants->len; i++)
    decline_all (self, g_ptr_array_index (match->participants, i), FALSE);
}

static void
on_player_dropped (SkPlayer *player, const char *cause, SkPairing *self)
{
  if (get_request (self, player) != NULL)
    leave_table (self, player, get_request (self, player));
}

static void
queue_afresh (SkPairing *self, SkPlayer *player, Request request)
{
  g_autoptr (GError) error = NULL;

  if (sk_pairing_queue (self, player, &request.plan, request.is_particular, &error))
    return;
  forget_request (self, player);
  sk_player_refuse (player, "queue", error);
}

static void
on_player_resumed (SkPlayer *player, SkPairing *self)
{
  g_autoptr (GSList) challengers = list_challengers (self, player);
  const Request *request = get_request (self, player);

  for (const GSList *item = challengers; item != NULL; item = item->next)
    send_challenge (item->data, get_request (self, item->data));
  if (request == NULL)
    return;
  if (request->table != NULL || request->opponent != NULL)
    send_queued (player, request);
  else
    queue_afresh (self, player, *request);
}

static void
on_player_renamed (SkPlayer *player, const char *before, SkPairing *self)
{
  const Request *request = get_request (self, player);

  if (request != NULL && request->table != NULL)
    list_table (self, request->table);
}

static void
on_player_left (SkPlayer *player, SkDeparture departure, SkPairing *self)
{
  sk_pairing_cancel (self, player);
  decline_all (self, player, TRUE);
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkPairing *self)
{
  g_signal_connect (player, "dropped", G_CALLBACK (on_player_dropped), self);
  g_signal_connect_after (player, "resumed", G_CALLBACK (on_player_resumed), self);
  g_signal_connect (player, "renamed", G_CALLBACK (on_player_renamed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
}

SkPairing *
sk_pairing_new (SkLobby *lobby)
{
  SkPairing *self = g_new0 (SkPairing, 1);

  self->lobby = lobby;
  self->requests = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  g_signal_connect (lobby, "match-started", G_CALLBACK (on_match_started), self);
  return self;
}

void
sk_pairing_free (SkPairing *self)
{
  g_hash_table_unref (self->requests);
  g_free (self);
}
