/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "person.h"

#include "games/games.h"

static void
keep_error (Person *self, const GError *error)
{
  g_clear_error (&self->error);
  self->error = g_error_copy (error);
}

static void
keep_alert (Person *self, const char *text)
{
  g_string_append_printf (self->alerts, "%s\n", text);
}

static void
keep_refusal (Person *self, int seat, const char *text)
{
  keep_alert (self, text);
}

/* Coming and going */

static Person *
create (const char *name, guint16 port, const char *journals, const char *home)
{
  const SkSessionOptions options = {
    .name = name,
    .listen_address = "127.0.0.1",
    .port = port,
    .no_discovery = TRUE,
    .has_seed = TRUE,
    .seed = 1,
    .journals = journals,
  };
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *directory =
      g_build_filename (g_get_user_data_dir (), home != NULL ? home : unique, NULL);
  Person *self = g_new0 (Person, 1);
  SkEmbeddedServer *server;
  SkSession *local;

  self->alerts = g_string_new (NULL);
  self->store = sk_store_new (directory);
  self->sessions = sk_session_manager_new (self->store, &options);
  self->attempt = sk_join_attempt_new (self->sessions);
  self->party = sk_session_manager_get_party (self->sessions);
  self->match = sk_session_get_match (self->party);
  self->cup = sk_session_get_cup (self->party);
  local = sk_session_manager_get_local (self->sessions);
  self->local_match = sk_session_get_match (local);
  self->local_cup = sk_session_get_cup (local);
  server = sk_session_manager_get_server (self->sessions);

  g_signal_connect_swapped (server, "failed", G_CALLBACK (keep_error), self);
  g_signal_connect_swapped (self->attempt, "failed", G_CALLBACK (keep_error), self);
  g_signal_connect_swapped (self->party, "lost", G_CALLBACK (keep_alert), self);
  g_signal_connect_swapped (self->party, "notice", G_CALLBACK (keep_alert), self);
  g_signal_connect_swapped (self->match, "refused", G_CALLBACK (keep_refusal), self);
  return self;
}

Person *
person_new_with_port (const char *name, guint16 port)
{
  return create (name, port, NULL, NULL);
}

char *
person_dup_journals (void)
{
  return g_build_filename (g_get_user_data_dir (), "journals", NULL);
}

Person *
person_new_with_journals (const char *name)
{
  g_autofree char *journals = person_dup_journals ();

  return create (name, 0, journals, NULL);
}

Person *
person_new_in (const char *name, const char *home)
{
  return create (name, 0, NULL, home);
}

Person *
person_new (const char *name)
{
  return person_new_with_port (name, 0);
}

Person *
person_new_at (const char *name, const char *address)
{
  Person *self = person_new (name);

  g_assert_no_error (person_join (self, address, ""));
  return self;
}

void
person_free (Person *self)
{
  sk_session_manager_shut_down (self->sessions);
  g_assert_finalize_object (self->attempt);
  g_assert_finalize_object (self->sessions);
  sk_await_finalized (self->store);
  g_clear_error (&self->error);
  g_string_free (self->alerts, TRUE);
  g_free (self);
}

static gboolean
is_listed (Person *self)
{
  SkClient *client = sk_session_get_client (self->party);

  return client != NULL && person_find_player (self, sk_client_get_name (client)) != NULL;
}

static gboolean
is_connecting (Person *self)
{
  gboolean value;

  g_object_get (self->attempt, "connecting", &value, NULL);
  return value;
}

const GError *
person_join (Person *self, const char *address, const char *password)
{
  g_clear_error (&self->error);
  sk_join_attempt_connect (self->attempt, address, password);
  sk_wait_until (!is_connecting (self) && (self->error != NULL || is_listed (self)));
  return self->error;
}

char *
person_host (Person *self)
{
  SkEmbeddedServer *server = sk_session_manager_get_server (self->sessions);

  sk_session_manager_host (self->sessions);
  sk_wait_until (is_listed (self));
  return g_strdup (sk_host_addresses_get_addresses (sk_embedded_server_get_addresses (server))[0]);
}

/* What they see */

static const SkListEntry *
get_entry (Person *self, SkList list, guint position)
{
  GListModel *items = sk_roster_get_list (sk_session_get_roster (self->party), list);
  g_autoptr (SkRosterItem) item = g_list_model_get_item (items, position);

  return item != NULL ? sk_roster_item_get_entry (item) : NULL;
}

const SkListEntry *
person_find_player (Person *self, const char *name)
{
  const SkListEntry *entry;

  for (guint i = 0; (entry = get_entry (self, SK_LIST_PLAYERS, i)) != NULL; i++)
    if (g_str_equal (entry->player.name, name))
      return entry;
  return NULL;
}

const SkListEntry *
person_await_entry (Person *self, SkList list)
{
  sk_wait_until (get_entry (self, list, 0) != NULL);
  return get_entry (self, list, 0);
}

static int
find_lines (Person *self, const char *text, const SkChatLine **last)
{
  GListModel *lines = sk_chat_model_get_lines (sk_session_get_chat (self->party));
  int count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (lines); i++)
    {
      g_autoptr (SkChatLine) line = g_list_model_get_item (lines, i);

      if (!g_str_equal (line->text, text))
        continue;
      count++;
      *last = line;
    }
  return count;
}

int
person_count_lines (Person *self, const char *text)
{
  const SkChatLine *last;

  return find_lines (self, text, &last);
}

const SkChatLine *
person_await_line (Person *self, const char *text)
{
  const SkChatLine *last = NULL;

  g_test_message ("Awaiting the line: %.60s", text);
  sk_wait_until (find_lines (self, text, &last) > 0);
  return last;
}

void
person_await_alert (Person *self, const char *text)
{
  g_test_message ("Awaiting the alert: %s", text);
  sk_wait_until (strstr (self->alerts->str, text) != NULL);
}

void
person_catch_up (Person *self)
{
  g_autofree char *mark = g_uuid_string_random ();

  sk_session_say (self->party, mark, FALSE);
  person_await_line (self, mark);
}

guint
person_count_challenges (Person *self)
{
  return g_list_model_get_n_items (sk_session_get_challenges (self->party));
}

static guint
count_results (Person *self)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (self->store);

  return history->len;
}

const SkResult *
person_await_results (Person *self, guint count)
{
  g_autoptr (GPtrArray) history = NULL;

  sk_wait_until (count_results (self) >= count);
  history = sk_store_list_history (self->store);
  g_assert_cmpuint (history->len, ==, count);
  return history->pdata[0];
}

/* Playing */

SkMatchRequest
make_request (const char *game, SkPlayMode play_mode)
{
  return (SkMatchRequest){
    .setup = sk_setup_new (sk_game_find (sk_games, game, NULL)),
    .play_mode = play_mode,
    .level = SK_LEVEL_EASY,
  };
}

void
person_play (Person *self, const char *game, SkPlayMode play_mode, const char *other_name)
{
  SkMatchRequest request = make_request (game, play_mode);

  g_strlcpy (request.other_name, other_name != NULL ? other_name : "", SK_NAME_SIZE);
  sk_session_manager_play (self->sessions, &request);
}

void
await_state (SkMatchClient *match, SkMatchState state)
{
  sk_wait_until (sk_match_client_get_state (match) == state
                 && (state != SK_MATCH_RUNNING
                     || sk_match_client_get_summary (match)->phase == SK_PHASE_PLAYING));
}

void
start_tic_tac_toe (Person *first, Person *second)
{
  person_play (first, "tic-tac-toe", SK_PLAY_NETWORK, NULL);
  await_state (first->match, SK_MATCH_WAITING);
  person_play (second, "tic-tac-toe", SK_PLAY_NETWORK, NULL);
  await_state (first->match, SK_MATCH_RUNNING);
  await_state (second->match, SK_MATCH_RUNNING);
}

int
get_own_seat (SkMatchClient *match)
{
  return sk_seating_get_own_seat (sk_match_client_get_seating (match));
}

void
send_mark (SkMatchClient *match, int seat, int x, int y)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_int_member (move, "x", x);
  json_object_set_int_member (move, "y", y);
  sk_match_client_send (match, seat, move);
}

void
mark_square (SkMatchClient *match, int seat, int x, int y)
{
  const SkViewSummary *summary = sk_match_client_get_summary (match);

  sk_wait_until (summary->phase == SK_PHASE_PLAYING && summary->turn == seat);
  send_mark (match, seat, x, y);
  sk_wait_until (summary->turn != seat);
}

void
win_tic_tac_toe (SkMatchClient *winner, SkMatchClient *loser)
{
  static const int misses[][2] = { { 0, 1 }, { 1, 1 }, { 0, 2 } };
  int seat;
  int n_misses = 0;

  await_state (winner, SK_MATCH_RUNNING);
  await_state (loser, SK_MATCH_RUNNING);
  seat = get_own_seat (winner);
  for (int x = 0; x < 3; x++)
    {
      if (x > 0 || sk_match_client_get_summary (winner)->turn != seat)
        {
          mark_square (loser, 1 - seat, misses[n_misses][0], misses[n_misses][1]);
          n_misses++;
        }
      mark_square (winner, seat, x, 0);
    }
  await_state (winner, SK_MATCH_OVER);
  await_state (loser, SK_MATCH_OVER);
}
