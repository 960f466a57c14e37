/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/summary.h"

#include "host/cup/cup-runner.h"
#include "host/journal/file.h"
#include "host/lobby/chat.h"
#include "host/lobby/parts.h"
#include "host/lobby/phones.h"

#define MOST_NAMES 8
#define MOST_SLOTS 1000

static int
compare_players (gconstpointer a, gconstpointer b)
{
  return ((const SkPlayer *) a)->id - ((const SkPlayer *) b)->id;
}

/* The guest book has only digests, and the window that is started again has nothing. */
static void
save_own_player (JsonObject *saved, JsonArray *own, const SkPlayer *player)
{
  JsonObject *person = json_object_new ();

  json_object_set_int_member (person, "id", player->id);
  json_object_set_string_member (person, "name", player->name);
  json_object_set_string_member (person, "token", player->token);
  json_array_add_object_element (own, person);
}

/* Returns the running match of someone at the hosting window, or NULL. */
static const SkMatch *
save_players (JsonObject *saved, SkLobby *lobby)
{
  const SkMatch *match = NULL;
  g_autoptr (GList) players =
      g_list_sort (g_hash_table_get_values (lobby->players), compare_players);
  JsonArray *guests = sk_json_add_array (saved, "guests");
  JsonArray *own = sk_json_add_array (saved, "own");

  for (const GList *item = players; item != NULL; item = item->next)
    {
      const SkPlayer *player = item->data;

      if (player->is_screen)
        continue;
      if (sk_player_is_local (player))
        save_own_player (saved, own, player);
      else if (json_array_get_length (guests) < MOST_NAMES)
        json_array_add_string_element (guests, player->name);
      if (sk_player_is_local (player) && sk_match_is_played_by (player))
        match = player->match;
    }
  return match;
}

static void
save_match (JsonObject *saved, const SkMatch *match)
{
  sk_setup_write (&match->setup, saved);
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    if (match->setup.levels[seat] != SK_LEVEL_HUMAN)
      json_object_set_string_member (saved, "computer",
                                     sk_level_to_string (match->setup.levels[seat]));
}

static void
save_settings (JsonObject *saved, SkLobby *lobby)
{
  const SkHostOptions *options = &lobby->options;

  /* A server has its password from a file at each start. */
  if (!options->needs_journal)
    json_object_set_string_member (saved, "password", options->password);
  json_object_set_int_member (saved, "turn_time", options->turn_time);
  json_object_set_boolean_member (saved, "reserves_cups", options->reserves_cups);
  json_object_set_boolean_member (saved, "chat", sk_chat_is_allowed (lobby->chat));
  json_object_set_boolean_member (saved, "phones", sk_phones_are_invited (lobby->phones));
}

static JsonObject *
save (gpointer data, SkSaveScope scope)
{
  SkSummaryPart *self = data;
  const SkCup *cup = sk_cup_runner_get_cup (self->lobby->cup_runner);
  gboolean has_cup = cup->stage == SK_CUP_PLAYING;
  const SkMatch *match;
  JsonObject *saved;

  if (scope == SK_SAVE_PUBLIC)
    return NULL;
  saved = json_object_new ();
  match = save_players (saved, self->lobby);
  if (match != NULL)
    save_match (saved, match);
  save_settings (saved, self->lobby);
  self->can_go_on =
      self->has_had_guests || has_cup
      || (match != NULL && match->has_had_move && !sk_game_is_real_time (match->setup.game));
  json_object_set_int_member (saved, "port", self->venue.port);
  json_object_set_int_member (saved, "slot", self->venue.slot);
  json_object_set_boolean_member (saved, "had_guests", self->has_had_guests);
  json_object_set_boolean_member (saved, "stopped", self->was_stopped);
  json_object_set_boolean_member (saved, "cup", has_cup);
  json_object_set_int_member (saved, "round", cup->round + 1);
  json_object_set_int_member (saved, "rounds", cup->n_rounds);
  json_object_set_boolean_member (saved, "can_go_on", self->can_go_on);
  return saved;
}

static guint16
read_port (JsonObject *saved)
{
  int port = sk_json_get_int (saved, "port", 0);

  return port > 0 && port <= G_MAXUINT16 ? port : 0;
}

static gboolean
restore (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  SkSummaryPart *self = data;
  int slot = sk_json_get_int (saved, "slot", 0);

  if (scope == SK_SAVE_PUBLIC)
    return TRUE;
  self->venue = (SkVenue){ read_port (saved), slot < MOST_SLOTS ? slot : 0 };
  self->has_had_guests |= sk_json_get_boolean (saved, "had_guests", FALSE);
  for (guint i = 0; i < sk_json_get_length (saved, "own"); i++)
    {
      JsonObject *person = sk_json_get_object_at (saved, "own", i);
      SkPlayer *player = sk_lobby_find_player (self->lobby, sk_json_get_int (person, "id", 0));

      if (player != NULL && player->token == NULL)
        player->token = g_strdup (sk_json_get_string (person, "token"));
    }
  return TRUE;
}

void
sk_summary_part_attach (SkSummaryPart *self, SkLobby *lobby)
{
  static const SkPart part = { "summary", SK_RESTORE_LAST, save, restore };

  self->lobby = lobby;
  sk_lobby_add_part (lobby, &part, self);
}

static void
read_people (SkJournalSummary *self, JsonObject *saved)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) tokens = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) guests = g_strv_builder_new ();

  for (guint i = 0; i < MIN (sk_json_get_length (saved, "own"), SK_MAX_SEATS); i++)
    {
      JsonObject *person = sk_json_get_object_at (saved, "own", i);
      g_autofree char *name = sk_name_clean (sk_json_get_string (person, "name"), NULL);
      const char *token = sk_json_get_string (person, "token");

      if (name == NULL || token == NULL)
        continue;
      g_strv_builder_add (names, name);
      g_strv_builder_add (tokens, token);
    }
  for (guint i = 0; i < MIN (sk_json_get_length (saved, "guests"), MOST_NAMES); i++)
    {
      g_autofree char *name = sk_name_clean (sk_json_get_string_at (saved, "guests", i), NULL);

      if (name != NULL)
        g_strv_builder_add (guests, name);
    }
  self->own_names = g_strv_builder_end (names);
  self->own_tokens = g_strv_builder_end (tokens);
  self->guests = g_strv_builder_end (guests);
}

SkJournalSummary *
sk_journal_summary_read (const char *path, const SkGame *const *games)
{
  g_autoptr (SkEntries) entries = sk_entries_new ();
  g_autoptr (JsonObject) party = NULL;
  SkJournalHealth health;
  SkJournalSummary *self;
  JsonObject *saved;

  if (!sk_journal_file_peek (path, entries, &health))
    return NULL;

  party = sk_entries_parse (entries, SK_PARTY_KEY);
  saved = sk_json_get_object (party, "summary");
  self = g_new (SkJournalSummary, 1);
  *self = (SkJournalSummary){
    .health = health,
    .port = read_port (saved),
    .can_go_on = sk_json_get_boolean (saved, "can_go_on", FALSE),
    .computer = sk_level_from_string (sk_json_get_string (saved, "computer")),
    .was_stopped = sk_json_get_boolean (saved, "stopped", FALSE),
    .has_cup = sk_json_get_boolean (saved, "cup", FALSE),
    .round = sk_json_get_int (saved, "round", 1),
    .n_rounds = sk_json_get_int (saved, "rounds", 1),
    .password = g_strdup (sk_json_get_string (saved, "password")),
    .turn_time = MAX (sk_json_get_int (saved, "turn_time", 0), 0),
    .reserves_cups = sk_json_get_boolean (saved, "reserves_cups", FALSE),
    .allows_chat = sk_json_get_boolean (saved, "chat", TRUE),
    .invites_phones = sk_json_get_boolean (saved, "phones", FALSE),
  };
  if (!sk_setup_read (&self->setup, games, saved, NULL))
    self->setup = (SkSetup){ 0 };
  read_people (self, saved);
  return self;
}

void
sk_journal_summary_free (SkJournalSummary *self)
{
  g_strfreev (self->guests);
  g_strfreev (self->own_names);
  g_strfreev (self->own_tokens);
  g_free (self->password);
  g_free (self);
}
