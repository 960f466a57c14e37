/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What thirty spectators cost the players of one match of Tank Wars, all on TLS. Stretches with and
 * without them take turns in the same match. Usage: bench-spectators [STRETCHES]. */

#include "core/game.h"
#include "host/bots.h"

#include <stdio.h>

#define N_SPECTATORS 30
#define STRETCH_MILLISECONDS 3000
#define PINGS_A_STRETCH 60

/* In microseconds. */
typedef struct
{
  GArray *gaps;
  GArray *round_trips;
  gint64 duration;
  gint64 n_ticks;
  gint64 processor_time;
} Measures;

static SkBot players[2];
static SkBot spectators[N_SPECTATORS];
static Measures *measures;
static int match;
static int tick;
static int n_answers;
static gint64 last_view;
static gint64 last_ping;

static void
note (GArray *samples, gint64 since)
{
  gint64 time = g_get_monotonic_time () - since;

  g_array_append_val (samples, time);
}

static void
take_as_player (SkBot *bot, const char *line)
{
  if (sk_line_has (line, "type", "match"))
    {
      match = sk_line_get_number (line, "id");
      sk_bot_send (bot, "{'type':'move','tank':'scout'}");
    }
  else if (bot == &players[0] && sk_line_has (line, "type", "view"))
    {
      if (measures != NULL)
        note (measures->gaps, last_view);
      last_view = g_get_monotonic_time ();
      tick = sk_line_get_number (line, "tick");
    }
  else if (measures != NULL && sk_line_has (line, "type", "pong"))
    note (measures->round_trips, last_ping);
}

static void
take_as_spectator (SkBot *bot, const char *line)
{
  n_answers += sk_line_has (line, "type", "match") || sk_line_has (line, "type", "left");
}

static void
let_watch (gboolean watches)
{
  n_answers = 0;
  for (int i = 0; i < N_SPECTATORS; i++)
    sk_bot_send (&spectators[i], "{'type':'%s','id':%d}", watches ? "watch" : "leave", match);
  sk_bots_await (&n_answers, N_SPECTATORS);
}

static void
measure (const SkServerProcess *server, Measures *into)
{
  into->processor_time -= sk_server_process_get_processor_time (server);
  into->duration -= last_view;
  into->n_ticks -= tick;
  measures = into;
  for (int i = 0; i < PINGS_A_STRETCH; i++)
    {
      sk_bot_send (&players[1], "{'type':'move','buttons':%d}", g_random_int_range (0, 32));
      last_ping = g_get_monotonic_time ();
      sk_bot_send (&players[0], "{'type':'ping'}");
      sk_bots_pass_time (STRETCH_MILLISECONDS / PINGS_A_STRETCH);
    }
  measures = NULL;
  into->n_ticks += tick;
  into->duration += last_view;
  into->processor_time += sk_server_process_get_processor_time (server);
}

static void
report (Measures *self, int n_spectators)
{
  printf ("%2d spectators: %.2f ticks a second; views %.1f ms apart (median; 99%% within %.1f); "
          "round trip %.2f ms; server %.1f%% of a core\n",
          n_spectators, 1e6 * self->n_ticks / self->duration,
          sk_samples_get_quantile (self->gaps, 0.5) / 1e3,
          sk_samples_get_quantile (self->gaps, 0.99) / 1e3,
          sk_samples_get_quantile (self->round_trips, 0.5) / 1e3,
          100.0 * self->processor_time / self->duration);
  g_array_unref (self->gaps);
  g_array_unref (self->round_trips);
}

static void
join (SkBot *bot, guint16 port, SkBotFunc take)
{
  sk_bot_connect (bot, port, TRUE, take);
  sk_bot_send (bot, "{'type':'hello','protocol':1,'name':'Guest'}");
  sk_bots_pump (0);
}

int
main (int argc, char **argv)
{
  int n_stretches = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 10;
  SkServerProcess server = sk_server_process_start_skirmish ();
  Measures both[2];

  for (int i = 0; i < N_SPECTATORS; i++)
    join (&spectators[i], server.port, take_as_spectator);
  for (int i = 0; i < 2; i++)
    {
      both[i] = (Measures){ .gaps = g_array_new (FALSE, FALSE, sizeof (gint64)),
                            .round_trips = g_array_new (FALSE, FALSE, sizeof (gint64)) };
      join (&players[i], server.port, take_as_player);
      sk_bot_send (&players[i], "{'type':'queue','game':'tank-wars','mode':'deathmatch',"
                                "'options':{'time':'300'}}");
    }
  sk_bots_await (&tick, 1);
  for (int i = 0; i < CLAMP (n_stretches, 2, 80); i++)
    {
      let_watch (i % 2);
      measure (&server, &both[i % 2]);
    }
  report (&both[0], 0);
  report (&both[1], N_SPECTATORS);
  return sk_server_process_stop (&server) ? EXIT_SUCCESS : EXIT_FAILURE;
}
