/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/cup-runner.h"

#include "protocol/cup-messages.h"

#include <glib/gi18n.h>

typedef struct
{
  SkLobby *lobby;
  SkCupRunner *runner;
  SkCup *cup;
  SkPlayer *player;
  JsonObject *message;
} Request;

static gboolean
is_running (const SkCup *cup)
{
  return cup->stage == SK_CUP_GATHERING || cup->stage == SK_CUP_PLAYING;
}

static gboolean
check_running (const Request *request, GError **error)
{
  return is_running (request->cup)
         || sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("There is no cup at the moment."));
}

static gboolean
check_gathering (const Request *request, GError **error)
{
  return check_running (request, error)
         && (request->cup->stage == SK_CUP_GATHERING
             || sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The cup has already started.")));
}

static gboolean
check_in_charge (const Request *request, GError **error)
{
  return request->cup->organiser == request->player->id || sk_player_is_local (request->player)
         || sk_refuse (error, SK_REFUSAL_NOT_ALLOWED,
                       N_ ("Only the host, or whoever opened the cup, can do that."));
}

static void
remove_last_computer (SkCup *cup)
{
  int index = cup->n_entrants - 1;

  while (cup->entrants[index].level == SK_LEVEL_HUMAN)
    index--;
  sk_cup_withdraw (cup, index);
}

/* Those that are there stay as they are. With no level, the three take turns. */
static gboolean
set_computers (SkCup *cup, JsonObject *message, GError **error)
{
  static const SkLevel mix[] = { SK_LEVEL_NORMAL, SK_LEVEL_EASY, SK_LEVEL_HARD };
  int count = sk_cup_count_computers (cup);
  int wanted = count;
  SkLevel level;

  if (!sk_request_read_cup_fill (message, &wanted, &level, error))
    return FALSE;
  if (wanted < 0 || wanted > SK_CUP_MOST_ENTRANTS - (cup->n_entrants - count))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("A cup takes from 2 to 64 players."));
  for (; count < wanted; count++)
    sk_cup_add_computer (cup, level != SK_LEVEL_HUMAN ? level : mix[count % G_N_ELEMENTS (mix)]);
  for (; count > wanted; count--)
    remove_last_computer (cup);
  return TRUE;
}

static gboolean
handle_follow (const Request *request, GError **error)
{
  sk_cup_runner_add_follower (request->runner, request->player);
  return TRUE;
}

static gboolean
handle_open (const Request *request, GError **error)
{
  const SkPlayer *player = request->player;
  g_autofree SkCup *cup = g_new0 (SkCup, 1);
  gboolean plays;

  if (request->lobby->options.reserves_cups && !sk_player_is_local (player))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only the host can open a cup here."));
  if (is_running (request->cup))
    return sk_refuse (error, SK_REFUSAL_BUSY, N_ ("There is a cup here already."));

  if (!sk_request_read_cup_open (request->message, request->lobby->games, cup, &plays, error))
    return FALSE;
  cup->stage = SK_CUP_GATHERING;
  cup->organiser = player->id;
  if (plays)
    sk_cup_add_person (cup, player->name, player->id);
  if (!set_computers (cup, request->message, error))
    return FALSE;
  sk_cup_runner_open (request->runner, cup);
  return handle_follow (request, error);
}

static gboolean
handle_join (const Request *request, GError **error)
{
  SkCup *cup = request->cup;

  if (!check_gathering (request, error))
    return FALSE;
  if (sk_cup_find_player (cup, request->player->id) != SK_NOBODY)
    return TRUE;
  if (cup->n_entrants == SK_CUP_MOST_ENTRANTS && sk_cup_count_computers (cup) == 0)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("The cup is full."));
  if (cup->n_entrants == SK_CUP_MOST_ENTRANTS)
    remove_last_computer (cup);
  sk_cup_add_person (cup, request->player->name, request->player->id);
  return handle_follow (request, error);
}

static gboolean
handle_withdraw (const Request *request, GError **error)
{
  sk_cup_runner_withdraw (request->runner, request->player);
  return TRUE;
}

static gboolean
handle_fill (const Request *request, GError **error)
{
  return check_gathering (request, error) && check_in_charge (request, error)
         && set_computers (request->cup, request->message, error);
}

static gboolean
handle_start (const Request *request, GError **error)
{
  if (!check_gathering (request, error) || !check_in_charge (request, error))
    return FALSE;
  if (request->cup->n_entrants < 2)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("A cup takes from 2 to 64 players."));
  return sk_cup_runner_start (request->runner, error);
}

static gboolean
handle_ready (const Request *request, GError **error)
{
  SkCup *cup = request->cup;
  int index = sk_cup_find_player (cup, request->player->id);
  const SkFixture *fixture = sk_cup_find_fixture (cup, cup->round, index);

  if (!check_running (request, error))
    return FALSE;
  if (fixture == NULL || fixture->state != SK_FIXTURE_WAITING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("No match of the cup waits for you."));
  cup->entrants[index].is_ready = sk_request_read_cup_ready (request->message);
  return TRUE;
}

static gboolean
handle_cancel (const Request *request, GError **error)
{
  if (!check_running (request, error) || !check_in_charge (request, error))
    return FALSE;
  sk_cup_runner_cancel (request->runner);
  return TRUE;
}

gboolean
sk_cup_handle_request (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  static const struct
  {
    const char *name;
    gboolean (*handle) (const Request *request, GError **error);
  } actions[] = {
    { "follow", handle_follow },     { "open", handle_open },     { "join", handle_join },
    { "withdraw", handle_withdraw }, { "fill", handle_fill },     { "start", handle_start },
    { "ready", handle_ready },       { "cancel", handle_cancel },
  };
  const Request request = { lobby, lobby->cup_runner, sk_cup_runner_get_cup (lobby->cup_runner),
                            player, message };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_strcmp0 (actions[i].name, sk_request_read_cup (message)) == 0)
      {
        if (actions[i].handle != handle_follow)
          sk_cup_runner_review (lobby->cup_runner);
        return actions[i].handle (&request, error);
      }
  return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("The host cannot do that with a cup."));
}
