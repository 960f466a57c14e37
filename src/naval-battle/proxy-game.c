/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a proxy plays: the other program's moves go to the host, and the host's views to it. */

#include "naval-battle/proxy-private.h"

#include <glib/gi18n.h>

/* An honest player is at most a result, a shot, the end and a new fleet ahead of the host. */
#define MOST_HELD_MOVES 8

static void
make_move (SkNavalProxy *self, JsonObject *move)
{
  json_object_set_int_member (move, "match", self->match);
  sk_naval_proxy_send (self, move);
}

static void
send_fleet (SkNavalProxy *self)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_string_member (move, "fleet", "secret");
  json_object_set_boolean_member (move, "starts", self->shoots_next);
  self->has_sent_fleet = TRUE;
  make_move (self, move);
}

/* It never says that it has restarted: a new fleet is the only sign, even in mid-game. */
static void
take_new_fleet (SkNavalProxy *self)
{
  self->has_placed = TRUE;
  if (self->stage == STAGE_PLAYING)
    sk_naval_proxy_leave_and_seek (self);
  else if (self->stage == STAGE_RESTING)
    sk_naval_proxy_seek (self);
}

/* It fails to notice its win in a connection's first game. Only a winner who noticed starts. */
static void
take_game_over (SkNavalProxy *self)
{
  if (self->stage == STAGE_PLAYING)
    sk_naval_proxy_end_out_of_step (self);
  else if (self->stage == STAGE_RESTING && self->chart.winner == self->seat)
    self->shoots_next = TRUE;
}

static void
take_shot_or_result (SkNavalProxy *self, const SkNavalMessage *message)
{
  JsonObject *move = sk_shot_report_to_move (&message->shot);

  if (message->type == SK_NAVAL_SHOT)
    json_object_remove_member (move, "report");
  self->awaits_view = TRUE;
  make_move (self, move);
}

/* It may fire as soon as its own ships are placed, whether or not there is anyone to fire at. */
static gboolean
can_take (SkNavalProxy *self, const SkNavalMessage *message)
{
  return self->stage != STAGE_ENDED && !self->awaits_view
         && (message->type != SK_NAVAL_SHOT || self->stage >= STAGE_PLAYING);
}

void
sk_naval_proxy_advance (SkNavalProxy *self)
{
  while (self->held.length > 0 && can_take (self, g_queue_peek_head (&self->held)))
    {
      g_autofree SkNavalMessage *message = g_queue_pop_head (&self->held);

      if (message->type == SK_NAVAL_PLACED)
        take_new_fleet (self);
      else if (message->type == SK_NAVAL_GAME_OVER)
        take_game_over (self);
      else if (self->stage == STAGE_PLAYING)
        take_shot_or_result (self, message);
    }
  if (self->stage == STAGE_SEATED && self->has_placed && !self->has_sent_fleet)
    send_fleet (self);
}

void
sk_naval_proxy_take_move (SkNavalProxy *self, const SkNavalMessage *message)
{
  const SkNavalMessage move = { .type = message->type, .shot = message->shot };

  g_queue_push_tail (&self->held, g_memdup2 (&move, sizeof move));
  if (self->held.length > MOST_HELD_MOVES)
    sk_naval_proxy_end_out_of_step (self);
  sk_naval_proxy_advance (self);
}

static void
send_result (SkNavalProxy *self, const SkWaters *waters)
{
  int cell = waters->last_shot;
  int ship = sk_fleet_find_ship (&waters->fleet, cell);
  SkNavalMessage result = {
    .type = SK_NAVAL_RESULT,
    .shot.x = cell % waters->fleet.side,
    .shot.y = cell / waters->fleet.side,
    .shot.mark = sk_waters_get_mark (waters, cell),
  };

  if (ship != SK_NO_SHIP)
    result.shot.wreck = waters->fleet.ships[ship];
  sk_naval_wire_send (self->wire, &result);
}

static void
pass_on_shots (SkNavalProxy *self, const SkChart *before, JsonObject *incoming)
{
  const SkWaters *target = &self->chart.waters[1 - self->seat];

  if (self->chart.waters[self->seat].last_shot != before->waters[self->seat].last_shot)
    self->shoots_next = TRUE;
  if (target->last_shot != before->waters[1 - self->seat].last_shot)
    {
      self->shoots_next = FALSE;
      send_result (self, target);
    }
  if (incoming != NULL && self->chart.phase == SK_PHASE_PLAYING)
    sk_naval_wire_send (self->wire, &(SkNavalMessage){
                                        .type = SK_NAVAL_SHOT,
                                        .shot.x = sk_json_get_int (incoming, "x", 0),
                                        .shot.y = sk_json_get_int (incoming, "y", 0),
                                    });
}

static void
finish_game (SkNavalProxy *self)
{
  self->stage = STAGE_RESTING;
  self->has_placed = self->shoots_next = FALSE;
  if (self->chart.winner == self->seat)
    sk_naval_wire_say (self->wire, NULL, _ ("You have won. Restart the game to play another."));
  else
    sk_naval_wire_send (self->wire, &(SkNavalMessage){
                                        .type = SK_NAVAL_GAME_OVER,
                                        .ships = &self->chart.waters[1 - self->seat].fleet,
                                    });
}

/* The protocol cannot call a game off, and a shot that gets no answer blocks all later ones. */
static void
break_off_game (SkNavalProxy *self, const char *reason)
{
  if (g_str_equal (reason, "contradiction"))
    sk_naval_proxy_end (
        self,
        _ ("The hits and misses that KDE Naval Battle reported contradict each other, so the game "
           "is over."));
  else if (self->chart.winner != self->seat)
    sk_naval_proxy_end (self, _ ("The time for a move has run out, so the game is over."));
  else if (self->stage == STAGE_PLAYING)
    sk_naval_proxy_end (self,
                        _ ("The Skirmish player has left the game, and so KDE Naval Battle wins."));
  else
    sk_naval_proxy_leave_and_seek (self);
}

void
sk_naval_proxy_take_view (SkNavalProxy *self, JsonObject *view)
{
  const char *reason = sk_json_get_string (view, "reason");
  SkChart before = self->chart;

  if (!sk_chart_read (&self->chart, self->seat, view))
    return;

  self->awaits_view = FALSE;
  if (self->stage == STAGE_PLAYING)
    pass_on_shots (self, &before, sk_json_get_object (view, "incoming"));
  else if (self->chart.phase == SK_PHASE_PLAYING)
    {
      self->stage = STAGE_PLAYING;
      sk_naval_wire_send (self->wire, &(SkNavalMessage){ .type = SK_NAVAL_PLACED });
    }

  if (self->chart.phase == SK_PHASE_OVER && reason == NULL)
    finish_game (self);
  else if (self->chart.phase == SK_PHASE_OVER)
    break_off_game (self, reason);
}
