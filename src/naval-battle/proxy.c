/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/proxy-private.h"

#include "games/battleship/game.h"

#include <glib/gi18n.h>

#define NO_MATCH 0

G_DEFINE_FINAL_TYPE (SkNavalProxy, sk_naval_proxy, G_TYPE_OBJECT)

void
sk_naval_proxy_send (SkNavalProxy *self, JsonObject *message)
{
  sk_client_send (self->client, message);
  json_object_unref (message);
}

static void
say_at_host (SkNavalProxy *self, const char *text)
{
  JsonObject *chat = sk_json_new_message ("chat");

  json_object_set_string_member (chat, "to", self->has_company ? "match" : "lobby");
  json_object_set_string_member (chat, "text", text);
  sk_naval_proxy_send (self, chat);
}

static void
ask_for_match (SkNavalProxy *self)
{
  sk_naval_proxy_send (self, self->match != NO_MATCH ? sk_json_new_message ("again")
                                                     : sk_naval_proxy_new_request (self));
}

static void
leave_line (SkNavalProxy *self)
{
  gboolean was_first = g_queue_peek_head (self->line) == self;

  g_queue_remove (self->line, self);
  if (was_first && self->line->length > 0)
    ask_for_match (g_queue_peek_head (self->line));
}

void
sk_naval_proxy_seek (SkNavalProxy *self)
{
  self->stage = STAGE_SEEKING;
  g_queue_push_tail (self->line, self);
  if (self->line->length == 1)
    ask_for_match (self);
}

void
sk_naval_proxy_leave_and_seek (SkNavalProxy *self)
{
  sk_client_say (self->client, "leave");
  self->match = NO_MATCH;
  self->has_company = FALSE;
  sk_naval_proxy_seek (self);
}

static void
hang_up (SkNavalProxy *self)
{
  self->stage = STAGE_ENDED;
  g_signal_handlers_disconnect_by_data (self->wire, self);
  g_signal_handlers_disconnect_by_data (self->client, self);
  sk_naval_wire_close (self->wire);
  sk_client_quit (self->client);
  leave_line (self);
}

void
sk_naval_proxy_end (SkNavalProxy *self, const char *explanation)
{
  sk_naval_wire_say (self->wire, NULL, explanation);
  hang_up (self);
  g_signal_emit_by_name (self, "ended", explanation);
}

void
sk_naval_proxy_end_out_of_step (SkNavalProxy *self)
{
  const char *explanation = _ ("KDE Naval Battle made a move that the rules do not allow, so the "
                               "game is over.");

  if (self->has_company)
    say_at_host (self, explanation);
  sk_naval_proxy_end (self, explanation);
}

static void
on_wire_message (SkNavalProxy *self, const SkNavalMessage *message)
{
  /* A handler of "ended" may drop the last reference. */
  g_autoptr (SkNavalProxy) held = g_object_ref (self);

  if (message->type == SK_NAVAL_CHAT && *message->chat != '\0')
    say_at_host (self, message->chat);
  else if (message->type >= SK_NAVAL_PLACED && message->type <= SK_NAVAL_GAME_OVER)
    sk_naval_proxy_take_move (held, message);
}

static void
on_wire_closed (SkNavalProxy *self, const char *explanation)
{
  sk_naval_proxy_end (self, explanation);
}

static SkSetup
get_setup (SkNavalProxy *self)
{
  SkSetup setup = sk_setup_new (&sk_battleship_game);

  setup.mode = sk_game_find_mode (setup.game, SK_TRUST_MODE);
  setup.choices[0] = sk_naval_wire_get_fleet (self->wire);
  return setup;
}

static gboolean
is_playable (SkNavalProxy *self, JsonObject *match)
{
  const SkGame *const games[] = { &sk_battleship_game, NULL };
  SkSetup wanted = get_setup (self);
  SkSetup setup;

  return sk_setup_read (&setup, games, match, NULL) && setup.mode == wanted.mode
         && setup.choices[0] == wanted.choices[0];
}

static void
take_match (SkNavalProxy *self, JsonObject *match)
{
  int seat = sk_view_get_seat (match, "seat", 2);
  g_autofree char *text = NULL;

  leave_line (self);
  if (seat == SK_NO_SEAT || !is_playable (self, match))
    {
      sk_naval_proxy_leave_and_seek (self);
      return;
    }

  self->stage = STAGE_SEATED;
  self->match = sk_json_get_int64 (match, "id", NO_MATCH);
  self->seat = seat;
  self->has_company = TRUE;
  self->has_sent_fleet = self->awaits_view = self->was_invited = FALSE;
  text = g_strdup_printf (_ ("You are playing against %s."),
                          sk_json_get_string_at (match, "players", 1 - seat));
  sk_naval_wire_say (self->wire, NULL, text);
}

static void
take_seat (SkNavalProxy *self, const char *state)
{
  if (g_strcmp0 (state, "again") == 0)
    sk_naval_proxy_invite (self);
  else if (g_strcmp0 (state, "left") == 0)
    self->has_company = FALSE;
}

static void
take_refusal (SkNavalProxy *self, JsonObject *refusal)
{
  const char *request = sk_json_get_string (refusal, "request");
  g_autofree char *explanation = sk_client_explain_refusal (refusal);

  if (g_strcmp0 (request, "chat") == 0)
    sk_naval_wire_say (self->wire, NULL, explanation);
  else if (g_strcmp0 (request, "move") == 0 && self->stage == STAGE_PLAYING)
    sk_naval_proxy_end_out_of_step (self);
  else if (g_strcmp0 (request, "queue") == 0 || g_strcmp0 (request, "again") == 0)
    sk_naval_proxy_end (self, explanation);
}

/* KDE Naval Battle has one game, and cannot change its fleet. */
static void
decline (SkNavalProxy *self, const char *challenger)
{
  JsonObject *message = sk_json_new_message ("decline");

  json_object_set_string_member (message, "opponent", challenger);
  sk_naval_proxy_send (self, message);
}

static void
on_host_message (SkNavalProxy *self, JsonObject *message)
{
  g_autoptr (SkNavalProxy) held = g_object_ref (self);
  const char *from = sk_json_get_string (message, "from");

  if (sk_json_get_int64 (message, "match", self->match) != self->match)
    return;

  if (sk_json_is_type (message, "match"))
    take_match (self, message);
  else if (sk_json_is_type (message, "view"))
    sk_naval_proxy_take_view (self, message);
  else if (sk_json_is_type (message, "seat"))
    take_seat (self, sk_json_get_string (message, "state"));
  else if (sk_json_is_type (message, "error"))
    take_refusal (self, message);
  else if (sk_json_is_type (message, "challenge"))
    decline (self, from);
  else if (sk_json_is_type (message, "chat")
           && g_strcmp0 (from, sk_client_get_name (self->client)) != 0)
    sk_naval_wire_say (self->wire, from, sk_json_get_string (message, "text"));
  sk_naval_proxy_advance (held);
}

static void
on_client_changed (SkNavalProxy *self)
{
  const GError *error = sk_client_get_error (self->client);

  if (error != NULL)
    sk_naval_proxy_end (self, error->message);
}

static void
sk_naval_proxy_finalize (GObject *object)
{
  SkNavalProxy *self = SK_NAVAL_PROXY (object);

  /* Once it has ended, its owner and the line may have gone. */
  if (self->stage != STAGE_ENDED)
    hang_up (self);
  g_queue_clear_full (&self->held, g_free);
  g_object_unref (self->wire);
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
sk_naval_proxy_new (SkNavalWire *wire, SkHost *host, GQueue *line)
{
  SkNavalProxy *self = g_object_new (SK_TYPE_NAVAL_PROXY, NULL);
  g_autoptr (SkConnection) connection =
      sk_host_connect_for (host, sk_naval_wire_get_address (wire));

  self->wire = g_object_ref (wire);
  self->client = sk_client_new (connection, sk_naval_wire_get_nickname (wire));
  self->line = line;
  self->shoots_next = sk_naval_wire_leads_to_host (wire);
  g_signal_connect_swapped (wire, "message", G_CALLBACK (on_wire_message), self);
  g_signal_connect_swapped (wire, "closed", G_CALLBACK (on_wire_closed), self);
  g_signal_connect_swapped (self->client, "message", G_CALLBACK (on_host_message), self);
  g_signal_connect_swapped (self->client, "state-changed", G_CALLBACK (on_client_changed), self);
  sk_naval_proxy_seek (self);
  return self;
}

JsonObject *
sk_naval_proxy_new_request (SkNavalProxy *self)
{
  JsonObject *request = sk_json_new_message ("queue");
  SkSetup setup = get_setup (self);

  sk_setup_write (&setup, request);
  return request;
}

void
sk_naval_proxy_invite (SkNavalProxy *self)
{
  if (self->stage == STAGE_RESTING && !self->was_invited)
    {
      self->was_invited = TRUE;
      sk_naval_wire_send (self->wire, &(SkNavalMessage){ .type = SK_NAVAL_RESTART });
    }
}
