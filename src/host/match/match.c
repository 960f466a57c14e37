/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/match.h"

#include "core/message.h"

/* In milliseconds: how often to look whether a window that froze has come back to life. */
#define CATCH_UP_INTERVAL 20

G_DEFINE_FINAL_TYPE (SkMatch, sk_match, G_TYPE_OBJECT)

static guint report_signal;
static guint changed_signal;

static SkPlayer *
get_listener (SkMatch *self, guint index)
{
  return g_ptr_array_index (self->audience, index);
}

static int
get_view_index (const SkPlayer *player)
{
  return player->seat != SK_NO_SEAT ? player->seat : SK_SPECTATORS;
}

static gboolean
is_seat_away (const SkSeat *seat)
{
  return seat->player != NULL && sk_player_is_away (seat->player);
}

static JsonObject *
describe_seat (SkMatch *self, int index)
{
  static const char *const stances[] = {
    [SK_STANCE_SEATED] = "back",
    [SK_STANCE_AGAIN] = "again",
    [SK_STANCE_LEFT] = "left",
  };
  const SkSeat *seat = &self->seats[index];
  gboolean is_away = is_seat_away (seat) && seat->stance != SK_STANCE_LEFT;
  JsonObject *message = sk_json_new_message ("seat");

  json_object_set_int_member (message, "match", self->id);
  json_object_set_int_member (message, "seat", index);
  json_object_set_string_member (message, "state", is_away ? "away" : stances[seat->stance]);
  if (is_away)
    json_object_set_int_member (message, "seconds",
                                sk_alarm_get_seconds_left (&seat->player->away));
  return message;
}

static void
announce_seat (SkMatch *self, int seat)
{
  g_autoptr (JsonObject) message = describe_seat (self, seat);

  for (guint i = 0; self->has_started && i < self->audience->len; i++)
    if (get_listener (self, i)->seat != seat)
      sk_player_send (get_listener (self, i), message);
}

static void
send_match (SkMatch *self, SkPlayer *player)
{
  g_autoptr (JsonObject) message = sk_json_new_message ("match");
  JsonArray *computers = sk_json_add_array (message, "computers");

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    json_array_add_string_element (computers, sk_level_to_string (self->setup.levels[seat]));
  sk_match_describe (self, message);
  sk_json_set_seat (message, "seat", player->seat);
  if (self->cup != 0)
    json_object_set_int_member (message, "cup", self->cup);
  if (self->speed != SK_FULL_SPEED)
    json_object_set_int_member (message, "speed", self->speed);
  sk_player_send (player, message);
}

/* Tells @player all that someone who had been there from the start would know. */
static void
introduce (SkMatch *self, SkPlayer *player)
{
  GBytes *view = self->views[get_view_index (player)];

  if (!self->has_started)
    return;
  send_match (self, player);
  if (view != NULL)
    sk_player_send_line (player, view, SK_DELIVERY_CERTAIN);
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (seat != player->seat
        && (self->seats[seat].stance != SK_STANCE_SEATED || is_seat_away (&self->seats[seat])))
      {
        g_autoptr (JsonObject) message = describe_seat (self, seat);

        sk_player_send (player, message);
      }
  g_signal_emit_by_name (self, "introduced", player);
}

/* Brings the thread up to date with who is there, and tells the observers. */
static void
take_stock (SkMatch *self)
{
  gboolean has_local_player = FALSE;
  gboolean is_held = FALSE;

  for (const SkSeat *seat = self->seats; seat < self->seats + self->setup.n_seats; seat++)
    {
      has_local_player |= seat->player != NULL && sk_player_is_local (seat->player);
      is_held |= is_seat_away (seat) && !seat->has_forfeited;
    }
  if (!self->has_ended && sk_game_is_real_time (self->setup.game))
    {
      sk_runner_set_audience (self->runner, has_local_player,
                              self->is_recorded || sk_match_count_spectators (self) > 0);
      if (is_held != self->is_held)
        sk_runner_hold (self->runner, is_held);
    }
  self->is_held = is_held;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_player_dropped (SkPlayer *player, const char *cause, SkMatch *self)
{
  if (player->seat != SK_NO_SEAT && self->seats[player->seat].stance != SK_STANCE_LEFT)
    announce_seat (self, player->seat);
  take_stock (self);
}

static void
on_player_resumed (SkPlayer *player, SkMatch *self)
{
  introduce (self, player);
  if (player->seat != SK_NO_SEAT && self->seats[player->seat].stance != SK_STANCE_LEFT)
    announce_seat (self, player->seat);
  take_stock (self);
}

static void
on_player_renamed (SkPlayer *player, const char *before, SkMatch *self)
{
  if (player->seat == SK_NO_SEAT)
    return;
  g_free (self->seats[player->seat].name);
  self->seats[player->seat].name = g_strdup (player->name);
  take_stock (self);
}

static void
on_player_left (SkPlayer *player, SkDeparture departure, SkMatch *self)
{
  sk_match_release (player, departure == SK_DEPARTURE_STAYED_AWAY ? "dropped" : "left");
}

static void
attach (SkMatch *self, SkPlayer *player, int seat)
{
  player->match = g_object_ref (self);
  player->seat = seat;
  g_ptr_array_add (self->audience, player);
  g_signal_connect (player, "dropped", G_CALLBACK (on_player_dropped), self);
  g_signal_connect (player, "resumed", G_CALLBACK (on_player_resumed), self);
  g_signal_connect (player, "renamed", G_CALLBACK (on_player_renamed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
}

/* A player's place in a match that they have been taken out of, without anyone being told yet. */
typedef struct
{
  SkMatch *match;
  int seat;
} Vacancy;

static Vacancy
detach (SkPlayer *player)
{
  Vacancy vacancy = { g_steal_pointer (&player->match), player->seat };

  player->seat = SK_NO_SEAT;
  if (vacancy.match == NULL)
    return vacancy;
  g_signal_handlers_disconnect_by_data (player, vacancy.match);
  g_ptr_array_remove (vacancy.match->audience, player);
  if (vacancy.seat != SK_NO_SEAT)
    vacancy.match->seats[vacancy.seat].player = NULL;
  return vacancy;
}

static void
announce_vacancy (Vacancy vacancy, const char *reason)
{
  if (vacancy.match == NULL)
    return;
  if (vacancy.seat != SK_NO_SEAT)
    {
      sk_match_forfeit (vacancy.match, 1U << vacancy.seat, reason);
      sk_match_set_stance (vacancy.match, vacancy.seat, SK_STANCE_LEFT);
    }
  take_stock (vacancy.match);
  g_object_unref (vacancy.match);
}

/* A game with nobody on the network waits for a window that is stuck, so as not to leap ahead. */
static gboolean
should_wait (SkMatch *self)
{
  gboolean is_behind = FALSE;

  for (guint i = 0; i < self->audience->len; i++)
    {
      const SkPlayer *player = get_listener (self, i);

      if (!sk_player_is_local (player))
        return FALSE;
      is_behind |= player->link != NULL && sk_link_is_behind (player->link);
    }
  return is_behind;
}

static void
check_catch_up (gpointer user_data)
{
  SkMatch *self = user_data;
  gboolean waits = should_wait (self);

  sk_runner_wait (self->runner, waits);
  if (waits)
    sk_alarm_set (&self->catch_up, CATCH_UP_INTERVAL);
}

static void
pass_on_views (SkMatch *self, const SkReport *report)
{
  gboolean is_local = report->kind == SK_REPORT_LOCAL_TICK;
  gboolean is_tick = is_local || report->kind == SK_REPORT_TICK;

  for (guint i = 0; i < self->audience->len; i++)
    {
      SkPlayer *player = get_listener (self, i);
      GBytes *view = report->views[get_view_index (player)];

      if (report->kind == SK_REPORT_START)
        introduce (self, player);
      else if (view != NULL && (!is_local || sk_player_is_local (player)))
        sk_player_send_line (player, view, is_tick ? SK_DELIVERY_LATEST : SK_DELIVERY_CERTAIN);
    }
  if (is_tick && !sk_alarm_is_set (&self->catch_up) && should_wait (self))
    check_catch_up (self);
}

static void
take_views (SkMatch *self, const SkReport *report)
{
  gboolean has_new_phase = report->state.phase != self->state.phase || !self->has_started;

  self->has_started = TRUE;
  self->state = report->state;
  for (int i = 0; i <= SK_SPECTATORS; i++)
    {
      g_clear_pointer (&self->views[i], g_bytes_unref);
      self->views[i] = report->views[i] != NULL ? g_bytes_ref (report->views[i]) : NULL;
    }
  pass_on_views (self, report);
  g_signal_emit (self, report_signal, 0, report);
  if (self->state.phase == SK_PHASE_OVER)
    sk_match_stop (self);
  else if (has_new_phase)
    take_stock (self);
}

static void
take_report (gpointer user_data, const SkReport *report)
{
  SkMatch *self = user_data;

  if (report->kind == SK_REPORT_EXIT)
    {
      g_clear_pointer (&self->runner, sk_runner_free);
      g_signal_emit_by_name (self, "exited");
      g_object_unref (self);
    }
  else if (report->kind == SK_REPORT_REFUSAL)
    {
      if (self->seats[report->seat].player != NULL)
        sk_player_refuse (self->seats[report->seat].player, "move", report->error);
    }
  else if (!self->has_ended)
    take_views (self, report);
}

static void
sk_match_finalize (GObject *object)
{
  SkMatch *self = SK_MATCH (object);

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_free (self->seats[seat].name);
  for (int i = 0; i <= SK_SPECTATORS; i++)
    g_clear_pointer (&self->views[i], g_bytes_unref);
  g_ptr_array_unref (self->audience);
  G_OBJECT_CLASS (sk_match_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, SK_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       parameter != G_TYPE_NONE ? 1 : 0, parameter);
}

static void
sk_match_class_init (SkMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_match_finalize;
  report_signal = add_signal ("report", G_TYPE_POINTER);
  changed_signal = add_signal ("changed", G_TYPE_NONE);
  add_signal ("introduced", SK_TYPE_PLAYER);
  add_signal ("ended", G_TYPE_NONE);
  add_signal ("exited", G_TYPE_NONE);
}

static void
sk_match_init (SkMatch *self)
{
  self->audience = g_ptr_array_new ();
  self->state = (SkRules){ SK_PHASE_PLACING, SK_NO_SEAT, SK_NO_SEAT };
}

/* All move before anyone is told, so that those who play again do not see each other leave. */
static void
seat_players (SkMatch *self, const SkMatchPlan *plan)
{
  Vacancy vacancies[SK_MAX_SEATS] = { 0 };

  for (int seat = 0; seat < plan->setup.n_seats; seat++)
    {
      SkPlayer *player = plan->players[seat];

      self->seats[seat].player = player;
      self->seats[seat].name = g_strdup (player != NULL ? player->name : SK_COMPUTER_NAME);
      if (player == NULL)
        continue;
      vacancies[seat] = detach (player);
      attach (self, player, seat);
      sk_player_changed (player);
    }
  for (int seat = 0; seat < plan->setup.n_seats; seat++)
    announce_vacancy (vacancies[seat], "left");
}

SkMatch *
sk_match_new (int id, const SkMatchPlan *plan, SkAlarms *alarms, SkMailbox *reports, GError **error)
{
  g_autoptr (SkMatch) self = g_object_new (SK_TYPE_MATCH, NULL);

  self->id = id;
  self->setup = plan->setup;
  self->is_seeded = plan->is_seeded;
  self->turn_time = plan->turn_time;
  self->speed = plan->speed;
  self->catch_up = sk_alarm_new (alarms, check_catch_up, self);
  self->runner = sk_runner_new (id, &plan->setup, plan->speed, reports, take_report, self, error);
  if (self->runner == NULL)
    return NULL;

  seat_players (self, plan);
  take_stock (self);
  /* The thread's reference, until its last report. */
  g_object_ref (self);
  return g_steal_pointer (&self);
}

gboolean
sk_match_is_played_by (const SkPlayer *player)
{
  return player->seat != SK_NO_SEAT && !player->match->has_ended;
}

void
sk_match_add_spectator (SkMatch *self, SkPlayer *player)
{
  announce_vacancy (detach (player), "left");
  attach (self, player, SK_NO_SEAT);
  introduce (self, player);
  take_stock (self);
  sk_player_changed (player);
}

guint
sk_match_count_spectators (SkMatch *self)
{
  guint count = self->audience->len;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    count -= self->seats[seat].player != NULL;
  return count;
}

void
sk_match_release (SkPlayer *player, const char *reason)
{
  announce_vacancy (detach (player), reason);
  sk_player_changed (player);
}

void
sk_match_forfeit (SkMatch *self, guint seats, const char *reason)
{
  if (self->has_ended)
    return;
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (seats & (1U << seat))
      self->seats[seat].has_forfeited = TRUE;
  self->reason = reason;
  sk_runner_leave (self->runner, seats, reason);
}

void
sk_match_set_stance (SkMatch *self, int seat, SkStance stance)
{
  if (self->seats[seat].stance == stance)
    return;
  self->seats[seat].stance = stance;
  announce_seat (self, seat);
  take_stock (self);
}

void
sk_match_broadcast (SkMatch *self, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  for (guint i = 0; i < self->audience->len; i++)
    sk_player_send_line (get_listener (self, i), line, SK_DELIVERY_CERTAIN);
}

void
sk_match_describe (SkMatch *self, JsonObject *message)
{
  JsonArray *players = sk_json_add_array (message, "players");

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    json_array_add_string_element (players, self->seats[seat].name);
  json_object_set_int_member (message, "id", self->id);
  sk_setup_write (&self->setup, message);
}

void
sk_match_stop (SkMatch *self)
{
  if (self->has_ended)
    return;
  self->has_ended = TRUE;
  sk_alarm_cancel (&self->catch_up);
  sk_runner_stop (self->runner);
  for (guint i = 0; i < self->audience->len; i++)
    sk_player_changed (get_listener (self, i));
  g_signal_emit_by_name (self, "ended");
}
