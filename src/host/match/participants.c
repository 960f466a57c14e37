/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/participants.h"

#include "core/message.h"
#include "protocol/pairing.h"

#include <glib/gi18n.h>

static SkPlayer *
get_participant (SkMatch *self, guint index)
{
  return g_ptr_array_index (self->participants, index);
}

static gboolean
is_seat_away (const SkSeat *seat)
{
  return seat->player != NULL && (seat->is_silent || sk_player_is_away (seat->player));
}

static gboolean
is_in_play (const SkSeat *seat)
{
  return seat->player != NULL && !seat->has_forfeited;
}

static gboolean
has_news (const SkSeat *seat)
{
  return seat->n_joining == 0 && (seat->state != SK_SEAT_PRESENT || is_seat_away (seat));
}

/* Whether it is time for @player of the participants to hear of the match. */
static gboolean
may_be_told (SkMatch *self, const SkPlayer *player)
{
  return self->has_started
         && (player->seat == SK_NO_SEAT || self->seats[player->seat].n_joining == 0);
}

static JsonObject *
describe_seat (SkMatch *self, int index)
{
  const SkSeat *seat = &self->seats[index];
  SkSeatEvent event = { .match = self->id, .seat = index, .state = seat->state, .seconds = -1 };

  if (seat->state == SK_SEAT_LEFT)
    event.computer = self->setup.levels[index];
  else if (is_seat_away (seat))
    {
      event.state = SK_SEAT_AWAY;
      if (sk_player_is_away (seat->player))
        event.seconds = sk_alarm_get_seconds_left (&seat->player->away);
      if (seat->has_stand_in)
        event.computer = SK_STAND_IN_LEVEL;
    }
  return sk_event_seat (&event);
}

/* Frees @message. */
static void
tell_others (SkMatch *self, int seat, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  json_object_unref (message);
  for (guint i = 0; i < self->participants->len; i++)
    if (get_participant (self, i)->seat != seat && may_be_told (self, get_participant (self, i)))
      sk_player_send_line (get_participant (self, i), line, SK_DELIVERY_CERTAIN);
}

static void
send_match (SkMatch *self, SkPlayer *player)
{
  SkMatchEvent event = {
    .id = self->id,
    .setup = self->setup,
    .seat = player->seat,
    .cup = self->cup,
    .speed = self->speed,
    .elapsed = (int) ((g_get_monotonic_time () - self->started_at) / G_TIME_SPAN_MILLISECOND),
  };

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    g_strlcpy (event.names[seat], self->seats[seat].name, SK_NAME_SIZE);
  sk_player_send (player, sk_event_match (&event));
}

void
sk_match_send_state (SkMatch *self, SkPlayer *player)
{
  GBytes *view = sk_match_get_view (self, player);

  if (!may_be_told (self, player))
    return;
  send_match (self, player);
  if (view != NULL)
    sk_player_send_line (player, view, SK_DELIVERY_CERTAIN);
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (seat != player->seat && has_news (&self->seats[seat]))
      sk_player_send (player, describe_seat (self, seat));
  g_signal_emit_by_name (self, "state-sent", player);
}

/* After a restart, the first to be back must not have computers play for all the others. */
static gboolean
awaits_return (SkMatch *self, int n_people, int n_away)
{
  if (n_away == 0)
    self->return_time = 0;
  if (self->return_time > 0 && n_away < n_people && !sk_alarm_is_set (&self->return_deadline))
    sk_alarm_set (&self->return_deadline, self->return_time);
  return self->return_time > 0;
}

/* A crowd waits only if all of it is away. */
static void
update_hold (SkMatch *self)
{
  int n_people = 0;
  int n_away = 0;
  gboolean is_held;

  for (const SkSeat *seat = self->seats; seat < self->seats + self->setup.n_seats; seat++)
    {
      n_people += is_in_play (seat);
      n_away += is_in_play (seat) && is_seat_away (seat);
    }
  self->is_crowded |= n_people >= SK_CROWD && sk_game_has_computer (self->setup.game);
  is_held = awaits_return (self, n_people, n_away)
            || (n_away > 0 && (!self->is_crowded || n_away == n_people));
  if (is_held != self->is_held && sk_game_is_real_time (self->setup.game))
    sk_match_runner_hold (self->runner, is_held);
  self->is_held = is_held;
}

/* Returns a bit for each seat that changed hands. */
static guint
update_stand_ins (SkMatch *self)
{
  guint changed = 0;

  for (int index = 0; index < self->setup.n_seats; index++)
    {
      SkSeat *seat = &self->seats[index];

      if (seat->has_stand_in == (is_in_play (seat) && is_seat_away (seat) && !self->is_held))
        continue;
      seat->has_stand_in = !seat->has_stand_in;
      sk_match_runner_stand_in (self->runner, index, seat->has_stand_in);
      changed |= 1U << index;
    }
  return changed;
}

static void
update_viewers (SkMatch *self)
{
  gboolean has_local_player = FALSE;

  for (const SkSeat *seat = self->seats; seat < self->seats + self->setup.n_seats; seat++)
    has_local_player |= seat->player != NULL && sk_player_is_local (seat->player);
  sk_match_runner_set_viewers (self->runner, has_local_player,
                               self->is_recorded || sk_match_count_spectators (self) > 0);
}

/* @changed has a bit for each seat that the others must hear of. */
static void
update_and_announce (SkMatch *self, guint changed)
{
  if (!self->has_ended)
    {
      update_viewers (self);
      update_hold (self);
      changed |= update_stand_ins (self);
    }
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if ((changed & (1U << seat)) && self->seats[seat].n_joining == 0)
      tell_others (self, seat, describe_seat (self, seat));
  g_signal_emit_by_name (self, "changed");
}

void
sk_match_update_presence (SkMatch *self)
{
  update_and_announce (self, 0);
}

static void
announce_link (SkMatch *self, const SkPlayer *player)
{
  gboolean is_news = player->seat != SK_NO_SEAT && self->seats[player->seat].state != SK_SEAT_LEFT;

  update_and_announce (self, is_news ? 1U << player->seat : 0);
}

void
sk_match_set_silent (SkPlayer *player, gboolean is_silent)
{
  if (player->seat == SK_NO_SEAT || player->match->seats[player->seat].is_silent == is_silent)
    return;
  player->match->seats[player->seat].is_silent = is_silent;
  announce_link (player->match, player);
}

static void
on_player_dropped (SkPlayer *player, const char *cause, SkMatch *self)
{
  announce_link (self, player);
}

static void
on_player_resumed (SkPlayer *player, SkMatch *self)
{
  if (player->seat != SK_NO_SEAT)
    self->seats[player->seat].is_silent = FALSE;
  sk_match_send_state (self, player);
  announce_link (self, player);
}

static void
on_player_renamed (SkPlayer *player, const char *before, SkMatch *self)
{
  if (player->seat == SK_NO_SEAT)
    return;
  g_free (self->seats[player->seat].name);
  self->seats[player->seat].name = g_strdup (player->name);
  sk_match_update_presence (self);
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
  if (seat != SK_NO_SEAT)
    self->seats[seat].player_id = player->id;
  g_ptr_array_add (self->participants, player);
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
} FormerSeat;

static FormerSeat
detach (SkPlayer *player)
{
  FormerSeat former = { g_steal_pointer (&player->match), player->seat };

  player->seat = SK_NO_SEAT;
  if (former.match == NULL)
    return former;
  g_signal_handlers_disconnect_by_data (player, former.match);
  g_ptr_array_remove (former.match->participants, player);
  if (former.seat != SK_NO_SEAT)
    former.match->seats[former.seat].player = NULL;
  return former;
}

static void
announce_departure (FormerSeat former, const char *reason)
{
  if (former.match == NULL)
    return;
  if (former.seat != SK_NO_SEAT)
    {
      sk_match_forfeit (former.match, 1U << former.seat, reason);
      sk_match_set_seat_state (former.match, former.seat, SK_SEAT_LEFT);
    }
  sk_match_update_presence (former.match);
  g_object_unref (former.match);
}

/* All move before anyone is told, so that those who play again do not see each other leave. */
void
sk_match_seat_players (SkMatch *self, const SkMatchPlan *plan)
{
  FormerSeat former_seats[SK_MAX_SEATS] = { 0 };

  for (int seat = 0; seat < plan->setup.n_seats; seat++)
    {
      SkPlayer *player = plan->players[seat];

      self->seats[seat].player = player;
      self->seats[seat].first_level = plan->setup.levels[seat];
      self->seats[seat].name = g_strdup (player != NULL ? player->name : SK_COMPUTER_NAME);
      if (player == NULL)
        continue;
      former_seats[seat] = detach (player);
      attach (self, player, seat);
      sk_player_changed (player);
    }
  for (int seat = 0; seat < plan->setup.n_seats; seat++)
    announce_departure (former_seats[seat], "left");
}

gboolean
sk_match_is_played_by (const SkPlayer *player)
{
  return player->seat != SK_NO_SEAT && !player->match->has_ended;
}

void
sk_match_add_spectator (SkMatch *self, SkPlayer *player)
{
  announce_departure (detach (player), "left");
  attach (self, player, SK_NO_SEAT);
  sk_match_send_state (self, player);
  sk_match_update_presence (self);
  sk_player_changed (player);
}

/* Takes a seat in @setup, which is that of @self or a copy, and returns it; or SK_NO_SEAT. */
static int
seat_latecomer (SkMatch *self, SkSetup *setup)
{
  for (int seat = 0; seat < setup->n_seats; seat++)
    if (self->seats[seat].has_forfeited && setup->levels[seat] == SK_LEVEL_HUMAN)
      return seat;
  return sk_setup_seat_latecomer (setup);
}

gboolean
sk_match_check_joinable (SkMatch *self, GError **error)
{
  SkSetup setup = self->setup;

  if (!setup.mode->admits_latecomers || self->cup != 0)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Nobody can join once this has begun."));
  return seat_latecomer (self, &setup) != SK_NO_SEAT
         || sk_refuse (error, SK_REFUSAL_FULL, N_ ("Every seat is taken."));
}

void
sk_match_add_latecomer (SkMatch *self, SkPlayer *player)
{
  int index;
  SkSeat *seat;

  announce_departure (detach (player), "left");
  index = seat_latecomer (self, &self->setup);
  seat = &self->seats[index];
  /* Someone who has lost the seat to the clock may be watching from it. */
  if (seat->player != NULL)
    {
      seat->player->seat = SK_NO_SEAT;
      sk_match_send_state (self, seat->player);
      sk_player_changed (seat->player);
    }

  g_free (seat->name);
  *seat = (SkSeat){ .player = player,
                    .name = g_strdup (player->name),
                    .first_level = seat->first_level,
                    .n_joining = seat->n_joining + 1 };
  attach (self, player, index);
  sk_match_runner_join (self->runner, index, sk_setup_get_team (&self->setup, index), player->id);
  sk_match_update_presence (self);
  sk_player_changed (player);
}

void
sk_match_confirm_latecomer (SkMatch *self, int index)
{
  SkSeat *seat = &self->seats[index];
  SkSeatEvent event = { .match = self->id,
                        .seat = index,
                        .state = SK_SEAT_JOINED,
                        .team = sk_setup_get_team (&self->setup, index) };

  seat->n_joining--;
  g_strlcpy (event.name, seat->name, sizeof event.name);
  tell_others (self, index, sk_event_seat (&event));
  if (has_news (seat))
    tell_others (self, index, describe_seat (self, index));
  if (seat->n_joining > 0 || seat->player == NULL)
    return;
  sk_match_send_state (self, seat->player);
  g_signal_emit_by_name (self, "joined", seat->player);
}

void
sk_match_refuse_latecomers (SkMatch *self, int n_seats)
{
  g_autoptr (GError) error = NULL;

  sk_refuse (&error, SK_REFUSAL_NOT_FOUND, N_ ("That match is not running."));
  for (SkSeat *seat = self->seats; seat < self->seats + self->setup.n_seats; seat++)
    {
      SkPlayer *player = seat->player;

      if (seat->n_joining == 0 || player == NULL)
        continue;
      g_object_unref (detach (player).match);
      sk_player_refuse (player, "join", error);
      sk_player_send (player, sk_event_left ());
      sk_player_changed (player);
    }
  self->setup.n_seats = n_seats;
}

guint
sk_match_count_spectators (SkMatch *self)
{
  guint count = self->participants->len;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    count -= self->seats[seat].player != NULL;
  return count;
}

void
sk_match_release (SkPlayer *player, const char *reason)
{
  announce_departure (detach (player), reason);
  sk_player_changed (player);
}

void
sk_match_set_seat_state (SkMatch *self, int seat, SkSeatState state)
{
  if (self->seats[seat].state == state)
    return;
  self->seats[seat].state = state;
  update_and_announce (self, 1U << seat);
}

void
sk_match_broadcast (SkMatch *self, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  for (guint i = 0; i < self->participants->len; i++)
    sk_player_send_line (get_participant (self, i), line, SK_DELIVERY_CERTAIN);
}
