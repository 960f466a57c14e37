/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Eight guests play cups, while their host or one of them is killed at random moments. Usage:
 * bench-kills [KILLS [SEED]]. The first cup is an all-play in real time, and the rest are leagues
 * of board games. It fails if a result or a move that was seen is lost or doubled. */

#include "core/message.h"
#include "games/games.h"
#include "host/bots.h"
#include "protocol/cup.h"

#include <stdio.h>

#define N_GUESTS 8
#define PATIENCE (5 * G_TIME_SPAN_MINUTE)

/* How many lines the guests read between two kills, at most. */
#define LINES_IN_REAL_TIME 3000
#define LINES_IN_TURNS 400

typedef struct
{
  SkBot bot;
  char *token;
  int id;
  int match;
  int seat;
  /* How far the match had come: marks on the board, or shots fired. */
  int progress;
  /* From the id of each match that they saw end to 1 if they won, and otherwise to 0. */
  GHashTable *outcomes;
  /* What the standings say of them. */
  int n_played;
  int n_won;
} Guest;

static struct
{
  Guest guests[N_GUESTS];
  SkCup cup;
  SkRandom random;
  int n_lines;
  int n_welcomes;
  int n_standings;
  int n_faults;
} party;

static void
expect (gboolean holds, const Guest *guest, const char *what)
{
  if (!holds)
    printf ("Guest %d in match %d: %s\n", guest->id, guest->match, what);
  party.n_faults += !holds;
}

static void
take_result (Guest *guest, JsonObject *view)
{
  gpointer key = GINT_TO_POINTER (guest->match);
  gpointer has_won = GINT_TO_POINTER (sk_json_get_int (view, "winner", -1) == guest->seat
                                      || sk_json_get_int_at (view, "ranking", guest->seat, 0) == 1);
  gpointer before;

  if (g_hash_table_lookup_extended (guest->outcomes, key, NULL, &before))
    expect (before == has_won, guest, "it has ended in two ways");
  expect (!sk_json_has (view, "reason"), guest, "it was forfeited");
  g_hash_table_insert (guest->outcomes, key, has_won);
}

static int
count_marks (const char *squares)
{
  int count = 0;

  for (; squares != NULL && *squares != '\0'; squares++)
    count += *squares != '.';
  return count;
}

static void
take_turn (Guest *guest, JsonObject *view)
{
  gboolean is_at_sea = sk_json_has (view, "target");
  const char *squares = sk_json_get_string (view, is_at_sea ? "target" : "board");
  int side = is_at_sea ? 10 : 3;
  int square;

  expect (count_marks (squares) >= guest->progress, guest, "a move that was seen is lost");
  guest->progress = count_marks (squares);
  if (sk_json_get_int (view, "turn", -1) != guest->seat)
    return;
  do
    square = sk_random_below (&party.random, side * side);
  while (squares[square] != '.');
  sk_bot_send (&guest->bot, "{'type':'move','x':%d,'y':%d}", square % side, square / side);
}

static void
take_view (Guest *guest, JsonObject *view)
{
  SkPhase phase = sk_view_get_phase (view);

  if (phase == SK_PHASE_OVER)
    {
      take_result (guest, view);
      return;
    }
  expect (!g_hash_table_contains (guest->outcomes, GINT_TO_POINTER (guest->match)), guest,
          "its result is lost");
  if (sk_json_has (view, "tick"))
    sk_bot_send (&guest->bot, "{'type':'move','buttons':%d}", sk_random_below (&party.random, 32));
  else if (phase == SK_PHASE_PLACING)
    sk_bot_place_fleet (&guest->bot);
  else
    take_turn (guest, view);
}

static void
take_cup (Guest *guest, JsonObject *message)
{
  static SkCup cup;
  const SkFixture *fixture;
  int own;

  sk_cup_read (&cup, sk_games, message);
  if (guest == party.guests)
    party.cup = cup;
  own = sk_cup_find_player (&cup, guest->id);
  if (cup.stage == SK_CUP_GATHERING && own == SK_NOBODY)
    sk_bot_send (&guest->bot, "{'type':'cup','do':'join'}");
  if (cup.stage != SK_CUP_PLAYING)
    return;
  fixture = sk_cup_find_fixture (&cup, cup.round, own);
  if (fixture != NULL && fixture->state == SK_FIXTURE_WAITING && !cup.entrants[own].is_ready)
    sk_bot_send (&guest->bot, "{'type':'cup','do':'ready','ready':true}");
}

static void
take_standings (Guest *guest, JsonObject *message)
{
  for (guint i = 0; i < sk_json_get_length (message, "players"); i++)
    {
      JsonObject *player = sk_json_get_object_at (message, "players", i);

      if (sk_json_get_int (player, "id", 0) != guest->id)
        continue;
      guest->n_played = sk_json_get_int (player, "played", 0);
      guest->n_won = sk_json_get_int (player, "won", 0);
    }
  party.n_standings++;
}

static void
take_welcome (Guest *guest, JsonObject *message)
{
  expect (guest->id == 0 || sk_json_get_boolean (message, "resumed", FALSE), guest, "not resumed");
  g_free (guest->token);
  guest->token = g_strdup (sk_json_get_string (message, "token"));
  guest->id = sk_json_get_int (message, "id", 0);
  sk_bot_send (&guest->bot, "{'type':'cup','do':'follow'}");
  party.n_welcomes++;
}

static void
take_line (SkBot *bot, const char *line)
{
  Guest *guest = (Guest *) bot;
  g_autoptr (JsonObject) message = sk_message_parse (line, strlen (line), NULL);
  int id = sk_json_get_int (message, "id", 0);

  party.n_lines++;
  if (sk_json_is_type (message, "view"))
    take_view (guest, message);
  else if (sk_json_is_type (message, "cup"))
    take_cup (guest, message);
  else if (sk_json_is_type (message, "standings"))
    take_standings (guest, message);
  else if (sk_json_is_type (message, "welcome"))
    take_welcome (guest, message);
  else if (sk_json_is_type (message, "match"))
    {
      guest->progress = id == guest->match ? guest->progress : 0;
      guest->match = id;
      guest->seat = sk_json_get_int (message, "seat", -1);
    }
}

static void
join (Guest *guest, guint16 port)
{
  sk_bot_connect (&guest->bot, port, FALSE, take_line);
  sk_bot_send (&guest->bot,
               "{'type':'hello','protocol':1,'name':'Guest','token':'%s',"
               "'modes':['asteroids/dogfight']}",
               guest->token != NULL ? guest->token : "");
}

/* All that the host had sent counts as seen. */
static void
kill_host (SkServerProcess *server)
{
  sk_server_process_kill (server);
  for (Guest *guest = party.guests; guest < party.guests + N_GUESTS; guest++)
    while (guest->bot.socket != NULL)
      sk_bots_pump (10);
  sk_server_process_restart (server);
  for (Guest *guest = party.guests; guest < party.guests + N_GUESTS; guest++)
    join (guest, server->port);
}

static void
kill_guest (Guest *guest, guint16 port)
{
  sk_bot_close (&guest->bot);
  sk_bots_pass_time (sk_random_below (&party.random, 50));
  join (guest, port);
}

static void
pump_before (gint64 deadline)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("The cup is stuck in round %d", party.cup.round + 1);
  sk_bots_pump (100);
}

static void
open_cup (const char *fields)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  SkBot *organiser = &party.guests[0].bot;

  sk_bot_send (organiser, "{'type':'cup','do':'open',%s}", fields);
  while (party.cup.stage != SK_CUP_GATHERING || party.cup.n_entrants < N_GUESTS)
    pump_before (deadline);
  sk_bot_send (organiser, "{'type':'cup','do':'start'}");
  while (party.cup.stage != SK_CUP_PLAYING)
    pump_before (deadline);
}

/* Adds to the two @n_kills: of the host, and of guests. */
static void
play_cup (SkServerProcess *server, int most_lines, int n_kills[2], int most_kills)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  while (party.cup.stage == SK_CUP_PLAYING)
    {
      int due = party.n_lines + 1 + sk_random_below (&party.random, most_lines);
      int victim = sk_random_below (&party.random, 3 * N_GUESTS);

      while (party.n_lines < due && party.cup.stage == SK_CUP_PLAYING)
        pump_before (deadline);
      if (party.cup.stage != SK_CUP_PLAYING || n_kills[0] + n_kills[1] == most_kills)
        continue;
      n_kills[victim < N_GUESTS]++;
      if (victim < N_GUESTS)
        kill_guest (&party.guests[victim], server->port);
      else
        kill_host (server);
    }
}

static int
count_wins (const Guest *guest)
{
  g_autoptr (GList) outcomes = g_hash_table_get_values (guest->outcomes);
  int count = 0;

  for (const GList *item = outcomes; item != NULL; item = item->next)
    count += GPOINTER_TO_INT (item->data);
  return count;
}

/* What each guest saw must be what the standings say, and what the cups so far add up to. */
static void
check_results (int in_cups[N_GUESTS][2])
{
  sk_bots_pass_time (500);
  party.n_standings = 0;
  for (int i = 0; i < N_GUESTS; i++)
    sk_bot_send (&party.guests[i].bot, "{'type':'standings'}");
  sk_bots_await (&party.n_standings, N_GUESTS);
  for (int i = 0; i < N_GUESTS; i++)
    {
      const Guest *guest = &party.guests[i];
      const SkEntrant *entrant = &party.cup.entrants[sk_cup_find_player (&party.cup, guest->id)];
      int n_seen = (int) g_hash_table_size (guest->outcomes);

      in_cups[i][0] += entrant->n_won + entrant->n_drawn + entrant->n_lost;
      in_cups[i][1] += entrant->n_won;
      expect (guest->n_played == n_seen && guest->n_won == count_wins (guest), guest,
              "the standings differ");
      expect (in_cups[i][0] == n_seen && in_cups[i][1] == count_wins (guest), guest,
              "the cup differs");
    }
}

int
main (int argc, char **argv)
{
  int most_kills = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 200;
  SkServerProcess server = sk_server_process_start_with_journal ();
  int in_cups[N_GUESTS][2] = { 0 };
  int n_kills[2] = { 0 };
  int n_cups = 0;

  party.random = sk_random_new (argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1);
  for (int i = 0; i < N_GUESTS; i++)
    {
      party.guests[i].outcomes = g_hash_table_new (NULL, NULL);
      join (&party.guests[i], server.port);
      sk_bots_await (&party.n_welcomes, i + 1);
    }
  for (; n_kills[0] + n_kills[1] < most_kills; n_cups++)
    {
      open_cup (n_cups > 0 ? "'format':'league','games':['tic-tac-toe','battleship']"
                           : "'format':'all-play','rounds':2,'games':[{'game':'asteroids',"
                             "'mode':'dogfight','options':{'time':'20'}}]");
      play_cup (&server, n_cups > 0 ? LINES_IN_TURNS : LINES_IN_REAL_TIME, n_kills, most_kills);
      check_results (in_cups);
    }
  printf ("%d kills of the host and %d of a guest, in %d cups that all ended and %d matches for "
          "each guest: %d faults\n",
          n_kills[0], n_kills[1], n_cups, in_cups[0][0], party.n_faults);
  return sk_server_process_stop (&server) && party.n_faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
