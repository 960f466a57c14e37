/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/proxy.h"

#include "games/battleship/game.h"
#include "games/battleship/view.h"
#include "net/client/client.h"
#include "protocol/chat.h"
#include "protocol/match.h"
#include "protocol/pairing.h"
#include "protocol/sign-on.h"

#include <glib/gi18n.h>

#define NO_MATCH 0
#define N_SEATS 2

/* An honest player is at most a result, a shot, the end and a new fleet ahead of the host. */
#define MOST_HELD_MOVES 8

typedef enum
{
  STAGE_SEEKING,
  /* In a match whose fleets are not both placed. The other program knows nothing of it yet. */
  STAGE_SEATED,
  STAGE_PLAYING,
  /* The game is over, and the next begins when the player has placed a new fleet. */
  STAGE_BETWEEN_GAMES,
  STAGE_ENDED,
} Stage;

struct _SkNavalProxy
{
  GObject parent_instance;

  SkNavalStream *stream;
  SkClient *client;
  GQueue *queue;
  Stage stage;

  /* The other program's side of the game. */
  gboolean has_placed;
  gboolean shoots_next;
  gboolean was_invited;
  /* Its SkNavalMessages, without their texts, that the host is not yet ready for. */
  GQueue held;

  /* The host's side. */
  gint64 match;
  int seat;
  SkBattleshipView view;
  gboolean has_opponent;
  gboolean has_sent_fleet;
  gboolean awaits_view;
};

static const SkGame *const games[] = { &sk_battleship_game, NULL };

G_DEFINE_FINAL_TYPE (SkNavalProxy, sk_naval_proxy, G_TYPE_OBJECT)

static void
send_to_host (SkNavalProxy *self, JsonObject *message)
{
  sk_client_send (self->client, message);
  json_object_unref (message);
}

static void
say_at_host (SkNavalProxy *self, const char *text)
{
  send_to_host (self, sk_request_chat (text, self->has_opponent));
}

static void
ask_for_match (SkNavalProxy *self)
{
  send_to_host (self,
                self->match != NO_MATCH ? sk_request_again () : sk_naval_proxy_new_request (self));
}

static void
leave_queue (SkNavalProxy *self)
{
  gboolean was_first = g_queue_peek_head (self->queue) == self;

  g_queue_remove (self->queue, self);
  if (was_first && self->queue->length > 0)
    ask_for_match (g_queue_peek_head (self->queue));
}

static void
seek_opponent (SkNavalProxy *self)
{
  self->stage = STAGE_SEEKING;
  g_queue_push_tail (self->queue, self);
  if (self->queue->length == 1)
    ask_for_match (self);
}

static void
leave_and_seek (SkNavalProxy *self)
{
  send_to_host (self, sk_request_leave ());
  self->match = NO_MATCH;
  self->has_opponent = FALSE;
  seek_opponent (self);
}

static void
hang_up (SkNavalProxy *self)
{
  self->stage = STAGE_ENDED;
  g_signal_handlers_disconnect_by_data (self->stream, self);
  g_signal_handlers_disconnect_by_data (self->client, self);
  sk_naval_stream_close (self->stream);
  sk_client_quit (self->client);
  leave_queue (self);
}

static void
end (SkNavalProxy *self, const char *explanation)
{
  sk_naval_stream_say (self->stream, NULL, explanation);
  hang_up (self);
  g_signal_emit_by_name (self, "ended", explanation);
}

static void
end_for_broken_rule (SkNavalProxy *self)
{
  const char *explanation = _ ("KDE Naval Battle made a move that the rules do not allow, so the "
                               "game is over.");

  if (self->has_opponent)
    say_at_host (self, explanation);
  end (self, explanation);
}

static void
make_move (SkNavalProxy *self, JsonObject *move)
{
  sk_request_set_match (move, self->match);
  send_to_host (self, move);
}

static void
send_fleet (SkNavalProxy *self)
{
  self->has_sent_fleet = TRUE;
  make_move (self, sk_reporting_place_fleet (self->shoots_next));
}

/* It never says that it has restarted: a new fleet is the only sign, even in mid-game. */
static void
take_new_fleet (SkNavalProxy *self)
{
  self->has_placed = TRUE;
  if (self->stage == STAGE_PLAYING)
    leave_and_seek (self);
  else if (self->stage == STAGE_BETWEEN_GAMES)
    seek_opponent (self);
}

/* It fails to notice its win in a connection's first game. Only a winner who noticed starts. */
static void
take_game_over (SkNavalProxy *self)
{
  if (self->stage == STAGE_PLAYING)
    end_for_broken_rule (self);
  else if (self->stage == STAGE_BETWEEN_GAMES && self->view.winner == self->seat)
    self->shoots_next = TRUE;
}

static void
take_shot_or_result (SkNavalProxy *self, const SkNavalMessage *message)
{
  self->awaits_view = TRUE;
  if (message->type == SK_NAVAL_SHOT)
    make_move (self, sk_reporting_aim (message->shot.x, message->shot.y));
  else
    make_move (self, sk_shot_report_to_move (&message->shot));
}

/* It may fire as soon as its own ships are placed, whether or not there is anyone to fire at. */
static gboolean
can_take (SkNavalProxy *self, const SkNavalMessage *message)
{
  return self->stage != STAGE_ENDED && !self->awaits_view
         && (message->type != SK_NAVAL_SHOT || self->stage >= STAGE_PLAYING);
}

static void
pass_on_held_moves (SkNavalProxy *self)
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

static void
take_move (SkNavalProxy *self, const SkNavalMessage *message)
{
  const SkNavalMessage move = { .type = message->type, .shot = message->shot };

  g_queue_push_tail (&self->held, g_memdup2 (&move, sizeof move));
  if (self->held.length > MOST_HELD_MOVES)
    end_for_broken_rule (self);
  pass_on_held_moves (self);
}

static void
send_result (SkNavalProxy *self, const SkBoard *board)
{
  int cell = board->last_shot;
  int ship = sk_fleet_find_ship (&board->fleet, cell);
  SkNavalMessage result = {
    .type = SK_NAVAL_RESULT,
    .shot.x = cell % board->fleet.side,
    .shot.y = cell / board->fleet.side,
    .shot.mark = sk_board_get_mark (board, cell),
  };

  if (ship != SK_NO_SHIP)
    result.shot.wreck = board->fleet.ships[ship];
  sk_naval_stream_send (self->stream, &result);
}

static void
pass_on_shots (SkNavalProxy *self, const SkBattleshipView *before, JsonObject *view)
{
  SkNavalMessage incoming = { .type = SK_NAVAL_SHOT };
  const SkBoard *target = &self->view.boards[1 - self->seat];

  if (self->view.boards[self->seat].last_shot != before->boards[self->seat].last_shot)
    self->shoots_next = TRUE;
  if (target->last_shot != before->boards[1 - self->seat].last_shot)
    {
      self->shoots_next = FALSE;
      send_result (self, target);
    }
  if (sk_reporting_read_incoming (view, &incoming.shot) && self->view.phase == SK_PHASE_PLAYING)
    sk_naval_stream_send (self->stream, &incoming);
}

static void
finish_game (SkNavalProxy *self)
{
  self->stage = STAGE_BETWEEN_GAMES;
  self->has_placed = self->shoots_next = FALSE;
  if (self->view.winner == self->seat)
    sk_naval_stream_say (self->stream, NULL, _ ("You have won. Restart the game to play another."));
  else
    sk_naval_stream_send (self->stream, &(SkNavalMessage){
                                            .type = SK_NAVAL_GAME_OVER,
                                            .ships = &self->view.boards[1 - self->seat].fleet,
                                        });
}

/* The protocol cannot call a game off, and a shot that gets no answer blocks all later ones. */
static void
break_off_game (SkNavalProxy *self, const char *reason)
{
  if (g_str_equal (reason, "contradiction"))
    end (self,
         _ ("The hits and misses that KDE Naval Battle reported contradict each other, so the game "
            "is over."));
  else if (self->view.winner != self->seat)
    end (self, _ ("The time for a move has run out, so the game is over."));
  else if (self->stage == STAGE_PLAYING)
    end (self, _ ("The Skirmish player has left the game, and so KDE Naval Battle wins."));
  else
    leave_and_seek (self);
}

static void
take_view (SkNavalProxy *self, JsonObject *view)
{
  const char *reason = sk_event_read_view (view, N_SEATS).reason;
  SkBattleshipView before = self->view;

  if (!sk_battleship_view_read (&self->view, self->seat, view))
    return;

  self->awaits_view = FALSE;
  if (self->stage == STAGE_PLAYING)
    pass_on_shots (self, &before, view);
  else if (self->view.phase == SK_PHASE_PLAYING)
    {
      self->stage = STAGE_PLAYING;
      sk_naval_stream_send (self->stream, &(SkNavalMessage){ .type = SK_NAVAL_PLACED });
    }

  if (self->view.phase == SK_PHASE_OVER && reason == NULL)
    finish_game (self);
  else if (self->view.phase == SK_PHASE_OVER)
    break_off_game (self, reason);
}

static void
on_stream_message (SkNavalProxy *self, const SkNavalMessage *message)
{
  /* A handler of "ended" may drop the last reference. */
  g_autoptr (SkNavalProxy) held = g_object_ref (self);

  if (message->type == SK_NAVAL_CHAT && *message->chat != '\0')
    say_at_host (self, message->chat);
  else if (message->type >= SK_NAVAL_PLACED && message->type <= SK_NAVAL_GAME_OVER)
    take_move (held, message);
}

static void
on_stream_closed (SkNavalProxy *self, const char *explanation)
{
  end (self, explanation);
}

static SkSetup
get_setup (SkNavalProxy *self)
{
  SkSetup setup = sk_setup_new (&sk_battleship_game);

  setup.mode = sk_game_find_mode (setup.game, SK_REPORTING_MODE);
  setup.choices[0] = sk_naval_stream_get_fleet (self->stream);
  return setup;
}

static gboolean
is_playable (SkNavalProxy *self, const SkSetup *setup)
{
  SkSetup wanted = get_setup (self);

  return setup->mode == wanted.mode && setup->choices[0] == wanted.choices[0];
}

static void
take_match (SkNavalProxy *self, JsonObject *message)
{
  SkMatchEvent match = sk_event_read_match (message, games);
  g_autofree char *text = NULL;

  leave_queue (self);
  if (match.seat == SK_NO_SEAT || !is_playable (self, &match.setup))
    {
      leave_and_seek (self);
      return;
    }

  self->stage = STAGE_SEATED;
  self->match = match.id;
  self->seat = match.seat;
  self->has_opponent = TRUE;
  self->has_sent_fleet = self->awaits_view = self->was_invited = FALSE;
  text = g_strdup_printf (_ ("You are playing against %s."), match.names[1 - match.seat]);
  sk_naval_stream_say (self->stream, NULL, text);
}

static void
take_seat (SkNavalProxy *self, JsonObject *message)
{
  SkSeatState state = sk_event_read_seat (message, N_SEATS).state;

  if (state == SK_SEAT_AGAIN)
    sk_naval_proxy_invite (self);
  else if (state == SK_SEAT_LEFT)
    self->has_opponent = FALSE;
}

static void
take_refusal (SkNavalProxy *self, JsonObject *refusal)
{
  const char *request = sk_event_read_error (refusal).request;
  g_autofree char *explanation = sk_client_explain_refusal (refusal);

  if (g_strcmp0 (request, "chat") == 0)
    sk_naval_stream_say (self->stream, NULL, explanation);
  else if (g_strcmp0 (request, "move") == 0 && self->stage == STAGE_PLAYING)
    end_for_broken_rule (self);
  else if (g_strcmp0 (request, "queue") == 0 || g_strcmp0 (request, "again") == 0)
    end (self, explanation);
}

/* KDE Naval Battle has one game, and cannot change its fleet. */
static void
take_challenge (SkNavalProxy *self, JsonObject *message)
{
  SkChallengeEvent event = sk_event_read_challenge (message, games);

  send_to_host (self, sk_request_decline (event.from));
}

static void
take_chat (SkNavalProxy *self, JsonObject *message)
{
  SkChatEvent event = sk_event_read_chat (message);

  if (!g_str_equal (event.from, sk_client_get_name (self->client)))
    sk_naval_stream_say (self->stream, event.from, event.text);
}

static void
on_host_message (SkNavalProxy *self, JsonObject *message)
{
  g_autoptr (SkNavalProxy) held = g_object_ref (self);

  if (!sk_event_is_for_match (message, self->match))
    return;

  if (sk_json_is_type (message, "match"))
    take_match (self, message);
  else if (sk_json_is_type (message, "view"))
    take_view (self, message);
  else if (sk_json_is_type (message, "seat"))
    take_seat (self, message);
  else if (sk_json_is_type (message, "error"))
    take_refusal (self, message);
  else if (sk_json_is_type (message, "challenge"))
    take_challenge (self, message);
  else if (sk_json_is_type (message, "chat"))
    take_chat (self, message);
  pass_on_held_moves (held);
}

static void
on_client_changed (SkNavalProxy *self)
{
  const GError *error = sk_client_get_error (self->client);

  if (error != NULL)
    end (self, error->message);
}

static void
sk_naval_proxy_finalize (GObject *object)
{
  SkNavalProxy *self = SK_NAVAL_PROXY (object);

  /* Once it has ended, its owner and the queue may have gone. */
  if (self->stage != STAGE_ENDED)
    hang_up (self);
  g_queue_clear_full (&self->held, g_free);
  g_object_unref (self->stream);
  g_object_unref (self->client);
  G_OBJECT_CLASS (sk_naval_proxy_parent_class)->finalize (object);
}

static void
sk_naval_proxy_class_init (SkNavalProxyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_naval_proxy_finalize;
  g_signal_new ("ended", SK_TYPE_NAVAL_PROXY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
}

static void
sk_naval_proxy_init (SkNavalProxy *self)
{
}

SkNavalProxy *
sk_naval_proxy_new (SkNavalStream *stream, SkHost *host, GQueue *queue)
{
  SkNavalProxy *self = g_object_new (SK_TYPE_NAVAL_PROXY, NULL);
  g_autoptr (SkConnection) connection =
      sk_host_connect_for (host, sk_naval_stream_get_address (stream));

  self->stream = g_object_ref (stream);
  self->client = sk_client_new (connection, sk_naval_stream_get_nickname (stream), NULL);
  self->queue = queue;
  self->shoots_next = sk_naval_stream_leads_to_host (stream);
  g_signal_connect_swapped (stream, "message", G_CALLBACK (on_stream_message), self);
  g_signal_connect_swapped (stream, "closed", G_CALLBACK (on_stream_closed), self);
  g_signal_connect_swapped (self->client, "message", G_CALLBACK (on_host_message), self);
  g_signal_connect_swapped (self->client, "state-changed", G_CALLBACK (on_client_changed), self);
  seek_opponent (self);
  return self;
}

JsonObject *
sk_naval_proxy_new_request (SkNavalProxy *self)
{
  return sk_request_queue (&(SkQueueRequest){ .setup = get_setup (self) });
}

void
sk_naval_proxy_invite (SkNavalProxy *self)
{
  if (self->stage == STAGE_BETWEEN_GAMES && !self->was_invited)
    {
      self->was_invited = TRUE;
      sk_naval_stream_send (self->stream, &(SkNavalMessage){ .type = SK_NAVAL_RESTART });
    }
}
