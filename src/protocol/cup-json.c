/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/cup.h"

#include "core/text.h"
#include "protocol/fields.h"

static const char *const stages[] = { "none", "gathering", "playing", "over" };
static const char *const states[] = { "waiting", "playing", "won",    "drawn",     "bye",
                                      "forfeit", "lot",     "ranked", "called-off" };
static const char *const tiebreaks[] = { "none",          "fewer-matches", "head-to-head",
                                         "rivals-points", "wins",          "last-round" };

/* These two leave out what is FALSE or 0. */
static void
write_flag (JsonObject *entry, const char *name, gboolean value)
{
  if (value)
    json_object_set_boolean_member (entry, name, TRUE);
}

static void
write_count (JsonObject *entry, const char *name, int value)
{
  if (value != 0)
    json_object_set_int_member (entry, name, value);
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
  write_flag (entry, "ready", entrant->is_ready);
  write_flag (entry, "left", entrant->has_left);
  write_flag (entry, "sits_out", entrant->sits_out);
  write_flag (entry, "away", entrant->is_away);
  if (entrant->stand_in != SK_LEVEL_HUMAN)
    json_object_set_string_member (entry, "stand_in", sk_level_to_string (entrant->stand_in));
  write_count (entry, "first_round", entrant->first_round);
  write_count (entry, "missed", entrant->n_missed);
  if (entrant->tiebreak != SK_TIEBREAK_NONE)
    json_object_set_string_member (entry, "tiebreak", tiebreaks[entrant->tiebreak]);
  json_object_set_int_member (entry, "place", entrant->place);
  json_object_set_int_member (entry, "points", entrant->points);
  json_object_set_int_member (entry, "won", entrant->n_won);
  json_object_set_int_member (entry, "drawn", entrant->n_drawn);
  json_object_set_int_member (entry, "lost", entrant->n_lost);
  return entry;
}

/* Numbers that are @none travel as null, and a list of nothing else not at all. */
static void
write_sides (JsonObject *entry, const char *name, const int *numbers, int count, int none)
{
  gboolean has_any = FALSE;
  JsonArray *array;

  for (int side = 0; side < count; side++)
    has_any |= numbers[side] != none;
  if (!has_any)
    return;
  array = sk_json_add_array (entry, name);
  for (int side = 0; side < count; side++)
    if (numbers[side] != none)
      json_array_add_int_element (array, numbers[side]);
    else
      json_array_add_null_element (array);
}

static JsonObject *
write_fixture (const SkFixture *fixture, int round)
{
  JsonObject *entry = json_object_new ();

  json_object_set_int_member (entry, "round", round);
  write_sides (entry, "sides", fixture->sides, fixture->n_sides, SK_NOBODY);
  json_object_set_int_member (entry, "game", fixture->game);
  json_object_set_string_member (entry, "state", states[fixture->state]);
  if (fixture->winner != SK_NOBODY)
    json_object_set_int_member (entry, "winner", fixture->winner);
  write_count (entry, "replays", fixture->n_replays);
  write_sides (entry, "scores", fixture->scores, 2, SK_NOBODY);
  write_sides (entry, "places", fixture->places, fixture->n_sides, 0);
  write_sides (entry, "points", fixture->points, fixture->n_sides, 0);
  write_sides (entry, "matches", fixture->matches, fixture->n_sides, 0);
  return entry;
}

static void
write_lists (const SkCup *self, JsonObject *message)
{
  JsonArray *entrants = sk_json_add_array (message, "entrants");
  JsonArray *fixtures = sk_json_add_array (message, "fixtures");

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

  json_object_set_int_member (message, "version", SK_CUP_VERSION);
  json_object_set_string_member (message, "stage", stages[self->stage]);
  if (self->stage == SK_CUP_NONE)
    return message;
  json_object_set_int_member (message, "id", self->id);
  json_object_set_string_member (message, "format", sk_cup_formats[self->format].id);
  json_object_set_int_member (message, "organiser", self->organiser);
  json_object_set_int_member (message, "rounds", self->n_rounds);
  json_object_set_int_member (message, "round", self->round);
  write_count (message, "planned_rounds", self->n_planned_rounds);
  write_count (message, "opener", self->opener);
  write_flag (message, "paused", self->is_paused);
  sk_cup_write_games (self->games, self->n_games, message);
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
    .sits_out = sk_json_get_boolean (entry, "sits_out", FALSE),
    .is_away = sk_json_get_boolean (entry, "away", FALSE),
    .stand_in = sk_level_from_string (sk_json_get_string (entry, "stand_in")),
    .first_round = read_between (entry, "first_round", 0, SK_CUP_MOST_ROUNDS),
    .n_missed = read_between (entry, "missed", 0, SK_CUP_MOST_ROUNDS),
    .tiebreak = sk_event_read_word (entry, "tiebreak", tiebreaks, G_N_ELEMENTS (tiebreaks)),
    .place = read_between (entry, "place", 1, SK_CUP_MOST_ENTRANTS),
    .points = read_between (entry, "points", 0, 999),
    .n_won = read_between (entry, "won", 0, SK_CUP_MOST_ROUNDS),
    .n_drawn = read_between (entry, "drawn", 0, SK_CUP_MOST_ROUNDS),
    .n_lost = read_between (entry, "lost", 0, SK_CUP_MOST_ROUNDS),
  };
  g_strlcpy (entrant->name, name, sizeof entrant->name);
}

static int
read_side (const SkCup *self, JsonObject *entry, int side)
{
  int entrant = sk_json_get_int_at (entry, "sides", side, SK_NOBODY);

  return entrant >= 0 && entrant < self->n_entrants ? entrant : SK_NOBODY;
}

static void
read_pair (const SkCup *self, SkFixture *fixture, JsonObject *entry)
{
  fixture->n_sides = 2;
  fixture->winner = read_between (entry, "winner", SK_NOBODY, 1);
  fixture->n_replays = read_between (entry, "replays", 0, 99);
  for (int side = 0; side < 2; side++)
    {
      fixture->sides[side] = read_side (self, entry, side);
      fixture->scores[side] = sk_json_get_int_at (entry, "scores", side, SK_NOBODY);
      if (fixture->sides[side] == SK_NOBODY)
        fixture->state = SK_FIXTURE_BYE;
    }
}

static void
read_heat (const SkCup *self, SkFixture *heat, JsonObject *entry)
{
  for (int side = 0; side < SK_MAX_SEATS && read_side (self, entry, side) != SK_NOBODY; side++)
    {
      int place = sk_json_get_int_at (entry, "places", side, 0);
      int points = sk_json_get_int_at (entry, "points", side, 0);

      heat->sides[heat->n_sides++] = read_side (self, entry, side);
      heat->places[side] = CLAMP (place, heat->state == SK_FIXTURE_RANKED ? 1 : 0, SK_MAX_SEATS);
      heat->points[side] = CLAMP (points, 0, sk_heat_points[0]);
    }
  if (heat->n_sides == 0 || (sk_fixture_is_settled (heat) && heat->state != SK_FIXTURE_RANKED))
    heat->state = SK_FIXTURE_CALLED_OFF;
}

static void
read_fixture (SkCup *self, JsonObject *entry)
{
  SkRound *round = &self->rounds[read_between (entry, "round", 0, self->round)];
  SkFixture fixture = sk_fixture_new (read_between (entry, "game", 0, self->n_games - 1));

  fixture.state = sk_event_read_word (entry, "state", states, G_N_ELEMENTS (states));
  if (self->format == SK_CUP_ALL_PLAY)
    read_heat (self, &fixture, entry);
  else
    read_pair (self, &fixture, entry);
  for (int side = 0; side < fixture.n_sides; side++)
    fixture.matches[side] = sk_json_get_int_at (entry, "matches", side, 0);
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
  self->opener = sk_json_get_int (message, "opener", 0);
  self->is_paused = sk_json_get_boolean (message, "paused", FALSE);
  self->n_planned_rounds = read_between (message, "planned_rounds", 0, SK_CUP_MOST_ROUNDS);
  self->n_rounds = read_between (message, "rounds", 0, SK_CUP_MOST_ROUNDS);
  self->round = read_between (message, "round", 0, MAX (self->n_rounds - 1, 0));
  self->n_entrants = (int) MIN (sk_json_get_length (message, "entrants"), SK_CUP_MOST_ENTRANTS);
  for (int i = 0; i < self->n_entrants; i++)
    read_entrant (&self->entrants[i], sk_json_get_object_at (message, "entrants", i));
  for (guint i = 0; i < sk_json_get_length (message, "fixtures"); i++)
    read_fixture (self, sk_json_get_object_at (message, "fixtures", i));
}

static gboolean
is_entrant_sound (const SkCup *self, int index)
{
  const SkEntrant *entrant = &self->entrants[index];

  if (entrant->level != SK_LEVEL_HUMAN)
    return entrant->player == 0;
  return entrant->player > 0 && sk_cup_find_player (self, entrant->player) == index;
}

static gboolean
is_round_sound (const SkCup *self, int index)
{
  const SkRound *round = &self->rounds[index];

  if (self->stage == SK_CUP_GATHERING)
    return round->n_fixtures == 0;
  for (const SkFixture *fixture = round->fixtures; fixture < round->fixtures + round->n_fixtures;
       fixture++)
    for (int side = 0; side < fixture->n_sides; side++)
      if (fixture->sides[side] != SK_NOBODY
          && (sk_cup_find_fixture (self, index, fixture->sides[side]) != fixture
              || sk_fixture_find_side (fixture, fixture->sides[side]) != side))
        return FALSE;
  return self->format != SK_CUP_KNOCK_OUT || round->n_fixtures == 1 << (self->n_rounds - 1 - index);
}

gboolean
sk_cup_is_sound (const SkCup *self)
{
  gboolean is_sound = self->stage == SK_CUP_GATHERING ? self->round == 0
                                                      : self->n_entrants >= 2 && self->n_rounds > 0;

  for (int i = 0; is_sound && i < self->n_entrants; i++)
    is_sound = is_entrant_sound (self, i);
  for (int round = 0; is_sound && round <= self->round; round++)
    is_sound = is_round_sound (self, round);
  return is_sound && self->id > 0;
}
