/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/party-archive.h"

#include "core/message.h"
#include "core/object.h"
#include "games/games.h"

static void
add_winner (GString *winners, const char *name)
{
  g_string_append_printf (winners, "%s%s", winners->len > 0 ? ", " : "", name);
}

/* @key tells it from others that began in the same second. */
static void
put (SkArchive *archive, SkArchiveEntry entry, gint64 began, const char *key, JsonObject *message)
{
  g_autofree char *name =
      g_strdup_printf ("%012" G_GINT64_FORMAT "-%s-%d", began, key, entry.player);
  g_autofree char *line = sk_json_to_string (message);

  entry.name = name;
  entry.message = line;
  sk_archive_put (archive, &entry);
}

static void
store_standings (SkArchive *archive, SkSession *session)
{
  SkStandingsModel *model = sk_session_get_standings (session);
  const SkStandings *standings = sk_standings_model_get (model);
  const SkStanding *own = sk_standings_model_find_own (model);
  g_autoptr (JsonObject) message = sk_event_standings (standings, 0);
  g_autoptr (GString) winners = g_string_new (NULL);

  for (guint i = 0; i < standings->players->len; i++)
    if (g_array_index (standings->players, SkStanding, i).place == 1)
      add_winner (winners, g_array_index (standings->players, SkStanding, i).name);
  put (archive,
       (SkArchiveEntry){ .time = sk_standings_get_last_time (standings),
                         .title = sk_client_get_host_name (sk_session_get_client (session)),
                         .winners = winners->str,
                         .n_players = (int) standings->players->len,
                         .place = own != NULL ? own->place : 0,
                         .player = sk_standings_model_get_own_id (model) },
       standings->began, standings->party, message);
}

typedef struct
{
  SkArchive *archive;
  /* It owns the model, and so outlasts the handler's calls. */
  SkSession *session;
} Follower;

static void
follower_free (gpointer data, GClosure *closure)
{
  g_object_unref (((Follower *) data)->archive);
  g_free (data);
}

static void
on_standings_changed (SkStandingsModel *model, const Follower *follower)
{
  if (sk_standings_model_get (model)->n_played > 0)
    store_standings (follower->archive, follower->session);
}

void
sk_party_archive_follow_standings (SkArchive *archive, SkSession *session)
{
  Follower *follower = g_new (Follower, 1);

  *follower = (Follower){ g_object_ref (archive), session };
  g_signal_connect_data (sk_session_get_standings (session), "changed",
                         G_CALLBACK (on_standings_changed), follower, follower_free, 0);
}

static void
store_cup (SkArchive *archive, SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  int own = sk_cup_model_get_own (model);
  gint64 now = g_get_real_time () / G_TIME_SPAN_SECOND;
  g_autofree char *key = g_strdup_printf ("cup%08x", g_random_int ());
  g_autoptr (JsonObject) message = sk_cup_write (cup);
  g_autoptr (GString) winners = g_string_new (NULL);

  for (int i = 0; i < cup->n_entrants; i++)
    if (cup->entrants[i].place == 1)
      add_winner (winners, cup->entrants[i].name);
  put (archive,
       (SkArchiveEntry){ .is_cup = TRUE,
                         .time = now,
                         .title = sk_cup_formats[cup->format].id,
                         .winners = winners->str,
                         .n_players = cup->n_entrants,
                         .place = own != SK_NOBODY ? cup->entrants[own].place : 0,
                         .player = own != SK_NOBODY ? cup->entrants[own].player : 0 },
       now, key, message);
}

/* Not a cup that was over when the player came, which would be stored again at every visit. */
static void
on_cup_stage_changed (SkArchive *archive, SkCupStage before, SkCupModel *model)
{
  if (sk_cup_model_get_cup (model)->stage == SK_CUP_OVER && before != SK_CUP_NONE)
    store_cup (archive, model);
}

void
sk_party_archive_follow_cups (SkArchive *archive, SkCupModel *model)
{
  sk_signal_follow (model, "stage-changed", on_cup_stage_changed, archive);
}

static JsonObject *
parse (const SkArchiveEntry *entry)
{
  return sk_message_parse (entry->message, strlen (entry->message), NULL);
}

SkStandingsModel *
sk_party_archive_open_standings (const SkArchiveEntry *entry)
{
  g_autoptr (JsonObject) message = parse (entry);
  SkStandingsModel *model = sk_standings_model_new ();

  sk_standings_model_update (model, message, entry->player);
  return model;
}

SkCup *
sk_party_archive_open_cup (const SkArchiveEntry *entry)
{
  g_autoptr (JsonObject) message = parse (entry);
  SkCup *cup = g_new0 (SkCup, 1);

  sk_cup_read (cup, sk_games, message);
  return cup;
}
