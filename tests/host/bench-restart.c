/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Eight of the window's own clients play Tank Wars over TLS, and their host is killed and started
 * again. It times their return, and counts the ticks that were seen and lost. */

#include "games/games.h"
#include "host/bots.h"
#include "net/client/client.h"
#include "protocol/events.h"
#include "protocol/requests.h"
#include "support/waiting.h"

#include <stdio.h>

#define N_GUESTS 8
#define N_KILLS 10
#define TICKS_BETWEEN_KILLS (5 * SK_TICKS_PER_SECOND)
#define LONGEST_OUTAGE 3000

typedef struct
{
  SkClient *client;
  int tick;
  /* Since the host was last killed: the tick of the first view, and when it and play came. */
  int first_tick;
  gint64 back_at;
  gint64 playing_at;
} Guest;

static Guest guests[N_GUESTS];

/* Frees @message. */
static void
send_as (Guest *guest, JsonObject *message)
{
  sk_client_send (guest->client, message);
  json_object_unref (message);
}

static void
on_view (Guest *guest, JsonObject *view)
{
  gboolean is_running = sk_view_get_phase (view) == SK_PHASE_PLAYING
                        && sk_json_get_int (view, "countdown", 0) == 0
                        && !sk_json_get_boolean (view, "paused", FALSE);

  guest->tick = sk_json_get_int (view, "tick", 0);
  if (guest->back_at == 0)
    {
      guest->first_tick = guest->tick;
      guest->back_at = g_get_monotonic_time ();
    }
  if (guest->playing_at == 0 && is_running)
    guest->playing_at = g_get_monotonic_time ();
  if (is_running && g_random_int_range (0, 6) == 0)
    send_as (guest, sk_request_buttons (g_random_int_range (0, SK_BUTTON_ALL), 0));
}

static void
on_match (Guest *guest)
{
  JsonObject *pick = sk_json_new_message ("move");

  json_object_set_string_member (pick, "tank", "scout");
  if (guest->tick == 0)
    sk_client_send (guest->client, pick);
  json_object_unref (pick);
}

static void
join (Guest *guest, guint16 port)
{
  g_autofree char *address = g_strdup_printf ("127.0.0.1:%u", port);
  JsonObject *queue = sk_json_new_message ("queue");

  guest->client =
      sk_client_new_dialing ((const char *[]){ address, NULL }, "Guest", NULL, sk_games);
  g_signal_connect_swapped (guest->client, "message::view", G_CALLBACK (on_view), guest);
  g_signal_connect_swapped (guest->client, "message::match", G_CALLBACK (on_match), guest);
  json_object_set_string_member (queue, "game", "tank-wars");
  json_object_set_string_member (queue, "mode", "free-for-all");
  send_as (guest, queue);
}

static gboolean
are_all (SkClientState state)
{
  for (int i = 0; i < N_GUESTS; i++)
    if (sk_client_get_state (guests[i].client) != state)
      return FALSE;
  return TRUE;
}

/* Raises each of the @worst: the time until all are back and play, and the ticks that were lost. */
static void
kill_and_restart (SkServerProcess *server, gint64 worst[3])
{
  int goal = guests[0].tick + TICKS_BETWEEN_KILLS + g_random_int_range (0, SK_TICKS_PER_SECOND);
  gint64 start;
  int seen;

  sk_wait_until (guests[0].tick >= goal);
  sk_server_process_kill (server);
  sk_wait_until (are_all (SK_CLIENT_RECONNECTING));
  seen = guests[0].tick;
  for (int i = 0; i < N_GUESTS; i++)
    guests[i].back_at = guests[i].playing_at = 0;
  start = g_get_monotonic_time () + g_random_int_range (0, LONGEST_OUTAGE) * 1000L;
  sk_wait_until (g_get_monotonic_time () >= start);

  sk_server_process_restart (server);
  for (int i = 0; i < N_GUESTS; i++)
    {
      sk_wait_until (guests[i].playing_at != 0);
      worst[0] = MAX (worst[0], guests[i].back_at - start);
      worst[1] = MAX (worst[1], guests[i].playing_at - start);
    }
  worst[2] = MAX (worst[2], seen - guests[0].first_tick);
}

int
main (void)
{
  SkServerProcess server = sk_server_process_start_with_journal ();
  gint64 worst[3] = { 0 };

  for (int i = 0; i < N_GUESTS; i++)
    join (&guests[i], server.port);
  for (int i = 0; i < N_KILLS; i++)
    kill_and_restart (&server, worst);
  printf ("In the worst of %d restarts, %d guests are back %.2f s after the start and play after "
          "%.2f s; %.2f s of play are lost\n",
          N_KILLS, N_GUESTS, worst[0] / 1e6, worst[1] / 1e6,
          (double) worst[2] / SK_TICKS_PER_SECOND);
  for (int i = 0; i < N_GUESTS; i++)
    g_object_unref (guests[i].client);
  return sk_server_process_stop (&server) ? EXIT_SUCCESS : EXIT_FAILURE;
}
