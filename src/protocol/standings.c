/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/standings.h"

#include "protocol/fields.h"

static const char *const award_names[SK_N_AWARDS] = {
  [SK_AWARD_KILLS] = "kills",
  [SK_AWARD_AIM] = "aim",
  [SK_AWARD_STREAK] = "streak",
  [SK_AWARD_MATCHES] = "matches",
};

SkStandings *
sk_standings_new (void)
{
  SkStandings *self = g_new0 (SkStandings, 1);

  self->players = g_array_new (FALSE, FALSE, sizeof (SkStanding));
  self->results = g_array_new (FALSE, FALSE, sizeof (SkPartyResult));
  return self;
}

void
sk_standings_free (SkStandings *self)
{
  g_array_unref (self->players);
  g_array_unref (self->results);
  g_free (self);
}

void
sk_standings_clear (SkStandings *self)
{
  *self = (SkStandings){ .players = g_array_set_size (self->players, 0),
                         .results = g_array_set_size (self->results, 0) };
}

void
sk_standings_append_result (SkStandings *self, const SkPartyResult *result)
{
  if (self->results->len == SK_MOST_PARTY_RESULTS)
    g_array_remove_index (self->results, 0);
  g_array_append_vals (self->results, result, 1);
}

gint64
sk_standings_get_last_time (const SkStandings *self)
{
  guint count = self->results->len;

  return count > 0 ? g_array_index (self->results, SkPartyResult, count - 1).time : 0;
}

JsonObject *
sk_request_standings (void)
{
  return sk_json_new_message ("standings");
}

static JsonObject *
write_player (const SkStanding *player)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", player->name);
  json_object_set_int_member (object, "played", player->played);
  json_object_set_int_member (object, "won", player->won);
  json_object_set_int_member (object, "points", player->points);
  json_object_set_int_member (object, "place", player->place);
  json_object_set_int_member (object, "id", player->id);
  return object;
}

static JsonObject *
write_award (SkAwardKind kind, const SkAward *award)
{
  JsonObject *object = json_object_new ();
  JsonArray *names;

  json_object_set_string_member (object, "award", award_names[kind]);
  json_object_set_int_member (object, "value", award->value);
  names = sk_json_add_array (object, "names");
  for (int i = 0; i < award->n_names; i++)
    json_array_add_string_element (names, award->names[i]);
  return object;
}

static JsonObject *
write_seat (const SkPartySeat *seat)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", seat->name);
  json_object_set_int_member (object, "place", seat->place);
  if (seat->id != 0)
    json_object_set_int_member (object, "id", seat->id);
  return object;
}

static JsonObject *
write_result (const SkPartyResult *result)
{
  JsonObject *object = json_object_new ();
  JsonArray *seats;

  json_object_set_int_member (object, "number", result->number);
  json_object_set_int_member (object, "time", result->time);
  json_object_set_string_member (object, "game", result->game);
  json_object_set_string_member (object, "mode", result->mode);
  if (result->is_of_cup)
    json_object_set_boolean_member (object, "cup", TRUE);
  seats = sk_json_add_array (object, "players");
  for (int i = 0; i < result->n_seats; i++)
    json_array_add_object_element (seats, write_seat (&result->seats[i]));
  return object;
}

JsonObject *
sk_event_standings (const SkStandings *self, int n_known)
{
  JsonObject *message = sk_json_new_message ("standings");
  JsonArray *players = sk_json_add_array (message, "players");
  JsonArray *awards = sk_json_add_array (message, "awards");
  JsonArray *results = sk_json_add_array (message, "results");

  for (guint i = 0; i < self->players->len; i++)
    json_array_add_object_element (players,
                                   write_player (&g_array_index (self->players, SkStanding, i)));
  for (SkAwardKind kind = 0; kind < SK_N_AWARDS; kind++)
    if (self->awards[kind].n_names > 0)
      json_array_add_object_element (awards, write_award (kind, &self->awards[kind]));
  for (guint i = 0; i < self->results->len; i++)
    {
      const SkPartyResult *result = &g_array_index (self->results, SkPartyResult, i);

      if (result->number > n_known)
        json_array_add_object_element (results, write_result (result));
    }

  json_object_set_boolean_member (message, "whole", n_known == 0);
  json_object_set_int_member (message, "played", self->n_played);
  json_object_set_string_member (message, "party", self->party);
  json_object_set_int_member (message, "began", self->began);
  return message;
}

/* An id names files, so it keeps to characters that are harmless there. */
static void
read_id (JsonObject *object, const char *name, char *id, gsize size)
{
  const char *text = sk_json_get_string (object, name);

  g_strlcpy (id, text != NULL ? text : "", size);
  g_strcanon (id, G_CSET_a_2_z G_CSET_DIGITS, '-');
}

static SkStanding
read_player (JsonObject *object)
{
  SkStanding player = {
    .id = sk_event_read_count (object, "id"),
    .place = sk_event_read_count (object, "place"),
    .played = sk_event_read_count (object, "played"),
    .won = sk_event_read_count (object, "won"),
    .points = sk_event_read_count (object, "points"),
  };

  sk_event_copy_name (player.name, sk_json_get_string (object, "name"));
  return player;
}

static void
read_award (JsonObject *object, SkAward *awards)
{
  SkAward *award = &awards[sk_event_read_word (object, "award", award_names, SK_N_AWARDS)];

  if (!sk_json_has_string (object, "award", award_names[award - awards]))
    return;
  award->value = sk_event_read_count (object, "value");
  award->n_names = (int) MIN (sk_json_get_length (object, "names"), SK_MOST_AWARD_HOLDERS);
  for (int i = 0; i < award->n_names; i++)
    sk_event_copy_name (award->names[i], sk_json_get_string_at (object, "names", i));
}

static SkPartyResult
read_result (JsonObject *object)
{
  SkPartyResult result = {
    .number = sk_event_read_count (object, "number"),
    .time = sk_event_read_time (object, "time"),
    .is_of_cup = sk_json_get_boolean (object, "cup", FALSE),
    .n_seats = (int) MIN (sk_json_get_length (object, "players"), SK_MAX_SEATS),
  };

  read_id (object, "game", result.game, sizeof result.game);
  read_id (object, "mode", result.mode, sizeof result.mode);
  for (int i = 0; i < result.n_seats; i++)
    {
      JsonObject *seat = sk_json_get_object_at (object, "players", i);

      result.seats[i].id = sk_event_read_count (seat, "id");
      result.seats[i].place = sk_event_read_count (seat, "place");
      sk_event_copy_name (result.seats[i].name, sk_json_get_string (seat, "name"));
    }
  return result;
}

void
sk_event_read_standings (JsonObject *message, SkStandings *self)
{
  guint n_players = MIN (sk_json_get_length (message, "players"), SK_MOST_STANDINGS);
  guint n_results = MIN (sk_json_get_length (message, "results"), SK_MOST_PARTY_RESULTS);

  read_id (message, "party", self->party, sizeof self->party);
  self->began = sk_event_read_time (message, "began");
  self->n_played = sk_event_read_count (message, "played");

  g_array_set_size (self->players, n_players);
  for (guint i = 0; i < n_players; i++)
    g_array_index (self->players, SkStanding, i) =
        read_player (sk_json_get_object_at (message, "players", i));

  memset (self->awards, 0, sizeof self->awards);
  for (guint i = 0; i < sk_json_get_length (message, "awards"); i++)
    read_award (sk_json_get_object_at (message, "awards", i), self->awards);

  if (sk_json_get_boolean (message, "whole", TRUE))
    g_array_set_size (self->results, 0);
  for (guint i = 0; i < n_results; i++)
    {
      SkPartyResult result = read_result (sk_json_get_object_at (message, "results", i));

      sk_standings_append_result (self, &result);
    }
}
