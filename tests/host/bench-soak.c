/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players of Battleship and Tank Wars drop, come back, give up and play again, and at the end the
 * server must be as it was at the start. Usage: bench-soak [SECONDS [SEED]]. From a build with
 * AddressSanitizer, a leak also shows as the server ending badly. */

#include "core/random.h"
#include "host/bots.h"

#include <stdio.h>

#define N_PLAYERS 100
#define TANK_PLAYERS 8
/* In milliseconds: each player acts once in a round. */
#define ROUND 100
#define SECONDS_TO_RESUME 60

typedef struct
{
  SkBot bot;
  gboolean plays_tanks;
  char token[33];
  int seat;
  int target;
  gboolean is_playing;
  gint64 returns_at;
} Player;

static SkServerProcess server;
static SkRandom dice;
static GHashTable *matches_seen;
static int n_drops;
static int n_resumes;
static int n_faults;

static void
queue (Player *player)
{
  sk_bot_send (&player->bot, "{'type':'queue','game':%s}",
               player->plays_tanks ? "'tank-wars','mode':'deathmatch','options':{'time':'20'}"
                                   : "'battleship'");
}

static void
take_welcome (Player *player, const char *line)
{
  gboolean is_resumed = strstr (line, "\"resumed\":true") != NULL;

  n_faults += is_resumed != (*player->token != '\0');
  n_resumes += is_resumed;
  g_strlcpy (player->token, strstr (line, "\"token\":\"") + strlen ("\"token\":\""),
             sizeof player->token);
  sk_bot_send (&player->bot, "{'type':'list'}");
  if (!is_resumed)
    queue (player);
}

static void
take_match (Player *player, const char *line)
{
  g_hash_table_add (matches_seen, GINT_TO_POINTER (sk_line_get_number (line, "id")));
  player->seat = sk_line_get_number (line, "seat");
  if (player->plays_tanks)
    sk_bot_send (&player->bot, "{'type':'move','tank':'scout'}");
  else
    sk_bot_place_fleet (&player->bot);
}

static void
take_view (Player *player, const char *line)
{
  player->is_playing = sk_line_has (line, "phase", "playing");
  player->target =
      sk_line_get_number (line, "turn") == player->seat ? sk_bot_choose_target (line) : -1;
  if (sk_line_has (line, "phase", "over"))
    sk_bot_send (&player->bot, "{'type':'%s'}", sk_random_chance (&dice, 0.7) ? "again" : "leave");
}

/* Placing again after a resume, and a request that crosses a match's start or end, are refused. */
static gboolean
is_harmless (const char *error)
{
  return sk_line_has (error, "request", "move") || sk_line_has (error, "code", "in-match")
         || sk_line_has (error, "code", "no-match");
}

static void
take_line (SkBot *bot, const char *line)
{
  Player *player = (Player *) bot;

  if (sk_line_has (line, "type", "view"))
    take_view (player, line);
  else if (sk_line_has (line, "type", "welcome"))
    take_welcome (player, line);
  else if (sk_line_has (line, "type", "match"))
    take_match (player, line);
  else if (sk_line_has (line, "type", "left"))
    queue (player);
  else if (sk_line_has (line, "type", "error") && !is_harmless (line) && n_faults++ == 0)
    printf ("The first fault: %s\n", line);
}

static void
hang_up (Player *player, gboolean comes_back)
{
  sk_bot_close (&player->bot);
  player->is_playing = FALSE;
  player->returns_at = g_get_monotonic_time () + sk_random_below (&dice, 5 * G_USEC_PER_SEC);
  if (!comes_back)
    *player->token = '\0';
}

static void
act (Player *player)
{
  SkBot *bot = &player->bot;

  if (bot->socket == NULL && g_get_monotonic_time () >= player->returns_at)
    {
      sk_bot_connect (bot, server.port, sk_random_chance (&dice, 0.5), take_line);
      sk_bot_send (bot, "{'type':'hello','protocol':1,'name':'Soak','token':'%s'}", player->token);
    }
  else if (bot->socket == NULL)
    return;
  else if (sk_random_chance (&dice, 0.003))
    {
      n_drops++;
      hang_up (player, sk_random_chance (&dice, 0.95));
    }
  else if (sk_random_chance (&dice, 0.0005))
    sk_bot_send (bot, "{'type':'leave'}");
  else if (sk_random_chance (&dice, 0.02))
    sk_bot_send (bot, "{'type':'chat','to':'%s','text':'Still here'}",
                 sk_random_chance (&dice, 0.1) ? "lobby" : "match");
  else if (player->is_playing && player->plays_tanks)
    sk_bot_send (bot, "{'type':'move','buttons':%d}", sk_random_below (&dice, 64));
  else if (player->is_playing && player->target >= 0)
    {
      sk_bot_send (bot, "{'type':'move','x':%d,'y':%d}", player->target % 10, player->target / 10);
      player->target = -1;
    }
}

static void
soak (Player *players, int seconds)
{
  gint64 end = g_get_monotonic_time () + seconds * G_TIME_SPAN_SECOND;

  while (g_get_monotonic_time () < end)
    {
      for (int i = 0; i < N_PLAYERS; i++)
        act (&players[i]);
      sk_bots_pass_time (ROUND);
    }
  printf ("%.1f MB, %d threads\n", sk_server_process_get_status (&server, "VmRSS") * 1024 / 1e6,
          (int) sk_server_process_get_status (&server, "Threads"));
}

static gboolean
check (const char *what, gint64 found, gint64 expected)
{
  printf ("%s: %d, of %d expected\n", what, (int) found, (int) expected);
  return found == expected;
}

int
main (int argc, char **argv)
{
  static Player players[N_PLAYERS];
  int seconds = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 600;
  gint64 n_threads;
  int n_descriptors;
  int n_matches;
  gboolean is_sound;

  dice = sk_random_new (argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1);
  matches_seen = g_hash_table_new (NULL, NULL);
  server = sk_server_process_start_skirmish ();
  sk_bots_pass_time (1000);
  n_threads = sk_server_process_get_status (&server, "Threads");
  n_descriptors = sk_server_process_count_descriptors (&server);
  for (int i = 0; i < TANK_PLAYERS; i++)
    players[i].plays_tanks = TRUE;

  for (int part = 0; part < 5; part++)
    soak (players, seconds / 5);
  for (int i = 0; i < N_PLAYERS; i++)
    hang_up (&players[i], FALSE);
  sk_bots_pass_time ((SECONDS_TO_RESUME + 2) * 1000);

  n_matches = sk_server_process_count_in_log (&server, " started: ");
  printf ("%d drops, %d resumes, %d matches\n", n_drops, n_resumes, n_matches);
  is_sound = check ("Faults", n_faults, 0);
  is_sound &=
      check ("Matches that ended", sk_server_process_count_in_log (&server, " ended"), n_matches);
  is_sound &= check ("Matches that players saw", g_hash_table_size (matches_seen), n_matches);
  is_sound &=
      check ("Players who went", sk_server_process_count_in_log (&server, "did not come back"),
             sk_server_process_count_in_log (&server, " joined "));
  is_sound &= check ("Threads", sk_server_process_get_status (&server, "Threads"), n_threads);
  is_sound &= check ("Descriptors", sk_server_process_count_descriptors (&server), n_descriptors);
  is_sound &= check ("Clean exits", sk_server_process_stop (&server), 1);
  return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
