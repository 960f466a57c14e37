/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The server under load. Usage: bench-load [play | journal | relay [NGIRCD] | handshakes]; all
 * by default.
 *
 *   play    200 and 2,000 clients over TLS play Battleship, chat and follow the listing
 *   journal the same for 2,000 clients, by turns without a journal and with one
 *   relay   the time to pass on a chat line among 2,000 clients, beside ngircd and a bare copy
 *   handshakes the time for a newcomer to join past 100 half-finished handshakes
 */

#include "host/bots.h"

#include <gio/gnetworking.h>
#include <stdio.h>

#define MOST_CLIENTS 2000
#define N_TIMED_MOVES 2000
#define MOVES_PER_CHAT 5
#define N_LOBBY_LINES 20
#define N_RELAYS 6000
#define RELAYS_IN_A_ROW 100
#define N_STALLED 100
#define N_COMPARISONS 3

typedef struct
{
  SkBot bot;
  int seat;
  /* The cell to shoot at, or -1 if it is not this player's turn. */
  int target;
  int n_moves;
} Player;

static struct
{
  gboolean plays_on;
  int welcomes;
  int queued;
  int ready;
  int views;
  int over;
  int moves;
  int chats_sent;
  int chats_heard;
  int errors;
  const SkBot *listener;
  gint64 heard_at;
} tally;

static void
shoot (Player *player)
{
  sk_bot_send (&player->bot, "{'type':'move','x':%d,'y':%d}", player->target % 10,
               player->target / 10);
  player->target = -1;
  tally.moves++;
  if (tally.plays_on && ++player->n_moves % MOVES_PER_CHAT == 0)
    {
      sk_bot_send (&player->bot, "{'type':'chat','to':'match','text':'Take that!'}");
      tally.chats_sent++;
    }
}

static void
take_view (Player *player, const char *view)
{
  tally.views++;
  tally.over += sk_line_has (view, "phase", "over");
  if (sk_line_get_number (view, "turn") != player->seat)
    return;
  player->target = sk_bot_choose_target (view);
  tally.ready++;
  if (tally.plays_on)
    shoot (player);
}

static void
hear_chat (const SkBot *bot)
{
  if (bot == tally.listener)
    tally.heard_at = g_get_monotonic_time ();
  tally.chats_heard++;
}

static void
take_line (SkBot *bot, const char *line)
{
  Player *player = (Player *) bot;

  if (sk_line_has (line, "type", "chat"))
    hear_chat (bot);
  else if (sk_line_has (line, "type", "view"))
    take_view (player, line);
  else if (sk_line_has (line, "type", "match"))
    {
      player->seat = sk_line_get_number (line, "seat");
      sk_bot_place_fleet (bot);
    }
  else if (sk_line_has (line, "type", "error") && tally.errors++ == 0)
    printf ("The first error: %s\n", line);
  tally.welcomes += sk_line_has (line, "type", "welcome");
}

static void
join (Player *player, guint16 port, gboolean uses_tls, int number)
{
  int goal = tally.welcomes + 1;

  player->target = -1;
  sk_bot_connect (&player->bot, port, uses_tls, take_line);
  sk_bot_send (&player->bot, "{'type':'hello','protocol':1,'name':'Player %d'}", number);
  sk_bots_await (&tally.welcomes, goal);
}

/* Each even player and the next are in one match, with their fleets placed. */
static Player *
gather (guint16 port, int n_players, gboolean uses_tls)
{
  Player *players = g_new0 (Player, n_players);

  memset (&tally, 0, sizeof tally);
  for (int i = 0; i < n_players; i++)
    {
      join (&players[i], port, uses_tls, i);
      sk_bot_send (&players[i].bot, "{'type':'list'}");
    }
  for (int i = 0; i < n_players; i++)
    sk_bot_send (&players[i].bot, "{'type':'queue','game':'battleship','opponent':'Player %d'}",
                 i ^ 1);
  sk_bots_await (&tally.ready, n_players / 2);
  sk_bots_pass_time (2500);
  return players;
}

static void
disperse (Player *players, int n_players)
{
  for (int i = 0; i < n_players; i++)
    sk_bot_close (&players[i].bot);
  g_free (players);
}

/* One at a time and match after match, from sending a move until both have its view. */
static gint64
time_moves (Player *players, int n_players)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (int i = 0; samples->len < N_TIMED_MOVES; i = (i + 2) % n_players)
    {
      int goal = tally.views + 2;
      gint64 time = g_get_monotonic_time ();

      shoot (&players[players[i].target >= 0 ? i : i + 1]);
      sk_bots_await (&tally.views, goal);
      time = g_get_monotonic_time () - time;
      g_array_append_val (samples, time);
    }
  return sk_samples_get_quantile (samples, 0.5);
}

static void
play_to_the_end (Player *players, int n_players)
{
  tally.plays_on = TRUE;
  tally.moves = 0;
  for (int i = 0; i < n_players; i++)
    if (players[i].target >= 0)
      shoot (&players[i]);
  for (int i = 0; i < N_LOBBY_LINES; i++)
    {
      sk_bot_send (&players[i].bot, "{'type':'chat','to':'lobby','text':'Who is next?'}");
      sk_bots_await (&tally.moves, (i + 1) * n_players);
    }
  sk_bots_await (&tally.over, n_players);
  sk_bots_await (&tally.chats_heard, 2 * tally.chats_sent + N_LOBBY_LINES * n_players);
}

static gboolean
bench_play (int n_players, gboolean keeps_journal)
{
  SkServerProcess server =
      keeps_journal ? sk_server_process_start_with_journal () : sk_server_process_start_skirmish ();
  Player *players = gather (server.port, n_players, TRUE);
  gint64 move_time = time_moves (players, n_players);
  gint64 processor_time = sk_server_process_get_processor_time (&server);
  gint64 start = g_get_monotonic_time ();

  play_to_the_end (players, n_players);
  processor_time = sk_server_process_get_processor_time (&server) - processor_time;
  printf (
      "%4d clients over TLS%s: %d errors; at most %.0f MB; a move takes %d µs (median), and flat "
      "out %d µs of processor at %.0f moves a second\n",
      n_players, keeps_journal ? ", with a journal" : "", tally.errors,
      sk_server_process_get_status (&server, "VmHWM") * 1024 / 1e6, (int) move_time,
      (int) (processor_time / tally.moves), tally.moves * 1e6 / (g_get_monotonic_time () - start));
  disperse (players, n_players);
  return sk_server_process_stop (&server) && tally.errors == 0;
}

static void
take_irc_line (SkBot *bot, const char *line)
{
  if (strstr (line, "PRIVMSG ") != NULL)
    hear_chat (bot);
  tally.welcomes += strstr (line, " 376 ") != NULL;
}

static Player *
gather_on_irc (guint16 port)
{
  Player *players = g_new0 (Player, MOST_CLIENTS);
  int goal = tally.welcomes;

  for (int i = 0; i < MOST_CLIENTS; i++)
    {
      sk_bot_connect (&players[i].bot, port, FALSE, take_irc_line);
      sk_bot_send (&players[i].bot, "NICK p%d\r\nUSER p 0 * :Player\r", i);
      sk_bots_await (&tally.welcomes, ++goal);
    }
  return players;
}

/* The least that any server can do: it waits on one socket alone, and copies it to another. */
static gpointer
copy_lines (gpointer data)
{
  g_autoptr (GSocketListener) listener = data;
  g_autoptr (GSocket) from = g_socket_listener_accept_socket (listener, NULL, NULL, NULL);
  g_autoptr (GSocket) to = g_socket_listener_accept_socket (listener, NULL, NULL, NULL);
  char line[256];
  gssize size;

  g_socket_set_option (to, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  while ((size = g_socket_receive (from, line, sizeof line, NULL, NULL)) > 0)
    g_socket_send (to, line, size, NULL, NULL);
  return NULL;
}

static Player *
gather_on_copier (void)
{
  g_autoptr (GSocketAddress) loopback = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  GSocketListener *listener = g_socket_listener_new ();
  Player *players = g_new0 (Player, 2);

  g_socket_listener_add_address (listener, loopback, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP,
                                 NULL, &bound, NULL);
  g_thread_unref (g_thread_new ("copier", copy_lines, listener));
  for (int i = 0; i < 2; i++)
    sk_bot_connect (&players[i].bot, g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)),
                    FALSE, take_irc_line);
  return players;
}

static void
time_relay (Player *players, int n_players, gboolean is_irc, GArray *samples)
{
  int from = (int) (2 * samples->len) % n_players;
  int goal = tally.chats_heard + (is_irc ? 1 : 2);
  gint64 time;

  /* Either server is asleep when the line comes, as it is when people type. */
  sk_bots_pump (1);
  tally.listener = &players[from + 1].bot;
  time = g_get_monotonic_time ();
  if (is_irc)
    sk_bot_send (&players[from].bot, "PRIVMSG p%d :Take that!\r", from + 1);
  else
    sk_bot_send (&players[from].bot, "{'type':'chat','to':'match','text':'Take that!'}");
  sk_bots_await (&tally.chats_heard, goal);
  time = tally.heard_at - time;
  g_array_append_val (samples, time);
}

static void
print_relay (const char *name, GArray *samples)
{
  printf ("%s relays a line in %d µs (median; 99%% within %d)\n", name,
          (int) sk_samples_get_quantile (samples, 0.5),
          (int) sk_samples_get_quantile (samples, 0.99));
}

static gboolean
bench_relay (const char *ngircd)
{
  SkServerProcess server = sk_server_process_start_skirmish ();
  SkServerProcess rival = sk_server_process_start_ngircd (ngircd);
  Player *players = gather (server.port, MOST_CLIENTS, FALSE);
  Player *chatters = gather_on_irc (rival.port);
  Player *pair = gather_on_copier ();
  g_autoptr (GArray) ours = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) theirs = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) least = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (int i = 0; i < 3 * N_RELAYS; i++)
    if (i / RELAYS_IN_A_ROW % 3 == 0)
      time_relay (players, MOST_CLIENTS, FALSE, ours);
    else if (i / RELAYS_IN_A_ROW % 3 == 1)
      time_relay (chatters, MOST_CLIENTS, TRUE, theirs);
    else
      time_relay (pair, 2, TRUE, least);
  print_relay ("Skirmish", ours);
  print_relay ("ngircd", theirs);
  print_relay ("A bare copy between two sockets", least);
  disperse (pair, 2);
  disperse (players, MOST_CLIENTS);
  disperse (chatters, MOST_CLIENTS);
  sk_server_process_stop (&rival);
  return sk_server_process_stop (&server) && tally.errors == 0;
}

static gboolean
bench_door (void)
{
  SkServerProcess server = sk_server_process_start_skirmish ();
  Player *players = g_new0 (Player, N_STALLED + 1);
  gint64 start;

  for (int i = 0; i < N_STALLED; i++)
    sk_bot_stall (&players[i].bot, server.port);
  sk_bots_pass_time (50);
  start = g_get_monotonic_time ();
  join (&players[N_STALLED], server.port, TRUE, 0);
  printf ("Past %d half-finished handshakes from its own address, a newcomer joins in %d ms\n",
          N_STALLED, (int) ((g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND));
  disperse (players, N_STALLED + 1);
  return sk_server_process_stop (&server);
}

int
main (int argc, char **argv)
{
  const char *part = argc > 1 ? argv[1] : NULL;
  gboolean went_well = TRUE;

  if (part == NULL || g_str_equal (part, "play"))
    went_well = bench_play (MOST_CLIENTS / 10, FALSE) && bench_play (MOST_CLIENTS, FALSE);
  for (int i = 0; i < 2 * N_COMPARISONS && (part == NULL || g_str_equal (part, "journal")); i++)
    went_well &= bench_play (MOST_CLIENTS, i % 2 == 1);
  if (part == NULL || g_str_equal (part, "handshakes"))
    went_well &= bench_door ();
  if (part == NULL || g_str_equal (part, "relay"))
    went_well &= bench_relay (argc > 2 ? argv[2] : "/usr/sbin/ngircd");
  return went_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
