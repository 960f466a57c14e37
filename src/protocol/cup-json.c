/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#include "core/text.h"
#include "protocol/fields.h"

#include <glib/gi18n.h>

static const char *const stages[] = { "none", "gathering", "playing", "over" };
static const char *const states[] = {
  "waiting", "playing", "won", "drawn", "bye", "forfeit", "lot"
};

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

/* Entrants may have the first release, and come after the games are chosen. */
gboolean
sk_cup_takes_mode (const SkGame *game, const SkMode *mode)
{
  if (mode->is_new || game->think == NULL)
    return FALSE;
  if (game->keeps_scores)
    return mode->min_seats == 1 && sk_game_is_real_time (game);
  return mode->min_seats <= 2 && mode->max_seats >= 2;
}

static gboolean
read_game (SkSetup *setup, const SkGame *const *games, JsonObject *message, guint index,
           GError **error)
{
  const SkGame *named = sk_game_find (games, sk_json_get_string_at (message, "games", index), NULL);

  if (named != NULL)
    *setup = get_usual_setup (named);
  else if (!sk_setup_read (setup, games, sk_json_get_object_at (message, "games", index), error))
    return FALSE;
  return sk_cup_takes_mode (setup->game, setup->mode)
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game cannot be played in a cup."));
}

static gboolean
read_games (SkCup *self, const SkGame *const *games, JsonObject *message, GError **error)
{
  guint length = sk_json_get_length (message, "games");

  self->n_games = 0;
  for (int i = 0; !sk_json_has (message, "games") && games[i] != NULL; i++)
    if (sk_cup_takes_mode (games[i], &games[i]->modes[0]) && self->n_games < SK_CUP_MOST_GAMES)
      self->games[self->n_games++] = get_usual_setup (games[i]);
  for (guint i = 0; length <= SK_CUP_MOST_GAMES && i < length; i++)
    if (!read_game (&self->games[self->n_games++], games, message, i, error))
      return FALSE;
  return self->n_games > 0
         || sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("A cup takes from one to seven games."));
}

gboolean
sk_cup_read_rules (SkCup *self, const SkGame *const *games, JsonObject *message, GError **error)
{
  const char *format = sk_json_get_string (message, "format");

  if (g_strcmp0 (format, sk_cup_formats[SK_CUP_KNOCK_OUT].id) == 0)
    self->format = SK_CUP_KNOCK_OUT;
  else if (!sk_json_has (message, "format")
           || g_strcmp0 (format, sk_cup_formats[SK_CUP_LEAGUE].id) == 0)
    self->format = SK_CUP_LEAGUE;
  else
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("A cup is a league or a knock-out."));
  return read_games (self, games, message, error);
}

static JsonObject *
write_entrant (const SkEntrant *entrant)
{
  JsonObject *entry = json_object_new ();

  json_object_set_string_member (entry, "name", entrant->name);
  if (entrant->level == SK_LEVEL_HUMAN)
    json_object_set_int_member (entry, "player", entrant->player);
  else
    json_object_set_string_member (entry, "computer", sk_level_to_string (entrant->level));
  if (entrant->is_ready)
    json_object_set_boolean_member (entry, "ready", TRUE);
  if (entrant->has_left)
    json_object_set_boolean_member (entry, "left", TRUE);
  json_object_set_int_member (entry, "place", entrant->place);
  json_object_set_int_member (entry, "points", entrant->points);
  json_object_set_int_member (entry, "won", entrant->n_won);
  json_object_set_int_member (entry, "drawn", entrant->n_drawn);
  json_object_set_int_member (entry, "lost", entrant->n_lost);
  return entry;
}

/* Numbers that are @none travel as null, and a pair of them not at all. */
static void
write_pair (JsonObject *entry, const char *name, const int pair[2], int none)
{
  JsonArray *array = pair[0] != none || pair[1] != none ? sk_json_add_array (entry, name) : NULL;

  for (int side = 0; array != NULL && side < 2; side++)
    if (pair[side] != none)
      json_array_add_int_element (array, pair[side]);
    else
      json_array_add_null_element (array);
}

static JsonObject *
write_fixture (const SkFixture *fixture, int round)
{
  JsonObject *entry = json_object_new ();

  json_object_set_int_member (entry, "round", round);
  write_pair (entry, "sides", fixture->sides, SK_NOBODY);
  json_object_set_int_member (entry, "game", fixture->game);
  json_object_set_string_member (entry, "state", states[fixture->state]);
  if (fixture->winner != SK_NOBODY)
    json_object_set_int_member (entry, "winner", fixture->winner);
  if (fixture->n_replays > 0)
    json_object_set_int_member (entry, "replays", fixture->n_replays);
  write_pair (entry, "scores", fixture->scores, SK_NOBODY);
  write_pair (entry, "matches", fixture->matches, 0);
  return entry;
}

static void
write_lists (const SkCup *self, JsonObject *message)
{
  JsonArray *games = sk_json_add_array (message, "games");
  JsonArray *entrants = sk_json_add_array (message, "entrants");
  JsonArray *fixtures = sk_json_add_array (message, "fixtures");

  for (int i = 0; i < self->n_games; i++)
    {
      JsonObject *game = json_object_new ();

      sk_setup_write (&self->games[i], game);
      json_array_add_object_element (games, game);
    }
  for (int i = 0; i < self->n_entrants; i++)
    json_array_add_object_element (entrants, write_entrant (&self->entrants[i]));
  for (int round = 0; round <= self->round; round++)
    for (int i = 0; i < self->rounds[round].n_fixtures; i++)
      json_array_add_object_element (fixtures,
                                     write_fixture (&self->rounds[round].fixtures[i], round));
}

JsonObject *
sk_cup_write (const SkCup *self)
{
  JsonObject *message = sk_json_new_message ("cup");

  json_object_set_string_member (message, "stage", stages[self->stage]);
  if (self->stage == SK_CUP_NONE)
    return message;
  json_object_set_int_member (message, "id", self->id);
  json_object_set_string_member (message, "format", sk_cup_formats[self->format].id);
  json_object_set_int_member (message, "organiser", self->organiser);
  json_object_set_int_member (message, "rounds", self->n_rounds);
  json_object_set_int_member (message, "round", self->round);
  write_lists (self, message);
  return message;
}

static int
read_between (JsonObject *entry, const char *name, int least, int most)
{
  int number = sk_json_get_int (entry, name, least);

  return CLAMP (number, least, most);
}

static void
read_entrant (SkEntrant *entrant, JsonObject *entry)
{
  g_autofree char *name = sk_text_clean (sk_json_get_string (entry, "name"), SK_LONGEST_NAME);

  *entrant = (SkEntrant){
    .player = sk_json_get_int (entry, "player", 0),
    .level = sk_level_from_string (sk_json_get_string (entry, "computer")),
    .is_ready = sk_json_get_boolean (entry, "ready", FALSE),
    .has_left = sk_json_get_boolean (entry, "left", FALSE),
    .place = read_between (entry, "place", 1, SK_CUP_MOST_ENTRANTS),
    .points = read_between (entry, "points", 0, 999),
    .n_won = read_between (entry, "won", 0, SK_CUP_MOST_ROUNDS),
    .n_drawn = read_between (entry, "drawn", 0, SK_CUP_MOST_ROUNDS),
    .n_lost = read_between (entry, "lost", 0, SK_CUP_MOST_ROUNDS),
  };
  g_strlcpy (entrant->name, name, sizeof entrant->name);
}

static void
read_fixture (SkCup *self, JsonObject *entry)
{
  SkRound *round = &self->rounds[read_between (entry, "round", 0, self->round)];
  SkFixture fixture = {
    .game = read_between (entry, "game", 0, self->n_games - 1),
    .state = sk_event_read_word (entry, "state", states, G_N_ELEMENTS (states)),
    .winner = read_between (entry, "winner", SK_NOBODY, 1),
    .n_replays = read_between (entry, "replays", 0, 99),
  };

  for (int side = 0; side < 2; side++)
    {
      int entrant = sk_json_get_int_at (entry, "sides", side, SK_NOBODY);

      fixture.sides[side] = entrant >= 0 && entrant < self->n_entrants ? entrant : SK_NOBODY;
      fixture.scores[side] = sk_json_get_int_at (entry, "scores", side, SK_NOBODY);
      fixture.matches[side] = sk_json_get_int_at (entry, "matches", side, 0);
      if (fixture.sides[side] == SK_NOBODY)
        fixture.state = SK_FIXTURE_BYE;
    }
  if (round->n_fixtures < SK_CUP_MOST_FIXTURES)
    round->fixtures[round->n_fixtures++] = fixture;
}

void
sk_cup_read (SkCup *self, const SkGame *const *games, JsonObject *message)
{
  memset (self, 0, sizeof *self);
  self->stage = sk_event_read_word (message, "stage", stages, G_N_ELEMENTS (stages));
  if (self->stage == SK_CUP_NONE || !sk_cup_read_rules (self, games, message, NULL))
    {
      memset (self, 0, sizeof *self);
      return;
    }
  self->id = sk_json_get_int (message, "id", 0);
  self->organiser = sk_json_get_int (message, "organiser", 0);
  self->n_rounds = read_between (message, "rounds", 0, SK_CUP_MOST_ROUNDS);
  self->round = read_between (message, "round", 0, MAX (self->n_rounds - 1, 0));
  self->n_entrants = (int) MIN (sk_json_get_length (message, "entrants"), SK_CUP_MOST_ENTRANTS);
  for (int i = 0; i < self->n_entrants; i++)
    read_entrant (&self->entrants[i], sk_json_get_object_at (message, "entrants", i));
  for (guint i = 0; i < sk_json_get_length (message, "fixtures"); i++)
    read_fixture (self, sk_json_get_object_at (message, "fixtures", i));
}
