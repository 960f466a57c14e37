/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A host that goes on from its journal. A copy of the file is what a kill would have left. */

#include "games/games.h"
#include "host/journal/input-log.h"
#include "host/party.h"
#include "host/toy-games.h"
#include "protocol/cup.h"
#include "protocol/match.h"

#include <glib/gstdio.h>

#define AGAIN "{'type':'again'}"
#define HELLO "{'type':'hello','protocol':1,'name':'Zed'}"
#define PASS "{'type':'move','x':0,'y':0}"
#define WIN "{'type':'move','x':1}"

static char *
make_path (void)
{
  static int count;

  return g_strdup_printf ("%s/%d.journal", g_get_user_data_dir (), ++count);
}

static char *
read_file (const char *path)
{
  char *contents;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

static gboolean
file_has (const char *path, const char *text)
{
  g_autofree char *contents = read_file (path);

  return strstr (contents, text) != NULL;
}

static const char *
get_path (SkParty *party)
{
  return g_object_get_data (G_OBJECT (party->host), "journal");
}

/* A host whose journal holds the first @size bytes of @contents. */
static SkParty *
start_from (const char *contents, gssize size)
{
  char *path = make_path ();
  SkParty *party;

  g_assert_true (g_file_set_contents_full (path, contents, size, 0, 0644, NULL));
  party = sk_party_new ((SkHostOptions){ .journal = path, .needs_journal = TRUE });
  g_object_set_data_full (G_OBJECT (party->host), "journal", path, g_free);
  return party;
}

/* What the journal holds once all that has happened is in it. A host waits for its disk only so
 * long, and the machine may be busy. */
static char *
read_journal (SkGuest *guest)
{
  static int count;
  g_autofree char *name = g_strdup_printf ("Mark %d.", ++count);
  SkGuest *mark = sk_party_join (guest->party, name);

  sk_wait_until (file_has (get_path (guest->party), name));
  sk_guest_send (mark, "{'type':'quit'}");
  return read_file (get_path (guest->party));
}

static SkParty *
restart (SkGuest *guest)
{
  g_autofree char *contents = read_journal (guest);

  return start_from (contents, -1);
}

static SkGuest *
come_back (SkParty *party, const SkGuest *guest)
{
  return sk_guest_resume (&(SkGuest){ .party = party, .token = guest->token, .id = guest->id }, "");
}

static JsonObject *
play (SkGuest *guest, const char *move, const char *view)
{
  sk_guest_catch_up (guest);
  sk_guest_send (guest, "%s", move);
  return sk_guest_skip_to (guest, "%s", view);
}

static void
assert_standing (SkGuest *guest, int n_played, int n_won)
{
  JsonObject *standings = play (guest, "{'type':'standings'}", "{'type':'standings'}");
  JsonObject *first = sk_json_get_object_at (standings, "players", 0);

  g_assert_cmpint (sk_json_get_int (first, "played", 0), ==, n_played);
  g_assert_cmpint (sk_json_get_int (first, "won", 0), ==, n_won);
}

static void
test_board_game (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  g_autoptr (SkParty) third = NULL;
  g_autoptr (JsonObject) seen = NULL;
  SkGuest *ada = sk_party_join (first, "Ada");
  SkGuest *cy = sk_party_join (first, "Cy");

  sk_guest_send (ada, "{'type':'queue','game':'battleship','computer':'hard'}");
  sk_guest_skip_to (ada, "{'type':'match','id':1}");
  play (cy, "{'type':'watch','id':1}", "{'type':'match'}");
  play (ada, SK_FLEET, "{'phase':'playing','turn':0}");
  seen = json_object_ref (play (ada, "{'type':'move','x':3,'y':4,'serial':7}", "{'turn':0}"));

  second = restart (ada);
  ada = come_back (second, ada);
  sk_guest_expect (ada, "{'type':'match','id':1,'seat':0,'computers':[null,'hard']}");
  g_assert_true (json_object_equal (seen, sk_guest_expect (ada, "{'type':'view'}")));
  sk_guest_expect (come_back (second, cy), "{'type':'match','id':1,'seat':null}");
  sk_party_await_log (second, "The party goes on from");

  /* A client sends again whatever it has not had confirmed. */
  sk_guest_send (ada, "{'type':'move','x':3,'y':4,'serial':7}");
  json_object_unref (seen);
  seen = json_object_ref (play (ada, "{'type':'move','x':9,'y':9,'serial':8}", "{'turn':0}"));
  third = restart (ada);
  g_assert_true (
      json_object_equal (seen, sk_guest_skip_to (come_back (third, ada), "{'type':'view'}")));
}

static void
test_table_after_a_match (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  SkGuest *ada = sk_party_join_updated (first, "Ada", NULL);
  SkGuest *bo = sk_party_join_updated (first, "Bo", NULL);
  JsonObject *table;

  play (ada, "{'type':'table','do':'open','game':'duel'}", "{'type':'table'}");
  play (bo, "{'type':'queue','table':1}", "{'type':'table'}");
  play (ada, "{'type':'start'}", "{'turn':0}");
  play (ada, WIN, "{'stage':'finished'}");
  play (bo, AGAIN, "{'type':'table'}");

  second = restart (ada);
  come_back (second, bo);
  ada = come_back (second, ada);
  sk_guest_skip_to (ada, "{'type':'view','phase':'over','winner':0}");
  table = sk_guest_skip_to (ada, "{'type':'table','id':1,'stage':'finished','held':true}");
  g_assert_true (sk_party_fits (sk_json_get_object_at (table, "seats", 0), "{'wins':1}"));
  assert_standing (ada, 1, 1);
  play (ada, AGAIN, "{'type':'match','id':2}");
}

static void
test_waiting (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  SkGuest *ada = sk_party_join_updated (first, "Ada", NULL);
  SkGuest *bo = sk_party_join (first, "Bo");

  play (ada, "{'type':'table','do':'open','game':'drift','mode':'melee'}", "{'type':'table'}");
  play (ada, "{'type':'table','do':'add-computer','level':'hard'}", "{'type':'table'}");
  play (bo, "{'type':'queue','game':'duel'}", "{'type':'queued'}");

  second = restart (ada);
  ada = come_back (second, ada);
  sk_guest_skip_to (ada, "{'type':'table','id':1,'stage':'gathering'}");
  play (ada, "{'type':'start'}", "{'type':'match','computers':[null,'hard']}");
  sk_guest_skip_to (come_back (second, bo), "{'type':'queued','game':'duel'}");
}

static void
start_crowd (SkParty *party, const char *setup, SkGuest *guests[3])
{
  for (int i = 0; i < 3; i++)
    {
      g_autofree char *name = g_strdup_printf ("P%d", i);

      guests[i] = sk_party_join_updated (party, name, NULL);
      play (guests[i], setup, "{'type':'queued'}");
    }
  play (guests[0], "{'type':'start'}", "{'type':'view'}");
}

static void
test_crowd_waits_for_all (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  SkGuest *guests[3];

  start_crowd (first, "{'type':'queue','game':'duel','mode':'volley'}", guests);
  play (guests[1], PASS, "{'waiting':[0,2]}");

  second = restart (guests[0]);
  guests[0] = come_back (second, guests[0]);
  play (guests[0], PASS, "{'round':1,'waiting':[2]}");
  guests[2] = come_back (second, guests[2]);
  come_back (second, guests[1]);
  play (guests[2], PASS, "{'round':2,'waiting':[0,1,2]}");
}

static void
test_leavers_and_latecomers (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  SkGuest *late = sk_party_join_updated (first, "Late", NULL);
  SkGuest *guests[3];

  start_crowd (first, "{'type':'queue','game':'drift','mode':'melee'}", guests);
  play (late, "{'type':'join','id':1}", "{'type':'match','seat':3}");
  play (guests[1], "{'type':'leave'}", "{'type':'left'}");
  sk_wait_until (file_has (get_path (first), " l 2 left"));

  second = restart (late);
  sk_guest_expect (come_back (second, guests[1]), "{'type':'left'}");
  late = come_back (second, late);
  sk_guest_expect (late, "{'seat':3,'players':['P0','P1','P2','Late'],"
                         "'computers':[null,'normal',null,null]}");
  sk_guest_expect (late, "{'type':'view','held':true,'countdown':180}");
  come_back (second, guests[0]);
  come_back (second, guests[2]);
  sk_guest_skip_to (late, "{'type':'view','paused':false,'countdown':180}");
}

/* Without the lines from the @first one on that saved the lobby, as in one too large to be saved
 * at every change. */
static char *
drop_saves (const char *journal, int first)
{
  g_auto (GStrv) lines = g_strsplit (journal, "\n", -1);
  GString *rest = g_string_new (NULL);

  for (char **line = lines; line[1] != NULL; line++)
    if (strstr (*line, " =party ") != NULL ? first-- > 0 : strstr (*line, " -") != *line + 8)
      g_string_append_printf (rest, "%s\n", *line);
  return g_string_free (rest, FALSE);
}

static char *
play_two_matches (SkParty *party, SkGuest **ada)
{
  SkGuest *bo = sk_party_join (party, "Bo");

  *ada = sk_party_join (party, "Ada");
  for (int i = 0; i < 2; i++)
    {
      play (*ada, "{'type':'queue','game':'duel'}", "{'type':'queued'}");
      play (bo, "{'type':'queue','game':'duel'}", "{'type':'view','turn':0}");
      play (*ada, WIN, "{'phase':'over'}");
    }
  return read_journal (bo);
}

static void
test_results_count_once (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  SkGuest *ada;
  g_autofree char *journal = play_two_matches (first, &ada);
  g_auto (GStrv) saves = g_strsplit (journal, " =party ", -1);

  for (guint n_saves = 1; n_saves < g_strv_length (saves); n_saves++)
    {
      g_autofree char *lagging = drop_saves (journal, (int) n_saves);
      g_autoptr (SkParty) second = start_from (lagging, -1);

      assert_standing (come_back (second, ada), 2, 2);
    }
}

/* Killed after the last move of the final, and before the lobby was saved with its result. */
static void
test_cup_takes_result_once (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  g_autoptr (SkParty) third = NULL;
  SkGuest *guests[] = { sk_party_join (first, "Ada"), sk_party_join (first, "Bo") };
  g_autofree char *journal = NULL;
  SkGuest *winner;

  play (guests[0], "{'type':'cup','do':'open','format':'knock-out','games':['duel']}",
        "{'stage':'gathering'}");
  sk_guest_send (guests[1], "{'type':'cup','do':'join'}");
  sk_guest_catch_up (guests[1]);
  play (guests[0], "{'type':'cup','do':'start'}", "{'stage':'playing'}");
  for (int i = 0; i < 2; i++)
    sk_guest_send (guests[i], "{'type':'cup','do':'ready','ready':true}");
  winner = guests[sk_json_get_int (sk_guest_skip_to (guests[0], "{'type':'match'}"), "seat", 0)];
  play (winner, WIN, "{'phase':'over'}");
  journal = read_journal (winner);

  second = start_from (journal, strchr (strstr (journal, "+inputs/1 m"), '\n') + 1 - journal);
  winner = come_back (second, winner);
  sk_guest_skip_to (winner, "{'type':'view','phase':'over','winner':0}");
  sk_guest_send (winner, "{'type':'cup','do':'follow'}");
  sk_guest_skip_to (winner, "{'type':'cup','stage':'over'}");
  third = restart (winner);
  assert_standing (come_back (third, winner), 1, 1);
}

static int
count_files_beside (SkParty *party)
{
  g_autofree char *damaged = g_strconcat (get_path (party), ".damaged-1", NULL);
  g_autofree char *newer = g_strconcat (get_path (party), ".newer-1", NULL);

  return g_file_test (damaged, G_FILE_TEST_EXISTS) + g_file_test (newer, G_FILE_TEST_EXISTS);
}

static void
test_cut_off (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  SkGuest *ada;
  g_autofree char *journal = play_two_matches (first, &ada);
  gssize in_last_move = g_strrstr (journal, "+inputs/2") - journal;
  g_autoptr (SkParty) headless = start_from (journal, 5);
  g_autoptr (SkParty) second = start_from (journal, in_last_move);
  g_autoptr (SkParty) third = NULL;

  g_assert_cmpint (count_files_beside (headless) + count_files_beside (second), ==, 0);
  ada = come_back (second, ada);
  assert_standing (ada, 1, 1);
  play (ada, WIN, "{'match':2,'phase':'over'}");

  third = restart (ada);
  assert_standing (come_back (third, ada), 2, 2);
  g_assert_cmpint (count_files_beside (third), ==, 0);
}

static SkParty *
assert_set_aside (const char *contents, const char *suffix)
{
  SkParty *party = start_from (contents, -1);
  g_autofree char *aside = g_strconcat (get_path (party), suffix, NULL);
  g_autofree char *kept = read_file (aside);

  g_assert_cmpstr (kept, ==, contents);
  sk_party_await_log (party, strrchr (aside, '/') + 1);
  return party;
}

static void
test_set_aside (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  SkGuest *ada;
  g_autofree char *journal = play_two_matches (first, &ada);
  g_autoptr (SkParty) damaged = NULL;
  GStatBuf status;

  sk_party_free (assert_set_aside ("Skirmish journal 2\nwho knows\n", ".newer-1"));
  sk_party_free (assert_set_aside ("A shopping list\n", ".damaged-1"));
  g_strrstr (journal, "+inputs/2")[2] ^= 1;
  damaged = assert_set_aside (journal, ".damaged-1");
  assert_standing (come_back (damaged, ada), 1, 1);

  g_assert_no_errno (g_stat (get_path (first), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  g_assert_no_errno (g_stat (get_path (damaged), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

/* Without a host */

static void
on_trouble (gpointer user_data, int cause)
{
  g_error ("The journal cannot be written: %s", g_strerror (cause));
}

static SkJournalWriter *
open_writer (const char *path)
{
  SkJournalWriter *writer = sk_journal_writer_new (on_trouble, NULL);
  SkJournalFile file;

  g_assert_true (sk_journal_file_open (&file, path, NULL));
  sk_journal_writer_start (writer, &file);
  return writer;
}

static GStrv
read_entry (const char *path, const char *key)
{
  g_autoptr (SkEntries) entries = sk_entries_new ();
  SkJournalHealth health;

  g_assert_true (sk_journal_file_peek (path, entries, &health));
  g_assert_cmpint (health, ==, SK_JOURNAL_SOUND);
  return sk_entries_dup_lines (entries, key);
}

static gboolean
is_shorter (const char *path, goffset size)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size < size;
}

static void
test_bounded (void)
{
  g_autofree char *path = make_path ();
  g_autofree char *large = g_strnfill (100000, 'x');
  SkJournalWriter *writer = open_writer (path);
  g_autoptr (SkEntries) entries = sk_entries_new ();
  g_auto (GStrv) lines = NULL;
  SkJournalHealth health;
  guint n_appended = 0;

  for (int i = 0; i < 30; i++)
    sk_journal_writer_put (writer, SK_CHANGE_SET, "replaced", large);
  sk_journal_writer_await (writer, G_TIME_SPAN_MINUTE);
  sk_wait_until ((sk_journal_writer_put (writer, SK_CHANGE_APPEND, "kept", "a line"), n_appended++,
                  is_shorter (path, 1500000)));
  g_assert_false (sk_journal_file_peek (path, entries, &health));
  sk_journal_writer_finish (writer, FALSE);

  lines = read_entry (path, "kept");
  g_assert_cmpuint (g_strv_length (lines), ==, n_appended);
}

/* A pipe that nobody reads stands for the disk. */
static void
test_disk_that_hangs (void)
{
  g_autofree char *large = g_strnfill (1 << 20, 'x');
  SkJournalWriter *writer = sk_journal_writer_new (on_trouble, NULL);
  SkJournalFile file = { .path = make_path (), .size = 1, .entries = sk_entries_new () };
  char bytes[1 << 16];
  int ends[2];

  g_assert_no_errno (pipe (ends));
  file.descriptor = ends[1];
  sk_journal_writer_start (writer, &file);
  sk_journal_writer_put (writer, SK_CHANGE_SET, "large", large);
  g_assert_cmpint (read (ends[0], bytes, 1), ==, 1);
  while (!sk_journal_writer_is_behind (writer))
    {
      sk_journal_writer_put (writer, SK_CHANGE_SET, "large", large);
      sk_journal_writer_await (writer, G_TIME_SPAN_MILLISECOND);
    }

  /* A pipe cannot be synchronised, so the writer closes it and makes a file. */
  while (read (ends[0], bytes, sizeof bytes) > 0)
    continue;
  sk_journal_writer_finish (writer, TRUE);
  close (ends[0]);
}

static char *
describe (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  json_object_remove_member (view, "countdown");
  return sk_json_to_string (view);
}

/* Computers play every seat that they can, and buttons are pressed at random in the others. */
static char *
record (SkInputLog *log, const SkSetup *setup)
{
  g_autoptr (SkReferee) referee = sk_referee_new (setup);
  SkRandom random = sk_random_new (1);

  sk_input_log_follow (log, referee);
  for (int i = 0; i < 24 && sk_referee_play_computer (referee); i++)
    continue;
  for (int i = 0; i < SK_COUNTDOWN_TICKS + 400 && sk_referee_is_ticking (referee); i++)
    {
      g_autoptr (JsonObject) move = sk_request_buttons (sk_random_below (&random, 64), 0);

      if (setup->levels[0] == SK_LEVEL_HUMAN && i % 5 == 0)
        sk_referee_move (referee, 0, move, NULL);
      sk_referee_tick (referee);
    }
  sk_input_log_secure (log);
  sk_input_log_free (log);
  return describe (referee);
}

static void
assert_replays (const SkSetup *setup, GStrv lines, const char *view)
{
  SkReplayed same = { 0 };
  SkReplayed other = { 0 };
  SkSetup changed = *setup;
  g_autofree char *replayed = NULL;

  g_assert_nonnull (lines[0]);
  sk_input_log_replay (&same, setup, (const char *const *) lines);
  g_assert_false (same.is_afresh);
  replayed = describe (same.referee);
  g_assert_cmpstr (replayed, ==, view);
  sk_referee_free (same.referee);
  if (!g_str_equal (setup->mode->id, "storm"))
    return;

  /* As if the rules were those of another version. */
  changed.seed++;
  sk_input_log_replay (&other, &changed, (const char *const *) lines);
  g_assert_true (other.is_afresh);
  sk_referee_free (other.referee);
}

static void
test_every_mode (void)
{
  g_autofree char *path = make_path ();
  SkJournalWriter *writer = open_writer (path);
  g_autoptr (GArray) setups = g_array_new (FALSE, FALSE, sizeof (SkSetup));
  g_autoptr (GPtrArray) views = g_ptr_array_new_with_free_func (g_free);

  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    for (int i = 0; i < (*game)->n_modes; i++)
      {
        SkSetup setup = sk_setup_new_for_mode (*game, &(*game)->modes[i]);
        g_autofree char *key = g_strdup_printf ("%u", setups->len);

        setup.seed = 5;
        for (int seat = 0; seat < setup.n_seats && sk_game_has_computer (*game); seat++)
          setup.levels[seat] = SK_LEVEL_NORMAL;
        g_array_append_val (setups, setup);
        g_ptr_array_add (views, record (sk_input_log_new (writer, key, NULL), &setup));
      }
  sk_journal_writer_finish (writer, FALSE);

  for (guint i = 0; i < setups->len; i++)
    {
      g_autofree char *key = g_strdup_printf ("%u", i);
      g_auto (GStrv) lines = read_entry (path, key);

      assert_replays (&g_array_index (setups, SkSetup, i), lines, views->pdata[i]);
    }
}

static void
test_what_the_host_decided (void)
{
  static const char *const commands[] = {
    "'do':'silence','player':2",
    "'do':'ban','player':3",
    "'do':'pin','text':'Pizza'",
    "'do':'close'",
  };
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  SkGuest *host = sk_party_join_by (first, "Hal", SK_TRANSPORT_MEMORY);
  SkGuest *ada = sk_party_join (first, "Ada");
  SkGuest *eve = sk_party_join_from (first, "Eve", "192.0.2.1");
  g_autofree char *as_eve =
      g_strdup_printf ("{'type':'hello','protocol':1,'name':'Eve','token':'%s'}", eve->token);
  g_autofree char *contents = NULL;

  play (ada, "{'type':'chat','to':'lobby','text':'hi'}", "{'type':'chat'}");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    sk_guest_send (host, "{'type':'moderate',%s}", commands[i]);
  sk_wait_until (file_has (get_path (first), "\"closed\":true"));
  /* A later save shows that that one is whole. */
  sk_guest_send (host, "{'type':'chat','to':'lobby','text':'a later line'}");
  sk_wait_until (file_has (get_path (first), "a later line"));
  contents = read_file (get_path (first));

  second = start_from (contents, -1);
  ada = come_back (second, ada);
  sk_guest_skip_to (ada, "{'type':'pinned','from':'Hal','text':'Pizza'}");
  play (ada, "{'type':'history'}", "{'type':'history'}");
  g_assert_true (sk_party_fits (sk_json_get_object_at (ada->last, "lines", 0), "{'text':'hi'}"));
  sk_guest_expect_refusal (ada, "{'type':'chat','to':'lobby','text':'hi'}", "chat-off");
  sk_guest_expect_refusal (sk_party_connect (second, SK_TRANSPORT_PLAIN), as_eve, "banned");
  sk_guest_expect_refusal (sk_party_connect_from (second, "192.0.2.1"), HELLO, "banned");
  sk_guest_expect_refusal (sk_party_connect (second, SK_TRANSPORT_PLAIN), HELLO, "not-allowed");
}

static void
read_cup (SkGuest *guest, const char *pattern, SkCup *cup)
{
  sk_cup_read (cup, sk_toy_games, sk_guest_skip_to (guest, "%s", pattern));
}

/* A heat goes on in its match, and counts once. The cup before it is kept too. */
static void
test_cup (void)
{
  g_autoptr (SkParty) first = start_from ("", 0);
  g_autoptr (SkParty) second = NULL;
  g_autoptr (SkParty) third = NULL;
  g_autofree SkCup *cup = g_new (SkCup, 1);
  SkGuest *ada = sk_party_join_updated (first, "Ada", NULL);

  sk_guest_send (ada,
                 "{'type':'cup','do':'open','plays':false,'computers':2,'games':['tic-tac-toe']}");
  play (ada, "{'type':'cup','do':'start'}", "{'type':'cup','stage':'over'}");
  sk_guest_send (ada, "{'type':'cup','do':'open','format':'all-play','rounds':2,'computers':2,"
                      "'games':[{'game':'drift','mode':'melee'}]}");
  sk_guest_send (ada, "{'type':'cup','do':'start'}");
  play (ada, "{'type':'cup','do':'ready'}", "{'type':'match','id':1,'cup':2}");

  second = restart (ada);
  ada = come_back (second, ada);
  sk_guest_skip_to (ada, "{'type':'match','id':1,'cup':2}");
  play (ada, WIN, "{'type':'cup','round':1}");

  third = restart (ada);
  ada = come_back (third, ada);
  read_cup (ada, "{'type':'cup','id':2,'round':1}", cup);
  g_assert_cmpint (cup->entrants[sk_cup_find_player (cup, ada->id)].points, ==, 10);
  g_assert_cmpint (cup->rounds[1].fixtures[0].state, ==, SK_FIXTURE_WAITING);
  play (ada, "{'type':'cup','do':'recall','id':1}", "{'type':'past-cup','stage':'over'}");
}

void
sk_add_restarting_tests (void)
{
  g_test_add_func ("/restarting/board-game", test_board_game);
  g_test_add_func ("/restarting/table-after-a-match", test_table_after_a_match);
  g_test_add_func ("/restarting/waiting", test_waiting);
  g_test_add_func ("/restarting/crowd-waits-for-all", test_crowd_waits_for_all);
  g_test_add_func ("/restarting/leavers-and-latecomers", test_leavers_and_latecomers);
  g_test_add_func ("/restarting/results-count-once", test_results_count_once);
  g_test_add_func ("/restarting/what-the-host-decided", test_what_the_host_decided);
  g_test_add_func ("/restarting/cup-takes-result-once", test_cup_takes_result_once);
  g_test_add_func ("/restarting/cut-off", test_cut_off);
  g_test_add_func ("/restarting/set-aside", test_set_aside);
  g_test_add_func ("/restarting/bounded", test_bounded);
  g_test_add_func ("/restarting/disk-that-hangs", test_disk_that_hangs);
  g_test_add_func ("/restarting/every-mode", test_every_mode);
  g_test_add_func ("/restarting/cup", test_cup);
}
