/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/requests.h"

#include "host/cup/cup-runner.h"
#include "host/lobby/chat.h"
#include "host/lobby/listing.h"
#include "host/lobby/pairing.h"

#include <glib/gi18n.h>

typedef gboolean (*Handler) (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error);

/* A member that is null counts as left out. */
static gboolean
has (JsonObject *message, const char *name)
{
  return json_object_has_member (message, name) && !json_object_get_null_member (message, name);
}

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
  if (has (message, "match") && sk_json_get_int (message, "match", 0) != player->match->id)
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
  g_autoptr (JsonObject) pong = sk_json_new_message ("pong");

  if (has (message, "echo"))
    json_object_set_int_member (pong, "echo", sk_json_get_int64 (message, "echo", 0));
  json_object_set_int_member (pong, "serial", player->serial);
  sk_player_send (player, pong);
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
handle_list (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  sk_listing_subscribe (lobby->listing, player);
  return TRUE;
}

static gboolean
handle_solo (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  const SkGame *game = sk_game_find (lobby->games, sk_json_get_string (message, "game"), NULL);

  if (game == NULL && has (message, "game"))
    return sk_refuse (error, SK_REFUSAL_UNKNOWN_GAME, N_ ("There is no such game here."));
  player->solo = game;
  sk_player_changed (player);
  return TRUE;
}

static gboolean
read_save (const SkPlayer *player, JsonObject *message, SkSetup *setup, GError **error)
{
  const char *save = sk_json_get_string (message, "save");

  if (!sk_player_is_local (player))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("That mode is played alone, at your own window."));
  if (save != NULL
      && (g_strlcpy (setup->save, save, SK_SAVE_SIZE) >= SK_SAVE_SIZE
          || !setup->game->check_save (save)))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That saved game is damaged."));
  return TRUE;
}

static gboolean
read_plan (SkLobby *lobby, const SkPlayer *player, JsonObject *message, SkMatchPlan *plan,
           GError **error)
{
  SkSetup setup;

  if (!sk_setup_read (&setup, lobby->games, message, error))
    return FALSE;
  *plan = sk_lobby_plan_match (lobby, &setup);
  if (sk_setup_is_saved (&setup) && !read_save (player, message, &plan->setup, error))
    return FALSE;
  /* Whoever chooses the seed knows where the computer's ships are. */
  if (!sk_player_is_local (player))
    return TRUE;
  plan->speed = sk_json_get_int (message, "speed", SK_FULL_SPEED);
  if (plan->speed < SK_LOWEST_SPEED || plan->speed > SK_FULL_SPEED)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("The speed must be from 25 to 100 per cent."));
  plan->is_seeded = has (message, "seed");
  if (plan->is_seeded)
    plan->setup.seed = (guint64) sk_json_get_int64 (message, "seed", 0);
  return TRUE;
}

static gboolean
play_alone (SkLobby *lobby, SkPlayer *player, SkMatchPlan *plan, GError **error)
{
  if (plan->setup.mode->min_seats > 1)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game cannot be played alone."));
  plan->players[0] = player;
  return sk_lobby_start_match (lobby, plan, error) != NULL;
}

static gboolean
play_computer (SkLobby *lobby, SkPlayer *player, SkMatchPlan *plan, const char *level,
               GError **error)
{
  if (plan->setup.game->think == NULL)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game has no computer player."));
  if (sk_level_from_string (level) == SK_LEVEL_HUMAN)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("The computer plays at easy, normal or hard."));

  plan->players[0] = player;
  plan->setup.n_seats = MAX (plan->setup.n_seats, 2);
  for (int seat = 1; seat < plan->setup.n_seats; seat++)
    plan->setup.levels[seat] = sk_level_from_string (level);
  return sk_lobby_start_match (lobby, plan, error) != NULL;
}

static gboolean
challenge (SkLobby *lobby, SkPlayer *player, const SkMatchPlan *plan, const char *name,
           GError **error)
{
  SkPlayer *opponent = sk_names_find (lobby->names, name);

  if (opponent == NULL)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("Nobody here has that name."));
  return sk_pairing_challenge (lobby->pairing, player, opponent, plan, error);
}

static gboolean
handle_queue (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  gboolean is_alone = sk_json_get_boolean (message, "alone", FALSE);
  SkMatchPlan plan;

  if (!check_not_playing (player, error))
    return FALSE;
  if (is_alone + has (message, "table") + has (message, "computer") + has (message, "opponent") > 1)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("Ask for one kind of opponent at a time."));
  if (has (message, "table"))
    return sk_pairing_join (lobby->pairing, player, sk_json_get_int (message, "table", 0), error);
  if (!read_plan (lobby, player, message, &plan, error))
    return FALSE;

  if (is_alone)
    return play_alone (lobby, player, &plan, error);
  if (plan.setup.mode->max_seats < 2)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game is for one player."));
  if (has (message, "computer"))
    return play_computer (lobby, player, &plan, sk_json_get_string (message, "computer"), error);
  if (has (message, "opponent"))
    return challenge (lobby, player, &plan, sk_json_get_string (message, "opponent"), error);
  return sk_pairing_queue (lobby->pairing, player, &plan, has (message, "options"), error);
}

static gboolean
handle_decline (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkPlayer *challenger = sk_names_find (lobby->names, sk_json_get_string (message, "opponent"));

  return sk_pairing_decline (lobby->pairing, player, challenger, error);
}

static gboolean
handle_start (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  return sk_pairing_start (lobby->pairing, player, error);
}

static gboolean
handle_leave (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  sk_pairing_cancel (lobby->pairing, player);
  sk_match_release (player, "left");
  sk_player_tell (player, "left", NULL, NULL);
  return TRUE;
}

static gboolean
handle_watch (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkMatch *match = sk_lobby_find_match (lobby, sk_json_get_int (message, "id", 0));

  if (!check_not_playing (player, error))
    return FALSE;
  if (match == NULL)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("That match is not running."));
  sk_pairing_cancel (lobby->pairing, player);
  sk_match_add_spectator (match, player);
  return TRUE;
}

static gboolean
handle_again (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  if (!check_not_playing (player, error) || !check_seated (player, message, error))
    return FALSE;
  sk_pairing_cancel (lobby->pairing, player);
  sk_match_set_stance (player->match, player->seat, SK_STANCE_AGAIN);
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
  else if (!sk_game_is_real_time (player->match->setup.game) || !has (message, "buttons"))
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
  if (player->match->forbids_pause && sk_json_get_boolean (message, "paused", TRUE))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("A match of the cup cannot be paused."));
  if (is_in_play (player))
    sk_match_runner_ask_pause (player->match->runner, player->seat,
                               sk_json_get_boolean (message, "paused", TRUE));
  return TRUE;
}

static const struct
{
  const char *type;
  Handler handle;
} requests[] = {
  { "move", handle_move },          { "chat", handle_chat },       { "ping", handle_ping },
  { "pong", handle_pong },          { "queue", handle_queue },     { "again", handle_again },
  { "leave", handle_leave },        { "watch", handle_watch },     { "pause", handle_pause },
  { "start", handle_start },        { "decline", handle_decline }, { "list", handle_list },
  { "solo", handle_solo },          { "quit", handle_quit },       { "hello", handle_hello },
  { "cup", sk_cup_handle_request },
};

static gboolean
is_repeat (SkPlayer *player, JsonObject *message)
{
  gint64 serial = sk_json_get_int64 (message, "serial", 0);

  if (serial > 0 && serial <= player->serial)
    return TRUE;
  player->serial = MAX (player->serial, serial);
  return FALSE;
}

void
sk_requests_handle (SkLobby *lobby, SkPlayer *player, JsonObject *message)
{
  const char *type = sk_json_get_string (message, "type");
  g_autoptr (GError) error = NULL;

  if (is_repeat (player, message))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    if (g_strcmp0 (requests[i].type, type) == 0)
      {
        if (!requests[i].handle (lobby, player, message, &error))
          sk_player_refuse (player, type, error);
        return;
      }

  if (type == NULL)
    sk_refuse (&error, SK_REFUSAL_BAD_MESSAGE, N_ ("The message has no type."));
  else
    sk_refuse (&error, SK_REFUSAL_UNKNOWN_TYPE,
               N_ ("The host does not know that kind of message."));
  sk_player_refuse (player, type, error);
}
