/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How punctually one host steps three tank matches of eight, in which 16 phones on WebSockets and 4
 * windows on TLS press buttons ten times a second. Usage: bench-phone-ticks [SECONDS]. */

#include "games/tank-wars/melee/game.h"
#include "host/bots.h"
#include "host/folder.h"
#include "web/server.h"

#include <libsoup/soup.h>
#include <stdio.h>

#define N_PHONES 16
#define N_PLAYERS (N_PHONES + 4)
#define N_MATCHES 3
#define PRESSES_PER_SECOND 10
/* A tick is on time if it is done by half-way to the next. */
#define ON_TIME (G_TIME_SPAN_SECOND / SK_TICKS_PER_SECOND / 2)

typedef struct
{
  SkBot bot;
  /* A phone has this in the place of the bot's socket. */
  SoupWebsocketConnection *websocket;
  gboolean is_playing;
} Player;

static GMutex mutex;
/* NULL while nothing is measured. */
static GArray *delays;
static int n_seated;
static int n_playing;

static void
step_and_time (SkGameState *state, const SkInput *inputs)
{
  gint64 delay;

  sk_tank_melee_game.step (state, inputs);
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

/* Single quotes become double ones. */
G_GNUC_PRINTF (2, 3)
static void
say (Player *player, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (player->websocket != NULL)
    soup_websocket_connection_send_text (player->websocket, g_strdelimit (text, "'", '"'));
  else
    sk_bot_send (&player->bot, "%s", text);
}

static void
take_line (SkBot *bot, const char *line)
{
  Player *player = (Player *) bot;

  if (sk_line_has (line, "type", "error"))
    g_error ("%s", line);
  else if (sk_line_has (line, "type", "ping"))
    say (player, "{'type':'pong'}");
  else if (sk_line_has (line, "type", "queued"))
    n_seated++;
  else if (sk_line_has (line, "type", "match"))
    say (player, "{'type':'move','tank':'scout'}");
  else if (!player->is_playing && sk_line_get_number (line, "tick") > 0)
    {
      player->is_playing = TRUE;
      n_playing++;
    }
}

static void
on_message (Player *player, SoupWebsocketDataType type, GBytes *message)
{
  take_line (&player->bot, g_bytes_get_data (message, NULL));
}

static void
pump (void)
{
  sk_bots_pump (1);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static void
await (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
connect_phone (Player *player, const char *address)
{
  g_autoptr (SoupSession) session = soup_session_new_with_options ("proxy-resolver", NULL, NULL);
  g_autofree char *url = g_strdup_printf ("ws://%s/play", address);
  g_autoptr (SoupMessage) request = soup_message_new (SOUP_METHOD_GET, url);
  g_autoptr (GAsyncResult) result = NULL;

  soup_session_websocket_connect_async (session, request, NULL, NULL, 0, NULL, keep_result,
                                        &result);
  await (&result);
  player->websocket = soup_session_websocket_connect_finish (session, result, NULL);
  g_signal_connect_swapped (player->websocket, "message", G_CALLBACK (on_message), player);
}

static void
gather (Player *players, guint16 port, const SkPhoneInvitation *invitation)
{
  for (int i = 0; i < N_PLAYERS; i++)
    {
      if (i < N_PHONES)
        connect_phone (&players[i], invitation->address);
      else
        sk_bot_connect (&players[i].bot, port, TRUE, take_line);
      say (&players[i], "{'type':'hello','protocol':1,'name':'Player %d','key':'%s'}", i,
           invitation->key);
      if (i < N_MATCHES)
        say (&players[i], "{'type':'table','do':'open','game':'tank-wars','mode':'free-for-all',"
                          "'options':{'time':'300'}}");
      else
        say (&players[i], "{'type':'queue','table':%d,'mode':'free-for-all'}", 1 + i % N_MATCHES);
      while (n_seated <= i)
        pump ();
    }
  for (int i = N_PLAYERS; i < N_MATCHES * SK_MAX_SEATS; i++)
    say (&players[i % N_MATCHES], "{'type':'table','do':'add-computer','level':'hard'}");
  for (int i = 0; i < N_MATCHES; i++)
    say (&players[i], "{'type':'start'}");
  while (n_playing < N_PLAYERS)
    pump ();
}

static void
press_buttons (Player *players, int seconds)
{
  gint64 start = g_get_monotonic_time ();
  gint64 n_presses = 0;

  for (gint64 time = 0; time < seconds * G_TIME_SPAN_SECOND; time = g_get_monotonic_time () - start)
    {
      for (; n_presses < time * N_PLAYERS * PRESSES_PER_SECOND / G_TIME_SPAN_SECOND; n_presses++)
        say (&players[n_presses % N_PLAYERS], "{'type':'move','buttons':%d}",
             g_random_int_range (0, SK_BUTTON_ALL + 1));
      pump ();
    }
}

static void
measure (Player *players, int seconds)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (gint64));
  clock_t processor_time = clock ();
  guint n_late = 0;

  record_into (samples);
  press_buttons (players, seconds);
  record_into (NULL);
  for (guint i = 0; i < samples->len; i++)
    n_late += g_array_index (samples, gint64, i) > ON_TIME;
  printf ("%u ticks of %d that were due, %u of them late; done %.2f ms after the deadline (median; "
          "the slowest %.2f); %.0f%% of one core for the host and its players\n",
          samples->len, N_MATCHES * seconds * SK_TICKS_PER_SECOND, n_late,
          sk_samples_get_quantile (samples, 0.5) / 1e3, sk_samples_get_quantile (samples, 1) / 1e3,
          100.0 * (clock () - processor_time) / CLOCKS_PER_SEC / seconds);
}

static void
run (int seconds)
{
  SkGame timed_game = sk_tank_melee_game;
  const SkGame *const games[] = { &timed_game, NULL };
  g_autoptr (SkHost) host = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GInetSocketAddress) bound = NULL;
  g_autoptr (SkWebServer) web = NULL;
  Player players[N_PLAYERS] = { 0 };

  timed_game.step = step_and_time;
  host = sk_host_new (games, &(SkHostOptions){ .no_discovery = TRUE });
  sk_host_listen_async (host, "127.0.0.1", 0, NULL, keep_result, &result);
  await (&result);
  bound = sk_host_listen_finish (host, result, NULL);
  web = sk_web_server_new (host, games, bound, 0, NULL);

  gather (players, g_inet_socket_address_get_port (bound), sk_web_server_get_invitation (web));
  measure (players, seconds);
  for (int i = 0; i < N_PLAYERS; i++)
    {
      sk_bot_close (&players[i].bot);
      g_clear_object (&players[i].websocket);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("skirmish-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  run (argc > 1 ? MAX ((int) g_ascii_strtoll (argv[1], NULL, 10), 1) : 30);
  sk_remove_folder (home);
  return EXIT_SUCCESS;
}
