/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/pairing.h"

#include "host/lobby/listing.h"
#include "host/table/table.h"

#include <glib/gi18n.h>

/* Each one calls for somebody's attention. */
#define CHALLENGES_PER_SECOND 1
#define CHALLENGES_IN_A_BURST 20

/* What a player waits for who sits at no table. Without an opponent, the player is away, and will
 * be queued on coming back. */
typedef struct
{
  SkMatchPlan plan;
  gboolean is_particular;
  SkPlayer *opponent;
} Request;

struct SkPairing
{
  SkLobby *lobby;
  /* From SkPlayer to Request. */
  GHashTable *requests;
};

static Request *
get_request (SkPairing *self, SkPlayer *player)
{
  return g_hash_table_lookup (self->requests, player);
}

static void
forget_request (SkPairing *self, SkPlayer *player)
{
  if (!g_hash_table_remove (self->requests, player))
    return;
  player->awaited = NULL;
  sk_player_changed (player);
}

static void
withdraw_request (SkPairing *self, SkPlayer *player)
{
  const Request *request = get_request (self, player);

  if (request != NULL && request->opponent != NULL)
    sk_player_send (request->opponent, sk_event_withdrawn (player->name));
  forget_request (self, player);
}

void
sk_pairing_cancel (SkPairing *self, SkPlayer *player)
{
  withdraw_request (self, player);
  sk_table_leave (player);
}

SkMatchPlan
sk_pairing_plan_match (SkPairing *self, const SkQueueRequest *request)
{
  SkMatchPlan plan = sk_lobby_plan_match (self->lobby, &request->setup);

  g_strlcpy (plan.setup.save, request->setup.save, sizeof plan.setup.save);
  if (request->speed != 0)
    plan.speed = request->speed;
  plan.is_seeded = request->has_seed;
  if (request->has_seed)
    plan.setup.seed = request->setup.seed;
  return plan;
}

static void
send_queued (SkPlayer *player, const Request *request)
{
  SkQueuedEvent event = { .setup = request->plan.setup, .table = -1 };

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
void
sk_pairing_begin_wait (SkPairing *self, SkPlayer *player, const SkGame *game)
{
  sk_pairing_cancel (self, player);
  player->awaited = game;
  if (player->seat != SK_NO_SEAT)
    sk_match_set_seat_state (player->match, player->seat, SK_SEAT_LEFT);
  else
    sk_match_release (player, NULL);
  sk_player_changed (player);
}

static void
set_request (SkPairing *self, SkPlayer *player, Request request)
{
  sk_pairing_begin_wait (self, player, request.plan.setup.game);
  g_hash_table_insert (self->requests, player, g_memdup2 (&request, sizeof request));
  send_queued (player, &request);
}

static gboolean
suits (const SkSetup *offered, const SkSetup *wanted, gboolean is_particular)
{
  return offered->game == wanted->game && offered->mode == wanted->mode
         && (!is_particular
             || memcmp (offered->choices, wanted->choices, sizeof wanted->choices) == 0);
}

/* Asking again for the table one waits at must not cost the place in the queue. */
gboolean
sk_pairing_queue (SkPairing *self, SkPlayer *player, const SkMatchPlan *plan,
                  gboolean is_particular, GError **error)
{
  SkTable *own = NULL;

  if (sk_player_is_away (player))
    {
      set_request (self, player, (Request){ .plan = *plan, .is_particular = is_particular });
      return TRUE;
    }
  for (const GList *item = self->lobby->tables.head; item != NULL; item = item->next)
    {
      SkTable *table = item->data;
      gboolean is_own = table == player->table;

      if (!suits (&table->lineup.setup, &plan->setup,
                  is_particular || plan->setup.mode->has_house_rules)
          || (is_own ? player->awaited == NULL || !sk_table_is_open (table)
                     : !sk_table_is_listed (table)))
        continue;
      if (!is_own || table->lineup.n_members > 1)
        return sk_table_seat (table, player, is_particular, error);
      own = table;
    }
  return sk_table_seat (own != NULL ? own : sk_table_new (self->lobby, plan), player, is_particular,
                        error);
}

gboolean
sk_pairing_allows_call (SkPairing *self, SkPlayer *player)
{
  return sk_lobby_allows (self->lobby, player, &player->challenge_limiter, CHALLENGES_PER_SECOND,
                          CHALLENGES_IN_A_BURST);
}

static gboolean
issue_challenge (SkPairing *self, SkPlayer *player, Request request, GError **error)
{
  if (!sk_pairing_allows_call (self, player))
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
  if (plan->setup.mode->min_seats > 2)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("That mode needs more than two players. Open a table for it."));
  /* The first release would accept by the mode's name, and then not know it. */
  if (!sk_player_can_play (opponent, &plan->setup))
    return sk_refuse (error, SK_REFUSAL_CLIENT_TOO_OLD,
                      N_ ("That player must update Skirmish to play this mode."));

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

void
sk_pairing_decline_all (SkPairing *self, const SkPlayer *player)
{
  decline_all (self, player, FALSE);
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
        withdraw_request (self, player);
    }
  for (guint i = 0; i < match->participants->len; i++)
    decline_all (self, g_ptr_array_index (match->participants, i), FALSE);
}

/* A table that starts by itself must not wait for someone who is away. */
static void
on_player_dropped (SkPlayer *player, const char *cause, SkPairing *self)
{
  SkTable *table = player->table;

  if (table != NULL && table->stage == SK_TABLE_GATHERING && !table->is_held)
    set_request (self, player,
                 (Request){
                     .plan = sk_table_get_plan (table),
                     .is_particular = sk_lineup_get_member (&table->lineup, player)->is_particular,
                 });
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
  if (request->opponent != NULL)
    send_queued (player, request);
  else
    queue_afresh (self, player, *request);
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
