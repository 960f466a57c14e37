/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a window knows of its party: the standings, the chat's history and pin, and being in charge.
 */

#include "client/party-archive.h"
#include "client/standings-csv.h"
#include "person.h"

static void
ask (Person *host, SkModerateCommand command, Person *about, const char *text)
{
  SkModerateRequest request = {
    .command = command,
    .player = about != NULL ? sk_client_get_id (sk_session_get_client (about->party)) : 0,
    .text = text,
  };

  sk_moderation_model_ask (sk_session_get_moderation (host->party), &request);
}

static void
say (Person *person, const char *text)
{
  sk_session_say (person->party, text, FALSE);
  person_await_line (person, text);
}

/* What players have said, with a space after each line. */
static char *
read_chat (Person *person)
{
  GListModel *lines = sk_chat_model_get_lines (sk_session_get_chat (person->party));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (lines); i++)
    {
      g_autoptr (SkChatLine) line = g_list_model_get_item (lines, i);

      if (line->from != NULL)
        g_string_append_printf (text, "%s ", line->text);
    }
  return g_string_free (text, FALSE);
}

static void
assert_chat (Person *person, const char *expected)
{
  g_autofree char *text = read_chat (person);

  g_assert_cmpstr (text, ==, expected);
}

static const SkArchiveEntry *
get_only_entry (Person *person)
{
  g_autoptr (GList) entries = sk_archive_list (sk_store_get_archive (person->store));

  g_assert_cmpuint (g_list_length (entries), ==, 1);
  return entries->data;
}

static void
test_standings_are_kept (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new_at ("Bo", address);
  SkStandingsModel *model = sk_session_get_standings (bo->party);
  g_autoptr (SkStandingsModel) opened = NULL;
  const SkArchiveEntry *entry;

  start_tic_tac_toe (ada, bo);
  win_tic_tac_toe (ada->match, bo->match);
  sk_wait_until (sk_standings_model_get (model)->n_played == 1);
  g_assert_cmpstr (g_array_index (sk_standings_model_get (model)->players, SkStanding, 0).name, ==,
                   "Ada");
  ask (ada, SK_MODERATE_RENAME, bo, "Bob");
  sk_wait_until (g_str_equal (sk_standings_model_find_own (model)->name, "Bob"));
  sk_session_log_off (bo->party);
  g_assert_cmpuint (sk_standings_model_get (model)->players->len, ==, 0);

  entry = get_only_entry (bo);
  g_assert_cmpstr (entry->title, ==, "Ada");
  g_assert_cmpstr (entry->winners, ==, "Ada");
  g_assert_cmpint (entry->place, ==, 2);
  opened = sk_party_archive_open_standings (entry);
  g_assert_cmpstr (sk_standings_model_find_own (opened)->name, ==, "Bob");
  g_assert_cmpuint (sk_standings_model_get (opened)->results->len, ==, 1);
}

static void
test_newcomer_catches_up (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = NULL;
  SkChatModel *chat;

  ask (ada, SK_MODERATE_PIN, NULL, "Pizza at 9");
  say (ada, "one");
  say (ada, "two");
  bo = person_new_at ("Bo", address);
  chat = sk_session_get_chat (bo->party);
  g_assert_true (person_await_line (bo, "two")->is_from_host);
  g_assert_cmpstr (sk_chat_model_get_pinned (chat), ==, "Pizza at 9");
  say (bo, "three");
  assert_chat (bo, "one two three ");

  sk_session_log_off (bo->party);
  g_assert_null (sk_chat_model_get_pinned (chat));
  say (ada, "four");
  g_assert_null (person_join (bo, address, ""));
  person_await_line (bo, "four");
  assert_chat (bo, "one two three four ");
}

static void
test_rude_guest (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) eve = person_new_at ("Eve", address);
  SkEmbeddedServer *server = sk_session_manager_get_server (ada->sessions);
  gboolean has_bans;

  say (eve, "rude");
  say (ada, "calm");
  g_assert_true (sk_moderation_model_is_in_charge (sk_session_get_moderation (ada->party)));
  g_assert_false (sk_moderation_model_is_in_charge (sk_session_get_moderation (eve->party)));
  ask (eve, SK_MODERATE_SILENCE, ada, NULL);
  person_await_alert (eve, "Only the host can do that.");

  ask (ada, SK_MODERATE_SILENCE, eve, NULL);
  person_await_line (eve, "The host has silenced you.");
  g_assert_false (sk_session_can_chat (eve->party));
  ask (ada, SK_MODERATE_DELETE_LINES, eve, NULL);
  person_await_line (ada, "The host has deleted what Eve said.");
  assert_chat (ada, "calm ");

  ask (ada, SK_MODERATE_BAN, eve, NULL);
  sk_wait_until (sk_moderation_model_get_access (sk_session_get_moderation (ada->party)).n_bans);
  g_object_get (server, "has-bans", &has_bans, NULL);
  g_assert_true (has_bans);
}

static void
test_closed_and_locked (void)
{
  g_autoptr (Person) ada = person_new ("Ada");
  g_autofree char *address = person_host (ada);
  g_autoptr (Person) bo = person_new ("Bo");
  SkEmbeddedServer *server = sk_session_manager_get_server (ada->sessions);

  ask (ada, SK_MODERATE_CLOSE, NULL, NULL);
  ask (ada, SK_MODERATE_PASSWORD, NULL, "sesame");
  sk_wait_until (sk_naval_hosting_is_locked (sk_embedded_server_get_naval (server)));
  g_assert_cmpstr (person_join (bo, address, "sesame")->message, ==,
                   "The host has closed this party to newcomers.");

  ask (ada, SK_MODERATE_OPEN, NULL, NULL);
  person_catch_up (ada);
  g_assert_error ((GError *) person_join (bo, address, ""), SK_REFUSAL, SK_REFUSAL_BAD_PASSWORD);
  g_assert_null (person_join (bo, address, "sesame"));
}

static void
test_csv_has_no_formulas (void)
{
  static const char *const cases[][2] = {
    { "Zoë, \"Z\"", "\"Zoë, \"\"Z\"\"\"" },
    { "=SUM(A1)", "\"'=SUM(A1)\"" },
    { "+Ada", "\"'+Ada\"" },
    { "-Ada", "\"'-Ada\"" },
    { "@Ada", "\"'@Ada\"" },
    { "＝Ada", "\"'＝Ada\"" },
    { "\u200d=1", "\"'\u200d=1\"" },
    { "Ada; =1", "\"Ada;' =1\"" },
    { "007", "\"'007\"" },
    { "Ann-Marie 2", "\"Ann-Marie 2\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SkStandings) standings = sk_standings_new ();
      SkStanding line = { .place = 1, .played = 3, .won = 2, .points = 9 };
      g_autofree char *expected = g_strdup_printf (
          "\ufeff\"Place\",\"Name\",\"Played\",\"Won\",\"Points\"\r\n1,%s,3,2,9\r\n", cases[i][1]);
      g_autoptr (GBytes) csv = NULL;

      g_strlcpy (line.name, cases[i][0], sizeof line.name);
      g_array_append_val (standings->players, line);
      csv = sk_standings_to_csv (standings);
      g_assert_cmpmem (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), expected,
                       strlen (expected));
    }
}

void
add_party_tests (void)
{
  g_test_add_func ("/party/standings-are-kept", test_standings_are_kept);
  g_test_add_func ("/party/newcomer-catches-up", test_newcomer_catches_up);
  g_test_add_func ("/party/rude-guest", test_rude_guest);
  g_test_add_func ("/party/closed-and-locked", test_closed_and_locked);
  g_test_add_func ("/party/csv-has-no-formulas", test_csv_has_no_formulas);
}
