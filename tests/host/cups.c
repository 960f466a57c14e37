/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All-play cups, and what the organiser and the entrants can change while a cup is played. */

#include "host/party.h"
#include "host/toy-games.h"
#include "protocol/cup.h"

#define CUP(command) "{'type':'cup','do':" command "}"
#define ALL_PLAY "'format':'all-play','games':[{'game':'drift','mode':'melee'}]"
#define LEAGUE "'games':['duel']"
#define HOUR (3600 * 1000)

/* A cup whose organiser does not play, and keeps a copy of it. */
typedef struct
{
  SkParty *party;
  SkGuest *organiser;
  SkGuest *guests[4];
  SkCup cup;
} Evening;

#define await_cup(evening, condition)                                                              \
  while (!(condition))                                                                             \
  read_next (evening)

static JsonObject *
read_next (Evening *self)
{
  JsonObject *message = sk_guest_skip_to (self->organiser, "{'type':'cup'}");

  sk_cup_read (&self->cup, sk_toy_games, message);
  return message;
}

static void
evening_free (Evening *self)
{
  sk_party_free (self->party);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Evening, evening_free)

static int
find_entrant (Evening *self, int guest)
{
  return sk_cup_find_player (&self->cup, self->guests[guest]->id);
}

static const SkEntrant *
get_entrant (Evening *self, int guest)
{
  return &self->cup.entrants[find_entrant (self, guest)];
}

static const SkFixture *
get_fixture (Evening *self, int guest)
{
  return sk_cup_find_fixture (&self->cup, self->cup.round, find_entrant (self, guest));
}

static void
enter (Evening *self, int guest, const char *window)
{
  static const char *const names[] = { "Ada", "Bo", "Cy", "Di" };

  self->guests[guest] = sk_party_join_updated (self->party, names[guest], window);
  sk_guest_send (self->guests[guest], CUP ("'join'"));
  await_cup (self, find_entrant (self, guest) != SK_NOBODY);
}

static Evening *
gather (const char *rules, int n_guests, SkLimits limits)
{
  Evening *self = g_new0 (Evening, 1);

  limits.ready_time = limits.ready_time != 0 ? limits.ready_time : 600 * 1000;
  self->party = sk_party_new ((SkHostOptions){ .limits = limits, .turn_time = HOUR });
  self->organiser = sk_party_join_by (self->party, "Host", SK_TRANSPORT_MEMORY);
  sk_guest_send (self->organiser, CUP ("'open','plays':false,%s"), rules);
  read_next (self);
  for (int i = 0; i < n_guests; i++)
    enter (self, i, NULL);
  return self;
}

static Evening *
start (Evening *self)
{
  sk_guest_send (self->organiser, CUP ("'start'"));
  await_cup (self, self->cup.stage == SK_CUP_PLAYING);
  return self;
}

/* @guests has a digit for each. */
static void
get_ready (Evening *self, const char *guests)
{
  for (; *guests != '\0'; guests++)
    {
      sk_guest_catch_up (self->guests[*guests - '0']);
      sk_guest_send (self->guests[*guests - '0'], CUP ("'ready'"));
    }
}

/* @guest wins their next match, in which the others pass. */
static void
win (Evening *self, int guest)
{
  const SkFixture *fixture = get_fixture (self, guest);
  int round = self->cup.round;
  int entrant = find_entrant (self, guest);

  sk_guest_skip_to (self->guests[guest], "{'type':'match','cup':%d}", self->cup.id);
  for (int i = 0; self->cup.format != SK_CUP_ALL_PLAY && i < 4; i++)
    if (i != guest && self->guests[i] != NULL && fixture->sides[0] == find_entrant (self, i))
      sk_guest_send (self->guests[i], "{'type':'move','x':0}");
  if (self->cup.format != SK_CUP_ALL_PLAY)
    sk_guest_skip_to (self->guests[guest], "{'turn':%d}", sk_fixture_find_side (fixture, entrant));
  sk_guest_send (self->guests[guest], "{'type':'move','x':1}");
  await_cup (self, sk_fixture_is_settled (sk_cup_find_fixture (&self->cup, round, entrant)));
}

static void
refuse (SkGuest *guest, const char *request, const char *code)
{
  sk_guest_send (guest, "%s", request);
  sk_guest_skip_to (guest, "{'type':'error','code':'%s'}", code);
}

static void
test_all_play (void)
{
  g_autoptr (Evening) evening =
      start (gather (ALL_PLAY ",'rounds':2,'computers':1", 3, (SkLimits){ 0 }));
  SkGuest *stranger = sk_party_join_updated (evening->party, "Stranger", NULL);
  JsonObject *match;

  get_ready (evening, "012");
  match = sk_guest_skip_to (evening->guests[0], "{'type':'match','id':1,'mode':'melee','cup':1}");
  g_assert_cmpuint (sk_json_get_length (match, "players"), ==, 4);
  /* The computer's seat is an entrant's. */
  refuse (stranger, "{'type':'join','id':1}", "not-allowed");
  win (evening, 1);
  g_assert_cmpint (get_entrant (evening, 1)->points, ==, 10);
  g_assert_cmpint (get_entrant (evening, 0)->points, ==, 7);

  get_ready (evening, "012");
  win (evening, 2);
  g_assert_cmpint (evening->cup.stage, ==, SK_CUP_OVER);
  g_assert_cmpint (sk_cup_find_leader (&evening->cup), ==, find_entrant (evening, 2));
  g_assert_cmpint (get_entrant (evening, 2)->tiebreak, ==, SK_TIEBREAK_LAST_ROUND);
}

static void
test_outdated_client (void)
{
  g_autoptr (Evening) evening = gather (LEAGUE, 1, (SkLimits){ 0 });
  SkGuest *old = sk_party_join (evening->party, "Old");

  sk_guest_send (old, CUP ("'join'"));
  await_cup (evening, evening->cup.n_entrants == 2);
  refuse (evening->organiser, CUP ("'set-up'," ALL_PLAY), "client-too-old");
  sk_guest_send (old, CUP ("'withdraw'"));
  sk_guest_catch_up (old);
  sk_guest_send (evening->organiser, CUP ("'set-up'," ALL_PLAY));
  /* The organiser is a script that has named no mode either. */
  sk_guest_skip_to (evening->organiser, "{'type':'cup','format':'all-play','outdated':2}");
  refuse (old, CUP ("'join'"), "client-too-old");
  refuse (old, CUP ("'open'"), "client-too-old");
}

static void
test_latecomer_in_a_league (void)
{
  g_autoptr (Evening) evening = start (gather (LEAGUE, 2, (SkLimits){ 0 }));

  enter (evening, 2, NULL);
  sk_guest_expect (evening->guests[2], "{'type':'cup','stage':'playing','round':0,'rounds':3}");
  g_assert_cmpint (get_entrant (evening, 2)->first_round, ==, 1);
  refuse (evening->guests[2], CUP ("'ready'"), "wrong-phase");
  get_ready (evening, "01");
  win (evening, 0);
  g_assert_cmpint (evening->cup.round, ==, 1);
  g_assert_cmpint (get_fixture (evening, 2)->state, ==, SK_FIXTURE_WAITING);
}

static void
test_sitting_out (void)
{
  g_autoptr (Evening) evening = start (gather (ALL_PLAY ",'rounds':3", 3, (SkLimits){ 0 }));

  sk_guest_send (evening->guests[2], CUP ("'sit-out'"));
  get_ready (evening, "01");
  win (evening, 0);
  g_assert_null (get_fixture (evening, 2));
  sk_guest_send (evening->guests[2], CUP ("'join'"));
  await_cup (evening, get_fixture (evening, 2) != NULL);
  get_ready (evening, "012");
  win (evening, 2);
  g_assert_cmpint (get_entrant (evening, 2)->points, ==, 10);
}

static void
test_late_for_a_heat (void)
{
  g_autoptr (Evening) evening = gather ("'format':'all-play','rounds':5,'computers':1,"
                                        "'games':[{'game':'duel','mode':'volley'}]",
                                        1, (SkLimits){ .ready_time = 1 });

  sk_guest_send (evening->organiser, CUP ("'start'"));
  await_cup (evening, evening->cup.stage == SK_CUP_OVER);
  g_assert_true (get_entrant (evening, 0)->sits_out);
  g_assert_cmpint (get_entrant (evening, 0)->points, ==, 0);
  /* Two rounds without them, and then the deserted cup was finished. */
  g_assert_cmpint (evening->cup.n_rounds, ==, 2);
}

static void
test_staying_away (void)
{
  g_autoptr (Evening) evening =
      start (gather (ALL_PLAY ",'rounds':4", 3, (SkLimits){ .away_time = 1 }));
  SkGuest *back;

  get_ready (evening, "012");
  win (evening, 2);
  sk_guest_drop (evening->guests[2]);
  get_ready (evening, "01");
  win (evening, 0);
  g_assert_true (get_entrant (evening, 2)->is_away);
  g_assert_false (get_entrant (evening, 2)->has_left);
  g_assert_null (get_fixture (evening, 2));

  sk_guest_send (evening->organiser, CUP ("'substitute','entrant':%d,'level':'hard'"),
                 find_entrant (evening, 2));
  get_ready (evening, "0");
  await_cup (evening, get_fixture (evening, 2) != NULL);
  get_ready (evening, "1");
  win (evening, 0);
  g_assert_cmpint (get_entrant (evening, 2)->points, ==, 10 + 7);

  back = sk_party_connect (evening->party, SK_TRANSPORT_PLAIN);
  sk_guest_send (back,
                 "{'type':'hello','protocol':1,'name':'Cy','token':'%s','modes':['drift/melee']}",
                 evening->guests[2]->token);
  sk_guest_skip_to (back, "{'type':'cup','you':%d}", evening->guests[2]->id);
  await_cup (evening, !get_entrant (evening, 2)->is_away);
  g_assert_cmpint (get_entrant (evening, 2)->stand_in, ==, SK_LEVEL_HUMAN);
  g_assert_cmpint (get_fixture (evening, 2)->state, ==, SK_FIXTURE_WAITING);
}

static void
test_pause (void)
{
  g_autoptr (Evening) evening = start (gather (LEAGUE ",'rounds':2", 2, (SkLimits){ 0 }));

  get_ready (evening, "0");
  sk_guest_skip_to (evening->guests[0], "{'type':'cup','seconds':600}");
  sk_guest_send (evening->organiser, CUP ("'pause'"));
  await_cup (evening, evening->cup.is_paused);
  get_ready (evening, "1");
  await_cup (evening, get_entrant (evening, 1)->is_ready);
  g_assert_false (sk_json_has (evening->organiser->last, "seconds"));
  g_assert_cmpint (get_fixture (evening, 1)->state, ==, SK_FIXTURE_WAITING);

  /* A match that has begun is played out, and then the next round waits. */
  sk_guest_send (evening->organiser, CUP ("'resume'"));
  await_cup (evening, get_fixture (evening, 1)->state == SK_FIXTURE_PLAYING);
  sk_guest_send (evening->organiser, CUP ("'pause'"));
  await_cup (evening, evening->cup.is_paused);
  win (evening, 1);
  g_assert_cmpint (evening->cup.round, ==, 0);
  sk_guest_send (evening->organiser, CUP ("'resume'"));
  await_cup (evening, evening->cup.round == 1);
}

static void
test_more_time (void)
{
  g_autoptr (Evening) evening = start (gather (LEAGUE, 2, (SkLimits){ 0 }));

  refuse (evening->organiser, CUP ("'extend'"), "wrong-phase");
  get_ready (evening, "0");
  await_cup (evening, get_entrant (evening, 0)->is_ready);
  for (int i = 0; i < 10; i++)
    sk_guest_send (evening->organiser, CUP ("'extend'"));
  while (sk_json_get_int (read_next (evening), "seconds", 0) <= 900)
    continue;
  sk_guest_send (evening->organiser, CUP ("'rounds','rounds':4"));
  await_cup (evening, evening->cup.n_rounds == 4);
  refuse (evening->organiser, CUP ("'rounds','rounds':11"), "bad-option");
}

static void
test_readmitting (void)
{
  g_autoptr (Evening) evening = start (gather (LEAGUE ",'format':'knock-out'", 4, (SkLimits){ 0 }));
  g_autofree char *readmit =
      g_strdup_printf (CUP ("'readmit','entrant':%d"), find_entrant (evening, 3));

  refuse (evening->organiser, readmit, "wrong-phase");
  refuse (evening->guests[3], CUP ("'sit-out'"), "not-allowed");
  sk_guest_send (evening->guests[3], CUP ("'withdraw'"));
  await_cup (evening, get_fixture (evening, 3)->state == SK_FIXTURE_FORFEIT);
  refuse (evening->guests[3], CUP ("'join'"), "not-allowed");
  sk_guest_send (evening->organiser, "%s", readmit);
  await_cup (evening, get_fixture (evening, 3)->state == SK_FIXTURE_WAITING);
  g_assert_false (get_entrant (evening, 3)->has_left);
  g_assert_cmpint (get_entrant (evening, 3)->n_lost, ==, 0);
}

/* Bo leads after one round of many. */
static Evening *
finish_early (void)
{
  Evening *evening = start (gather (ALL_PLAY ",'rounds':9", 2, (SkLimits){ 0 }));

  refuse (evening->organiser, CUP ("'finish'"), "wrong-phase");
  get_ready (evening, "01");
  win (evening, 1);
  sk_guest_send (evening->organiser, CUP ("'finish'"));
  return evening;
}

static void
test_finishing_now (void)
{
  g_autoptr (Evening) evening = finish_early ();

  await_cup (evening, evening->cup.stage == SK_CUP_OVER);
  g_assert_cmpint (evening->cup.n_rounds, ==, 1);
  sk_party_await_log (evening->party, "Bo has won the cup");
}

static void
test_finished_cups_stay (void)
{
  g_autoptr (Evening) evening = finish_early ();
  SkGuest *ada = evening->guests[0];
  JsonObject *next;

  sk_guest_send (evening->organiser, CUP ("'open'"));
  sk_guest_skip_to (ada, "{'type':'cup','id':1,'stage':'over'}");
  next = sk_guest_skip_to (ada, "{'type':'cup','id':2}");
  g_assert_true (sk_party_fits (sk_json_get_object_at (next, "past", 0),
                                "{'id':1,'format':'all-play','entrants':2,'champion':'Bo'}"));
  refuse (ada, CUP ("'recall','id':2"), "not-found");
  sk_guest_send (evening->organiser, CUP ("'cancel'"));
  sk_guest_skip_to (ada, "{'type':'cup','stage':'none'}");
  sk_guest_send (ada, CUP ("'recall','id':1"));
  sk_cup_read (&evening->cup, sk_toy_games, sk_guest_skip_to (ada, "{'type':'past-cup'}"));
  g_assert_cmpint (get_entrant (evening, 1)->points, ==, 10);
  g_assert_cmpint (evening->cup.rounds[0].fixtures[0].state, ==, SK_FIXTURE_RANKED);
}

static int
count_playing (const SkCup *cup)
{
  int count = 0;

  for (int i = 0; i < cup->rounds[cup->round].n_fixtures; i++)
    count += cup->rounds[cup->round].fixtures[i].state == SK_FIXTURE_PLAYING;
  return count;
}

/* With three of four at one window, that has a part in both matches. */
static void
test_two_at_one_window (void)
{
  g_autoptr (Evening) evening = gather (LEAGUE, 1, (SkLimits){ 0 });

  for (int i = 1; i < 4; i++)
    enter (evening, i, "sofa");
  start (evening);
  get_ready (evening, "0123");
  for (int i = 0; i < 4; i++)
    await_cup (evening, get_entrant (evening, i)->is_ready);
  g_assert_cmpint (count_playing (&evening->cup), ==, 1);
  for (int i = 0; i < 4; i++)
    if (get_fixture (evening, i)->state == SK_FIXTURE_PLAYING)
      {
        const SkFixture *first = get_fixture (evening, i);

        sk_guest_send (evening->guests[i], "{'type':'leave'}");
        await_cup (evening, sk_fixture_is_settled (first) && count_playing (&evening->cup) == 1);
        break;
      }
}

static void
test_only_the_organiser (void)
{
  static const char *const requests[] = {
    CUP ("'pause'"),
    CUP ("'resume'"),
    CUP ("'extend'"),
    CUP ("'finish'"),
    CUP ("'rounds','rounds':2"),
    CUP ("'readmit','entrant':0"),
    CUP ("'substitute','entrant':0"),
    CUP ("'fill','computers':1"),
  };
  g_autoptr (Evening) evening = start (gather (LEAGUE, 2, (SkLimits){ 0 }));

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    refuse (evening->guests[0], requests[i], "not-allowed");
  refuse (evening->organiser, CUP ("'substitute','entrant':2"), "not-found");
  refuse (evening->organiser, CUP ("'substitute','entrant':0,'level':'wise'"), "bad-option");
  refuse (evening->organiser, CUP ("'set-up'," LEAGUE), "wrong-phase");
}

void
sk_add_cup_tests (void)
{
  g_test_add_func ("/host/cups/all-play", test_all_play);
  g_test_add_func ("/host/cups/outdated-client", test_outdated_client);
  g_test_add_func ("/host/cups/latecomer-in-a-league", test_latecomer_in_a_league);
  g_test_add_func ("/host/cups/sitting-out", test_sitting_out);
  g_test_add_func ("/host/cups/late-for-a-heat", test_late_for_a_heat);
  g_test_add_func ("/host/cups/staying-away", test_staying_away);
  g_test_add_func ("/host/cups/pause", test_pause);
  g_test_add_func ("/host/cups/more-time", test_more_time);
  g_test_add_func ("/host/cups/readmitting", test_readmitting);
  g_test_add_func ("/host/cups/finishing-now", test_finishing_now);
  g_test_add_func ("/host/cups/finished-cups-stay", test_finished_cups_stay);
  g_test_add_func ("/host/cups/two-at-one-window", test_two_at_one_window);
  g_test_add_func ("/host/cups/only-the-organiser", test_only_the_organiser);
}
