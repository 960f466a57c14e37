/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded guests do anything at all, and what each is told must still make sense. */

#include "host/party.h"

#define N_ACTORS 8
#define N_STEPS 700
#define N_MATCHES 20

typedef struct
{
  SkGuest *guest;
  char name[8];
  /* As the messages have it. */
  int match;
  int seat;
  gboolean is_over;
  int last_chat;
  /* The lobby's lines, which everyone must hear once each. */
  int n_lobby_lines;
} Actor;

typedef struct
{
  SkParty *party;
  SkRandom random;
  Actor actors[N_ACTORS];
  int n_lobby_lines;
  int last_match;
  int last_table;
  /* From the id of a match to the winner that its first viewer saw, plus 2. */
  GHashTable *winners;
} Chaos;

static void
check_view (Chaos *self, Actor *actor, JsonObject *view)
{
  gpointer id = GINT_TO_POINTER (actor->match);
  int winner = sk_json_get_int (view, "winner", SK_NO_SEAT) + 2;

  g_assert_cmpint (sk_json_get_int (view, "match", -1), ==, actor->match);
  g_assert_false (actor->is_over);
  actor->is_over = sk_view_get_phase (view) == SK_PHASE_OVER;
  if (!actor->is_over)
    return;
  if (!g_hash_table_contains (self->winners, id))
    g_hash_table_insert (self->winners, id, GINT_TO_POINTER (winner));
  g_assert_cmpint (GPOINTER_TO_INT (g_hash_table_lookup (self->winners, id)), ==, winner);
}

static void
check_match (Chaos *self, Actor *actor, JsonObject *message)
{
  int id = sk_json_get_int (message, "id", 0);

  /* Nobody is taken out of a match that they are playing. */
  if (actor->match != 0 && actor->seat != SK_NO_SEAT && !actor->is_over)
    g_assert_cmpint (id, ==, actor->match);
  actor->match = id;
  actor->seat = sk_json_get_int (message, "seat", SK_NO_SEAT);
  actor->is_over = FALSE;
  self->last_match = MAX (self->last_match, id);
  for (int seat = 0; seat < (int) sk_json_get_length (message, "players"); seat++)
    /* A seat that was left keeps its name, and its player may have come back to another. */
    if (actor->seat != SK_NO_SEAT
        && (seat == actor->seat || !sk_json_has_string (message, "game", "drift")))
      g_assert_cmpint (g_str_equal (sk_json_get_string_at (message, "players", seat), actor->name),
                       ==, seat == actor->seat);
}

static void
check_table (Chaos *self, const Actor *actor, JsonObject *table)
{
  JsonObject *own = sk_json_get_object_at (table, "seats", sk_json_get_int (table, "seat", -1));
  JsonObject *opener =
      sk_json_get_object_at (table, "seats", sk_json_get_int (table, "opener", -1));

  self->last_table = sk_json_get_int (table, "id", 0);
  g_assert_cmpstr (sk_json_get_string (own, "name"), ==, actor->name);
  g_assert_true (sk_json_has (opener, "player"));
  g_assert_cmpint (sk_json_get_int (own, "wins", -1), <=, sk_json_get_int (table, "played", 0));
}

static void
check_chat (Actor *actor, JsonObject *message)
{
  g_assert_cmpint (sk_json_get_int (message, "number", 0), >, actor->last_chat);
  actor->last_chat = sk_json_get_int (message, "number", 0);
  actor->n_lobby_lines += sk_party_fits (message, "{'to':'lobby'}");
}

/* Reads until the lobby has dealt with everything that @actor has sent. */
static void
catch_up (Chaos *self, Actor *actor)
{
  sk_guest_send (actor->guest, "{'type':'ping'}");
  for (;;)
    {
      JsonObject *message = sk_guest_expect (actor->guest, "{}");

      if (sk_json_is_type (message, "pong"))
        return;
      if (sk_json_is_type (message, "view"))
        check_view (self, actor, message);
      else if (sk_json_is_type (message, "match"))
        check_match (self, actor, message);
      else if (sk_json_is_type (message, "table") && !sk_json_has (message, "gone"))
        check_table (self, actor, message);
      else if (sk_json_is_type (message, "chat"))
        check_chat (actor, message);
      else if (sk_json_is_type (message, "left"))
        actor->match = 0;
    }
}

static void
join (Chaos *self, Actor *actor)
{
  /* Every third is the first release. */
  actor->guest = (actor - self->actors) % 3 == 0
                     ? sk_party_join (self->party, actor->name)
                     : sk_party_join_updated (self->party, actor->name, NULL);
  actor->match = 0;
  actor->n_lobby_lines = self->n_lobby_lines;
}

static void
come_back (Actor *actor)
{
  g_autofree char *extra = g_strdup_printf (",'chat':%d", actor->last_chat);

  actor->guest = sk_guest_resume (actor->guest, extra);
  /* The end of the match may have been among what was lost. */
  actor->match = 0;
}

static void
send_something (Chaos *self, Actor *actor)
{
  static const char *const plain[] = {
    "{'type':'queue','game':'duel'}",
    "{'type':'queue','game':'duel'}",
    "{'type':'queue','game':'drift'}",
    "{'type':'queue','game':'duel','computer':'easy'}",
    "{'type':'queue','game':'drift','mode':'sides'}",
    "{'type':'queue','game':'duel','mode':'volley'}",
    "{'type':'table','do':'open','game':'drift','mode':'melee'}",
    "{'type':'table','do':'set-up','game':'duel','mode':'plain'}",
    "{'type':'table','do':'set-up','game':'drift','mode':'sides'}",
    "{'type':'table','do':'add-computer'}",
    "{'type':'table','do':'add-computer'}",
    "{'type':'table','do':'remove-computer'}",
    "{'type':'table','do':'team','team':1}",
    "{'type':'table','do':'balance'}",
    "{'type':'table','do':'invite'}",
    "{'type':'table','do':'hold'}",
    "{'type':'table','do':'stop'}",
    "{'type':'start'}",
    "{'type':'start'}",
    "{'type':'start'}",
    "{'type':'again'}",
    "{'type':'again'}",
    "{'type':'again'}",
    "{'type':'leave'}",
    "{'type':'list'}",
    "{'type':'pause'}",
    "{'type':'move','x':0}",
    "{'type':'move','x':1}",
    "{'type':'move','x':1}",
    "{'type':'move','x':1}",
    "{'type':'chat','to':'match','text':'hi'}",
  };
  const char *other = self->actors[sk_random_below (&self->random, N_ACTORS)].name;
  int choice = sk_random_below (&self->random, G_N_ELEMENTS (plain) + 10) - 10;

  if (choice >= 0)
    sk_guest_send (actor->guest, "%s", plain[choice]);
  else if (choice == -1)
    sk_guest_send (actor->guest, "{'type':'watch','id':%d}", self->last_match);
  else if (choice == -2)
    sk_guest_send (actor->guest, "{'type':'decline','opponent':'%s'}", other);
  else if (choice >= -5)
    sk_guest_send (actor->guest, "{'type':'join','id':%d}", self->last_match);
  else if (choice >= -7)
    sk_guest_send (actor->guest, "{'type':'queue','table':%d}", self->last_table);
  else
    sk_guest_send (actor->guest, "{'type':'queue','game':'duel','opponent':'%s'}", other);
}

static void
act (Chaos *self, Actor *actor)
{
  int choice = sk_random_below (&self->random, 100);

  if (actor->guest->is_closed || choice < 2)
    come_back (actor);
  else if (choice < 6)
    {
      sk_guest_drop (actor->guest);
      return;
    }
  else if (choice < 8)
    {
      sk_guest_send (actor->guest, "{'type':'quit'}");
      sk_wait_until (actor->guest->is_closed);
      join (self, actor);
    }
  else if (choice < 14)
    {
      sk_guest_send (actor->guest, "{'type':'chat','to':'lobby','text':'hi'}");
      self->n_lobby_lines++;
    }
  else
    send_something (self, actor);
  catch_up (self, actor);
}

static int
count (const char *text, const char *word)
{
  int n = 0;

  for (const char *next = strstr (text, word); next != NULL; next = strstr (next + 1, word))
    n++;
  return n;
}

/* Matches end by the host's clock, so a seed does not settle how many the steps start. */
static gboolean
has_done_enough (const Chaos *self, int n_steps)
{
  g_assert_cmpint (n_steps, <, 10 * N_STEPS);
  return n_steps >= N_STEPS && count (self->party->log->str, " started: ") >= N_MATCHES;
}

static void
check_all_is_accounted_for (Chaos *self)
{
  const GString *log = self->party->log;
  SkGuest *last = sk_party_join (self->party, "Last");

  for (Actor *actor = self->actors; actor < self->actors + N_ACTORS; actor++)
    {
      come_back (actor);
      catch_up (self, actor);
      g_assert_cmpint (actor->n_lobby_lines, ==, self->n_lobby_lines);
      sk_guest_send (actor->guest, "{'type':'quit'}");
      sk_wait_until (actor->guest->is_closed);
    }
  sk_guest_send (last, "{'type':'chat','to':'lobby','text':'the end'}");
  sk_party_await_log (self->party, "the end");
  sk_wait_until (count (log->str, " started: ") == count (log->str, " ended"));
  g_assert_cmpint (count (log->str, " started: "), >=, N_MATCHES);

  sk_guest_send (last, "{'type':'list'}");
  sk_guest_skip_to (last, "{'whole':true,'tables':[],'matches':[]}");
  g_assert_cmpuint (sk_json_get_length (last->last, "players"), ==, 1);
}

static void
test_chaos (void)
{
  /* With "-m thorough" it goes on for longer. */
  for (guint64 seed = 1; seed <= (g_test_thorough () ? 300 : 4); seed++)
    {
      g_autoptr (SkParty) party = sk_party_new ((SkHostOptions){ .no_rate_limit = TRUE,
                                                                 .turn_time = seed % 2 ? 0 : 15,
                                                                 .limits.again_time = 10,
                                                                 .limits.round_time = 1 });
      g_autoptr (GHashTable) winners = g_hash_table_new (NULL, NULL);
      Chaos self = { .party = party, .random = sk_random_new (seed), .winners = winners };

      g_test_message ("Seed %" G_GUINT64_FORMAT, seed);
      for (int i = 0; i < N_ACTORS; i++)
        {
          g_snprintf (self.actors[i].name, sizeof self.actors[i].name, "P%d", i);
          join (&self, &self.actors[i]);
        }
      for (int step = 0; !has_done_enough (&self, step); step++)
        act (&self, &self.actors[sk_random_below (&self.random, N_ACTORS)]);
      check_all_is_accounted_for (&self);
    }
}

void
sk_add_chaos_tests (void)
{
  g_test_add_func ("/chaos/lobby", test_chaos);
}
