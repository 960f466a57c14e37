/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/estimate.h"

/* All in seconds. */
#define BETWEEN_ROUNDS 45
#define DUEL 90
#define ANY_OTHER 180

/* For the modes that have no time limit. A round lasts as long as its slowest match. */
static const struct
{
  const char *game;
  const char *mode;
  int seconds;
} lengths[] = {
  { "asteroids", "storm", 270 },      { "battleship", "10x10", 420 },
  { "battleship", "12x12", 570 },     { "battleship", "15x15", 840 },
  { "battleship", "armada", 330 },    { "battleship", "salvo", 300 },
  { "tank-wars", "competitive", 60 }, { "tank-wars", "last-tank", 210 },
  { "tic-tac-toe", "classic", 30 },   { "tic-tac-toe", "ultimate", 330 },
};

static int
estimate_seconds (const SkSetup *setup)
{
  const SkMode *mode = setup->mode;

  for (int i = 0; i < mode->n_options; i++)
    if (g_str_equal (mode->options[i].id, "time"))
      return (int) g_ascii_strtoll (mode->options[i].choices[setup->choices[i]].id, NULL, 10);
  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    if (g_str_equal (lengths[i].game, setup->game->id) && g_str_equal (lengths[i].mode, mode->id))
      return lengths[i].seconds;
  return setup->game->keeps_scores && !mode->is_new ? DUEL : ANY_OTHER;
}

int
sk_cup_estimate_minutes (const SkSetup *games, int n_games, int first, int end)
{
  int seconds = 0;
  int minutes;

  for (int round = first; round < end; round++)
    seconds += estimate_seconds (&games[round % n_games]) + BETWEEN_ROUNDS;
  minutes = (seconds + 59) / 60;
  /* A longer one cannot be told to the minute. */
  return minutes > 15 ? (minutes + 2) / 5 * 5 : minutes;
}
