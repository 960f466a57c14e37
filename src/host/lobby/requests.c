/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/requests.h"

#include "host/cup/cup-runner.h"
#include "host/journal/journal.h"
#include "host/lobby/chat.h"
#include "host/lobby/listing.h"
#include "host/lobby/moderation.h"
#include "host/lobby/pairing.h"
#include "host/lobby/parts.h"
#include "host/lobby/scorekeeper.h"
#include "host/lobby/screens.h"
#include "host/lobby/succession.h"
#include "host/table/rematch.h"
#include "host/table/table-requests.h"

#include <glib/gi18n.h>

typedef gboolean (*Handler) (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error);

static gboolean
check_not_playing (const SkPlayer *player, GError **error)
{
  return !sk_match_is_played_by (player)
         || sk_refuse (error, SK_REFUSAL_IN_MATCH, N_ ("Leave your match first."));
}

static gboolean
check_seated (const SkPlayer *player, JsonObject *message, GError **error)
{
  if (player->match == NULL)
    return sk_refuse (error, SK_REFUSAL_NO_MATCH, N_ ("You are not in a match."));
  if (!sk_request_is_for_match (message, player->match->id))
    return sk_refuse (error, SK_REFUSAL_STALE_MOVE, N_ ("That was meant for another match."));
  if (player->seat == SK_NO_SEAT)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Spectators can only watch."));
  return TRUE;
}

static gboolean
handle_hello (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("You have said hello already."));
}

static gboolean
handle_quit (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  sk_lobby_remove_player (lobby, player, SK_DEPARTURE_QUIT);
  return TRUE;
}

static gboolean
handle_ping (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkPongEvent pong = { .ping = sk_request_read_ping (message), .serial = player->serial };

  sk_player_send (player, sk_event_pong (&pong));
  return TRUE;
}

static gboolean
handle_pong (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  return TRUE;
}

static gboolean
handle_chat (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  return sk_chat_say (lobby->chat, player, message, error);
}

static gboolean
handle_history (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  sk_chat_send_history (lobby->chat, player);
  return TRUE;
}

static gboolean
handle_list (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  sk_listing_subscribe (lobby->listing, player);
  return TRUE;
}

static gboolean
handle_solo (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  const SkGame *game;

  if (!sk_request_read_solo (message, lobby->games, &game, error))
    return FALSE;
  player->solo = game;
  sk_player_changed (player);
  return TRUE;
}

static gboolean
check_can_play (SkPlayer *player, JsonObject *message, const SkSetup *setup, GError **error)
{
  if (sk_request_names_mode (message, setup))
    sk_player_add_mode (player, setup);
  if (sk_player_can_play (player, setup))
    return TRUE;
  if (sk_json_is_type (message, "join"))
    return sk_refuse (
        error, SK_REFUSAL_CLIENT_TOO_OLD,
        N_ ("Update Skirmish to play that mode. A script must name it in its request."));
  /* The first release has this sentence in its own language. */
  return sk_refuse (error, SK_REFUSAL_CLIENT_TOO_OLD,
                    N_ ("The host has a newer version of Skirmish. Update yours to join."));
}

static gboolean
join_table (SkLobby *lobby, SkPlayer *player, JsonObject *message, int id, GError **error)
{
  SkTable *table = sk_table_find (lobby, id);

  if (table == NULL || !sk_table_is_open (table))
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("That table is no longer open."));
  return check_can_play (player, message, &table->lineup.setup, error)
         && sk_table_seat (table, player, TRUE, error);
}

/* With SK_LEVEL_HUMAN for the @computer, the player is alone. */
static gboolean
start_own_match (SkLobby *lobby, SkPlayer *player, SkMatchPlan *plan, SkLevel computer,
                 GError **error)
{
  plan->players[0] = player;
  for (int seat = 1; seat < plan->setup.n_seats; seat++)
    plan->setup.levels[seat] = computer;
  return sk_lobby_start_match (lobby, plan, error) != NULL;
}

static gboolean
challenge (SkLobby *lobby, SkPlayer *player, const SkMatchPlan *plan, const char *name,
           GError **error)
{
  SkPlayer *opponent = sk_names_find (lobby->names, name);

  if (opponent == NULL || opponent->is_screen)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("Nobody here has that name."));
  return sk_pairing_challenge (lobby->pairing, player, opponent, plan, error);
}

static gboolean
handle_queue (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkQueueRequest request;
  SkMatchPlan plan;

  if (!check_not_playing (player, error)
      || !sk_request_read_queue (message, lobby->games, sk_player_is_local (player), &request,
                                 error))
    return FALSE;
  if (request.has_table)
    return join_table (lobby, player, message, request.table, error);
  if (!check_can_play (player, message, &request.setup, error))
    return FALSE;

  plan = sk_pairing_plan_match (lobby->pairing, &request);
  if (request.is_alone || request.computer != SK_LEVEL_HUMAN)
    return start_own_match (lobby, player, &plan, request.computer, error);
  if (request.opponent != NULL)
    return challenge (lobby, player, &plan, request.opponent, error);
  return sk_pairing_queue (lobby->pairing, player, &plan, request.has_options, error);
}

static gboolean
handle_decline (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkPlayer *challenger = sk_names_find (lobby->names, sk_request_read_decline (message));

  return sk_pairing_decline (lobby->pairing, player, challenger, error);
}

static gboolean
handle_leave (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  sk_pairing_cancel (lobby->pairing, player);
  sk_match_release (player, "left");
  sk_player_send (player, sk_event_left ());
  return TRUE;
}

/* The running match that @message names, if @player may come to it. */
static SkMatch *
find_match (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkMatch *match = sk_lobby_find_match (lobby, sk_request_read_match_id (message));

  if (!check_not_playing (player, error))
    return NULL;
  if (match == NULL)
    sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("That match is not running."));
  return match != NULL && check_can_play (player, message, &match->setup, error) ? match : NULL;
}

static gboolean
handle_watch (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkMatch *match = find_match (lobby, player, message, error);

  if (match == NULL)
    return FALSE;
  sk_pairing_cancel (lobby->pairing, player);
  sk_match_add_spectator (match, player);
  return TRUE;
}

static gboolean
handle_join (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkMatch *match = find_match (lobby, player, message, error);

  if (match == NULL || !sk_match_check_joinable (match, error))
    return FALSE;
  sk_pairing_cancel (lobby->pairing, player);
  sk_pairing_decline_all (lobby->pairing, player);
  sk_match_add_latecomer (match, player);
  return TRUE;
}

static gboolean
handle_again (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  const SkTable *table = player->table;
  gboolean is_new_at_table =
      table != NULL && table->stage == SK_TABLE_FINISHED && table->match != player->match;

  if (!check_not_playing (player, error)
      || (!is_new_at_table && !check_seated (player, message, error)))
    return FALSE;
  sk_rematch_ask (player);
  return TRUE;
}

static gboolean
is_in_play (const SkPlayer *player)
{
  return !player->match->has_ended && !player->match->seats[player->seat].has_forfeited;
}

static gboolean
handle_move (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  if (!check_seated (player, message, error))
    return FALSE;
  if (is_in_play (player))
    sk_match_runner_move (player->match->runner, player->seat, message);
  /* Buttons are always on their way when a game ends, and that is nobody's mistake. */
  else if (!sk_game_is_real_time (player->match->setup.game) || !sk_request_has_buttons (message))
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The game is over."));
  return TRUE;
}

static gboolean
handle_pause (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  if (!check_seated (player, message, error))
    return FALSE;
  if (!sk_game_is_real_time (player->match->setup.game))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only a real-time game can be paused."));
  if (player->match->forbids_pause && sk_request_read_pause (message))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("A match of the cup cannot be paused."));
  if (is_in_play (player))
    sk_match_runner_ask_pause (player->match->runner, player->seat,
                               sk_request_read_pause (message));
  return TRUE;
}

static const struct
{
  const char *type;
  Handler handle;
} requests[] = {
  { "move", handle_move },
  { "chat", handle_chat },
  { "ping", handle_ping },
  { "pong", handle_pong },
  { "queue", handle_queue },
  { "again", handle_again },
  { "leave", handle_leave },
  { "watch", handle_watch },
  { "join", handle_join },
  { "pause", handle_pause },
  { "start", sk_table_handle_start },
  { "table", sk_table_handle_request },
  { "decline", handle_decline },
  { "list", handle_list },
  { "show", sk_screens_handle_show },
  { "history", handle_history },
  { "standings", sk_scorekeeper_handle_request },
  { "access", sk_moderation_handle_access },
  { "moderate", sk_moderation_handle_command },
  { "solo", handle_solo },
  { "copy", sk_succession_handle_copy },
  { "hand-over", sk_succession_handle_hand_over },
  { "quit", handle_quit },
  { "hello", handle_hello },
  { "cup", sk_cup_handle_request },
};

static gboolean
is_repeat (SkPlayer *player, JsonObject *message)
{
  gint64 serial = sk_request_read_serial (message);

  if (serial > 0 && serial <= player->serial)
    return TRUE;
  player->serial = MAX (player->serial, serial);
  return FALSE;
}

/* A match keeps its own moves. Whatever else a player is told of is in the journal first. */
static void
note_change (SkLobby *lobby, Handler handle)
{
  if (handle == handle_move || handle == handle_ping || handle == handle_pong)
    return;
  sk_lobby_mark_changed (lobby);
  if (lobby->journal != NULL)
    sk_journal_catch_up (lobby->journal);
}

void
sk_requests_handle (SkLobby *lobby, SkPlayer *player, JsonObject *message)
{
  const char *type = sk_protocol_read_type (message);
  g_autoptr (GError) error = NULL;

  sk_match_set_silent (player, FALSE);
  if (is_repeat (player, message))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    if (g_strcmp0 (requests[i].type, type) == 0)
      {
        if (!sk_screens_check_request (player, message, &error)
            || !requests[i].handle (lobby, player, message, &error))
          sk_player_refuse (player, type, error);
        else
          note_change (lobby, requests[i].handle);
        return;
      }

  if (type == NULL)
    sk_refuse (&error, SK_REFUSAL_BAD_MESSAGE, N_ ("The message has no type."));
  else
    sk_refuse (&error, SK_REFUSAL_UNKNOWN_TYPE,
               N_ ("The host does not know that kind of message."));
  sk_player_refuse (player, type, error);
}
