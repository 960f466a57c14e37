/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/screen/replay-sender.h"

#include "core/message.h"
#include "core/object.h"
#include "protocol/screen.h"
#include "protocol/sign-on.h"

/* Just under the time between a replay's views, in milliseconds. */
#define SHORTEST_REST 40
/* Well within the rate that a host allows one client. */
#define BYTES_PER_MILLISECOND 30
/* In bytes, and within the longest line that a host takes. */
#define LARGEST_STEP 16000

struct _SkReplaySender
{
  GObject parent_instance;

  SkReplayPlayer *player;
  SkSession *party;
  gboolean is_showing;
  /* What has changed since it was last sent. */
  gboolean has_new_match;
  gboolean has_new_view;
  gboolean has_new_speed;
  guint rest;
};

enum
{
  PROP_SHOWING = 1,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (SkReplaySender, sk_replay_sender, G_TYPE_OBJECT)

static int
get_speed (SkReplayPlayer *player)
{
  /* At the true end the last explosion may play out. */
  if (!sk_replay_player_is_playing (player) && !sk_replay_player_is_over (player))
    return 0;
  return (int) (sk_replay_player_get_speed (player) * 100);
}

/* Returns how many bytes that took. A file may hold a view for which the host would hang up. */
static gsize
send_step (SkReplaySender *self, JsonObject *message)
{
  g_autoptr (JsonObject) request =
      sk_show_write (&(SkShowMessage){ .message = message, .speed = get_speed (self->player) });
  g_autofree char *line = sk_json_to_string (request);
  gsize size = strlen (line);
  g_autoptr (JsonObject) legal = size < LARGEST_STEP ? sk_message_parse (line, size, NULL) : NULL;

  if (legal != NULL)
    sk_people_send (sk_session_get_people (self->party), 0, g_steal_pointer (&request));
  return legal != NULL ? size : 0;
}

static void on_rested (gpointer user_data);

static void
send_changes (SkReplaySender *self)
{
  g_autoptr (JsonObject) match = NULL;
  g_autoptr (JsonObject) view = NULL;
  gsize size = 0;

  if (!self->is_showing || self->rest != 0 || !(self->has_new_view || self->has_new_speed))
    return;
  if (self->has_new_match && self->has_new_view)
    {
      match = sk_replay_player_dup_match (self->player);
      size = send_step (self, match);
      self->has_new_match = FALSE;
    }
  if (self->has_new_view)
    view = sk_replay_player_dup_view (self->player);
  size += send_step (self, view);
  self->has_new_view = self->has_new_speed = FALSE;
  self->rest =
      g_timeout_add_once (MAX (size / BYTES_PER_MILLISECOND, SHORTEST_REST), on_rested, self);
}

static void
on_rested (gpointer user_data)
{
  SkReplaySender *self = user_data;

  self->rest = 0;
  send_changes (self);
}

static void
on_seating (SkReplaySender *self)
{
  self->has_new_match = TRUE;
}

static void
on_view (SkReplaySender *self)
{
  self->has_new_view = TRUE;
  send_changes (self);
}

static void
on_speed (SkReplaySender *self)
{
  self->has_new_speed = TRUE;
  send_changes (self);
}

static void on_error (SkReplaySender *self, JsonObject *message);

static void
start (SkReplaySender *self)
{
  self->is_showing = TRUE;
  sk_signal_follow (sk_session_get_client (self->party), "message::error", on_error, self);
  on_seating (self);
  on_view (self);
}

static void
stop (SkReplaySender *self)
{
  SkClient *client = sk_session_get_client (self->party);

  self->is_showing = FALSE;
  g_clear_handle_id (&self->rest, g_source_remove);
  if (client != NULL)
    g_signal_handlers_disconnect_by_data (client, self);
  sk_people_send (sk_session_get_people (self->party), 0,
                  sk_show_write (&(SkShowMessage){ .is_over = TRUE }));
}

static gboolean
can_show (SkReplaySender *self)
{
  return sk_session_has_screen (self->party) && !sk_session_is_reconnecting (self->party);
}

static void
set_showing (SkReplaySender *self, gboolean is_showing)
{
  if (is_showing && !self->is_showing && can_show (self))
    start (self);
  else if (!is_showing && self->is_showing)
    stop (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWING]);
}

static void
on_error (SkReplaySender *self, JsonObject *message)
{
  if (g_strcmp0 (sk_event_read_error (message).request, "show") == 0)
    set_showing (self, FALSE);
}

/* A screen that has just come needs the match too. */
static void
on_party_changed (SkReplaySender *self)
{
  if (!can_show (self))
    set_showing (self, FALSE);
  on_seating (self);
  on_view (self);
}

static void
sk_replay_sender_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, SK_REPLAY_SENDER (object)->is_showing);
}

static void
sk_replay_sender_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  set_showing (SK_REPLAY_SENDER (object), g_value_get_boolean (value));
}

static void
sk_replay_sender_dispose (GObject *object)
{
  SkReplaySender *self = SK_REPLAY_SENDER (object);

  if (self->is_showing)
    stop (self);
  g_clear_object (&self->player);
  g_clear_object (&self->party);
  G_OBJECT_CLASS (sk_replay_sender_parent_class)->dispose (object);
}

static void
sk_replay_sender_class_init (SkReplaySenderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_replay_sender_get_property;
  object_class->set_property = sk_replay_sender_set_property;
  object_class->dispose = sk_replay_sender_dispose;
  properties[PROP_SHOWING] = g_param_spec_boolean ("showing", NULL, NULL, FALSE,
                                                   SK_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sk_replay_sender_init (SkReplaySender *self)
{
}

SkReplaySender *
sk_replay_sender_new (SkReplayPlayer *player, SkSession *party)
{
  SkReplaySender *self = g_object_new (SK_TYPE_REPLAY_SENDER, NULL);

  self->player = g_object_ref (player);
  self->party = g_object_ref (party);
  sk_signal_follow (player, "began", on_seating, self);
  sk_signal_follow (player, "reseated", on_seating, self);
  sk_signal_follow (player, "view", on_view, self);
  sk_signal_follow (player, "notify::playing", on_speed, self);
  sk_signal_follow (party, "notify::has-screen", on_party_changed, self);
  sk_signal_follow (party, "notify::reconnecting", on_party_changed, self);
  return self;
}
