/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/table/saved-tables.h"

#include "host/lobby/pairing.h"
#include "host/lobby/parts.h"
#include "host/table/table.h"
#include "protocol/fields.h"

/* What is 0 is left out, because a large lobby has a thousand tables. */
static void
set_count (JsonObject *saved, const char *name, int count)
{
  if (count != 0)
    json_object_set_int_member (saved, name, count);
}

static JsonObject *
save_member (const SkMember *member)
{
  JsonObject *saved = json_object_new ();

  set_count (saved, "player", member->player != NULL ? member->player->id : 0);
  set_count (saved, "level", member->level);
  set_count (saved, "team", member->team + 1);
  set_count (saved, "seat", member->match_seat + 1);
  set_count (saved, "particular", member->is_particular);
  set_count (saved, "ready", member->is_ready);
  set_count (saved, "wins", member->n_wins);
  set_count (saved, "points", member->points);
  return saved;
}

static JsonObject *
add_table (JsonArray *tables, const SkTable *table)
{
  JsonObject *saved = json_object_new ();

  set_count (saved, "id", table->id);
  set_count (saved, "opener", table->opener != NULL ? table->opener->id : 0);
  set_count (saved, "held", table->is_held);
  set_count (saved, "listed", !table->is_unlisted);
  set_count (saved, "matches", table->n_matches);
  json_array_add_object_element (tables, saved);
  return saved;
}

static void
save_lineup (JsonObject *saved, const SkLineup *lineup)
{
  JsonArray *members = sk_json_add_array (saved, "members");

  sk_setup_write (&lineup->setup, saved);
  for (int i = 0; i < lineup->n_members; i++)
    json_array_add_object_element (members, save_member (&lineup->members[i]));
}

static void
save_for_restart (JsonArray *tables, const SkTable *table)
{
  JsonObject *saved = add_table (tables, table);

  set_count (saved, "match", table->match != NULL ? table->match->id : 0);
  set_count (saved, "stopped", table->is_stopped);
  /* Otherwise all follows from the match. */
  if (table->stage != SK_TABLE_PLAYING || table->n_matches > 0)
    save_lineup (saved, &table->lineup);
}

/* A match stays behind, so its table is held, for the opener to start it afresh when the others
 * have come. The cup starts its own again. */
static void
save_for_move (JsonArray *tables, const SkTable *table)
{
  JsonObject *saved;

  if (table->stage == SK_TABLE_PLAYING ? table->match->cup != 0 : !sk_table_is_open (table))
    return;
  saved = add_table (tables, table);
  set_count (saved, "held", table->stage == SK_TABLE_PLAYING);
  set_count (saved, "interrupted", table->stage == SK_TABLE_PLAYING && !table->is_held);
  save_lineup (saved, &table->lineup);
}

static JsonObject *
save (gpointer data, SkSaveScope scope)
{
  const SkLobby *lobby = data;
  JsonObject *saved = json_object_new ();
  JsonArray *tables = sk_json_add_array (saved, "tables");

  set_count (saved, "last", lobby->last_table_id);
  for (const GList *item = lobby->tables.head; item != NULL; item = item->next)
    if (scope == SK_SAVE_PUBLIC)
      save_for_move (tables, item->data);
    else
      save_for_restart (tables, item->data);
  return saved;
}

/* Restoring */

static int
get_count (JsonObject *saved, const char *name, int highest)
{
  int count = sk_json_get_int (saved, name, 0);

  return CLAMP (count, 0, highest);
}

static SkMember
read_member (SkLobby *lobby, JsonObject *saved)
{
  SkPlayer *player = sk_lobby_find_player (lobby, get_count (saved, "player", G_MAXINT));

  return (SkMember){
    .player = player,
    .level = player != NULL ? SK_LEVEL_HUMAN : get_count (saved, "level", SK_LEVEL_HARD),
    .team = get_count (saved, "team", SK_MAX_TEAMS) - 1,
    .match_seat = get_count (saved, "seat", SK_MAX_SEATS) - 1,
    .is_particular = get_count (saved, "particular", TRUE),
    .is_ready = player != NULL && get_count (saved, "ready", TRUE),
    .n_wins = sk_event_read_count (saved, "wins"),
    .points = sk_event_read_count (saved, "points"),
  };
}

/* The one that the restored, running @match was given, with the tally of @saved. */
static SkTable *
find_playing (SkLobby *lobby, const SkMatch *match, JsonObject *saved)
{
  SkTable *table = NULL;

  for (int seat = 0; seat < match->setup.n_seats && table == NULL; seat++)
    table = match->seats[seat].player != NULL ? match->seats[seat].player->table : NULL;
  for (guint i = 0; table != NULL && i < sk_json_get_length (saved, "members"); i++)
    {
      SkMember member = read_member (lobby, sk_json_get_object_at (saved, "members", i));
      int index = sk_lineup_find_match_seat (&table->lineup, member.match_seat);

      if (index == SK_NO_SEAT || table->lineup.members[index].player != member.player)
        continue;
      table->lineup.members[index].n_wins = member.n_wins;
      table->lineup.members[index].points = member.points;
    }
  return table;
}

static gboolean
can_sit (const SkLineup *lineup, const SkMember *member)
{
  if (member->player == NULL)
    return member->level != SK_LEVEL_HUMAN && sk_game_has_computer (lineup->setup.game);
  return member->player->table == NULL && !sk_match_is_played_by (member->player)
         && sk_lineup_find_player (lineup, member->player) == SK_NO_SEAT;
}

/* Nobody waits at a table that is not held, once its @match is over. */
static void
read_members (SkLineup *lineup, SkLobby *lobby, JsonObject *saved, const SkMatch *match)
{
  gboolean is_for_players_only = sk_json_has (saved, "match") && !sk_json_has (saved, "held");

  for (guint i = 0; i < sk_json_get_length (saved, "members"); i++)
    {
      SkMember member = read_member (lobby, sk_json_get_object_at (saved, "members", i));
      gboolean is_elsewhere =
          member.player != NULL && (match == NULL || member.player->match != match);

      if (match == NULL || member.match_seat >= match->setup.n_seats)
        member.match_seat = SK_NO_SEAT;
      member.is_ready &= match != NULL;
      if (lineup->n_members < lineup->setup.mode->max_seats && can_sit (lineup, &member)
          && !(is_elsewhere && is_for_players_only))
        lineup->members[lineup->n_members++] = member;
    }
}

/* A table that starts by itself waits for nobody who is away, so each is queued on coming back. */
static void
queue_people (SkLobby *lobby, const SkLineup *lineup)
{
  SkMatchPlan plan = sk_lobby_plan_match (lobby, &lineup->setup);

  for (const SkMember *member = lineup->members; member < lineup->members + lineup->n_members;
       member++)
    if (member->player != NULL)
      sk_pairing_queue (lobby->pairing, member->player, &plan, member->is_particular, NULL);
}

static SkTable *
open_again (SkLobby *lobby, SkMatch *match, JsonObject *saved)
{
  SkLineup lineup = { 0 };

  if (!sk_setup_read (&lineup.setup, lobby->games, saved, NULL))
    return NULL;
  read_members (&lineup, lobby, saved, match);
  /* Someone whose only rival was the old host has no match to start afresh. */
  if (sk_lineup_count_people (&lineup) == 0
      || (lineup.n_members == 1 && sk_json_has (saved, "interrupted")))
    return NULL;
  if (match != NULL || sk_json_has (saved, "held"))
    return sk_table_open_again (lobby, &lineup, match);
  queue_people (lobby, &lineup);
  return NULL;
}

static void
restore_table (SkLobby *lobby, JsonObject *saved, int last_id)
{
  SkMatch *match =
      g_hash_table_lookup (lobby->matches, GINT_TO_POINTER (get_count (saved, "match", G_MAXINT)));
  SkPlayer *opener = sk_lobby_find_player (lobby, get_count (saved, "opener", G_MAXINT));
  SkTable *table = match != NULL && !match->has_ended ? find_playing (lobby, match, saved)
                                                      : open_again (lobby, match, saved);
  int id = get_count (saved, "id", last_id);

  if (table == NULL)
    return;
  if (id != 0 && sk_table_find (lobby, id) == NULL)
    table->id = id;
  if (opener != NULL && opener->table == table)
    table->opener = opener;
  table->is_held = sk_json_has (saved, "held");
  table->is_unlisted = !sk_json_has (saved, "listed");
  table->is_stopped = sk_json_has (saved, "stopped");
  table->n_matches = sk_event_read_count (saved, "matches");
  sk_table_update (table);
}

static gboolean
restore (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  SkLobby *lobby = data;
  int last_id = sk_event_read_count (saved, "last");

  /* Each running match has just been given a table, whose id must not be one that is to return. */
  lobby->last_table_id = last_id;
  for (const GList *item = lobby->tables.head; item != NULL; item = item->next)
    ((SkTable *) item->data)->id = ++lobby->last_table_id;
  for (guint i = 0; i < sk_json_get_length (saved, "tables"); i++)
    restore_table (lobby, sk_json_get_object_at (saved, "tables", i), last_id);
  return TRUE;
}

void
sk_saved_tables_attach (SkLobby *lobby)
{
  static const SkPart part = { "tables", SK_RESTORE_LAST, save, restore };

  sk_lobby_add_part (lobby, &part, lobby);
}
