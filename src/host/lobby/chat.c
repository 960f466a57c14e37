/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/chat.h"

#include "core/message.h"
#include "core/text.h"
#include "host/lobby/listing.h"
#include "host/lobby/moderation.h"
#include "host/lobby/parts.h"
#include "protocol/chat.h"

#include <glib/gi18n.h>

#define LINES_PER_SECOND 5
#define LINES_IN_A_BURST 60
#define MOST_KEPT_BYTES (8 << 20)

typedef struct
{
  gint64 number;
  gint64 said_at;
  /* The id of who said it, or 0 for the host's own word. */
  int speaker;
  GBytes *message;
  /* The ids of those it was for; none for the lobby, where it was for all. */
  guint n_recipients;
  int recipients[];
} Line;

struct SkChat
{
  SkLobby *lobby;
  SkChatState state;
  /* The oldest first. */
  GQueue lines;
  gsize kept_bytes;
};

static gsize
get_size (const Line *line)
{
  return sizeof (Line) + g_bytes_get_size (line->message) + line->n_recipients * sizeof (int);
}

static void
line_free (gpointer data)
{
  Line *line = data;

  g_bytes_unref (line->message);
  g_free (line);
}

static void
forget_old_lines (SkChat *self, gint64 now)
{
  const SkLimits *limits = &self->lobby->options.limits;
  GTimeSpan longest_absence =
      (limits->silence_time + limits->away_time + limits->hello_time) * G_TIME_SPAN_MILLISECOND;

  while (self->lines.length > 0)
    {
      const Line *oldest = g_queue_peek_head (&self->lines);

      if (now - oldest->said_at <= longest_absence && self->kept_bytes <= MOST_KEPT_BYTES)
        return;
      self->kept_bytes -= get_size (oldest);
      line_free (g_queue_pop_head (&self->lines));
    }
}

static void
keep (SkChat *self, int speaker, GBytes *message, const SkMatch *match)
{
  guint n_recipients = match != NULL ? match->participants->len : 0;
  Line *line = g_malloc (sizeof (Line) + n_recipients * sizeof (int));

  *line = (Line){ self->state.last_number, g_get_monotonic_time (), speaker, g_bytes_ref (message),
                  n_recipients };
  for (guint i = 0; i < n_recipients; i++)
    line->recipients[i] = SK_PLAYER (g_ptr_array_index (match->participants, i))->id;
  self->kept_bytes += get_size (line);
  g_queue_push_tail (&self->lines, line);
  forget_old_lines (self, line->said_at);
}

static gboolean
was_for (const Line *line, const SkPlayer *player)
{
  for (guint i = 0; i < line->n_recipients; i++)
    if (line->recipients[i] == player->id)
      return TRUE;
  return line->n_recipients == 0;
}

static void
sign (SkChatEvent *event, const SkPlayer *player)
{
  g_strlcpy (event->from, player->name, sizeof event->from);
  event->player = player->id;
  event->is_from_host = sk_moderation_is_host (player);
}

static void
send_pinned (SkChat *self, SkPlayer *player)
{
  if (*self->state.pinned.text != '\0')
    sk_player_send (player, sk_event_pinned (&self->state.pinned));
}

/* Frees @message. */
static void
broadcast (SkChat *self, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  json_object_unref (message);
  sk_lobby_broadcast (self->lobby, line);
}

/* No more than fits the queue of a link, or the player would be dropped again at once. */
static void
on_player_resumed (SkPlayer *player, SkChat *self)
{
  gssize room = self->lobby->options.limits.most_queued_bytes / 2;
  g_autoptr (GSList) missed = NULL;

  for (const GList *item = self->lines.tail; item != NULL && room > 0; item = item->prev)
    {
      const Line *line = item->data;

      if (line->number <= MAX (player->chat_heard, player->chat_before))
        break;
      if (!was_for (line, player))
        continue;
      missed = g_slist_prepend (missed, line->message);
      room -= (gssize) g_bytes_get_size (line->message);
    }
  for (const GSList *item = missed; item != NULL; item = item->next)
    sk_player_send_line (player, item->data, SK_DELIVERY_CERTAIN);
  player->chat_heard = G_MAXINT64;
  send_pinned (self, player);
}

/* A guess, for a client that does not say on its return what it heard last. */
static void
on_player_dropped (SkPlayer *player, const char *cause, SkChat *self)
{
  player->chat_heard = self->state.last_number;
}

/* The old name may be why the host has changed it. */
static void
on_player_renamed (SkPlayer *player, const char *before, SkChat *self)
{
  for (const GList *item = self->state.history.head; item != NULL; item = item->next)
    if (((SkChatEvent *) item->data)->player == player->id)
      sign (item->data, player);
  if (self->state.pinned.player == player->id)
    {
      sign (&self->state.pinned, player);
      broadcast (self, sk_event_pinned (&self->state.pinned));
    }
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkChat *self)
{
  player->chat_before = self->state.last_number;
  player->chat_heard = G_MAXINT64;
  g_signal_connect (player, "dropped", G_CALLBACK (on_player_dropped), self);
  g_signal_connect_after (player, "resumed", G_CALLBACK (on_player_resumed), self);
  g_signal_connect (player, "renamed", G_CALLBACK (on_player_renamed), self);
  send_pinned (self, player);
}

static JsonObject *
save (gpointer data, SkSaveScope scope)
{
  return sk_chat_state_save (&((SkChat *) data)->state);
}

static gboolean
restore (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  sk_chat_state_restore (&((SkChat *) data)->state, saved);
  return TRUE;
}

SkChat *
sk_chat_new (SkLobby *lobby)
{
  static const SkPart part = { "chat", SK_RESTORE_FIRST, save, restore };
  SkChat *self = g_new0 (SkChat, 1);

  self->lobby = lobby;
  self->state.is_allowed = TRUE;
  sk_lobby_add_part (lobby, &part, self);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  return self;
}

void
sk_chat_free (SkChat *self)
{
  g_queue_clear_full (&self->lines, line_free);
  g_queue_clear_full (&self->state.history, g_free);
  g_free (self);
}

static void
add_to_history (SkChat *self, const SkChatEvent *event)
{
  if (self->state.history.length == SK_HISTORY_LINES)
    g_free (g_queue_pop_head (&self->state.history));
  g_queue_push_tail (&self->state.history, g_memdup2 (event, sizeof *event));
}

static void
relay (SkChat *self, SkPlayer *player, const SkChatEvent *event)
{
  SkMatch *match = event->is_for_match ? player->match : NULL;
  g_autoptr (JsonObject) message = sk_event_chat (event);
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  if (match == NULL)
    {
      sk_listing_send_newcomer (self->lobby->listing, player, NULL);
      sk_lobby_broadcast (self->lobby, line);
    }
  else
    {
      /* The sender's copy last: it is the one that nobody is waiting for. */
      for (guint i = 0; i < match->participants->len; i++)
        if (g_ptr_array_index (match->participants, i) != player)
          sk_player_send_line (g_ptr_array_index (match->participants, i), line,
                               SK_DELIVERY_URGENT);
      sk_player_send_line (player, line, SK_DELIVERY_CERTAIN);
    }
  keep (self, player->id, line, match);
  if (match == NULL)
    add_to_history (self, event);
  g_signal_emit_by_name (self->lobby, "chat", player, match, event->text);
}

gboolean
sk_chat_say (SkChat *self, SkPlayer *player, JsonObject *message, GError **error)
{
  SkChatEvent event;

  if (!self->state.is_allowed)
    return sk_refuse (error, SK_REFUSAL_CHAT_OFF, N_ ("The host has turned chat off."));
  if (sk_moderation_is_silenced (self->lobby->moderation, player))
    return sk_refuse (error, SK_REFUSAL_CHAT_OFF, N_ ("The host has silenced you."));
  if (!sk_request_read_chat (message, &event, error))
    return FALSE;
  if (event.is_for_match && player->match == NULL)
    return sk_refuse (error, SK_REFUSAL_NO_MATCH, N_ ("You are not in a match."));
  if (!sk_lobby_allows (self->lobby, player, &player->chat_limiter, LINES_PER_SECOND,
                        LINES_IN_A_BURST))
    return sk_refuse (error, SK_REFUSAL_TOO_FAST, N_ ("You are chatting too fast. Wait a moment."));

  sign (&event, player);
  event.number = ++self->state.last_number;
  event.time = g_get_real_time () / G_TIME_SPAN_SECOND;
  relay (self, player, &event);
  return TRUE;
}

void
sk_chat_send_history (SkChat *self, SkPlayer *player)
{
  sk_player_send (player, sk_event_history (self->state.history.head));
}

static gboolean
find_in_history (SkChat *self, gint64 number, SkChatEvent *found, GError **error)
{
  for (const GList *item = self->state.history.head; item != NULL; item = item->next)
    if (((const SkChatEvent *) item->data)->number == number)
      {
        *found = *(const SkChatEvent *) item->data;
        return TRUE;
      }
  return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("That line is too old to be pinned."));
}

gboolean
sk_chat_pin (SkChat *self, SkPlayer *player, const char *text, gint64 number, GError **error)
{
  SkChatEvent line = { 0 };

  sign (&line, player);
  if (number != 0 ? !find_in_history (self, number, &line, error)
                  : !sk_chat_event_set_text (&line, text, error))
    return FALSE;
  self->state.pinned = line;
  broadcast (self, sk_event_pinned (&line));
  return TRUE;
}

void
sk_chat_unpin (SkChat *self)
{
  self->state.pinned = (SkChatEvent){ 0 };
  broadcast (self, sk_event_pinned (&self->state.pinned));
}

static void
forget_lines_of (SkChat *self, int id)
{
  for (GList *item = self->lines.head, *next; item != NULL; item = next)
    {
      next = item->next;
      if (((Line *) item->data)->speaker != id)
        continue;
      self->kept_bytes -= get_size (item->data);
      line_free (item->data);
      g_queue_delete_link (&self->lines, item);
    }
  for (GList *item = self->state.history.head, *next; item != NULL; item = next)
    {
      next = item->next;
      if (((SkChatEvent *) item->data)->player != id)
        continue;
      g_free (item->data);
      g_queue_delete_link (&self->state.history, item);
    }
}

/* It is numbered and kept like a line, so that it also reaches those whose link is down. */
void
sk_chat_delete_lines (SkChat *self, SkPlayer *player)
{
  SkDeletedEvent event = { .player = player->id, .before = ++self->state.last_number };
  g_autofree char *note = sk_text_format (_ ("The lines of %s are deleted"), player->name);
  g_autoptr (JsonObject) message = NULL;
  g_autoptr (GBytes) line = NULL;

  g_strlcpy (event.from, player->name, sizeof event.from);
  message = sk_event_deleted (&event);
  line = sk_message_to_bytes (message);
  forget_lines_of (self, player->id);
  keep (self, 0, line, NULL);
  sk_lobby_broadcast (self->lobby, line);
  if (self->state.pinned.player == player->id)
    sk_chat_unpin (self);
  sk_lobby_log (self->lobby, SK_EVENT_SERVER, "%s", note);
}

void
sk_chat_set_allowed (SkChat *self, gboolean allowed)
{
  if (self->state.is_allowed == allowed)
    return;
  self->state.is_allowed = allowed;
  broadcast (self, sk_event_chatting (allowed));
  sk_lobby_log (self->lobby, SK_EVENT_SERVER, "%s",
                allowed ? _ ("Chat is turned on") : _ ("Chat is turned off"));
}

gboolean
sk_chat_is_allowed (SkChat *self)
{
  return self->state.is_allowed;
}
