/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How punctually one host steps many matches of Tank Wars, whose players are on TLS and press keys
 * ten times a second. Usage: bench-ticks [MATCHES [SECONDS [SEARCHES]]]. The host runs in this
 * process, so that each step can be timed against its deadline. In SEARCHES more matches, of
 * Ultimate Tic-Tac-Toe, a Hard computer thinks without a break. */

#include "games/tank-wars/game.h"
#include "games/tic-tac-toe/ultimate/game.h"
#include "host/bots.h"
#include "host/folder.h"
#include "host/host.h"

#include <stdio.h>
#include <string.h>

#define TICK (G_TIME_SPAN_SECOND / SK_TICKS_PER_SECOND)
/* A tick is on time if it is done by half-way to the next. */
#define ON_TIME (TICK / 2)
#define PRESSES_PER_SECOND 10

static GMutex mutex;
/* NULL while nothing is measured. */
static GArray *delays;
static int n_playing;
static int n_errors;

typedef struct
{
  SkBot bot;
  gboolean is_playing;
} Player;

static void
step_and_time (SkGameState *state, const SkInput *inputs)
{
  gint64 delay;

  sk_tank_wars_game.step (state, inputs);
  delay = g_get_monotonic_time () - g_source_get_ready_time (g_main_current_source ());
  g_mutex_lock (&mutex);
  if (delays != NULL)
    g_array_append_val (delays, delay);
  g_mutex_unlock (&mutex);
}

static void
record_into (GArray *samples)
{
  g_mutex_lock (&mutex);
  delays = samples;
  g_mutex_unlock (&mutex);
}

static void
take_line (SkBot *bot, const char *line)
{
  Player *player = (Player *) bot;

  if (sk_line_has (line, "type", "match"))
    sk_bot_send (bot, "{'type':'move','tank':'%s'}", g_random_boolean () ? "scout" : "heavy");
  else if (sk_line_has (line, "type", "error") && n_errors++ == 0)
    printf ("The first error: %s\n", line);
  else if (!player->is_playing && sk_line_get_number (line, "tick") > 0)
    {
      player->is_playing = TRUE;
      n_playing++;
    }
}

/* Makes the same move again and again, and takes it back when it has been answered. */
static void
keep_computer_busy (SkBot *bot, const char *line)
{
  if (sk_line_has (line, "type", "error") && n_errors++ == 0)
    printf ("The first error: %s\n", line);
  if (sk_line_get_number (line, "turn") != 0)
    return;
  if (strstr (line, "undo") != NULL)
    sk_bot_send (bot, "{'type':'move','aid':'undo'}");
  else
    sk_bot_send (bot, "{'type':'move','x':4,'y':4}");
}

static void
on_listening (GObject *host, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInetSocketAddress) address = sk_host_listen_finish (SK_HOST (host), result, &error);

  if (address == NULL)
    g_error ("%s", error->message);
  *(guint16 *) user_data = g_inet_socket_address_get_port (address);
}

static guint16
listen_on_loopback (SkHost *host)
{
  guint16 port = 0;

  sk_host_listen_async (host, "127.0.0.1", 0, NULL, on_listening, &port);
  while (port == 0)
    g_main_context_iteration (NULL, TRUE);
  return port;
}

static SkBot *
start_searches (guint16 port, int n_searches)
{
  SkBot *bots = g_new0 (SkBot, n_searches);

  for (int i = 0; i < n_searches; i++)
    {
      sk_bot_connect (&bots[i], port, TRUE, keep_computer_busy);
      sk_bot_send (&bots[i], "{'type':'hello','protocol':1,'name':'Thinker %d'}", i);
      sk_bot_send (&bots[i],
                   "{'type':'queue','game':'tic-tac-toe','mode':'ultimate','computer':'hard'}");
    }
  return bots;
}

static Player *
gather (guint16 port, int n_players)
{
  Player *players = g_new0 (Player, n_players);

  for (int i = 0; i < n_players; i++)
    {
      sk_bot_connect (&players[i].bot, port, TRUE, take_line);
      sk_bot_send (&players[i].bot, "{'type':'hello','protocol':1,'name':'Player %d'}", i);
      sk_bots_pump (0);
    }
  for (int i = 0; i < n_players; i++)
    sk_bot_send (
        &players[i].bot,
        "{'type':'queue','game':'tank-wars','mode':'deathmatch','options':{'time':'300'}}");
  sk_bots_await (&n_playing, n_players);
  return players;
}

static void
press_keys (Player *players, int n_players, int seconds)
{
  gint64 start = g_get_monotonic_time ();
  gint64 n_presses = 0;

  for (gint64 time = 0; time < seconds * G_TIME_SPAN_SECOND; time = g_get_monotonic_time () - start)
    {
      for (; n_presses < time * n_players * PRESSES_PER_SECOND / G_TIME_SPAN_SECOND; n_presses++)
        sk_bot_send (&players[n_presses % n_players].bot, "{'type':'move','buttons':%d}",
                     g_random_int_range (0, SK_BUTTON_ALL + 1));
      sk_bots_pump (1);
    }
}

static void
report (GArray *samples, int n_matches, int seconds, gsize n_bytes)
{
  /* Ticks that a stall has swallowed count as late. */
  guint n_due = MAX ((guint) (n_matches * seconds * SK_TICKS_PER_SECOND), samples->len);
  guint n_on_time = 0;

  for (guint i = 0; i < samples->len; i++)
    n_on_time += g_array_index (samples, gint64, i) <= ON_TIME;
  printf ("%d matches: %.2f ticks a second each, %.2f%% on time; done %.1f ms after the deadline "
          "(median; 99%% within %.1f); %.1f kB a second to a player; %d errors\n",
          n_matches, (double) samples->len / n_matches / seconds, 100.0 * n_on_time / n_due,
          sk_samples_get_quantile (samples, 0.5) / 1e3,
          sk_samples_get_quantile (samples, 0.99) / 1e3, n_bytes / 1e3 / (2 * n_matches) / seconds,
          n_errors);
}

static void
measure (int n_matches, int seconds, int n_searches)
{
  SkGame timed_game = sk_tank_wars_game;
  const SkGame *const games[] = { &timed_game, &sk_ultimate_game, NULL };
  g_autoptr (SkHost) host = NULL;
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree Player *players = NULL;
  g_autofree SkBot *thinkers = NULL;
  guint16 port;
  gsize n_bytes = 0;
  clock_t processor_time;

  timed_game.step = step_and_time;
  host = sk_host_new (games, &(SkHostOptions){ .no_discovery = TRUE, .no_rate_limit = TRUE });
  port = listen_on_loopback (host);
  players = gather (port, 2 * n_matches);
  thinkers = start_searches (port, n_searches);
  for (int i = 0; i < 2 * n_matches; i++)
    players[i].bot.n_bytes_read = 0;
  processor_time = clock ();
  record_into (samples);
  press_keys (players, 2 * n_matches, seconds);
  record_into (NULL);
  printf ("The host and its players together use %.0f%% of one core\n",
          100.0 * (clock () - processor_time) / CLOCKS_PER_SEC / seconds);
  for (int i = 0; i < 2 * n_matches; i++)
    {
      n_bytes += players[i].bot.n_bytes_read;
      sk_bot_close (&players[i].bot);
    }
  for (int i = 0; i < n_searches; i++)
    sk_bot_close (&thinkers[i]);
  report (samples, n_matches, seconds, n_bytes);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("skirmish-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  measure (argc > 1 ? MAX ((int) g_ascii_strtoll (argv[1], NULL, 10), 1) : 100,
           argc > 2 ? MAX ((int) g_ascii_strtoll (argv[2], NULL, 10), 1) : 20,
           argc > 3 ? MAX ((int) g_ascii_strtoll (argv[3], NULL, 10), 0) : 0);
  sk_remove_folder (home);
  return n_errors == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
