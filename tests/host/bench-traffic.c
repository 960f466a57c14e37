/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many bytes a second a server sends to a player at a full table of each new mode. In real time
 * the player presses keys at random among seven Hard computers, and a second is thirty views, so a
 * busy machine changes nothing. Otherwise eight players fire a round a second, each shot with a
 * view of its own. Usage: bench-traffic [SECONDS]. */

#include "games/games.h"
#include "host/bots.h"

#include <stdio.h>

#define MOST_BYTES_PER_SECOND 30000
#define VIEWS_PER_SECOND 30
/* What TLS 1.3 adds to each line, if each has a record of its own. */
#define RECORD_OVERHEAD 22
#define MILLISECONDS_PER_PRESS 200

typedef struct
{
  SkBot bot;
  const SkGame *game;
  const SkMode *mode;
  gboolean has_placed;
  gboolean is_over;
  int round;
  int fired_round;
  /* The second or the round that is being counted. */
  int n_views;
  gint64 n_bytes;
  /* The gint64 bytes of each whole one. */
  GArray *seconds;
} Player;

static void
end_second (Player *self)
{
  g_array_append_val (self->seconds, self->n_bytes);
  self->n_views = 0;
  self->n_bytes = 0;
}

static void
place (Player *self)
{
  self->has_placed = TRUE;
  if (sk_game_is_real_time (self->game))
    sk_bot_send (&self->bot, "{'type':'move','tank':'scout'}");
  else
    sk_bot_place_fleet (&self->bot);
}

static void
take_line (SkBot *bot, const char *line)
{
  Player *self = (Player *) bot;
  gboolean is_real_time = sk_game_is_real_time (self->game);
  int round = sk_line_get_number (line, "round");

  if (sk_line_has (line, "type", "error"))
    g_error ("%s", line);
  if (sk_line_has (line, "phase", "placing") && !self->has_placed)
    place (self);
  self->is_over |= sk_line_has (line, "phase", "over");
  if (self->is_over || sk_line_has (line, "phase", "placing")
      || sk_line_get_number (line, "countdown") > 0)
    return;

  if (!is_real_time && round > self->round)
    {
      if (self->round > 0)
        end_second (self);
      self->round = round;
    }
  self->n_bytes += (gint64) strlen (line) + 1 + RECORD_OVERHEAD;
  if (is_real_time && sk_line_has (line, "type", "view") && ++self->n_views == VIEWS_PER_SECOND)
    end_second (self);
}

static Player *
start (guint16 port, const SkGame *game, const SkMode *mode)
{
  Player *self = g_new0 (Player, 1);

  self->game = game;
  self->mode = mode;
  self->seconds = g_array_new (FALSE, FALSE, sizeof (gint64));
  sk_bot_connect (&self->bot, port, TRUE, take_line);
  sk_bot_send (&self->bot, "{'type':'hello','protocol':1,'name':'Ada'}");
  sk_bot_send (&self->bot, "{'type':'queue','game':'%s','mode':'%s'}", game->id, mode->id);
  for (int seat = 1; sk_game_is_real_time (game) && seat < mode->max_seats; seat++)
    sk_bot_send (&self->bot, "{'type':'table','do':'add-computer','level':'hard'}");
  return self;
}

static void
act (Player *self, gboolean is_new_second)
{
  if (sk_game_is_real_time (self->game))
    sk_bot_send (&self->bot, "{'type':'move','buttons':%d}",
                 g_random_int_range (0, SK_BUTTON_ALL + 1));
  else if (is_new_second && !self->is_over && self->round > self->fired_round)
    {
      self->fired_round = self->round;
      sk_bot_send (&self->bot, "{'type':'move','x':%d,'y':%d}", (self->round - 1) % 10,
                   (self->round - 1) / 10);
    }
}

/* Returns whether the goal is met. */
static gboolean
report (Player *self)
{
  gint64 total = 0;
  gint64 most = 0;

  for (guint i = 0; i < self->seconds->len; i++)
    {
      total += g_array_index (self->seconds, gint64, i);
      most = MAX (most, g_array_index (self->seconds, gint64, i));
    }
  printf ("%s/%s: %.1f kB a second over %u s, and %.1f in the busiest\n", self->game->id,
          self->mode->id, total / 1e3 / MAX (self->seconds->len, 1), self->seconds->len,
          most / 1e3);
  return most > 0 && most <= MOST_BYTES_PER_SECOND;
}

static void
player_free (gpointer data)
{
  Player *self = data;

  sk_bot_close (&self->bot);
  g_array_unref (self->seconds);
  g_free (self);
}

int
main (int argc, char **argv)
{
  int seconds = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 120;
  int presses_per_second = 1000 / MILLISECONDS_PER_PRESS;
  SkServerProcess server = sk_server_process_start_skirmish ();
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func (player_free);
  const SkMode *last_mode = NULL;
  gboolean is_met = TRUE;

  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    for (const SkMode *mode = (*game)->modes; mode < (*game)->modes + (*game)->n_modes; mode++)
      for (int i = 0; mode->is_new && i < (sk_game_is_real_time (*game) ? 1 : mode->max_seats); i++)
        g_ptr_array_add (players, start (server.port, *game, mode));
  for (int press = 0; press < seconds * presses_per_second; press++)
    {
      sk_bots_pass_time (MILLISECONDS_PER_PRESS);
      for (guint i = 0; i < players->len; i++)
        act (g_ptr_array_index (players, i), press % presses_per_second == 0);
    }
  for (guint i = 0; i < players->len; i++)
    {
      Player *player = g_ptr_array_index (players, i);

      if (player->mode != last_mode)
        is_met &= report (player);
      last_mode = player->mode;
    }
  return sk_server_process_stop (&server) && is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
