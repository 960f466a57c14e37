/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/cup-runner.h"

#include "host/cup/attendance.h"
#include "host/cup/fixture-runner.h"
#include "host/lobby/parts.h"
#include "protocol/cup-messages.h"
#include "protocol/pairing.h"

#include <glib/gi18n.h>

/* While nobody is ready, the whole party may be having a break: it gets this many times as long. */
#define BREAK_FACTOR 10

/* In seconds: what the organiser adds to the time to get ready, and the most that it comes to. */
#define EXTRA_TIME 60
#define LONGEST_TIME 1800

struct SkCupRunner
{
  SkLobby *lobby;
  SkCup cup;
  /* Of SkCup, the oldest first. */
  GPtrArray *past;
  int last_id;
  SkCupNews *news;
  SkFixtureContext context;
  /* By the fixtures of the current round. */
  SkFixtureRunner *fixture_runners[SK_CUP_MOST_FIXTURES];

  SkAlarm review;
  SkAlarm deadline;
  gboolean is_counting_down;
  int n_fresh_starts;
};

/* The clock */

static int
get_seconds_left (gpointer user_data)
{
  const SkCupRunner *self = user_data;

  if (!self->is_counting_down || !sk_alarm_is_set (&self->deadline))
    return -1;
  return sk_alarm_get_seconds_left (&self->deadline);
}

static void
stop_clock (SkCupRunner *self)
{
  sk_alarm_cancel (&self->deadline);
  self->is_counting_down = FALSE;
}

static void
start_break_clock (SkCupRunner *self)
{
  if (!sk_alarm_is_set (&self->deadline))
    sk_alarm_set (&self->deadline, self->lobby->options.limits.ready_time * BREAK_FACTOR);
}

static int
count_fixtures (const SkCup *cup, SkFixtureState state)
{
  const SkRound *round = &cup->rounds[cup->round];
  int count = 0;

  for (int i = 0; i < round->n_fixtures; i++)
    count += round->fixtures[i].state == state;
  return count;
}

/* Those who must play again get their whole time, and so does whoever waited for their window. */
static int
count_fresh_starts (const SkCup *cup)
{
  int count = 0;

  for (int i = 0; i < cup->n_entrants; i++)
    {
      const SkFixture *fixture = sk_cup_find_fixture (cup, cup->round, i);

      if (fixture != NULL)
        count +=
            fixture->n_replays + (cup->entrants[i].window != 0 && sk_fixture_is_settled (fixture));
    }
  return count;
}

static gboolean
is_anyone_ready (const SkCup *cup)
{
  for (int i = 0; i < cup->n_entrants; i++)
    if (cup->entrants[i].is_ready)
      return TRUE;
  return FALSE;
}

/* Nothing more will happen unless somebody comes back. */
static gboolean
is_deserted (const SkCup *cup)
{
  if (cup->is_paused)
    return cup->organiser == 0;
  return count_fixtures (cup, SK_FIXTURE_WAITING) + count_fixtures (cup, SK_FIXTURE_PLAYING) == 0;
}

static void
update_clock (SkCupRunner *self)
{
  const SkCup *cup = &self->cup;
  gboolean is_waiting = !cup->is_paused && count_fixtures (cup, SK_FIXTURE_WAITING) > 0;
  gboolean runs = self->context.is_strict && (is_waiting || is_deserted (cup));
  int n_fresh_starts = count_fresh_starts (cup);

  if (!runs || (self->is_counting_down && !is_waiting) || n_fresh_starts > self->n_fresh_starts)
    stop_clock (self);
  self->n_fresh_starts = n_fresh_starts;
  if (!runs || self->is_counting_down)
    return;
  self->is_counting_down = is_waiting && is_anyone_ready (cup);
  if (self->is_counting_down)
    sk_alarm_set (&self->deadline, self->lobby->options.limits.ready_time);
  else
    start_break_clock (self);
}

/* Playing */

static void
on_fixture_changed (gpointer user_data, gboolean is_only_score)
{
  SkCupRunner *self = user_data;

  if (is_only_score)
    sk_cup_news_queue (self->news, TRUE);
  else
    sk_cup_runner_review (self);
}

static void
call_time (SkCupRunner *self, SkFixture *fixture)
{
  gboolean has_come[SK_MAX_SEATS];

  sk_attendance_check (self->lobby, &self->cup, fixture, has_come);
  sk_cup_call_time (&self->cup, fixture, has_come);
}

static void
run_round (SkCupRunner *self)
{
  SkCup *cup = &self->cup;
  SkRound *round = &cup->rounds[cup->round];

  for (int i = 0; i < SK_CUP_MOST_FIXTURES; i++)
    if (round->fixtures[i].state != SK_FIXTURE_PLAYING)
      g_clear_pointer (&self->fixture_runners[i], sk_fixture_runner_free);
  for (int i = 0; i < round->n_fixtures && !cup->is_paused; i++)
    while (round->fixtures[i].state == SK_FIXTURE_WAITING
           && sk_attendance_is_complete (self->lobby, cup, &round->fixtures[i]))
      {
        if (cup->format == SK_CUP_ALL_PLAY)
          call_time (self, &round->fixtures[i]);
        self->fixture_runners[i] = sk_fixture_runner_new (&self->context, &round->fixtures[i]);
      }
}

static void
stop_playing (SkCupRunner *self)
{
  for (int i = 0; i < SK_CUP_MOST_FIXTURES; i++)
    g_clear_pointer (&self->fixture_runners[i], sk_fixture_runner_free);
  g_clear_pointer (&self->context.simulator, sk_simulator_free);
  stop_clock (self);
}

static void
crown (SkCupRunner *self)
{
  stop_playing (self);
  for (int i = 0; i < self->cup.n_entrants; i++)
    if (self->cup.entrants[i].place == 1)
      sk_lobby_log (self->lobby, SK_EVENT_MATCH, _ ("%s has won the cup"),
                    self->cup.entrants[i].name);
}

static void
play_on (SkCupRunner *self)
{
  self->context.is_strict = sk_attendance_has_guest (self->lobby, &self->cup);
  for (run_round (self); sk_cup_advance (&self->cup); run_round (self))
    stop_clock (self);
  if (self->cup.stage == SK_CUP_OVER)
    crown (self);
  else
    update_clock (self);
}

static void
review (gpointer user_data)
{
  SkCupRunner *self = user_data;

  if (sk_cup_is_running (&self->cup))
    sk_attendance_update (self->lobby, &self->cup);
  if (self->cup.stage == SK_CUP_PLAYING)
    play_on (self);
  else if (self->cup.stage == SK_CUP_GATHERING && self->cup.organiser == 0)
    sk_cup_runner_cancel (self);
  sk_lobby_mark_changed (self->lobby);
  sk_cup_news_queue (self->news, FALSE);
}

static void
go_on_without_the_late (SkCupRunner *self)
{
  SkRound *round = &self->cup.rounds[self->cup.round];
  gboolean is_late[SK_CUP_MOST_FIXTURES] = { 0 };

  run_round (self);
  for (int i = 0; i < round->n_fixtures; i++)
    is_late[i] = round->fixtures[i].state == SK_FIXTURE_WAITING
                 && !sk_attendance_is_held_up (&self->cup, &round->fixtures[i]);
  for (int i = 0; i < round->n_fixtures; i++)
    if (is_late[i])
      call_time (self, &round->fixtures[i]);
  sk_cup_runner_reset_clock (self);
}

static void
on_time_up (gpointer user_data)
{
  SkCupRunner *self = user_data;
  const SkCup *cup = &self->cup;

  if (cup->stage == SK_CUP_PLAYING && !is_deserted (cup))
    go_on_without_the_late (self);
  else if (cup->stage == SK_CUP_PLAYING && sk_cup_has_result (cup))
    sk_cup_runner_finish (self);
  else
    sk_cup_runner_cancel (self);
}

/* Players */

static gboolean
has_part (const SkCupRunner *self, const SkPlayer *player)
{
  return sk_cup_is_running (&self->cup)
         && (sk_cup_find_player (&self->cup, player->id) != SK_NOBODY
             || player->id == self->cup.opener || player->id == self->cup.organiser);
}

/* The player may have a new name, or be free to play at last. */
static void
on_player_changed (SkPlayer *player, SkCupRunner *self)
{
  if (has_part (self, player))
    sk_cup_runner_review (self);
}

static void
on_player_back (SkPlayer *player, SkCupRunner *self)
{
  if (has_part (self, player))
    sk_attendance_update (self->lobby, &self->cup);
  if (has_part (self, player) || sk_cup_news_has_follower (self->news, player))
    sk_cup_news_add_follower (self->news, player);
  on_player_changed (player, self);
}

/* Someone who merely stayed away keeps their place. */
static void
on_player_left (SkPlayer *player, SkDeparture departure, SkCupRunner *self)
{
  int index = sk_cup_find_player (&self->cup, player->id);

  if (departure == SK_DEPARTURE_HOST_STOPPED)
    {
      stop_playing (self);
      memset (&self->cup, 0, sizeof self->cup);
    }
  if (!has_part (self, player))
    return;
  if (index != SK_NOBODY && departure != SK_DEPARTURE_STAYED_AWAY)
    sk_cup_withdraw (&self->cup, index);
  sk_attendance_update (self->lobby, &self->cup);
  sk_cup_runner_review (self);
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkCupRunner *self)
{
  g_signal_connect (player, "changed", G_CALLBACK (on_player_changed), self);
  g_signal_connect_after (player, "resumed", G_CALLBACK (on_player_back), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
  on_player_back (player, self);
}

/* Saving */

/* A guest who opens a cup and forgets it must not keep everyone else from having one. */
static void
time_gathering (SkCupRunner *self)
{
  const SkPlayer *opener = sk_lobby_find_player (self->lobby, self->cup.opener);

  if (opener != NULL && !sk_player_is_local (opener))
    start_break_clock (self);
}

static void
reset_running_fixtures (SkCup *cup)
{
  SkRound *round = &cup->rounds[cup->round];

  for (int i = 0; i < round->n_fixtures; i++)
    if (round->fixtures[i].state == SK_FIXTURE_PLAYING)
      sk_fixture_reset (&round->fixtures[i], SK_FIXTURE_WAITING);
}

static JsonObject *
save (gpointer data, SkSaveScope scope)
{
  SkCupRunner *self = data;
  g_autoptr (GPtrArray) cups = NULL;

  if (self->last_id == 0)
    return NULL;
  cups = g_ptr_array_new ();
  g_ptr_array_extend (cups, self->past, NULL, NULL);
  if (self->cup.stage != SK_CUP_NONE)
    g_ptr_array_add (cups, &self->cup);
  return sk_cups_write (cups, self->last_id);
}

static gboolean
resume_play (SkCupRunner *self, SkSaveScope scope)
{
  SkCup *cup = &self->cup;
  SkRound *round = &cup->rounds[cup->round];

  self->context.simulator = sk_simulator_new (self->lobby->mailbox, NULL);
  if (self->context.simulator == NULL)
    return FALSE;
  self->context.is_strict = sk_attendance_has_guest (self->lobby, cup);
  cup->random = sk_random_new (sk_random_fresh_seed ());
  for (int i = 0; i < cup->n_entrants; i++)
    cup->entrants[i].is_ready = FALSE;
  if (scope == SK_SAVE_PUBLIC)
    reset_running_fixtures (cup);
  for (int i = 0; i < round->n_fixtures; i++)
    if (round->fixtures[i].state == SK_FIXTURE_PLAYING)
      self->fixture_runners[i] = sk_fixture_runner_resume (&self->context, &round->fixtures[i]);
  sk_cup_settle_walkovers (cup);
  return TRUE;
}

static void
keep_past_cup (SkCupRunner *self, const SkCup *cup)
{
  if (self->past->len == SK_CUP_MOST_PAST)
    g_ptr_array_remove_index (self->past, 0);
  g_ptr_array_add (self->past, g_memdup2 (cup, sizeof *cup));
}

static gboolean
restore (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  SkCupRunner *self = data;
  int last_id;
  g_autoptr (GPtrArray) cups = sk_cups_read (saved, self->lobby->games, &last_id);

  if (cups == NULL)
    return FALSE;
  self->last_id = last_id;
  for (guint i = 0; i < cups->len; i++)
    if (i + 1 == cups->len)
      self->cup = *(const SkCup *) cups->pdata[i];
    else
      keep_past_cup (self, cups->pdata[i]);

  if (self->cup.stage == SK_CUP_GATHERING)
    time_gathering (self);
  if (self->cup.stage == SK_CUP_PLAYING && !resume_play (self, scope))
    {
      sk_cup_runner_cancel (self);
      return FALSE;
    }
  sk_cup_runner_review (self);
  return TRUE;
}

SkCupRunner *
sk_cup_runner_new (SkLobby *lobby)
{
  static const SkPart part = { "cups", SK_RESTORE_LAST, save, restore };
  SkCupRunner *self = g_new0 (SkCupRunner, 1);

  self->lobby = lobby;
  self->past = g_ptr_array_new_with_free_func (g_free);
  self->news = sk_cup_news_new (lobby, &self->cup, self->past, get_seconds_left, self);
  self->context = (SkFixtureContext){
    .lobby = lobby, .cup = &self->cup, .changed = on_fixture_changed, .user_data = self
  };
  self->review = sk_alarm_new (lobby->alarms, review, self);
  self->deadline = sk_alarm_new (lobby->alarms, on_time_up, self);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  sk_lobby_add_part (lobby, &part, self);
  return self;
}

void
sk_cup_runner_free (SkCupRunner *self)
{
  stop_playing (self);
  sk_alarm_cancel (&self->review);
  sk_cup_news_free (self->news);
  g_ptr_array_unref (self->past);
  g_free (self);
}

SkCup *
sk_cup_runner_get_cup (SkCupRunner *self)
{
  return &self->cup;
}

SkCupNews *
sk_cup_runner_get_news (SkCupRunner *self)
{
  return self->news;
}

const SkCup *
sk_cup_runner_find_finished (SkCupRunner *self, int id)
{
  for (guint i = 0; i < self->past->len; i++)
    if (((const SkCup *) self->past->pdata[i])->id == id)
      return self->past->pdata[i];
  return self->cup.stage == SK_CUP_OVER && self->cup.id == id ? &self->cup : NULL;
}

void
sk_cup_runner_review (SkCupRunner *self)
{
  /* Before any news that is due, which would show a round that is over and none after it. */
  sk_alarm_set_at (&self->review, 0);
}

void
sk_cup_runner_open (SkCupRunner *self, const SkCup *cup)
{
  /* Nobody may miss how the last one ended. */
  sk_cup_news_flush (self->news);
  if (self->cup.stage == SK_CUP_OVER)
    keep_past_cup (self, &self->cup);
  self->cup = *cup;
  self->cup.id = ++self->last_id;
  time_gathering (self);
  sk_lobby_log (self->lobby, SK_EVENT_MATCH, _ ("%s has opened a cup"),
                sk_lobby_find_player (self->lobby, cup->opener)->name);
}

gboolean
sk_cup_runner_start (SkCupRunner *self, GError **error)
{
  self->context.simulator = sk_simulator_new (self->lobby->mailbox, error);
  if (self->context.simulator == NULL)
    return FALSE;
  stop_clock (self);
  sk_attendance_update (self->lobby, &self->cup);
  sk_cup_start (&self->cup, sk_random_fresh_seed ());
  sk_lobby_log (self->lobby, SK_EVENT_MATCH, "%s", _ ("The cup has started"));
  return TRUE;
}

void
sk_cup_runner_withdraw (SkCupRunner *self, SkPlayer *player)
{
  int index = sk_cup_find_player (&self->cup, player->id);

  if (index == SK_NOBODY)
    return;
  sk_cup_withdraw (&self->cup, index);
  if (sk_match_is_played_by (player) && player->match->cup == self->cup.id)
    {
      sk_match_release (player, "left");
      sk_player_send (player, sk_event_left ());
    }
}

gboolean
sk_cup_runner_extend (SkCupRunner *self)
{
  int seconds = get_seconds_left (self);

  if (seconds >= 0)
    sk_alarm_set (&self->deadline, MAX (MIN (seconds + EXTRA_TIME, LONGEST_TIME), seconds) * 1000);
  return seconds >= 0;
}

void
sk_cup_runner_reset_clock (SkCupRunner *self)
{
  stop_clock (self);
  sk_cup_runner_review (self);
}

void
sk_cup_runner_finish (SkCupRunner *self)
{
  sk_cup_finish (&self->cup);
  crown (self);
  sk_cup_news_queue (self->news, FALSE);
  sk_lobby_mark_changed (self->lobby);
}

void
sk_cup_runner_cancel (SkCupRunner *self)
{
  stop_playing (self);
  memset (&self->cup, 0, sizeof self->cup);
  sk_lobby_log (self->lobby, SK_EVENT_MATCH, "%s", _ ("The cup has been called off"));
  sk_cup_runner_review (self);
}
