/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/match/participants.h"

#include "core/message.h"

static SkPlayer *
get_participant (SkMatch *self, guint index)
{
  return g_ptr_array_index (self->participants, index);
}

static gboolean
is_seat_away (const SkSeat *seat)
{
  return seat->player != NULL && sk_player_is_away (seat->player);
}

static JsonObject *
describe_seat (SkMatch *self, int index)
{
  const SkSeat *seat = &self->seats[index];
  SkSeatEvent event = { .match = self->id, .seat = index, .state = seat->state };

  if (is_seat_away (seat) && seat->state != SK_SEAT_LEFT)
    {
      event.state = SK_SEAT_AWAY;
      event.seconds = sk_alarm_get_seconds_left (&seat->player->away);
    }
  return sk_event_seat (&event);
}

static void
announce_seat (SkMatch *self, int seat)
{
  g_autoptr (JsonObject) message = describe_seat (self, seat);
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  for (guint i = 0; self->has_started && i < self->participants->len; i++)
    if (get_participant (self, i)->seat != seat)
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

  if (!self->has_started)
    return;
  send_match (self, player);
  if (view != NULL)
    sk_player_send_line (player, view, SK_DELIVERY_CERTAIN);
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (seat != player->seat
        && (self->seats[seat].state != SK_SEAT_PRESENT || is_seat_away (&self->seats[seat])))
      sk_player_send (player, describe_seat (self, seat));
  g_signal_emit_by_name (self, "state-sent", player);
}

void
sk_match_update_presence (SkMatch *self)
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
      sk_match_runner_set_viewers (self->runner, has_local_player,
                                   self->is_recorded || sk_match_count_spectators (self) > 0);
      if (is_held != self->is_held)
        sk_match_runner_hold (self->runner, is_held);
    }
  self->is_held = is_held;
  g_signal_emit_by_name (self, "changed");
}

static void
on_player_dropped (SkPlayer *player, const char *cause, SkMatch *self)
{
  if (player->seat != SK_NO_SEAT && self->seats[player->seat].state != SK_SEAT_LEFT)
    announce_seat (self, player->seat);
  sk_match_update_presence (self);
}

static void
on_player_resumed (SkPlayer *player, SkMatch *self)
{
  sk_match_send_state (self, player);
  if (player->seat != SK_NO_SEAT && self->seats[player->seat].state != SK_SEAT_LEFT)
    announce_seat (self, player->seat);
  sk_match_update_presence (self);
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
  announce_seat (self, seat);
  sk_match_update_presence (self);
}

void
sk_match_broadcast (SkMatch *self, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  for (guint i = 0; i < self->participants->len; i++)
    sk_player_send_line (get_participant (self, i), line, SK_DELIVERY_CERTAIN);
}
