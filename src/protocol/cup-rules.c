/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#include <glib/gi18n.h>

/* The first release reads no more. */
#define MOST_GAMES_FOR_TWO 7

gboolean
sk_cup_takes_mode (SkCupFormat format, const SkGame *game, const SkMode *mode)
{
  if (!sk_game_has_computer (game))
    return FALSE;
  if (format == SK_CUP_ALL_PLAY)
    return mode->is_new && mode->max_seats == SK_MAX_SEATS;
  if (mode->is_new)
    return mode->max_seats == 2 && !game->keeps_scores;
  if (game->keeps_scores)
    return mode->min_seats == 1 && sk_game_is_real_time (game);
  return mode->min_seats <= 2 && mode->max_seats >= 2;
}

/* A game that has a mode with a time limit is played in that, so that rounds end together. */
static SkSetup
get_usual_setup (const SkGame *game)
{
  SkSetup setup = sk_setup_new (game);

  for (const SkMode *mode = game->modes; mode < game->modes + game->n_modes; mode++)
    for (int i = 0; i < mode->n_options; i++)
      if (g_str_equal (mode->options[i].id, "time") && !mode->is_new)
        setup.mode = mode;
  return setup;
}

static const SkMode *
find_all_play_mode (const SkGame *game)
{
  for (const SkMode *mode = game->modes; mode < game->modes + game->n_modes; mode++)
    if (sk_cup_takes_mode (SK_CUP_ALL_PLAY, game, mode))
      return mode;
  return NULL;
}

/* For two, only what the first release has: entrants come after the games are chosen. */
int
sk_cup_list_usual_games (SkCupFormat format, const SkGame *const *games,
                         SkSetup setups[SK_CUP_MOST_GAMES])
{
  int count = 0;

  for (; *games != NULL && count < MOST_GAMES_FOR_TWO; games++)
    {
      const SkGame *game = *games;

      if (format == SK_CUP_ALL_PLAY && find_all_play_mode (game) != NULL)
        setups[count++] = sk_setup_new_for_mode (game, find_all_play_mode (game));
      else if (!game->modes[0].is_new && sk_cup_takes_mode (format, game, &game->modes[0]))
        setups[count++] = get_usual_setup (game);
    }
  return count;
}

static gboolean
read_game (SkCup *self, const SkGame *const *games, JsonObject *message, guint index,
           GError **error)
{
  const SkGame *named = sk_game_find (games, sk_json_get_string_at (message, "games", index), NULL);
  SkSetup *setup = &self->games[self->n_games++];

  if (named != NULL)
    *setup = get_usual_setup (named);
  else if (!sk_setup_read (setup, games, sk_json_get_object_at (message, "games", index), error))
    return FALSE;
  if (sk_cup_takes_mode (self->format, setup->game, setup->mode))
    return TRUE;
  if (self->format == SK_CUP_ALL_PLAY)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("An all-play cup takes only modes for up to eight players."));
  return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game cannot be played in a cup."));
}

static gboolean
read_games (SkCup *self, const SkGame *const *games, JsonObject *message, GError **error)
{
  gboolean is_all_play = self->format == SK_CUP_ALL_PLAY;
  guint most = is_all_play ? SK_CUP_MOST_GAMES : MOST_GAMES_FOR_TWO;
  guint length = sk_json_get_length (message, "games");

  self->n_games = 0;
  if (!sk_json_has (message, "games"))
    self->n_games = sk_cup_list_usual_games (self->format, games, self->games);
  for (guint i = 0; length <= most && i < length; i++)
    if (!read_game (self, games, message, i, error))
      return FALSE;
  if (self->n_games > 0)
    return TRUE;
  if (is_all_play)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("An all-play cup takes from one to eight games."));
  return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("A cup takes from one to seven games."));
}

gboolean
sk_cup_read_rules (SkCup *self, const SkGame *const *games, JsonObject *message, GError **error)
{
  for (SkCupFormat format = 0; format < SK_N_CUP_FORMATS; format++)
    if (!sk_json_has (message, "format")
        || sk_json_has_string (message, "format", sk_cup_formats[format].id))
      {
        self->format = format;
        return read_games (self, games, message, error);
      }
  return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                    N_ ("A cup is a league, a knock-out or an all-play cup."));
}

void
sk_cup_write_games (const SkSetup *games, int n_games, JsonObject *message)
{
  JsonArray *list = sk_json_add_array (message, "games");

  for (int i = 0; i < n_games; i++)
    {
      JsonObject *game = json_object_new ();

      sk_setup_write (&games[i], game);
      json_array_add_object_element (list, game);
    }
}
