/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/cup-runner.h"

#include "host/cup/attendance.h"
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
check_running (const Request *request, GError **error)
{
  return sk_cup_is_running (request->cup)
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
check_playing (const Request *request, GError **error)
{
  return check_running (request, error)
         && (request->cup->stage == SK_CUP_PLAYING
             || sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The cup has not started yet.")));
}

static gboolean
check_not_knock_out (const Request *request, GError **error)
{
  return request->cup->format != SK_CUP_KNOCK_OUT
         || sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("That cannot be done in a knock-out."));
}

static gboolean
check_admits_entrants (const Request *request, GError **error)
{
  if (sk_cup_admits_entrants (request->cup))
    return TRUE;
  if (request->cup->stage != SK_CUP_PLAYING || request->cup->format == SK_CUP_KNOCK_OUT)
    return check_gathering (request, error);
  return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The cup is in its last round."));
}

static gboolean
check_in_charge (const Request *request, GError **error)
{
  const SkPlayer *organiser = sk_lobby_find_player (request->lobby, request->cup->organiser);

  return (organiser != NULL && sk_player_is_beside (organiser, request->player))
         || sk_player_is_local (request->player)
         || sk_refuse (error, SK_REFUSAL_NOT_ALLOWED,
                       N_ ("Only the host, or whoever opened the cup, can do that."));
}

static gboolean
check_runs_play (const Request *request, GError **error)
{
  return check_playing (request, error) && check_in_charge (request, error);
}

/* The first release has this sentence in its own language. */
static gboolean
check_can_play (const SkPlayer *player, const SkCup *cup, GError **error)
{
  return sk_attendance_can_play (player, cup)
         || sk_refuse (error, SK_REFUSAL_CLIENT_TOO_OLD,
                       N_ ("The host has a newer version of Skirmish. Update yours to join."));
}

static int
find_sender (const Request *request)
{
  return sk_cup_find_player (request->cup, request->player->id);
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
  int wanted = sk_request_read_cup_fill (message, count);
  SkLevel level;

  if (!sk_request_read_cup_level (message, &level, error))
    return FALSE;
  if (wanted < count && cup->stage == SK_CUP_PLAYING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The cup has already started."));
  if (wanted < 0 || wanted > SK_CUP_MOST_ENTRANTS - (cup->n_entrants - count))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("A cup takes from 2 to 64 players."));
  for (; count < wanted && sk_cup_admits_entrants (cup); count++)
    sk_cup_add_computer (cup, level != SK_LEVEL_HUMAN ? level : mix[count % G_N_ELEMENTS (mix)]);
  for (; count > wanted; count--)
    remove_last_computer (cup);
  return TRUE;
}

static gboolean
handle_follow (const Request *request, GError **error)
{
  sk_cup_news_add_follower (sk_cup_runner_get_news (request->runner), request->player);
  return TRUE;
}

static gboolean
handle_recall (const Request *request, GError **error)
{
  const SkCup *cup =
      sk_cup_runner_find_finished (request->runner, sk_request_read_cup_recall (request->message));

  if (cup == NULL)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("The host has no such finished cup."));
  sk_player_send (request->player, sk_event_past_cup (cup));
  return TRUE;
}

static gboolean
handle_open (const Request *request, GError **error)
{
  const SkPlayer *player = request->player;
  g_autofree SkCup *cup = g_new0 (SkCup, 1);
  gboolean plays = sk_request_read_cup_open (request->message);

  if (request->lobby->options.reserves_cups && !sk_player_is_local (player))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only the host can open a cup here."));
  /* A client that lacks a mode of the running cup cannot see that there is one. */
  if (sk_cup_is_running (request->cup))
    return check_can_play (player, request->cup, error)
           && sk_refuse (error, SK_REFUSAL_BUSY, N_ ("There is a cup here already."));

  if (!sk_request_read_cup_set_up (request->message, request->lobby->games, cup, error)
      || (plays && !check_can_play (player, cup, error)))
    return FALSE;
  cup->stage = SK_CUP_GATHERING;
  cup->opener = cup->organiser = player->id;
  if (plays)
    sk_cup_add_person (cup, player->name, player->id);
  if (!set_computers (cup, request->message, error))
    return FALSE;
  sk_cup_runner_open (request->runner, cup);
  /* A follower who starts it at once need not see it gather. */
  return sk_cup_news_has_follower (sk_cup_runner_get_news (request->runner), player)
         || handle_follow (request, error);
}

static gboolean
handle_set_up (const Request *request, GError **error)
{
  g_autofree SkCup *cup = g_memdup2 (request->cup, sizeof (SkCup));

  if (!check_gathering (request, error) || !check_in_charge (request, error)
      || !sk_request_read_cup_set_up (request->message, request->lobby->games, cup, error))
    return FALSE;
  for (int i = 0; i < cup->n_entrants; i++)
    {
      const SkPlayer *player = sk_lobby_find_player (request->lobby, cup->entrants[i].player);

      if (player != NULL && !sk_attendance_can_play (player, cup))
        return sk_refuse (error, SK_REFUSAL_CLIENT_TOO_OLD,
                          N_ ("Someone in the cup needs a newer Skirmish to play that."));
    }
  *request->cup = *cup;
  return TRUE;
}

static gboolean
come_back (const Request *request, int index, GError **error)
{
  SkCup *cup = request->cup;

  if (cup->entrants[index].has_left && !check_not_knock_out (request, error))
    return FALSE;
  if (!sk_entrant_is_available (&cup->entrants[index])
      || cup->entrants[index].stand_in != SK_LEVEL_HUMAN)
    sk_cup_bring_back (cup, index, SK_LEVEL_HUMAN);
  return TRUE;
}

static gboolean
handle_join (const Request *request, GError **error)
{
  SkCup *cup = request->cup;
  gboolean is_full = cup->n_entrants == SK_CUP_MOST_ENTRANTS;

  if (!check_running (request, error) || !check_can_play (request->player, cup, error))
    return FALSE;
  if (find_sender (request) != SK_NOBODY)
    return come_back (request, find_sender (request), error);
  if (!check_admits_entrants (request, error))
    return FALSE;
  if (is_full && (cup->stage != SK_CUP_GATHERING || sk_cup_count_computers (cup) == 0))
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("The cup is full."));
  if (is_full)
    remove_last_computer (cup);
  sk_cup_add_person (cup, request->player->name, request->player->id);
  return handle_follow (request, error);
}

static gboolean
handle_sit_out (const Request *request, GError **error)
{
  int index = find_sender (request);

  if (!check_playing (request, error) || !check_not_knock_out (request, error))
    return FALSE;
  if (index == SK_NOBODY || request->cup->entrants[index].has_left)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("You are not in the cup."));
  sk_cup_sit_out (request->cup, index);
  return TRUE;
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
  return check_admits_entrants (request, error) && check_in_charge (request, error)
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
  int index = find_sender (request);
  const SkFixture *fixture = sk_cup_find_fixture (cup, cup->round, index);

  if (!check_running (request, error))
    return FALSE;
  if (fixture == NULL || fixture->state != SK_FIXTURE_WAITING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("No match of the cup waits for you."));
  /* The first release has no other way to take over from a stand-in. */
  cup->entrants[index].stand_in = SK_LEVEL_HUMAN;
  cup->entrants[index].is_ready = sk_request_read_cup_ready (request->message);
  return TRUE;
}

static gboolean
set_paused (const Request *request, gboolean is_paused, GError **error)
{
  if (!check_runs_play (request, error))
    return FALSE;
  if (request->cup->is_paused != is_paused)
    sk_cup_runner_reset_clock (request->runner);
  request->cup->is_paused = is_paused;
  return TRUE;
}

static gboolean
handle_pause (const Request *request, GError **error)
{
  return set_paused (request, TRUE, error);
}

static gboolean
handle_resume (const Request *request, GError **error)
{
  return set_paused (request, FALSE, error);
}

static gboolean
handle_extend (const Request *request, GError **error)
{
  return check_runs_play (request, error)
         && (sk_cup_runner_extend (request->runner)
             || sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The cup’s clock is not running.")));
}

static gboolean
handle_rounds (const Request *request, GError **error)
{
  SkCup *cup = request->cup;
  int n_rounds;

  if (!check_runs_play (request, error) || !check_not_knock_out (request, error)
      || !sk_request_read_cup_rounds (request->message, &n_rounds, error))
    return FALSE;
  if (n_rounds == 0)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("A cup has from one to ten rounds."));
  if (n_rounds <= cup->round)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("The cup has already had more rounds than that."));
  cup->n_rounds = cup->n_planned_rounds = n_rounds;
  return TRUE;
}

/* The person whom the organiser's @request is about, or SK_NOBODY with a refusal. */
static int
find_subject (const Request *request, GError **error)
{
  int index = sk_request_read_cup_entrant (request->message, request->cup);

  if (!check_runs_play (request, error))
    return SK_NOBODY;
  if (index != SK_NOBODY && request->cup->entrants[index].level == SK_LEVEL_HUMAN)
    return index;
  sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("There is no such person in the cup."));
  return SK_NOBODY;
}

static gboolean
handle_readmit (const Request *request, GError **error)
{
  int index = find_subject (request, error);

  if (index == SK_NOBODY)
    return FALSE;
  if (!sk_cup_can_readmit (request->cup, index))
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE,
                      N_ ("That player has no forfeit that can still be undone."));
  sk_cup_readmit (request->cup, index);
  sk_cup_runner_reset_clock (request->runner);
  return TRUE;
}

static gboolean
handle_substitute (const Request *request, GError **error)
{
  int index = find_subject (request, error);
  SkLevel level;

  if (index == SK_NOBODY || !sk_request_read_cup_level (request->message, &level, error))
    return FALSE;
  if (request->cup->entrants[index].has_left && !check_not_knock_out (request, error))
    return FALSE;
  sk_cup_bring_back (request->cup, index, level != SK_LEVEL_HUMAN ? level : SK_STAND_IN_LEVEL);
  return TRUE;
}

static gboolean
handle_finish (const Request *request, GError **error)
{
  if (!check_runs_play (request, error))
    return FALSE;
  if (!sk_cup_has_result (request->cup))
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE,
                      N_ ("No match has been decided, so there is no leader yet."));
  sk_cup_runner_finish (request->runner);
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
    { "follow", handle_follow },
    { "open", handle_open },
    { "join", handle_join },
    { "withdraw", handle_withdraw },
    { "fill", handle_fill },
    { "start", handle_start },
    { "ready", handle_ready },
    { "cancel", handle_cancel },
    { "recall", handle_recall },
    { "set-up", handle_set_up },
    { "sit-out", handle_sit_out },
    { "pause", handle_pause },
    { "resume", handle_resume },
    { "extend", handle_extend },
    { "rounds", handle_rounds },
    { "readmit", handle_readmit },
    { "substitute", handle_substitute },
    { "finish", handle_finish },
  };
  const Request request = { lobby, lobby->cup_runner, sk_cup_runner_get_cup (lobby->cup_runner),
                            player, message };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_strcmp0 (actions[i].name, sk_request_read_cup (message)) == 0)
      {
        if (actions[i].handle != handle_follow && actions[i].handle != handle_recall)
          sk_cup_runner_review (lobby->cup_runner);
        return actions[i].handle (&request, error);
      }
  return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("The host cannot do that with a cup."));
}
